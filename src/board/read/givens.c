/* The names that a record may have, and how each adds to an instance. */
#include "board/read/record.h"

/* NULL if the language does not have it. */
static const char *name_of(int f, bool is_json)
{
    static const char *const names[OTHER] = {[SCHEMA] = "schema",
                                             [N] = "n",
                                             [M] = "m",
                                             [NUMDIAGS] = "numdiags",
                                             [INIT] = "init",
                                             [BLOCKS] = "blocks",
                                             [DIAGS] = "diags",
                                             [ROW] = "row",
                                             [COL] = "col",
                                             [KIND] = "kind",
                                             [VERDICT] = "verdict"};
    bool is_only_json = f == NQ_FIELD_PLACE || f == SCHEMA || f >= KIND;
    bool is_never_json = f >= NUMDIAGS && f <= COL && f != BLOCKS;
    if (is_json ? is_never_json : is_only_json)
        return NULL;
    return f < NQ_FIELD_COUNT ? nq_fields[f].key : names[f];
}

int nq_field_of(nq_span name, bool is_json)
{
    for (int f = 0; f < OTHER; f++)
        if (name_of(f, is_json) && nq_is_one_of(name, name_of(f, is_json)))
            return f;
    return nq_is_one_of(name, "size") ? N : OTHER;
}

bool nq_names_given(nq_span name)
{
    for (int f = 0; f < NQ_FIELD_COUNT; f++)
        if (f != QUEENS &&
            (nq_has_part(name, nq_fields[f].key) || nq_has_part(name, nq_fields[f].entry)))
            return true;
    return nq_has_part(name,
                       "block blocks init diags numdiags diagonals torus piece amazon amazons");
}

/* A name that is not understood might be a given, so it cannot be passed over. */
bool nq_refuse_name(const record *c, nq_span name)
{
    char names[NQ_MESSAGE_SIZE] = "";
    for (int f = 0; f < VERDICT; f++)
        if (name_of(f, c->is_json))
            nq_append(names, sizeof names, " %s", name_of(f, c->is_json));
    return NQ_FAIL_AT(c->r, name.start, "unknown %s '%.*s'; expected some of:%s",
                      c->is_json ? "key" : "name", nq_quoted(name), name.start, names);
}

bool nq_add_member(record *c, nq_scanner *s, nq_span name)
{
    nq_reading *r = c->r;
    int f = nq_field_of(name, c->is_json);
    nq_peek(s);
    member m = {.name = name,
                .value = *s,
                .atom.text = {s->at, s->at},
                .is_list = nq_opening_bracket(s->at)};
    if (f != OTHER && has(c, f))
        return NQ_FAIL_AT(r, s->at, "'%s' is given twice", name_of(f, c->is_json));
    if (f == QUEENS && nq_is_at_columns(*s))
        nq_take_columns(s, &c->columns);
    else if (m.is_list || !nq_take_atom(s, &m.atom))
        nq_skip_value(s);
    if (f == OTHER || (f == QUEENS && !m.is_list))
        return nq_ok(r->error) && NQ_TEXT_PUSH(&r->text, &c->others, m);
    c->known[f] = m;
    if (f >= SCHEMA && f <= NUMDIAGS && (m.atom.kind != NQ_NUMBER || m.atom.is_quoted))
        return NQ_FAIL_AT(r, m.value.at, "'%s' must be a whole number", name_of(f, c->is_json));
    if (f == SCHEMA && (m.atom.value < 1 || m.atom.value > NQ_INSTANCE_SCHEMA))
        return NQ_FAIL_AT(r, m.value.at,
                          "'schema' is at most %d; a newer one needs a newer release of nqueens",
                          NQ_INSTANCE_SCHEMA);
    return f == N ? nq_allow_size(r, m.value.at, m.atom.value) : nq_ok(r->error);
}

/* Queens alone may be a solution, and so may `row` or `col` without the other. */
bool nq_has_givens(const record *c)
{
    for (int f = 0; f < ROW; f++) {
        bool is_off =
            f == NQ_FIELD_TOROIDAL && c->columns.list.count > 0 && !c->known[f].atom.value;
        if (has(c, f) && f != QUEENS && f != SCHEMA && f != N && !is_off)
            return true;
    }
    return has(c, ROW) && has(c, COL);
}

/* A value of one of our own fields, from one atom or two. */
static void add_value(nq_scanner s, int f, const nq_atom atoms[2], nq_instance *instance)
{
    char words[NQ_MESSAGE_SIZE] = "";
    for (int i = 0; i < 2 && atoms[i].text.start; i++) {
        nq_atom atom = atoms[i];
        if (atom.kind == NQ_TRUTH)
            nq_append(words, sizeof words, "%s", atom.value ? "on" : "off");
        else if (atom.kind == NQ_NUMBER)
            nq_append(words, sizeof words, "%s%" PRId64, i > 0 ? " " : "", atom.value);
        else
            nq_append(words, sizeof words, "%.*s", nq_quoted(atom.text), atom.text.start);
    }
    if (nq_fields[f].shape == NQ_SHAPE_SWITCH && atoms[0].kind != NQ_TRUTH)
        nq_expected(s.r, s.at, "true or false");
    else if (!nq_field_add((nq_field_id)f, instance, nq_fields[f].key, words, s.r->error))
        nq_locate(s.r, s.at);
}

static void add_values(nq_scanner s, int f, nq_instance *instance)
{
    nq_list list;
    if (!nq_open(&s, &list))
        nq_expected(s.r, s.at, "a list of pairs");
    while (nq_ok(s.r->error) && nq_next(&s, &list)) {
        nq_scanner entry = s;
        nq_atom two[2];
        if (nq_take_two(&s, two))
            add_value(entry, f, two, instance);
        else
            nq_complain(s.r, entry.at, "entry %zu of '%s' is no pair", list.count,
                        nq_fields[f].key);
    }
}

