/* Named values: a JSON object, or a run of statements in Essence, MiniZinc, Prolog or Python.
 *
 *     letting n = 8                     "letting" is optional, and "be" may stand for "="
 *     letting init = [[3,3],[4,1]]      given queens, counted from 0
 *     letting blocks = [[1,1],]         blocked squares, counted from 1; in JSON, from 0
 *     numdiags = 1  diags = [[4,1]]     [k,1]: row + column = k; [k,0]: row - column + n - 1 = k
 *     m = 2; row = [1,4]; col = [2,3];  blocked squares, counted from 1
 *     q = [2, 4, 1, 3];                 a solution, under any name
 *
 * The values are first passed over, and read once all the names are known. */
#include "format/instance_json.h"
#include "format/read/forms.h"

/* In the order of the table. Those before REGIONS are whole numbers. */
typedef enum field {
    SCHEMA,
    N,
    M,
    NUMDIAGS,
    REGIONS,
    TOROIDAL,
    DOMINATING,
    PLACE,
    LEAPS,
    QUEENS,
    BLOCKED,
    EXCLUDED,
    INIT,
    BLOCKS,
    DIAGS,
    ROW,
    COL,
    KIND,
    VERDICT,
    OTHER
} field;

typedef enum language {
    JSON = 1,
    STATEMENTS = 2
} language;

typedef struct member {
    nq_span name;
    nq_scanner value; /* at NULL if the record does not have it */
    nq_atom atom;
    bool is_list;
} member;

typedef struct record {
    nq_reading *r;
    language language;
    member known[OTHER];
    NQ_VECTOR(member) others;
    nq_columns columns; /* of QUEENS, which is read at once if it is a list, as it may be long */
    nq_pairs pairs;
    nq_instance instance;
} record;

static bool has(const record *c, field f)
{
    return c->known[f].value.at != NULL;
}

/* A stated length is how a file that was cut between two statements shows. */
static bool check_length(record *c, field length, const char *advice)
{
    const member *m = &c->known[length];
    return !has(c, length) || m->atom.value == (int64_t)c->pairs.count ||
           NQ_FAIL_AT(c->r, m->value.at, "%.*s is %" PRId64 ", but its list has %zu entries%s",
                      (int)(m->name.end - m->name.start), m->name.start, m->atom.value,
                      c->pairs.count, advice);
}

static bool add_squares(record *c, field f, nq_scanner s)
{
    nq_squares *squares = f == QUEENS || f == INIT ? &c->instance.queens : &c->instance.blocked;
    int base = f == INIT || (f == BLOCKS && c->language == JSON) ? 0 : 1;
    const nq_ints *columns = &c->columns.list;
    int first_row = c->r->options->base == NQ_NOT_SET ? base : c->r->options->base;
    bool ok = (f == QUEENS && columns->count > 0) || nq_take_pairs(&s, &c->pairs);
    if (f == QUEENS && columns->count > 0 && columns->count != (size_t)c->instance.n)
        return NQ_FAIL_AT(c->r, s.at, "this list has %zu rows, but the size is stated as %d",
                          columns->count, c->instance.n);
    for (size_t row = 0; ok && f == QUEENS && row < columns->count; row++)
        ok = columns->items[row] == NQ_NO_QUEEN ||
             NQ_TEXT_PUSH(&c->r->text, &c->pairs,
                          ((nq_pair){(int64_t)row + first_row, columns->items[row], s.at}));
    return ok && nq_add_squares(c->r, &c->pairs, base, squares, c->instance.n);
}

static bool add_switch(record *c, field f, nq_scanner s)
{
    nq_rules *rules = &c->instance.rules;
    *(f == TOROIDAL ? &rules->toroidal : &rules->dominating) = c->known[f].atom.value != 0;
    return c->known[f].atom.kind == NQ_TRUTH || nq_expected(c->r, s.at, "true or false");
}

static bool add_goal(record *c, field f, nq_scanner s)
{
    nq_atom atom = c->known[f].atom;
    if (atom.kind == NQ_NUMBER)
        return nq_rules_set_queens(&c->instance.rules, c->instance.n, atom.value, c->r->error) ||
               nq_locate(c->r, s.at);
    c->instance.rules.goal = nq_is_one_of(atom.text, "max") ? NQ_PLACE_MOST : NQ_PLACE_FEWEST;
    return nq_is_one_of(atom.text, "max min") ||
           nq_expected(c->r, s.at, "a number of queens, \"max\" or \"min\"");
}

