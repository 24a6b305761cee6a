/* Named values, from a JSON object or a run of statements: an instance, a size, or solutions. */
#include "board/fields.h"
#include "board/read/grid.h"

/* The names that a record may have: our own fields, and then these. */
enum {
    QUEENS = NQ_FIELD_QUEENS,
    SCHEMA = NQ_FIELD_COUNT, /* It and the next three are whole numbers. */
    N,
    M,        /* how many squares ROW and COL list */
    NUMDIAGS, /* how many entries DIAGS has */
    INIT,     /* CSPLib's queens, counted from 0 */
    BLOCKS,   /* CSPLib's blocked squares, counted from 1; PyCSP3's, from 0 */
    DIAGS,    /* [k,1]: row + column = k; [k,0]: row - column + n - 1 = k */
    ROW,      /* with COL, blocked squares, counted from 1 */
    COL,
    KIND,
    VERDICT, /* of one of our results */
    OTHER
};

typedef struct record {
    nq_reading *r;
    const nq_list *members; /* names and values by turns */
    nq_read_list_fn *read_solution;
    bool is_json;
    const nq_atom *known[OTHER]; /* the values; NULL for those that it does not have */
    const nq_atom *other;        /* the first name that is not known */
    size_t lists;
} record;

/* NULL if the language does not have it. */
static const char *name_of(int f, bool is_json)
{
    static const char *const names[] = {"schema", "n",   "m",   "numdiags", "init",   "blocks",
                                        "diags",  "row", "col", "kind",     "verdict"};
    bool is_only_json = f == NQ_FIELD_PLACE || f == SCHEMA || f >= KIND;
    bool is_never_json = f >= NUMDIAGS && f <= COL && f != BLOCKS;
    if (is_json ? is_never_json : is_only_json)
        return NULL;
    return f < SCHEMA ? nq_fields[f].key : names[f - SCHEMA];
}

static int field_of(nq_span name, bool is_json)
{
    for (int f = 0; f < OTHER; f++)
        if (name_of(f, is_json) && nq_is_one_of(name, name_of(f, is_json)))
            return f;
    return nq_is_one_of(name, "size") ? N : OTHER;
}