/* Queens may also be each row's column, and MiniZinc's squares are two lists. */
static void take_squares(record *c, int f, int n, nq_pairs *pairs)
{
    nq_reading *r = c->r;
    nq_scanner s = c->known[f].value;
    const char *place = s.at;
    const nq_ints *columns = &c->columns.list;
    nq_columns rows = {0};
    if (f == ROW) {
        c->columns.list.count = 0;
        if (nq_take_columns(&s, &rows) && has(c, COL))
            nq_take_columns(&c->known[COL].value, &c->columns);
        if (rows.list.count != columns->count)
            nq_complain(r, place, "'row' lists %zu numbers, and 'col' %zu", rows.list.count,
                        columns->count);
    } else if (f != QUEENS || columns->count == 0) {
        nq_take_pairs(&s, pairs);
        return;
    } else if (columns->count != (size_t)n) {
        nq_complain(r, place, "this list has %zu rows, but the size is stated as %d",
                    columns->count, n);
    }
    for (size_t i = 0; nq_ok(r->error) && i < columns->count; i++) {
        int64_t row = f == ROW ? rows.list.items[i] : (int64_t)i + (r->options->base != 0);
        if (f == ROW || columns->items[i] != NQ_NO_QUEEN)
            (void)NQ_TEXT_PUSH(&r->text, pairs, ((nq_pair){row, columns->items[i], place}));
    }
    free(rows.list.items);
}

static void add_diagonals(nq_reading *r, const nq_pairs *pairs, nq_instance *instance)
{
    for (size_t i = 0; nq_ok(r->error) && i < pairs->count; i++) {
        nq_pair pair = pairs->items[i];
        if (pair.second != 0 && pair.second != 1)
            nq_complain(r, pair.place, "a diagonal's direction is 0 or 1, not %" PRId64,
                        pair.second);
        else if (!nq_instance_add_excluded(instance, pair.second ? NQ_RISING : NQ_FALLING,
                                           pair.first, r->error))
            nq_locate(r, pair.place);
    }
}

/* Returns how many squares or diagonals of CSPLib it added. */
static size_t add_member(record *c, int f, nq_instance *instance)
{
    nq_scanner s = c->known[f].value;
    nq_pairs pairs = {0};
    if (f == NQ_FIELD_REGIONS) {
        nq_take_regions(&s, instance);
    } else if (f < NQ_FIELD_COUNT && nq_fields[f].shape <= NQ_SHAPE_GOAL) {
        add_value(s, f, (nq_atom[2]){c->known[f].atom}, instance);
    } else if (f < NQ_FIELD_COUNT && nq_fields[f].shape != NQ_SHAPE_SQUARES) {
        add_values(s, f, instance);
    } else if (f < NQ_FIELD_COUNT || (f >= INIT && f <= ROW)) {
        take_squares(c, f, instance->n, &pairs);
        int base = f == INIT || (f == BLOCKS && c->is_json) ? 0 : 1;
        nq_squares *squares = f == QUEENS || f == INIT ? &instance->queens : &instance->blocked;
        if (f == DIAGS)
            add_diagonals(c->r, &pairs, instance);
        else
            nq_add_squares(c->r, &pairs, base, squares, instance->n);
    }
    free(pairs.items);
    return pairs.count;
}

/* A stated length is how a file that was cut between two statements shows. */
static void check_length(const record *c, int length, size_t entries, const char *advice)
{
    const member *m = &c->known[length];
    if (has(c, length) && m->atom.value != (int64_t)entries)
        nq_complain(c->r, m->value.at, "%s is %" PRId64 ", but its list has %zu entries%s",
                    name_of(length, false), m->atom.value, entries, advice);
}

bool nq_deliver_givens(record *c, const char *end)
{
    nq_reading *r = c->r;
    if (c->others.count > 0)
        return nq_refuse_name(c, c->others.items->name);
    if (c->is_json && has(c, BLOCKS) &&
        (has(c, SCHEMA) || has(c, QUEENS) || has(c, NQ_FIELD_BLOCKED)))
        return NQ_FAIL_AT(r, c->known[BLOCKS].name.start,
                          "'blocks' is PyCSP3's key, and counts from 0; ours is 'blocked'");
    if (!has(c, N) && !has(c, NQ_FIELD_REGIONS))
        return NQ_FAIL_AT(r, end, "the size is missing: add %s", c->is_json ? "\"n\"" : "'n = 8'");
    if (has(c, COL) && !has(c, ROW))
        return NQ_FAIL_AT(r, c->known[COL].name.start, "'col' needs 'row' beside it");
    if (has(c, NUMDIAGS) && !has(c, DIAGS))
        return NQ_FAIL_AT(r, end, "numdiags is %" PRId64 ", but 'diags' is missing",
                          c->known[NUMDIAGS].atom.value);
    nq_instance instance = {0};
    size_t entries[OTHER] = {0};
    if (has(c, N))
        nq_start_instance(r, c->known[N].value.at, c->known[N].atom.value, &instance);
    for (int f = 0; nq_ok(r->error) && f < OTHER; f++)
        entries[f] = has(c, f) ? add_member(c, f, &instance) : 0;
    check_length(c, NUMDIAGS, entries[DIAGS], "; to use only the first few, give --diagonals");
    if (has(c, ROW) || (!has(c, BLOCKS) && !c->is_json))
        check_length(c, M, entries[ROW], "");
    return nq_deliver(r, &instance);
}