static bool add_leaps(record *c, field f, nq_scanner s)
{
    (void)f;
    bool ok = nq_take_pairs(&s, &c->pairs);
    for (size_t i = 0; ok && i < c->pairs.count; i++) {
        nq_pair leap = c->pairs.items[i];
        ok = nq_rules_add_leap(&c->instance.rules, leap.first, leap.second, c->r->error) ||
             nq_locate(c->r, leap.place);
    }
    return ok;
}

static bool add_regions(record *c, field f, nq_scanner s)
{
    (void)f;
    return nq_take_regions(&s, &c->instance);
}

static bool add_excluded(record *c, field f, nq_scanner s)
{
    nq_list list;
    bool ok = nq_open(&s, &list) || nq_expected(c->r, c->known[f].value.at, "a list of diagonals");
    while (ok && nq_next(&s, &list)) {
        const char *place = s.at;
        nq_atom two[2];
        if (!nq_take_two(&s, two) || !nq_is_one_of(two[0].text, "rising falling") ||
            two[1].kind != NQ_NUMBER)
            return NQ_FAIL_AT(
                c->r, place,
                "entry %zu of 'excluded' must be [\"rising\" or \"falling\", a number]",
                list.count);
        if (two[1].value < 1 || two[1].value >= 2LL * c->instance.n)
            return NQ_FAIL_AT(c->r, place, "a diagonal's number is from 1 to %d",
                              2 * c->instance.n - 1);
        nq_slope slope =
            nq_is_one_of(two[0].text, nq_slope_name(NQ_RISING)) ? NQ_RISING : NQ_FALLING;
        ok = nq_instance_add_excluded(&c->instance, slope, two[1].value - 1, c->r->error);
    }
    return nq_ok(c->r->error);
}

static bool add_diagonals(record *c, field f, nq_scanner s)
{
    if (f == NUMDIAGS)
        return has(c, DIAGS) ||
               NQ_FAIL_AT(c->r, s.at, "numdiags is %" PRId64 ", but 'diags' is missing",
                          c->known[f].atom.value);
    bool ok = nq_take_pairs(&s, &c->pairs);
    for (size_t i = 0; ok && i < c->pairs.count; i++) {
        nq_pair pair = c->pairs.items[i];
        if (pair.second != 0 && pair.second != 1)
            return NQ_FAIL_AT(c->r, pair.place, "a diagonal's direction is 0 or 1, not %" PRId64,
                              pair.second);
        ok = nq_instance_add_excluded(&c->instance, pair.second ? NQ_RISING : NQ_FALLING,
                                      pair.first, c->r->error) ||
             nq_locate(c->r, pair.place);
    }
    return ok && check_length(c, NUMDIAGS, "; to use only the first few, give --diagonals");
}

static bool add_rows_and_columns(record *c, field f, nq_scanner s)
{
    nq_columns rows = {0};
    nq_columns columns = {0};
    if ((f == COL && has(c, ROW)) ||
        (f == M && (has(c, ROW) || has(c, BLOCKS) || c->language == JSON)))
        return true;
    bool ok = (!has(c, ROW) || nq_take_columns(&c->known[ROW].value, &rows)) &&
              (!has(c, COL) || nq_take_columns(&c->known[COL].value, &columns));
    if (rows.list.count != columns.list.count)
        ok = NQ_FAIL_AT(c->r, s.at, "'row' lists %zu numbers, and 'col' %zu", rows.list.count,
                        columns.list.count);
    for (size_t i = 0; ok && i < rows.list.count; i++)
        ok = NQ_TEXT_PUSH(&c->r->text, &c->pairs,
                          ((nq_pair){rows.list.items[i], columns.list.items[i], s.at}));
    free(rows.list.items);
    free(columns.list.items);
    return ok && check_length(c, M, "") &&
           nq_add_squares(c->r, &c->pairs, 1, &c->instance.blocked, c->instance.n);
}

