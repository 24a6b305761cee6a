#include "board/read/reading.h"

#include <stdio.h>

const char *nq_skip(nq_reading *r, const char *text, const char *characters)
{
    while (!nq_is_digit(*text) && !*(text += strspn(text, characters)) &&
           *(text = nq_text_resume(&r->text, text)))
        continue;
    return text;
}

bool nq_locate(nq_reading *r, const char *place)
{
    nq_location at = nq_text_locate(&r->text, place);
    r->fault_line = at.line;
    if (!place)
        nq_error_prefix(r->error, "%s", r->text.reader->name);
    else if (!nq_status_is_stop(r->error->status))
        nq_error_prefix(r->error, "%s:%zu:%zu", r->text.reader->name, at.line, at.column);
    return false;
}

void nq_complain(nq_reading *r, const char *place, const char *format, ...)
{
    if (!nq_ok(r->error) || r->is_trying)
        return;
    va_list arguments;
    va_start(arguments, format);
    r->error->status = NQ_ERROR_INPUT;
    vsnprintf(r->error->message, sizeof r->error->message, format, arguments);
    va_end(arguments);
    nq_locate(r, place);
}

bool nq_expected(nq_reading *r, const char *place, const char *what)
{
    if (!*place)
        return NQ_FAIL_AT(r, place, "expected %s, but the file ends here; is it cut off?", what);
    return NQ_FAIL_AT(r, place, "expected %s, found '%.*s'", what,
                      (int)NQ_MIN(1 + strcspn(place + 1, " \t,;])\n"), 40),
                      *place == '\n' ? "" : place);
}

void nq_turn_into_doubt(nq_reading *r)
{
    memcpy(r->doubt, r->error->message, sizeof r->doubt);
    nq_error_clear(r->error);
}

bool nq_allow_size(nq_reading *r, const char *place, int64_t n)
{
    return nq_ok(r->error) &&
           (nq_instance_init(&(nq_instance){0}, n, r->error) || nq_locate(r, place));
}

bool nq_state_size(nq_reading *r, const char *place, int64_t n)
{
    bool stands_under_its_board = r->size == 0 && n == r->last_size;
    r->size = stands_under_its_board ? 0 : n;
    r->size_is_used = false;
    return nq_allow_size(r, place, n);
}

bool nq_push_column(nq_reading *r, const char *start, const nq_atom *atom, nq_columns *columns)
{
    int64_t column = atom->kind == NQ_NOTHING ? NQ_NO_QUEEN : atom->value;
    if (!nq_is_entry(*atom) || atom->is_key || column < NQ_NO_QUEEN)
        return nq_expected(r, atom->text.start, "a column's number, or - for an empty row");
    if (columns->list.count == NQ_MAX_SIZE)
        return nq_allow_size(r, start, NQ_MAX_SIZE + 1);
    if (atom->kind == NQ_NOTHING && *atom->text.start == '-')
        columns->is_ours = true;
    if (columns->list.count % NQ_GLANCE == 0)
        nq_text_forget(&r->text, start, atom->text.start);
    return NQ_TEXT_PUSH(&r->text, &columns->list, (int)NQ_MIN(column, INT32_MAX));
}

bool nq_start_instance(nq_reading *r, const char *place, int64_t n, nq_instance *instance)
{
    *instance = (nq_instance){0};
    if (r->wanted_form)
        return NQ_FAIL_AT(r, place, "this is not in the form '%s', which --input-format names",
                          r->wanted_form);
    if (r->size != 0 && r->size != n)
        return NQ_FAIL_AT(r, place,
                          "this board has %" PRId64 " rows, but the size is stated as %" PRId64, n,
                          r->size);
    return nq_allow_size(r, place, n) && nq_instance_init(instance, n, r->error);
}

static bool keep_first_diagonals(nq_reading *r, nq_instance *instance)
{
    int64_t wanted = r->options->diagonals;
    if (wanted == NQ_NOT_SET)
        return true;
    if ((size_t)wanted > instance->excluded.count)
        return NQ_FAIL(r->error, NQ_ERROR_USAGE,
                       "%s: --diagonals is %" PRId64 ", but the file lists %zu diagonals",
                       r->text.reader->name, wanted, instance->excluded.count);
    instance->excluded.count = (size_t)wanted;
    return true;
}

