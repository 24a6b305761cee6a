/* What a list in brackets is: a model, a record, a grid, a board, or a list of boards. */
#include "board/read/grid.h"

/* Keys that run through all rows may count from 0 and the columns from 1, or the reverse. */
static void deliver_keyed(nq_reading *r, const nq_list *pairs)
{
    int least = INT32_MAX;
    int most = 0;
    int base = 1;
    for (size_t i = 0; i < pairs->count; i++) {
        least = NQ_MIN(least, pairs->atoms.items[i].value);
        most = NQ_MAX(most, pairs->atoms.items[i].value);
        base = pairs->atoms.items[i].second == 0 ? 0 : base;
    }
    int n = r->size != 0 ? r->size : (int)pairs->count;
    for (size_t i = 0; (least == 0 || least == 1) && most - least + 1 == n && i < pairs->count; i++)
        pairs->atoms.items[i].value +=
            (r->options->base == NQ_NOT_SET ? base : r->options->base) - least;
    nq_deliver_entries(r, pairs);
}

/* How many numbers a variable's name has, as in row_2 or x_1_2; 3 for any more. */
static size_t scan_indices(nq_span name, int indices[3])
{
    size_t count = 0;
    for (const char *c = name.start; c < name.end && count < 3;) {
        if (nq_is_digit(*c))
            nq_scan_integer(&c, &indices[count++]);
        else
            c++;
    }
    return count;
}

/* A model as Z3 prints it, in any order: [row_2 = 4, ...], or [x_1_2 = True, ...]. */
static void read_model(nq_reading *r, const nq_list *model, size_t indices)
{
    nq_list queens = {.place = model->place};
    int least = 1;
    int most = 0;
    for (size_t i = 0; nq_ok(r->error) && i < model->count; i += 2) {
        nq_atom name = nq_entry(model, i);
        nq_atom value = i + 1 < model->count ? nq_entry(model, i + 1) : (nq_atom){0};
        int index[3] = {0};
        if (!name.is_key || scan_indices(name.text, index) != indices ||
            (value.kind != NQ_NUMBER && value.kind != NQ_TRUTH))
            nq_expected(r, name.text.start, "a variable like the first, and its value");
        least = NQ_MIN(least, NQ_MIN(index[0], index[1]));
        most = NQ_MAX(most, NQ_MAX(index[0], index[1]));
        if (indices == 1 || value.value != 0)
            nq_append_pair(r, &queens, name.text.start, index[0],
                           indices == 1 ? value.value : index[1]);
    }
    if (indices == 1) {
        deliver_keyed(r, &queens);
    } else if (nq_start_board(r, model->place, most - least + 1)) {
        for (size_t i = 0; i < queens.count; i++)
            nq_add_entry(r, nq_entry(&queens, i), least, false);
        nq_deliver(r);
    }
}

static void read_each(nq_reading *r, const nq_list *lists)
{
    for (size_t i = 0; nq_ok(r->error) && !r->is_stopped && i < lists->count; i++) {
        nq_list inner = nq_list_of(r, nq_entry(lists, i));
        r->start = inner.place;
        nq_read_list(r, &inner);
    }
}

void nq_read_list(nq_reading *r, const nq_list *list)
{
    if (list->count == 0 || !nq_ok(r->error))
        return;
    nq_atom first = nq_entry(list, 0);
    size_t indices = first.is_key ? scan_indices(first.text, (int[3]){0}) : 0;
    if (list->closing == ']' && (indices == 1 || indices == 2))
        read_model(r, list, indices);
    else if (first.is_key)
        nq_read_record(r, list, NULL, true, nq_read_list);
    else if (first.kind == NQ_PAIR && first.is_joined)
        deliver_keyed(r, list);
    else if (nq_read_drawn_list(r, list))
        return;
    else if (first.kind == NQ_LIST || (first.kind == NQ_PAIR && r->named == NQ_FORM_LIST))
        read_each(r, list);
    else if (first.kind == NQ_WORD)
        nq_expected(r, first.text.start, "a number or a drawn row (other marks need --glyphs)");
    else
        nq_deliver_entries(r, list);
}

/* Whether the entries so far are boards, and no rows of one. Rows are single characters or numbers
 * in lists, and no more than they are long. */
static bool holds_boards(nq_reading *r, const nq_list *list)
{
    const nq_list *first = list->count > 0 ? nq_entry(list, 0).list : NULL;
    if (!first || list->count > first->count)
        return first != NULL;
    nq_atom cell = nq_entry(first, 0);
    if (cell.kind == NQ_LIST || cell.kind == NQ_PAIR || cell.is_key ||
        nq_row_width(r, cell.text) > 1)
        return true;
    bool may_be_puzzle =
        r->wants_one || r->named == NQ_FORM_REGIONS || first->count <= NQ_WIDEST_UNNAMED;
    return !may_be_puzzle && list->count == 1 &&
           nq_take_grid((nq_grid){.r = r, .list = list, .add_row = nq_add_glyphs}).rows == 0;
}

/* "[1] 2 4 1 3" starts with a label, and "(1)" is one. */
static bool starts_value(nq_reading *r, const char *bracket)
{
    if (*bracket == '(')
        return nq_holds_entries(r, bracket, 2);
    const char *first = nq_skip_blanks(bracket + 1);
    if (nq_is_in(*first, "[{\"'") || (*bracket == '{' && nq_atom_at(first).is_key))
        return true;
    bool is_alone = nq_has_only(bracket + strcspn(bracket, "]}\n"), "]}" NQ_SEPARATORS);
    return nq_holds_entries(r, bracket, is_alone ? 1 : 2);
}

/* A list of boards is read as it comes, so that it may be larger than memory. */
bool nq_read_brackets(nq_reading *r, const char **at)
{
    const char *bracket = nq_skip(r, *at, NQ_SEPARATORS);
    if (!nq_opens(*bracket) || !starts_value(r, bracket))
        return false;
    nq_list list;
    bool has_boards = false;
    *at = bracket;
    for (nq_open_list(r, at, 0, &list); !r->is_stopped && nq_take_entry(r, at, &list);) {
        has_boards = has_boards || holds_boards(r, &list);
        if (!has_boards)
            continue;
        read_each(r, &list);
        nq_text_start_item(&r->text, r->start = *at);
        list = (nq_list){.place = *at,
                         .closing = list.closing,
                         .separator = list.separator,
                         .taken = list.taken};
    }
    nq_read_list(r, &list);
    return true;
}