static const struct {
    const char *name;
    unsigned languages;
    bool (*add)(record *c, field f, nq_scanner value); /* for the parts of an instance */
} fields[OTHER] = {
    {"schema", JSON, NULL},
    {"n", JSON | STATEMENTS, NULL},
    {"m", JSON | STATEMENTS, add_rows_and_columns},
    {"numdiags", STATEMENTS, add_diagonals},
    {"regions", JSON | STATEMENTS, add_regions},
    {"toroidal", JSON | STATEMENTS, add_switch},
    {"dominating", JSON | STATEMENTS, add_switch},
    {"place", JSON, add_goal},
    {"leaps", JSON | STATEMENTS, add_leaps},

    {"queens", JSON | STATEMENTS, add_squares},
    {"blocked", JSON | STATEMENTS, add_squares},
    {"excluded", JSON | STATEMENTS, add_excluded},
    {"init", STATEMENTS, add_squares},
    {"blocks", JSON | STATEMENTS, add_squares},
    {"diags", STATEMENTS, add_diagonals},
    {"row", STATEMENTS, add_rows_and_columns},
    {"col", STATEMENTS, add_rows_and_columns},
    {"kind", JSON, NULL},
    {"verdict", JSON, NULL},
};

static field field_of(nq_span name, language spoken)
{
    field f = 0;
    if (nq_is_one_of(name, "size"))
        return N;
    while (f < OTHER && !(fields[f].languages & spoken && nq_is_one_of(name, fields[f].name)))
        f++;
    return f;
}

/* A name that is not understood might be a given, so it cannot be passed over. */
static bool refuse_name(const record *c, nq_span name)
{
    char names[NQ_MESSAGE_SIZE] = "";
    for (field f = 0; f < VERDICT; f++)
        if (fields[f].languages & c->language)
            nq_append(names, sizeof names, " %s", fields[f].name);
    return NQ_FAIL_AT(c->r, name.start, "unknown %s '%.*s'; expected some of:%s",
                      c->language == JSON ? "key" : "name", (int)NQ_MIN(name.end - name.start, 40),
                      name.start, names);
}

static bool add_member(record *c, nq_scanner *s, nq_span name)
{
    field f = field_of(name, c->language);
    nq_peek(s);
    member m = {name, *s, .atom.text = {s->at, s->at},
                .is_list = nq_opening_bracket(s->at) != NULL};
    if (f != OTHER && has(c, f))
        return NQ_FAIL_AT(c->r, s->at, "'%s' is given twice", fields[f].name);
    bool ok = f == QUEENS && nq_starts_columns(*s) ? nq_take_columns(s, &c->columns)
              : m.is_list                          ? nq_skip_value(s)
                          : nq_take_atom(s, &m.atom) || nq_expected(c->r, s->at, "a value");
    if (f == OTHER || (f == QUEENS && !m.is_list))
        return ok && NQ_TEXT_PUSH(&c->r->text, &c->others, m);
    c->known[f] = m;
    if (f < REGIONS && (m.atom.kind != NQ_NUMBER || m.atom.is_quoted))
        return NQ_FAIL_AT(c->r, m.value.at, "'%s' must be a whole number", fields[f].name);
    if (f == SCHEMA && (m.atom.value < 1 || m.atom.value > NQ_RULES_SCHEMA))
        return NQ_FAIL_AT(c->r, m.value.at,
                          "'schema' is at most %d; a newer one needs a newer release of nqueens",
                          NQ_RULES_SCHEMA);
    return ok && (f != N || nq_allow_size(c->r, m.value.at, m.atom.value));
}

/* Queens alone may be a solution, and so may `row` or `col` without the other. */
static bool has_givens(const record *c)
{
    for (field f = 0; f < ROW; f++)
        if (has(c, f) && fields[f].add && f != QUEENS &&
            (f != TOROIDAL || c->columns.list.count == 0 || c->known[f].atom.value))
            return true;
    return has(c, ROW) && has(c, COL);
}

static bool deliver_instance(record *c, const char *end)
{
    nq_reading *r = c->r;
    if (c->others.count > 0)
        return refuse_name(c, c->others.items->name);
    if (c->language == JSON && has(c, BLOCKS) &&
        (has(c, SCHEMA) || has(c, QUEENS) || has(c, BLOCKED)))
        return NQ_FAIL_AT(r, c->known[BLOCKS].name.start,
                          "'blocks' is PyCSP3's key, and counts from 0; ours is 'blocked'");
    if (!has(c, N) && !has(c, REGIONS))
        return NQ_FAIL_AT(r, end, "the size is missing: add %s",
                          c->language == JSON ? "\"n\"" : "'n = 8'");
    bool ok = !has(c, N) ||
              nq_start_instance(r, c->known[N].value.at, c->known[N].atom.value, &c->instance);
    for (field f = 0; ok && f < OTHER; f++) {
        c->pairs.count = 0;
        ok = !has(c, f) || !fields[f].add || fields[f].add(c, f, c->known[f].value);
    }
    return nq_deliver(r, &c->instance, ok);
}

