#include "board/board.h"

#include "base/names.h"
#include "base/number.h"
#include "base/random.h"

#include <string.h>

bool nq_board_init(nq_board *board, int n, nq_error *error)
{
    *board = (nq_board){.n = n, .columns = NQ_NEW(int, n, error)};
    if (!board->columns)
        return false;
    nq_board_clear(board);
    return true;
}

void nq_board_release(nq_board *board)
{
    free(board->columns);
    free(board->surplus.items);
    *board = (nq_board){0};
}

void nq_board_clear(nq_board *board)
{
    for (int row = 0; row < board->n; row++)
        board->columns[row] = NQ_NO_QUEEN;
    board->surplus.count = 0;
}

bool nq_board_put(nq_board *board, nq_square square, nq_error *error)
{
    int *column = &board->columns[square.row];
    if (*column != NQ_NO_QUEEN && *column != square.column)
        return NQ_PUSH(&board->surplus, square, error);
    *column = square.column;
    return true;
}

bool nq_board_of_givens(nq_board *board, const nq_instance *instance, nq_error *error)
{
    bool ok = nq_board_init(board, instance->n, error);
    for (size_t i = 0; ok && i < instance->queens.count; i++)
        ok = nq_board_put(board, instance->queens.items[i], error);
    if (!ok)
        nq_board_release(board);
    return ok;
}

bool nq_add_queens_of(nq_squares *queens, const nq_board *board, nq_error *error)
{
    if (!NQ_RESERVE(queens, (size_t)board->n + board->surplus.count, error))
        return false;
    for (int row = 0; row < board->n; row++)
        if (board->columns[row] != NQ_NO_QUEEN)
            queens->items[queens->count++] = (nq_square){row, board->columns[row]};
    for (size_t i = 0; i < board->surplus.count; i++)
        queens->items[queens->count++] = board->surplus.items[i];
    return true;
}

int nq_count_queens(const int *columns, int n)
{
    int queens = 0;
    for (int row = 0; row < n; row++)
        queens += columns[row] != NQ_NO_QUEEN;
    return queens;
}

int nq_compare_columns(const int *left, const int *right, int n)
{
    for (int row = 0; row < n; row++)
        if (left[row] != right[row])
            return (unsigned)left[row] < (unsigned)right[row] ? -1 : 1;
    return 0;
}

uint64_t nq_hash_columns(const int *columns, int n)
{
    uint64_t hash = 0;
    for (int row = 0; row < n; row++)
        hash = nq_mix(hash + (uint64_t)columns[row] + 1);
    return hash;
}

nq_board_text nq_describe_columns(const int *columns, int n)
{
    nq_board_text result = {""};
    const size_t last_start = sizeof result.text - sizeof " 100000000 ...";
    int row = 0;
    for (; row < n && strlen(result.text) < last_start; row++)
        nq_append(result.text, sizeof result.text, "%s%s", row ? " " : "",
                  columns[row] == NQ_NO_QUEEN ? "-"
                                              : nq_format_count((nq_uint128)columns[row] + 1).text);
    if (row < n)
        nq_append(result.text, sizeof result.text, " ...");
    return result;
}