/* After a failed read, what looks whole may be only the start of a board. */
static bool may_deliver(nq_reading *r, int n, size_t queens)
{
    if (*r->doubt && !r->on_board && queens != (size_t)n)
        return NQ_FAIL(r->error, NQ_ERROR_INPUT, "%s", r->doubt);
    if (r->queens > n && r->size == 0)
        return NQ_FAIL_AT(r, NULL,
                          "a board of %d rows stands under the caption '%" PRId64 " queens'", n,
                          r->queens);
    if (r->wants_one && r->delivered > 0)
        return NQ_FAIL_AT(r, r->start,
                          "holds several boards, and an instance is one; put each in a file of "
                          "its own, or, if all is one region puzzle, give --input-format regions");
    if (!nq_ok(r->error) || r->is_stopped)
        return false;
    r->delivered++;
    r->last_size = n;
    r->was_digits = r->has_heading = false;
    r->size_is_used = true;
    r->queens = 0;
    *r->doubt = '\0';
    if (r->first_number == n)
        r->first_number = 0;
    return nq_budget_check(r->text.reader->budget, r->error);
}

static void hand_on_queens(nq_reading *r, nq_instance *instance)
{
    nq_board board = {0};
    if (nq_reader_afford(r->text.reader, (uint64_t)instance->n * sizeof(int)) &&
        nq_board_of_givens(&board, instance, r->error)) {
        instance->queens.count = 0;
        r->notes->origin = nq_instance_is_plain(instance) ? NULL : instance;
        r->is_stopped = !r->on_board(r->user, &board);
        r->notes->origin = NULL;
    }
    nq_board_release(&board);
}

bool nq_deliver(nq_reading *r, nq_instance *instance)
{
    if (r->named == NQ_FORM_REGIONS && !r->on_board && !instance->rules.regions)
        nq_complain(r, NULL, NQ_NO_PUZZLE);
    if (may_deliver(r, instance->n, instance->queens.count)) {
        if (r->on_board)
            hand_on_queens(r, instance);
        else if (keep_first_diagonals(r, instance))
            r->is_stopped = !r->on_instance(r->user, instance);
    }
    nq_instance_release(instance);
    return nq_ok(r->error) && !r->is_stopped;
}

bool nq_add_squares(nq_reading *r, const nq_pairs *pairs, int base, nq_squares *squares, int n)
{
    base = r->options->base == NQ_NOT_SET ? base : r->options->base;
    for (size_t i = 0; i < pairs->count; i++) {
        nq_pair pair = pairs->items[i];
        if (NQ_MIN(pair.first, pair.second) < base || NQ_MAX(pair.first, pair.second) >= n + base)
            return NQ_FAIL_AT(r, pair.place,
                              "[%" PRId64 ",%" PRId64 "] is off the board, which counts from %d to "
                              "%d (--base %d changes that)",
                              pair.first, pair.second, base, n - 1 + base, 1 - base);
        nq_square square = {(int)pair.first - base, (int)pair.second - base};
        if (!NQ_TEXT_PUSH(&r->text, squares, square))
            return false;
    }
    return true;
}

/* A 0 means that the numbers count from 0, and an N that they count from 1. */
static int infer_base(nq_reading *r, const char *place, bool has_zero, int64_t most, int64_t n,
                      bool prefers_one)
{
    if (r->options->base != NQ_NOT_SET)
        return r->options->base;
    if (has_zero == (most == n) && most <= n && (has_zero || !prefers_one))
        nq_complain(r, place,
                    "with %s 0 %s %" PRId64
                    ", these numbers could count from 0 or from 1; give --base",
                    has_zero ? "both" : "neither", has_zero ? "and" : "nor", n);
    return has_zero ? 0 : 1;
}

/* A repeated column may stand for empty rows, or the numbers may be no list at all. */
static bool refuse_repeats(nq_reading *r, const char *place, const nq_ints *columns)
{
    unsigned char *seen = NQ_NEW(unsigned char, columns->count + 1, r->error);
    for (size_t row = 0; seen && row < columns->count; row++) {
        size_t column = (size_t)columns->items[row];
        if (column <= columns->count && seen[column]++ > 0)
            nq_complain(r, place,
                        "this list repeats column %zu; write - or -1 for an empty row, or give "
                        "--input-format pairs for rows and columns, regions for a region puzzle, "
                        "or list if it is meant so",
                        column);
    }
    free(seen);
    return nq_ok(r->error);
}