static bool is_usual(const member *m)
{
    nq_span stem = m->name;
    while (stem.end > stem.start && nq_is_in(stem.end[-1], NQ_DIGITS "_"))
        stem.end--;
    return m->is_list &&
           nq_is_one_of(stem, "q qs queen queens x board boards sol solution solutions");
}

/* Beside a board of n rows, a list is another one only if it has n numbers that could be. */
static bool could_be_another(member m, int n)
{
    nq_list list = {0};
    nq_atom atom;
    for (nq_open(&m.value, &list); nq_next(&m.value, &list);)
        if (!nq_take_atom(&m.value, &atom) || atom.kind != NQ_NUMBER || atom.value < 0 ||
            atom.value > n)
            return false;
    return list.count == (size_t)n && !nq_is_one_of(m.name, "row rows");
}

/* The lists with a usual name are boards; if none has one, all are. */
static bool deliver_solutions(record *c)
{
    nq_reading *r = c->r;
    bool ok = true;
    for (field f = QUEENS; ok && f <= COL; f++)
        if (c->known[f].is_list && (f != QUEENS || c->columns.list.count == 0))
            ok = NQ_TEXT_PUSH(&r->text, &c->others, c->known[f]);
    const member *strange = NULL;
    bool has_usual = c->columns.list.count > 0;
    for (size_t i = 0; i < c->others.count; i++) {
        const member *m = &c->others.items[i];
        has_usual = has_usual || is_usual(m);
        strange = strange || is_usual(m) ||
                          (c->others.count == 1 && !has_usual && nq_starts_columns(m->value))
                      ? strange
                      : m;
    }
    if (strange && !has(c, VERDICT) && !r->on_board && !refuse_name(c, strange->name))
        nq_turn_into_doubt(r);

    uint64_t before = r->delivered;
    c->columns.is_ours = c->columns.is_ours || c->language == JSON;
    ok = ok &&
         (c->columns.list.count == 0 || nq_deliver_list(r, c->known[QUEENS].value.at, &c->columns));
    bool kept_all = r->text.keeps_all;
    r->text.keeps_all = true;
    for (size_t i = 0; ok && i < 2 * c->others.count; i++) {
        member m = c->others.items[i % c->others.count];
        bool is_board = i < c->others.count
                            ? is_usual(&m)
                            : m.is_list && !is_usual(&m) &&
                                  (has_usual ? could_be_another(m, r->last_size)
                                             : r->delivered == before || *m.value.at != '{');
        ok = !is_board || nq_read_value(&m.value);
    }
    r->text.keeps_all = kept_all;
    return ok && (r->delivered > before || !strange || refuse_name(c, strange->name));
}

static bool has_lists(const record *c)
{
    for (size_t i = 0; i < c->others.count; i++)
        if (c->others.items[i].is_list)
            return true;
    return has(c, QUEENS) || has(c, ROW) || has(c, COL);
}

/* A size with nothing else is the empty board if `is_whole`, and else speaks of what follows. */
static bool deliver(record *c, const char *end, bool is_whole)
{
    nq_reading *r = c->r;
    const member *size = &c->known[N];
    nq_scanner queens = c->known[QUEENS].value;
    nq_list list;
    bool lists_squares = has(c, N) && has(c, QUEENS) && c->columns.list.count == 0 &&
                         nq_open(&queens, &list) &&
                         (!nq_next(&queens, &list) || nq_starts_pair(queens));
    if (has(c, VERDICT) && !has(c, QUEENS)) /* A result with no board. */
        return true;
    r->size =
        has(c, N) && r->size_is_used && (is_whole || has_lists(c) || has_givens(c)) ? 0 : r->size;
    if (!has(c, VERDICT) && (has_givens(c) || lists_squares || (is_whole && !has_lists(c))))
        return deliver_instance(c, end);
    if (!has_lists(c))
        return !has(c, N) || nq_state_size(r, size->value.at, size->atom.value);
    r->size = has(c, N) ? size->atom.value : r->size;
    bool ok = deliver_solutions(c);
    r->size = has(c, N) && c->language == JSON ? 0 : r->size;
    return ok;
}

static bool release(record *c, bool ok)
{
    free(c->others.items);
    free(c->columns.list.items);
    free(c->pairs.items);
    return ok && nq_ok(c->r->error);
}