bool nq_is_known_name(nq_span name)
{
    return field_of(name, false) != OTHER;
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
static void refuse_name(const record *c, nq_span name)
{
    char names[NQ_MESSAGE_SIZE] = "";
    for (int f = 0; f < VERDICT; f++)
        if (name_of(f, c->is_json))
            nq_append(names, sizeof names, " %s", name_of(f, c->is_json));
    nq_complain(c->r, name.start, "unknown %s '%.*s'; expected some of:%s",
                c->is_json ? "key" : "name", nq_quoted(name), name.start, names);
}

static bool is_list(const nq_atom *value)
{
    return value->kind == NQ_LIST || (value->kind == NQ_PAIR && !value->is_joined);
}

static void note_member(record *c, size_t index)
{
    nq_reading *r = c->r;
    const nq_atom *name = &c->members->atoms.items[index];
    const nq_atom *value = name + 1;
    if (!name->is_key || index + 1 == c->members->count || value->is_key) {
        nq_expected(r, name->text.start, "a key, ':' and a value");
        return;
    }
    const char *place = value->text.start - value->is_quoted;
    int f = field_of(name->text, c->is_json);
    c->lists += is_list(value);
    if (f == OTHER || (f == QUEENS && !is_list(value))) {
        c->other = c->other ? c->other : name;
        return;
    }
    if (c->known[f])
        nq_complain(r, place, "'%s' is given twice", name_of(f, c->is_json));
    c->known[f] = value;
    if (f >= SCHEMA && f <= NUMDIAGS && (value->kind != NQ_NUMBER || value->is_quoted))
        nq_complain(r, place, "'%.*s' must be a whole number", nq_quoted(name->text),
                    name->text.start);
    if (f == SCHEMA && (value->value < 1 || value->value > NQ_INSTANCE_SCHEMA))
        nq_complain(r, place,
                    "'schema' is at most %d; a newer one needs a newer release of nqueens",
                    NQ_INSTANCE_SCHEMA);
    if (f == N)
        nq_allow_size(r, place, value->value);
}

/* ---- An instance ---- */

/* An empty list if the record does not have it. MiniZinc's array2d has pairs in one run. */
static nq_list list_of(const record *c, int f)
{
    nq_list list = c->known[f] ? nq_list_of(c->r, *c->known[f]) : (nq_list){0};
    return list.is_flattened ? nq_pair_up(c->r, &list, 0) : list;
}

/* A value of one of our own fields: an atom, or a list of two. */
static void add_value(nq_reading *r, int f, nq_atom value)
{
    char words[NQ_MESSAGE_SIZE] = "";
    const char *place = value.text.start;
    bool is_pair = nq_fields[f].shape > NQ_SHAPE_GOAL;
    nq_list two = is_pair && is_list(&value) ? nq_list_of(r, value) : (nq_list){0};
    if (is_pair && two.count != 2)
        nq_complain(r, place, "this entry of '%s' is no pair", nq_fields[f].key);
    if (nq_fields[f].shape == NQ_SHAPE_SWITCH && value.kind != NQ_TRUTH)
        nq_expected(r, place, "true or false");
    for (size_t i = 0; nq_ok(r->error) && i <= is_pair; i++) {
        nq_atom atom = is_pair ? nq_entry(&two, i) : value;
        if (atom.kind == NQ_TRUTH)
            nq_append(words, sizeof words, "%s", atom.value ? "on" : "off");
        else if (atom.kind == NQ_NUMBER)
            nq_append(words, sizeof words, "%s%d", i > 0 ? " " : "", atom.value);
        else
            nq_append(words, sizeof words, "%.*s", nq_quoted(atom.text), atom.text.start);
    }
    if (nq_ok(r->error) &&
        !nq_field_add((nq_field_id)f, &r->instance, nq_fields[f].key, words, r->error))
        nq_locate(r, place);
}

static void add_diagonal(nq_reading *r, nq_atom pair)
{
    if (pair.kind != NQ_PAIR || (pair.second != 0 && pair.second != 1))
        nq_complain(r, pair.text.start, "a diagonal is a pair whose direction is 0 or 1");
    else if (!nq_instance_add_excluded(&r->instance, pair.second ? NQ_RISING : NQ_FALLING,
                                       pair.value, r->error))
        nq_locate(r, pair.text.start);
}

/* MiniZinc's blocked squares are two lists. */
static void add_rows_and_columns(const record *c)
{
    nq_list rows = list_of(c, ROW);
    nq_list columns = list_of(c, COL);
    if (rows.count != columns.count)
        nq_complain(c->r, c->members->place, "'row' lists %zu numbers, and 'col' %zu", rows.count,
                    columns.count);
    for (size_t i = 0; nq_ok(c->r->error) && i < rows.count; i++) {
        nq_atom square = nq_entry(&rows, i);
        nq_atom column = nq_entry(&columns, i);
        if (square.kind != NQ_NUMBER || column.kind != NQ_NUMBER)
            nq_expected(c->r, (square.kind == NQ_NUMBER ? column : square).text.start,
                        "a whole number");
        square.kind = NQ_PAIR;
        square.second = column.value;
        nq_add_entry(c->r, square, 1, true);
    }
}

static void add_member(const record *c, int f)
{
    nq_reading *r = c->r;
    if (f < SCHEMA && nq_fields[f].shape <= NQ_SHAPE_GOAL) {
        add_value(r, f, *c->known[f]);
        return;
    }
    nq_list list = list_of(c, f);
    int base = f == INIT || (f == BLOCKS && c->is_json) ? 0 : 1;
    for (size_t i = 0; nq_ok(r->error) && i < list.count; i++) {
        if (f == DIAGS)
            add_diagonal(r, nq_entry(&list, i));
        else if (f < SCHEMA && nq_fields[f].shape != NQ_SHAPE_SQUARES)
            add_value(r, f, nq_entry(&list, i));
        else
            nq_add_entry(r, nq_entry(&list, i), base, f != QUEENS && f != INIT);
    }
}

/* A stated length is how a file that was cut between two statements shows. */
static void check_length(const record *c, int length, int f, const char *advice)
{
    const nq_atom *stated = c->known[length];
    if (stated && (!c->known[f] || (size_t)stated->value != list_of(c, f).count))
        nq_complain(c->r, stated->text.start, "%s is %d, but its list has %zu entries%s",
                    name_of(length, false), stated->value, list_of(c, f).count, advice);
}

static void deliver_instance(const record *c)
{
    nq_reading *r = c->r;
    const nq_atom *const *known = c->known;
    if (c->other)
        refuse_name(c, c->other->text);
    if (c->is_json && known[BLOCKS] && (known[SCHEMA] || known[QUEENS] || known[NQ_FIELD_BLOCKED]))
        nq_complain(r, known[BLOCKS]->text.start,
                    "'blocks' is PyCSP3's key, and counts from 0; ours is 'blocked'");
    if (!known[N] && !known[NQ_FIELD_REGIONS])
        nq_complain(r, c->members->place, "the size is missing: add %s",
                    c->is_json ? "\"n\"" : "'n = 8'");
    r->size = r->size_is_used ? 0 : r->size;
    if (known[N])
        nq_start_board(r, known[N]->text.start, known[N]->value);
    if (known[NQ_FIELD_REGIONS])
        nq_add_regions(r, *known[NQ_FIELD_REGIONS]);
    nq_list queens = list_of(c, QUEENS);
    bool has_columns = queens.columns.count > 0;
    for (int f = 0; nq_ok(r->error) && f < ROW; f++)
        if (known[f] && (f < SCHEMA || f >= INIT) && f != NQ_FIELD_REGIONS &&
            !(f == QUEENS && has_columns))
            add_member(c, f);
    add_rows_and_columns(c);
    check_length(c, NUMDIAGS, DIAGS, "; to use only the first few, give --diagonals");
    if (!c->is_json && (known[ROW] || !known[BLOCKS]))
        check_length(c, M, ROW, "");
    queens.is_ours = true;
    if (has_columns)
        nq_deliver_entries(r, &queens);
    else
        nq_deliver(r);
}

/* Queens alone may be a solution, and so may `row` or `col` without the other. As squares beside a
 * size they are givens. */
static bool has_givens(const record *c)
{
    for (int f = 0; f < ROW; f++)
        if (c->known[f] && f != QUEENS && f != SCHEMA && f != N)
            return true;
    const nq_list *queens = c->known[QUEENS] ? c->known[QUEENS]->list : NULL;
    if (c->known[N] && queens &&
        (queens->count == 0 ||
         (nq_entry(queens, 0).kind == NQ_PAIR && !nq_entry(queens, 0).is_joined)))
        return true;
    return c->known[ROW] && c->known[COL];
}

/* ---- Solutions ---- */

/* Whether the list, or one within it, has entries that a board of its length could have, all but
 * one at most. Truth values can only be a row of one. */
static bool could_be_board(nq_reading *r, const nq_list *list, bool is_inner)
{
    size_t wrong = 0;
    for (size_t i = 0; i < list->count; i++) {
        nq_atom entry = nq_entry(list, i);
        if (entry.list && could_be_board(r, entry.list, true))
            return true;
        bool fits = entry.kind == NQ_TRUTH
                        ? is_inner
                        : entry.kind == NQ_NOTHING || nq_fits(r, entry, (int)list->count);
        wrong += !fits || entry.is_key || entry.value < NQ_NO_QUEEN;
    }
    return wrong <= 1 && list->count >= NQ_FEWEST_ROWS;
}

static void read_value(const record *c, const nq_atom *value)
{
    nq_list list = nq_list_of(c->r, *value);
    list.is_ours = list.is_ours || (c->is_json && value == c->known[QUEENS]);
    c->read_solution(c->r, &list);
}

/* A solution's variable may have any name. Each that could be a board is one, but for the numbers
 * of the rows. If none could, the first list is read, so that it is told what is wrong with it.
 * Any other name than that of the one list of columns might be a given's. */
static void deliver_solutions(const record *c)
{
    nq_reading *r = c->r;
    for (size_t i = 0; nq_ok(r->error) && !r->on_board && i < c->members->count; i += 2) {
        nq_span name = c->members->atoms.items[i].text;
        const nq_list *list = c->members->atoms.items[i + 1].list;
        bool is_plain = c->lists == 1 && list && list->columns.count > 0 && !nq_names_given(name);
        if (!is_plain && !nq_is_one_of(name, "n size schema kind q queen queens board"))
            refuse_name(c, name);
        if (!nq_ok(r->error) && !nq_names_given(name))
            nq_turn_into_doubt(r);
    }
    int before = r->delivered;
    const nq_atom *first = NULL;
    for (size_t i = 1; i < c->members->count; i += 2) {
        const nq_atom *value = &c->members->atoms.items[i];
        if (!is_list(value) || (c->lists > 1 && nq_is_one_of(value[-1].text, "row rows")))
            continue;
        if (!first || (*first->text.start == '{' && *value->text.start != '{'))
            first = value;
        if (value == c->known[QUEENS] || (value->list && could_be_board(r, value->list, false)))
            read_value(c, value);
    }
    if (first && r->delivered == before)
        read_value(c, first);
    if (c->other && r->delivered == before)
        refuse_name(c, c->other->text);
}

/* In JSON the size binds only these solutions. One of our results has no other than `queens`. */
static void deliver_sized_solutions(const record *c)
{
    const nq_atom *size = c->known[N];
    if (size)
        c->r->size = size->value;
    if (!c->known[VERDICT])
        deliver_solutions(c);
    else if (c->known[QUEENS])
        read_value(c, c->known[QUEENS]);
    if (size && c->is_json)
        c->r->size = 0;
}

void nq_read_record(nq_reading *r, const nq_list *members, const char *rest, bool is_whole,
                    nq_read_list_fn *read_solution)
{
    record c = {r, members, read_solution, .is_json = members->closing != '\0'};
    for (size_t i = 0; nq_ok(r->error) && i < members->count; i += 2)
        note_member(&c, i);
    const nq_atom *size = c.known[N];
    if (!nq_ok(r->error))
        return;
    if (c.known[VERDICT] || (c.lists > 0 && !has_givens(&c))) {
        deliver_sized_solutions(&c);
    } else if (has_givens(&c) || (is_whole && (size || c.is_json))) {
        if (rest && has_givens(&c))
            nq_expected(r, rest, "a statement such as 'blocks = [[1, 2]]'");
        deliver_instance(&c);
    } else {
        r->is_past_title = true;
        if (size)
            nq_state_size(r, size->text.start, size->value);
        if (c.other || (r->wants_one && r->delivered > 0))
            nq_pass_over(r, c.other ? c.other->text.start : r->start);
    }
}