static bool deliver_list(nq_reading *r, const char *place, nq_columns *columns)
{
    nq_board board = {.n = (int)columns->list.count, .columns = columns->list.items};
    size_t zeros = 0;
    size_t queens = 0;
    int most = 0;
    for (int row = 0; row < board.n; row++) {
        zeros += board.columns[row] == 0;
        queens += board.columns[row] != NQ_NO_QUEEN;
        most = NQ_MAX(most, board.columns[row]);
    }
    nq_instance given;
    bool is_shown = !r->wants_one && zeros < 2 && (columns->is_ours || queens == (size_t)board.n);
    bool may_repeat = r->on_board || is_shown || r->named == NQ_FORM_LIST;
    if (!nq_start_instance(r, place, board.n, &given) ||
        !(may_repeat || refuse_repeats(r, place, &columns->list)))
        return false;

    bool prefers_one = r->on_board || is_shown || columns->is_ours || queens == 0;
    int base = infer_base(r, place, zeros > 0, most, board.n, prefers_one);
    for (int row = 0; row < board.n; row++) {
        int column = board.columns[row];
        if (column != NQ_NO_QUEEN && (column < base || column - base >= board.n))
            return NQ_FAIL_AT(r, place,
                              "column %d of row %d is off the board: in a list of %d that counts "
                              "from %d, the last column is %d%s",
                              column, row + 1, board.n, base, board.n - 1 + base,
                              r->wants_one ? "; for a puzzle, give --input-format regions" : "");
        board.columns[row] -= column == NQ_NO_QUEEN ? 0 : base;
    }
    if (r->on_board) {
        if (may_deliver(r, board.n, queens))
            r->is_stopped = !r->on_board(r->user, &board);
        return nq_ok(r->error) && !r->is_stopped;
    }
    if (nq_reader_afford(r->text.reader, r->text.built + queens * sizeof(nq_square)))
        nq_instance_of_board(&given, &board, r->error);
    return nq_deliver(r, &given);
}

bool nq_deliver_list(nq_reading *r, const char *place, nq_columns *columns)
{
    bool ok = nq_ok(r->error) && deliver_list(r, place, columns);
    free(columns->list.items);
    *columns = (nq_columns){0};
    return ok;
}

/* 0 if none. A lone number above fewer squares is the size of their board. One square under a
 * larger board is what is left of another. */
static int64_t stated_size(const nq_reading *r, const nq_pairs *queens)
{
    if (r->size == 0 && queens->count == 1 && r->last_size > 1)
        return r->last_size;
    bool is_above = r->size == 0 && r->delivered == 0 && r->first_number > (int64_t)queens->count;
    return is_above ? r->first_number : r->size;
}

bool nq_start_for_squares(nq_reading *r, const nq_pairs *queens, int64_t span, nq_instance *board)
{
    int64_t stated = stated_size(r, queens);
    int64_t n = stated != 0 ? stated : NQ_MAX((int64_t)queens->count, span);
    if (stated == 0 && n != (int64_t)queens->count && !r->on_board)
        return NQ_FAIL_AT(r, queens->items[0].place,
                          "these %zu squares do not say how large the board is; put 'n = 8' above "
                          "them, or write {\"n\": 8, \"queens\": [[1, 1], [2, 5]]}",
                          queens->count);
    return nq_start_instance(r, queens->items[0].place, n, board);
}

bool nq_deliver_pairs(nq_reading *r, const char *place, nq_pairs *pairs)
{
    bool has_zero = false;
    int64_t most = 0;
    for (size_t i = 0; i < pairs->count; i++) {
        nq_pair pair = pairs->items[i];
        has_zero = has_zero || pair.first == 0 || pair.second == 0;
        most = NQ_MAX(most, NQ_MAX(pair.first, pair.second));
        if (r->column_first)
            pairs->items[i] = (nq_pair){pair.second, pair.first, pair.place};
    }
    if (r->form == NQ_FORM_LIST)
        r->form = NQ_FORM_PAIRS;
    if (pairs->count == 0)
        nq_complain(r, place, "expected pairs of row and column, but a number is missing");
    int64_t n = NQ_MAX(stated_size(r, pairs), (int64_t)pairs->count);
    int base = infer_base(r, place, has_zero, most, n, r->on_board != NULL);
    nq_instance board = {0};
    if (nq_ok(r->error) && nq_start_for_squares(r, pairs, most + 1 - base, &board))
        nq_add_squares(r, pairs, base, &board.queens, board.n);
    free(pairs->items);
    *pairs = (nq_pairs){0};
    return nq_deliver(r, &board);
}
