/* What a record is: an instance, a size, or solutions. Its values may hold records in turn. */
#include "board/read/record.h"

static bool read_value(nq_scanner *s);

/* Whether the list, or one within it, has entries that a board of its length could have, all but
 * one at most. Truth values can only be a row of one. */
static bool could_be_board(nq_scanner *s, bool is_inner)
{
    nq_list list = {0};
    int64_t largest = 0;
    int64_t second_largest = 0;
    size_t entries = 0;
    bool holds_one = false;
    for (nq_open(s, &list); nq_next(s, &list);) {
        nq_atom two[2] = {{0}};
        if (nq_is_at_pair(*s) ? !nq_take_two(s, two) : !nq_take_atom(s, two))
            holds_one = could_be_board(s, true) || holds_one;
        else if (two->kind == NQ_WORD)
            entries += nq_row_width(s->r, two->text) >= NQ_FEWEST_ROWS;
        else
            entries += two->kind == NQ_TRUTH ? is_inner : two->value >= NQ_NO_QUEEN;
        int64_t value = NQ_MAX(two[0].value, two[1].value);
        second_largest = NQ_MAX(second_largest, NQ_MIN(value, largest));
        largest = NQ_MAX(largest, value);
    }
    return holds_one || (entries + 1 >= list.count && list.count >= NQ_FEWEST_ROWS &&
                         second_largest <= (int64_t)list.count);
}

/* A solution's variable may have any name. Each that could be a board is one, but for the numbers
 * of the rows. If none could, the first list is read, so that it is told what is wrong with it. */
static bool read_boards(record *c, uint64_t delivered_before)
{
    nq_reading *r = c->r;
    const member *first = NULL;
    for (size_t i = 0; i < c->others.count; i++) {
        const member *m = &c->others.items[i];
        if (!m->is_list || (c->others.count > 1 && nq_is_one_of(m->name, "row rows")))
            continue;
        if (!first || (*first->value.at == '{' && *m->value.at != '{'))
            first = m;
        nq_scanner ahead = m->value;
        nq_scanner value = m->value;
        if (could_be_board(&ahead, false) && !read_value(&value))
            return false;
    }
    if (!first || r->delivered > delivered_before)
        return true;
    nq_scanner value = first->value;
    return read_value(&value);
}

/* A name that might be that of a given, or NULL: any but that of the one board. */
static const member *find_strange_name(const record *c, bool has_columns)
{
    for (size_t i = 0; i < c->others.count; i++) {
        const member *m = &c->others.items[i];
        bool is_alone = c->others.count == 1 && !has_columns && nq_is_at_columns(m->value);
        if (!is_alone && !(m->is_list && nq_is_one_of(m->name, "q queen queens board")))
            return m;
    }
    return NULL;
}

static bool deliver_solutions(record *c)
{
    nq_reading *r = c->r;
    bool has_columns = c->columns.list.count > 0;
    for (size_t i = 0; !r->on_board && !has(c, VERDICT) && i < c->others.count; i++)
        if (nq_names_given(c->others.items[i].name))
            return nq_refuse_name(c, c->others.items[i].name);
    for (int f = has_columns ? ROW : QUEENS; f <= COL; f++)
        if (c->known[f].is_list && !NQ_TEXT_PUSH(&r->text, &c->others, c->known[f]))
            return false;
    const member *strange = find_strange_name(c, has_columns);
    if (nq_ok(r->error) && strange && !has(c, VERDICT) && !r->on_board) {
        nq_refuse_name(c, strange->name);
        nq_turn_into_doubt(r);
    }

    uint64_t before = r->delivered;
    c->columns.is_ours = c->columns.is_ours || c->is_json;
    if (has_columns && !nq_deliver_list(r, c->known[QUEENS].value.at, &c->columns))
        return false;
    bool kept_all = r->text.keeps_all;
    r->text.keeps_all = true;
    bool ok = read_boards(c, before);
    r->text.keeps_all = kept_all;
    return ok && (r->delivered > before || !strange || nq_refuse_name(c, strange->name));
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
    if (!has(c, N) || !has(c, QUEENS) || c->columns.list.count > 0 || !nq_open(&queens, &list))
        return false;
    return !nq_next(&queens, &list) || nq_is_at_pair(queens);
}

static bool deliver_record(record *c, const char *end, bool is_whole)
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
    if (nq_has_lists(c)) {
        r->size = has(c, N) ? size->atom.value : r->size;
        bool ok = deliver_solutions(c);
        r->size = has(c, N) && c->is_json ? 0 : r->size;
        return ok;
    }
    r->is_past_title = true;
    if (has(c, N) && !nq_state_size(r, size->value.at, size->atom.value))
        return false;
    if (c->others.count > 0 || (r->wants_one && r->delivered > 0))
        nq_pass_over(r, c->others.count > 0 ? c->others.items->name.start : r->start);
    return nq_ok(r->error);
}

bool nq_deliver_record(record *c, const char *end, bool is_whole)
{
    bool ok = nq_ok(c->r->error) && deliver_record(c, end, is_whole);
    free(c->others.items);
    free(c->columns.list.items);
    return ok;
}

static bool read_object(nq_scanner *s)
{
    record c = {.r = s->r, .is_json = true};
    const char *start = s->at;
    nq_list list;
    nq_atom key;
    for (nq_open(s, &list); nq_next(s, &list);) {
        const char *place = s->at;
        if (nq_take_atom(s, &key) && key.is_key)
            nq_add_member(&c, s, key.text);
        else
            nq_expected(s->r, place, "a key and ':'");
    }
    return nq_deliver_record(&c, start, true);
}

/* Reads every board in the value that comes next. */
static bool read_value(nq_scanner *s)
{
    nq_reading *r = s->r;
    nq_value value = nq_read_board_in_brackets(s);
    nq_list list;
    if (value == NQ_VALUE_OBJECT)
        return read_object(s);
    if (value == NQ_VALUE_LIST && nq_open(s, &list)) {
        while (!r->is_stopped && nq_next(s, &list)) {
            nq_text_start_item(&r->text, s->at);
            r->start = s->at;
            read_value(s);
        }
    }
    return nq_ok(r->error) && !r->is_stopped;
}

/* "[1] 2 4 1 3" starts with a label, and "(1)" is one. */
static bool starts_value(nq_reading *r, const char *bracket)
{
    if (*bracket == '(')
        return nq_holds_entries(r, bracket, 2);
    const char *first = nq_skip_blanks(bracket + 1);
    if (nq_is_in(*first, "[{\"']") || (*bracket == '{' && nq_atom_at(first).is_key))
        return true;
    bool is_alone = nq_has_only(bracket + strcspn(bracket, "]}\n"), "]}" NQ_SEPARATORS);
    return nq_holds_entries(r, bracket, is_alone ? 1 : 2);
}

bool nq_read_brackets(nq_reading *r, const char **at)
{
    nq_scanner s = {.r = r, .at = nq_skip(r, *at, NQ_SEPARATORS)};
    if (!nq_opens(*s.at) || !starts_value(r, s.at))
        return false;
    read_value(&s);
    *at = s.at;
    return true;
}
