#include "format/read/reading.h"

#include "base/number.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

const char *nq_skip_blank_lines(nq_reading *r, const char *line)
{
    const char *last_end = memrchr(line, '\n', strspn(line, " \n"));
    return last_end ? nq_text_resume(&r->text, last_end + 1) : line;
}

bool nq_reading_locate(nq_reading *r, const char *place)
{
    nq_location location = nq_text_locate(&r->text, place);
    if (!nq_status_is_stop(r->error->status))
        nq_error_prefix(r->error, "%s:%zu:%zu", r->name, location.line, location.column);
    return false;
}

void nq_reading_complain(nq_reading *r, const char *place, const char *format, ...)
{
    if (!nq_ok(r->error))
        return;
    char cause[NQ_MESSAGE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    nq_error_set(r->error, NQ_ERROR_INPUT, "%s", cause);
    nq_reading_locate(r, place);
}

static bool keep_first_diagonals(nq_reading *r, nq_instance *instance)
{
    int64_t wanted = r->options->diagonals;
    if (wanted == NQ_NOT_SET)
        return true;
    if ((size_t)wanted > instance->excluded.count)
        return NQ_FAIL(r->error, NQ_ERROR_USAGE,
                       "%s: --diagonals is %" PRId64 ", but the file lists %zu diagonals", r->name,
                       wanted, instance->excluded.count);
    instance->excluded.count = (size_t)wanted;
    return true;
}

/* After a failed read, what looks whole may be only the start of a board. */
static bool may_deliver(nq_reading *r)
{
    r->delivered++;
    return nq_ok(r->error) && nq_budget_check(r->budget, r->error);
}

static bool deliver_queens(nq_reading *r, const nq_instance *instance)
{
    nq_board board = {0};
    bool ok = nq_reader_afford(r->text.reader, (uint64_t)instance->n * sizeof(int)) &&
              nq_board_of_givens(&board, instance, r->error) && r->on_board(r->user, &board);
    nq_board_release(&board);
    return ok;
}

bool nq_reading_deliver(nq_reading *r, nq_instance *instance, bool is_whole)
{
    bool ok =
        is_whole && may_deliver(r) &&
        (r->on_board ? deliver_queens(r, instance)
                     : keep_first_diagonals(r, instance) && r->on_instance(r->user, instance));
    nq_instance_release(instance);
    return ok;
}

bool nq_reading_start(nq_reading *r, const char *place, int64_t n, nq_instance *instance)
{
    *instance = (nq_instance){0};
    return nq_ok(r->error) &&
           (nq_instance_init(instance, n, r->error) || nq_reading_locate(r, place));
}

bool nq_reading_allow_size(nq_reading *r, const char *place, int64_t n)
{
    return n <= NQ_MAX_SIZE || nq_reading_start(r, place, n, &(nq_instance){0});
}

bool nq_reading_push(nq_reading *r, nq_pairs *pairs, nq_pair pair)
{
    return NQ_TEXT_PUSH(&r->text, pairs, pair);
}

bool nq_reading_push_column(nq_reading *r, const char *start, const char *place, nq_ints *columns,
                            int column)
{
    if (columns->count % 1024 == 1023)
        nq_text_forget(&r->text, start, place);
    return nq_reading_allow_size(r, start, (int64_t)columns->count + 1) &&
           NQ_TEXT_PUSH(&r->text, columns, column);
}

bool nq_scan_integer(const char **text, int64_t *value)
{
    const int64_t far = INT64_C(1000000000000000);
    const char *digits = *text + (**text == '-');
    if (!nq_is_digit(*digits))
        return false;
    for (*value = 0; nq_is_digit(*digits); digits++)
        *value = NQ_MIN(*value * 10 + (*digits - '0'), far);
    *value = **text == '-' ? -*value : *value;
    *text = digits;
    return true;
}

static bool add_square(nq_reading *r, nq_pair pair, int base, nq_squares *squares, int n)
{
    if (NQ_MIN(pair.first, pair.second) < base || NQ_MAX(pair.first, pair.second) >= n + base)
        return NQ_FAIL_AT(r, pair.place,
                          "[%" PRId64 ",%" PRId64 "] is off the board, which counts from %d to %d "
                          "(--base %d changes that)",
                          pair.first, pair.second, base, n - 1 + base, 1 - base);
    nq_square square = {(int)pair.first - base, (int)pair.second - base};
    return NQ_TEXT_PUSH(&r->text, squares, square);
}

bool nq_reading_add_squares(nq_reading *r, const nq_pairs *pairs, int base, nq_squares *squares,
                            int n)
{
    base = r->options->base == NQ_NOT_SET ? base : r->options->base;
    for (size_t i = 0; i < pairs->count; i++)
        if (!add_square(r, pairs->items[i], base, squares, n))
            return false;
    return true;
}

/* A 0 means that the numbers count from 0, and an N that they count from 1. With neither they are
 * no solution either way. */
static bool infer_base(nq_reading *r, const char *place, int64_t least, int64_t most, size_t n,
                       int *base)
{
    bool has_zero = least == 0;
    bool has_n = most == (int64_t)n;
    *base = r->options->base == NQ_NOT_SET ? !has_zero : r->options->base;
    if (r->options->base != NQ_NOT_SET || has_zero != has_n || least < 0 || most > (int64_t)n ||
        (!has_zero && r->on_board))
        return true;
    return NQ_FAIL_AT(r, place,
                      "with %s 0 %s %zu, these numbers could count from 0 or from 1; give --base",
                      has_zero ? "both" : "neither", has_zero ? "and" : "nor", n);
}

bool nq_reading_deliver_list(nq_reading *r, const char *place, nq_ints *columns)
{
    int least = INT32_MAX;
    int most = 0;
    for (size_t row = 0; row < columns->count; row++) {
        least = NQ_MIN(least, columns->items[row]);
        most = NQ_MAX(most, columns->items[row]);
    }
    nq_instance queens;
    int base = 1;
    if (!nq_reading_start(r, place, (int64_t)columns->count, &queens) ||
        !infer_base(r, place, least, most, columns->count, &base))
        return false;

    nq_board board = {.n = queens.n, .columns = columns->items};
    for (int row = 0; row < board.n; row++) {
        int column = board.columns[row];
        if (column < base || column - base >= board.n)
            return NQ_FAIL_AT(r, place,
                              "column %d of row %d is off the board: in a list of %d that counts "
                              "from %d, the last column is %d",
                              column, row + 1, board.n, base, board.n - 1 + base);
        board.columns[row] -= base;
    }
    if (r->on_board)
        return may_deliver(r) && r->on_board(r->user, &board);
    return nq_reader_afford(r->text.reader, r->text.built + columns->count * sizeof(nq_square)) &&
           nq_reading_deliver(r, &queens, nq_instance_of_board(&queens, &board, r->error));
}

bool nq_reading_may_guess_size(nq_reading *r, const nq_pairs *queens, int64_t n)
{
    return n == (int64_t)queens->count || r->on_board ||
           NQ_FAIL_AT(
               r, queens->items[0].place,
               "these %zu squares do not say how large the board is; draw it, give a size and "
               "--place, or write {\"n\": 8, \"queens\": [[1, 1], [2, 5]]}",
               queens->count);
}

bool nq_reading_deliver_pairs(nq_reading *r, const nq_pairs *pairs)
{
    int64_t least = INT64_MAX;
    int64_t most = 0;
    for (size_t i = 0; i < pairs->count; i++) {
        least = NQ_MIN(least, NQ_MIN(pairs->items[i].first, pairs->items[i].second));
        most = NQ_MAX(most, NQ_MAX(pairs->items[i].first, pairs->items[i].second));
    }
    const char *place = pairs->items[0].place;
    int base = 1;
    if (!infer_base(r, place, least, most, pairs->count, &base))
        return false;

    int64_t n = NQ_MAX((int64_t)pairs->count, most + 1 - base);
    if (!nq_reading_may_guess_size(r, pairs, n))
        return false;
    nq_instance board;
    return nq_reading_deliver(r, &board,
                              nq_reading_start(r, place, n, &board) &&
                                  nq_reading_add_squares(r, pairs, base, &board.queens, board.n));
}