bool nq_read_object(nq_scanner *s)
{
    record c = {.r = s->r, .language = JSON};
    const char *start = s->at;
    nq_list list;
    nq_atom key;
    for (nq_open(s, &list); nq_next(s, &list);) {
        const char *place = s->at;
        if ((nq_take_atom(s, &key) && key.is_key) || nq_expected(s->r, place, "a key and ':'"))
            add_member(&c, s, key.text);
    }
    return release(&c, nq_ok(s->r->error) && deliver(&c, start, true));
}

/* Moves to the value, if a statement starts here. Within a record, any name and value will do. */
static bool take_name(nq_scanner *s, nq_span *name, bool is_within)
{
    bool is_letting = nq_is_one_of(*name = nq_name_at(s->at), "letting");
    nq_scanner value = {s->r, name->end, 0};
    if (is_letting && nq_peek(&value))
        value.at = (*name = nq_name_at(value.at)).end;
    value.at = nq_skip_blanks(value.at);
    const char *equals = value.at + strcspn(value.at, "=\n");
    if (*value.at == ':' &&
        nq_is_one_of(nq_name_at(nq_skip_blanks(value.at + 1)), "int matrix domain"))
        value.at =
            *equals == '=' || !strstr(value.at, " be ") ? equals : strstr(value.at, " be ") + 1;
    bool is_be = nq_is_one_of(nq_name_at(value.at), "be");
    bool is_colon = *value.at == ':';
    if (name->end == name->start || !(is_be || nq_scan_key_sign(&value.at)))
        return false;
    value.at += is_be ? 2 : 0;

    field f = field_of(*name, STATEMENTS);
    value.at = is_colon ? nq_skip_blanks(value.at) : nq_skip_space(s->r, value.at);
    const char *end = value.at;
    nq_atom atom = nq_scan_atom(&end);
    end = nq_skip_blanks(end);
    bool is_whole =
        nq_ends_line(end) || *end == ';' ||
        nq_scan_key_sign(&(const char *){nq_name_at(nq_skip_blanks(end + (*end == ','))).end}) ||
        nq_is_one_of(nq_name_at(end), "letting");
    bool is_statement =
        is_letting ||
        (nq_opening_bracket(value.at)
             ? (!is_colon || f != OTHER) && !(*value.at == '(' && nq_starts_pair(value))
             : is_whole && end > value.at &&
                   (atom.kind == NQ_TRUTH ? f != OTHER || is_within
                                          : (f == N && atom.kind == NQ_NUMBER) ||
                                                (!is_colon && (is_within || *end == ';' || f == M ||
                                                               f == NUMDIAGS))));
    s->at = is_statement ? value.at : s->at;
    return is_statement;
}

bool nq_recognises_statements(nq_reading *r, const char *line)
{
    nq_span name;
    line = nq_skip_blanks(line);
    return isalpha((unsigned char)*line) && take_name(&(nq_scanner){r, line, 0}, &name, false);
}

/* Prolog and Python print one solution after another under the same name. */
static bool starts_another(const record *c, nq_span name)
{
    field f = field_of(name, STATEMENTS);
    bool is_repeated = f != OTHER ? has(c, f) : c->others.count == NQ_GLANCE;
    for (size_t i = 0; i < c->others.count; i++)
        is_repeated = is_repeated || nq_is_same(name, c->others.items[i].name);
    return is_repeated && !has_givens(c);
}

bool nq_read_statements(nq_reading *r, const char **at)
{
    record c = {.r = r, .language = STATEMENTS};
    nq_scanner s = {r, *at, 0};
    nq_span name;
    bool is_letting = nq_peek(&s) && nq_is_one_of(nq_name_at(s.at), "letting");
    bool is_ended = is_letting;
    for (nq_scanner value = s; take_name(&value, &name, true) && !starts_another(&c, name);
         value = s) {
        s = value;
        if (!add_member(&c, &s, name))
            return release(&c, false);
        s.at += strspn(s.at, " .");
        while (nq_is_in(nq_peek(&s), ";,"))
            is_ended = *s.at++ == ';' || is_ended;
    }
    bool is_over = !*s.at || strncmp(s.at, "---", 3) == 0 || strncmp(s.at, "===", 3) == 0;
    if (s.at == *at || (!is_over && (has_givens(&c) || (is_letting && !has_lists(&c)))))
        return release(&c, nq_expected(r, s.at, "a statement such as 'blocks = [[1, 2]]'"));
    *at = s.at;
    bool is_whole =
        is_ended ? is_over && has(&c, N) : r->delivered == 0 && !*nq_skip(r, s.at, "-= \n");
    return release(&c, deliver(&c, s.at, is_whole));
}
