/* The one place that turns columns, pairs or squares into a board. */
#include "board/read/lists.h"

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
