/* The one place that turns a list into a board: columns, pairs, squares, a model or a grid. */
#include "board/read/grid.h"

/* A 0 means that the numbers count from 0, and an N that they count from 1. */
static int infer_base(nq_reading *r, const char *place, bool has_zero, int most, int n,
                      bool prefers_one)
{
    if (r->options->base != NQ_NOT_SET)
        return r->options->base;
    if (has_zero == (most == n) && most <= n && (has_zero || !prefers_one))
        nq_complain(r, place, "with %s %d, these numbers could count from 0 or from 1; give --base",
                    has_zero ? "both 0 and" : "neither 0 nor", n);
    return has_zero ? 0 : 1;
}

/* A repeated column may stand for empty rows, or the numbers may be no list at all. */
static void refuse_repeats(nq_reading *r, const nq_list *list)
{
    unsigned char *seen = nq_text_alloc(&r->text, list->count + 1);
    for (size_t row = 0; seen && row < list->count; row++) {
        size_t column = (size_t)list->columns.items[row];
        if (column <= list->count && seen[column]++ > 0)
            nq_complain(r, list->place,
                        "this list repeats column %zu; write - or -1 for an empty row, or give "
                        "--input-format pairs for rows and columns, regions for a region puzzle, "
                        "or list if it is meant so",
                        column);
    }
}

/* The board is made in place, of the list's own numbers. */
static void deliver_columns(nq_reading *r, const nq_list *list)
{
    nq_board board = {.n = (int)list->columns.count, .columns = list->columns.items};
    if (list->columns.count < list->count)
        nq_expected(r, nq_entry(list, list->columns.count).text.start,
                    "a column's number, or - for an empty row");
    if (!nq_start_board(r, list->place, board.n))
        return;
    int zeros = 0;
    int queens = 0;
    int most = 0;
    for (int row = 0; row < board.n; row++) {
        zeros += board.columns[row] == 0;
        queens += board.columns[row] != NQ_NO_QUEEN;
        most = NQ_MAX(most, board.columns[row]);
    }
    bool is_shown = !r->wants_one && zeros < 2 && (list->is_ours || queens == board.n);
    if (!r->on_board && !is_shown && r->named != NQ_FORM_LIST)
        refuse_repeats(r, list);
    bool prefers_one = r->on_board || is_shown || list->is_ours || queens == 0;
    int base = infer_base(r, list->place, zeros > 0, most, board.n, prefers_one);
    for (int row = 0; row < board.n; row++) {
        int column = board.columns[row];
        if (column != NQ_NO_QUEEN && (column < base || column - base >= board.n))
            nq_complain(r, list->place,
                        "column %d of row %d is off the board: in a list of %d that counts from "
                        "%d, the last column is %d%s",
                        column, row + 1, board.n, base, board.n - 1 + base,
                        r->wants_one ? "; for a puzzle, give --input-format regions" : "");
        board.columns[row] -= column == NQ_NO_QUEEN ? 0 : base;
    }
    if (nq_ok(r->error))
        nq_deliver_board(r, &board);
}

/* Rank 1 is the bottom row. */
void nq_add_entry(nq_reading *r, nq_atom entry, int base, bool is_blocked)
{
    const char *place = entry.text.start;
    int n = r->instance.n;
    base = r->options->base == NQ_NOT_SET ? base : r->options->base;
    if (entry.kind == NQ_SQUARE)
        nq_add_square(r, place, (nq_square){n - entry.value, entry.second - 1}, is_blocked);
    else if (entry.list && entry.list->count > 2)
        nq_expected(r, nq_entry(entry.list, 2).text.start, "the end of this pair");
    else if (entry.kind != NQ_PAIR || entry.is_key)
        nq_expected(r, place, "a pair of whole numbers");
    else if (NQ_MIN(entry.value, entry.second) < base ||
             NQ_MAX(entry.value, entry.second) >= n + base)
        nq_complain(r, place,
                    "[%d,%d] is off the board, which counts from %d to %d (--base %d changes that)",
                    entry.value, entry.second, base, n - 1 + base, 1 - base);
    else
        nq_add_square(r, place, (nq_square){entry.value - base, entry.second - base}, is_blocked);
}

/* 0 if none. A lone number above fewer squares is the size of their board. One square under a
 * larger board is what is left of another. */
static int stated_size(const nq_reading *r, int queens)
{
    if (r->size != 0)
        return r->size;
    if (queens == 1 && r->last_size > 1)
        return r->last_size;
    return r->delivered == 0 && r->first_number > queens ? r->first_number : 0;
}

/* Squares give the size only if there is one for each row, or a dash for each empty row. */
static void deliver_squares(nq_reading *r, const nq_list *list, nq_atom_kind kind)
{
    int count = (int)list->count;
    int stated = stated_size(r, count);
    bool has_zero = false;
    int most = 0;
    for (size_t i = 0; i < list->count; i++) {
        nq_atom entry = nq_entry(list, i);
        if (entry.kind == NQ_NOTHING && kind == NQ_SQUARE)
            stated = count;
        else if (entry.kind != kind || entry.is_key)
            nq_expected(r, entry.text.start,
                        kind == NQ_PAIR ? "a pair like the first" : "a square");
        has_zero = has_zero || entry.value == 0 || entry.second == 0;
        most = NQ_MAX(most, NQ_MAX(entry.value, entry.second));
    }
    int base = 1;
    if (kind == NQ_PAIR)
        base =
            infer_base(r, list->place, has_zero, most, NQ_MAX(stated, count), r->on_board != NULL);
    if (r->form == NQ_FORM_LIST)
        r->form = kind == NQ_PAIR ? NQ_FORM_PAIRS : NQ_FORM_ALGEBRAIC;
    int n = stated != 0 ? stated : NQ_MAX(count, most + 1 - base);
    if (stated == 0 && n != count && !r->on_board)
        nq_complain(r, list->place,
                    "these %d squares do not say how large the board is; put 'n = 8' above them, "
                    "or write {\"n\": 8, \"queens\": [[1, 1], [2, 5]]}",
                    count);
    nq_start_board(r, list->place, n);
    for (size_t i = 0; nq_ok(r->error) && i < list->count; i++) {
        nq_atom entry = nq_entry(list, i);
        if (r->column_first && kind == NQ_PAIR)
            entry = (nq_atom){
                .kind = kind, .value = entry.second, .second = entry.value, .text = entry.text};
        if (entry.kind == kind)
            nq_add_entry(r, entry, base, false);
    }
    nq_deliver(r);
}

void nq_deliver_entries(nq_reading *r, const nq_list *list)
{
    if (!nq_ok(r->error))
        return;
    size_t first = 0;
    while (first + 1 < list->count && nq_entry(list, first).kind == NQ_NOTHING)
        first++;
    nq_atom_kind kind = nq_entry(list, first).kind;
    if (kind == NQ_PAIR || kind == NQ_SQUARE)
        deliver_squares(r, list, kind);
    else
        deliver_columns(r, list);
}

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
        nq_read_record(r, list, NULL, true);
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
