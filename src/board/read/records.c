/* What a record is: an instance, a size, or solutions. Its values may hold records in turn. */
#include "board/read/drawing.h"
#include "board/read/record.h"

static bool read_value(nq_scanner *s);

/* A solution's variable may have any name, but these leave no doubt. */
static bool is_usual(const member *m)
{
    nq_span stem = m->name;
    while (stem.end > stem.start && nq_is_in(stem.end[-1], NQ_DIGITS "_"))
        stem.end--;
    return m->is_list &&
           nq_is_one_of(stem, "q qs queen queens x board boards sol solution solutions");
}

/* Whether the list, or one within it, has just entries that a board of its length could have.
 * Truth values can only be a row of one. */
static bool could_be_board(nq_scanner *s, bool is_inner)
{
    nq_list list = {0};
    int64_t most = 0;
    size_t entries = 0;
    bool holds_one = false;
    for (nq_open(s, &list); nq_next(s, &list);) {
        nq_atom two[2] = {{0}};
        if (nq_starts_pair(*s) ? !nq_take_two(s, two) : !nq_take_atom(s, two))
            holds_one = could_be_board(s, true) || holds_one;
        else if (two->kind == NQ_WORD)
            entries += nq_scan_row(s->r, two->text, NULL).width >= NQ_FEWEST_ROWS;
        else
            entries += two->kind == NQ_TRUTH ? is_inner : two->value >= NQ_NO_QUEEN;
        most = NQ_MAX(most, NQ_MAX(two[0].value, two[1].value));
    }
    return holds_one ||
           (entries == list.count && entries >= NQ_FEWEST_ROWS && most <= (int64_t)entries);
}

/* The lists with a usual name are boards, and others if they could be. With no usual name all lists
 * are, and an object only if there is no list. */
static bool read_boards(record *c, bool has_usual)
{
    bool has_list = false;
    for (size_t i = 0; i < c->others.count; i++)
        has_list = has_list || (c->others.items[i].is_list && *c->others.items[i].value.at != '{');
    bool kept_all = c->r->text.keeps_all;
    c->r->text.keeps_all = true;
    bool ok = true;
    for (size_t i = 0; ok && i < c->others.count; i++) {
        member m = c->others.items[i];
        nq_scanner ahead = m.value;
        if (m.is_list && (is_usual(&m) || (!has_usual && (*m.value.at != '{' || !has_list)) ||
                          (!nq_is_one_of(m.name, "row rows") && could_be_board(&ahead, false))))
            ok = read_value(&m.value);
    }
    c->r->text.keeps_all = kept_all;
    return ok;
}

/* Any other name puts a partial board in doubt, unless it is that of the one list of columns. */
static bool deliver_solutions(record *c)
{
    nq_reading *r = c->r;
    bool has_columns = c->columns.list.count > 0;
    for (field f = has_columns ? ROW : QUEENS; f <= COL; f++)
        if (c->known[f].is_list && !NQ_TEXT_PUSH(&r->text, &c->others, c->known[f]))
            return false;
    const member *strange = NULL;
    bool has_usual = has_columns;
    for (size_t i = c->others.count; i-- > 0;) {
        has_usual = has_usual || is_usual(&c->others.items[i]);
        strange = is_usual(&c->others.items[i]) ? strange : &c->others.items[i];
    }
    bool is_alone =
        strange && !has_usual && c->others.count == 1 && nq_starts_columns(strange->value);
    if (nq_ok(r->error) && strange && !is_alone && !has(c, VERDICT) && !r->on_board &&
        !nq_refuse_name(c, strange->name))
        nq_turn_into_doubt(r);

    uint64_t before = r->delivered;
    c->columns.is_ours = c->columns.is_ours || c->language == JSON;
    return (!has_columns || nq_deliver_list(r, c->known[QUEENS].value.at, &c->columns)) &&
           read_boards(c, has_usual) &&
           (r->delivered > before || !strange || nq_refuse_name(c, strange->name));
}

bool nq_has_lists(const record *c)
{
    for (size_t i = 0; i < c->others.count; i++)
        if (c->others.items[i].is_list)
            return true;
    return has(c, QUEENS) || has(c, ROW) || has(c, COL);
}

/* As in {"n": 8, "queens": [[1, 1]]}, where they are givens. */
static bool lists_squares(const record *c)
{
    nq_scanner queens = c->known[QUEENS].value;
    nq_list list;
    return has(c, N) && has(c, QUEENS) && c->columns.list.count == 0 && nq_open(&queens, &list) &&
           (!nq_next(&queens, &list) || nq_starts_pair(queens));
}

bool nq_deliver_record(record *c, const char *end, bool is_whole)
{
    nq_reading *r = c->r;
    const member *size = &c->known[N];
    if (has(c, VERDICT) && !has(c, QUEENS)) /* A result with no board. */
        return true;
    if (!has(c, VERDICT) &&
        (nq_has_givens(c) || lists_squares(c) || (is_whole && !nq_has_lists(c)))) {
        r->size = r->size_is_used ? 0 : r->size;
        return nq_deliver_givens(c, end);
    }
    if (!nq_has_lists(c))
        return !has(c, N) || nq_state_size(r, size->value.at, size->atom.value);
    r->size = has(c, N) ? size->atom.value : r->size;
    bool ok = deliver_solutions(c);
    r->size = has(c, N) && c->language == JSON ? 0 : r->size;
    return ok;
}

bool nq_release_record(record *c, bool ok)
{
    free(c->others.items);
    free(c->columns.list.items);
    free(c->pairs.items);
    return ok && nq_ok(c->r->error);
}

static bool read_object(nq_scanner *s)
{
    record c = {.r = s->r, .language = JSON};
    const char *start = s->at;
    nq_list list;
    nq_atom key;
    for (nq_open(s, &list); nq_next(s, &list);) {
        const char *place = s->at;
        if ((nq_take_atom(s, &key) && key.is_key) || nq_expected(s->r, place, "a key and ':'"))
            nq_add_member(&c, s, key.text);
    }
    return nq_release_record(&c, nq_ok(s->r->error) && nq_deliver_record(&c, start, true));
}

/* Reads every board in the value that comes next. */
static bool read_value(nq_scanner *s)
{
    const char *place = s->at;
    bool ok = nq_read_board_in_brackets(s);
    if (!ok || s->at != place)
        return ok;
    nq_scanner whole = *s;
    nq_list list;
    for (nq_open(s, &list); ok && nq_next(s, &list); ok = read_value(s)) {
        if (list.count == 1 && *s->at != '|' && !nq_opening_bracket(s->at)) {
            *s = whole;
            return read_object(s);
        }
        nq_text_start_item(&s->r->text, s->at);
    }
    return ok && nq_ok(s->r->error);
}

bool nq_read_brackets(nq_reading *r, const char **at)
{
    nq_scanner s = {r, nq_skip(r, *at, NQ_SEPARATORS), 0};
    bool ok = read_value(&s);
    *at = s.at + strspn(s.at, NQ_SEPARATORS ".)");
    return ok;
}
