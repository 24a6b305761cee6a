/* The names that a record may have, and how each adds to an instance. */
#include "board/instance_json.h"
#include "board/read/record.h"

/* A stated length is how a file that was cut between two statements shows. */
static bool check_length(record *c, field length, const char *advice)
{
    const member *m = &c->known[length];
    return !has(c, length) || m->atom.value == (int64_t)c->pairs.count ||
           NQ_FAIL_AT(c->r, m->value.at, "%.*s is %" PRId64 ", but its list has %zu entries%s",
                      (int)(m->name.end - m->name.start), m->name.start, m->atom.value,
                      c->pairs.count, advice);
}

/* Queens may also be each row's column. */
static bool take_columns_as_pairs(record *c, const char *place)
{
    const nq_ints *columns = &c->columns.list;
    bool ok = columns->count == (size_t)c->instance.n ||
              NQ_FAIL_AT(c->r, place, "this list has %zu rows, but the size is stated as %d",
                         columns->count, c->instance.n);
    for (size_t row = 0; ok && row < columns->count; row++) {
        nq_pair queen = {(int64_t)row + (c->r->options->base != 0), columns->items[row], place};
        ok = queen.second == NQ_NO_QUEEN || NQ_TEXT_PUSH(&c->r->text, &c->pairs, queen);
    }
    return ok;
}

static bool add_squares(record *c, field f, nq_scanner s)
{
    nq_squares *squares = f == QUEENS || f == INIT ? &c->instance.queens : &c->instance.blocked;
    int base = f == INIT || (f == BLOCKS && c->language == JSON) ? 0 : 1;
    bool has_columns = f == QUEENS && c->columns.list.count > 0;
    return (has_columns ? take_columns_as_pairs(c, s.at) : nq_take_pairs(&s, &c->pairs)) &&
           nq_add_squares(c->r, &c->pairs, base, squares, c->instance.n);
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

#define DESCRIBE(field, ...) {__VA_ARGS__},
static const struct {
    const char *name;
    unsigned languages;
    bool (*add)(record *c, field f, nq_scanner value);
} fields[OTHER] = {NQ_FIELDS(DESCRIBE)};

field nq_field_of(nq_span name, language spoken)
{
    field f = 0;
    if (nq_is_one_of(name, "size"))
        return N;
    while (f < OTHER && !(fields[f].languages & spoken && nq_is_one_of(name, fields[f].name)))
        f++;
    return f;
}

/* A name that is not understood might be a given, so it cannot be passed over. */
bool nq_refuse_name(const record *c, nq_span name)
{
    char names[NQ_MESSAGE_SIZE] = "";
    for (field f = 0; f < VERDICT; f++)
        if (fields[f].languages & c->language)
            nq_append(names, sizeof names, " %s", fields[f].name);
    return NQ_FAIL_AT(c->r, name.start, "unknown %s '%.*s'; expected some of:%s",
                      c->language == JSON ? "key" : "name", (int)NQ_MIN(name.end - name.start, 40),
                      name.start, names);
}

bool nq_add_member(record *c, nq_scanner *s, nq_span name)
{
    field f = nq_field_of(name, c->language);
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
bool nq_has_givens(const record *c)
{
    for (field f = 0; f < ROW; f++)
        if (has(c, f) && fields[f].add && f != QUEENS &&
            (f != TOROIDAL || c->columns.list.count == 0 || c->known[f].atom.value))
            return true;
    return has(c, ROW) && has(c, COL);
}

bool nq_deliver_givens(record *c, const char *end)
{
    nq_reading *r = c->r;
    if (c->others.count > 0)
        return nq_refuse_name(c, c->others.items->name);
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
