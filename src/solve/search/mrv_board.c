#include "solve/search/mrv_board.h"

bool nq_mrv_are_in_line(const nq_instance *instance, nq_square one, nq_square other)
{
    int rows = abs(one.row - other.row);
    int columns = abs(one.column - other.column);
    bool is_diagonal =
        rows == columns || (instance->rules.toroidal && rows + columns == instance->n);
    return rows == 0 || columns == 0 || (is_diagonal && nq_has_diagonals(&instance->rules));
}

static bool spans(const nq_instance *instance, int distance, int gap)
{
    if (!instance->rules.toroidal)
        return gap == distance;
    return gap == distance % instance->n || gap == instance->n - distance % instance->n;
}

bool nq_mrv_attacks(const nq_instance *instance, nq_square one, nq_square other)
{
    const nq_rules *rules = &instance->rules;
    int rows = abs(one.row - other.row);
    int columns = abs(one.column - other.column);
    for (size_t i = 0; i < nq_leap_count(rules); i++) {
        nq_leap leap = nq_leap_at(rules, i);
        if ((spans(instance, leap.shorter, rows) && spans(instance, leap.longer, columns)) ||
            (spans(instance, leap.longer, rows) && spans(instance, leap.shorter, columns)))
            return true;
    }
    return nq_mrv_are_in_line(instance, one, other) ||
           (rules->regions && nq_region_of(instance, one) == nq_region_of(instance, other));
}

static bool move(const nq_instance *instance, int from, int64_t distance, int *to)
{
    int64_t n = instance->n;
    int64_t end = instance->rules.toroidal ? ((from + distance) % n + n) % n : from + distance;
    *to = (int)end;
    return end >= 0 && end < n;
}

bool nq_mrv_leap(const nq_instance *instance, nq_square from, nq_leap leap, int direction,
                 nq_square *to)
{
    int rows = direction & 4 ? leap.shorter : leap.longer;
    int columns = direction & 4 ? leap.longer : leap.shorter;
    return move(instance, from.row, direction & 2 ? -rows : rows, &to->row) &&
           move(instance, from.column, direction & 1 ? -columns : columns, &to->column);
}

bool nq_is_barred_irregularly(const nq_mrv_board *board, nq_square real)
{
    const nq_instance *instance = board->instance;
    if (instance->rules.regions && board->has_queen[nq_region_of(instance, real)])
        return true;
    for (size_t i = 0; i < nq_leap_count(&instance->rules); i++) {
        for (int direction = 0; direction < NQ_LEAP_DIRECTIONS; direction++) {
            nq_square end;
            if (nq_mrv_leap(instance, real, nq_leap_at(&instance->rules, i), direction, &end) &&
                board->columns[end.row] == end.column)
                return true;
        }
    }
    return board->blocked.count > 0 && nq_squares_contain(&board->blocked, real);
}

/* On a torus, the diagonal that continues this one; otherwise, or if there is none, itself. */
static int continuation_of(const nq_instance *instance, int diagonal)
{
    if (!instance->rules.toroidal || diagonal == instance->n - 1)
        return diagonal;
    return diagonal < instance->n ? diagonal + instance->n : diagonal - instance->n;
}

void nq_mrv_mark_queen(nq_mrv_board *board, nq_square queen, bool stands)
{
    const nq_instance *instance = board->instance;
    board->columns[queen.row] = stands ? queen.column : -1;
    if (instance->rules.regions) {
        board->has_queen[nq_region_of(instance, queen)] = stands;
        return;
    }
    for (nq_slope slope = NQ_FALLING; slope <= NQ_RISING; slope++) {
        int diagonal = nq_diagonal_index(instance->n, slope, queen);
        int continuation = continuation_of(instance, diagonal);
        board->closed[slope][diagonal] = stands;
        board->closed[slope][continuation] = stands || board->excluded[slope][continuation];
    }
}

static bool place_given(nq_mrv_board *board, bool *column_taken, nq_square queen)
{
    if (board->columns[queen.row] == queen.column)
        return true;
    if (board->columns[queen.row] >= 0 || column_taken[queen.column] ||
        !nq_is_free_square(board, queen))
        return false;
    column_taken[queen.column] = true;
    nq_mrv_mark_queen(board, queen, true);
    return true;
}

static void fill(nq_mrv_board *board, bool *column_taken)
{
    const nq_instance *instance = board->instance;
    for (int row = 0; row < instance->n; row++)
        board->columns[row] = -1;
    for (size_t i = 0; i < instance->excluded.count; i++) {
        nq_diagonal diagonal = instance->excluded.items[i];
        board->closed[diagonal.slope][diagonal.index] = true;
        board->excluded[diagonal.slope][diagonal.index] = true;
    }
    for (size_t i = 0; i < instance->queens.count && !board->is_hopeless; i++)
        board->is_hopeless = !place_given(board, column_taken, instance->queens.items[i]);

    for (int row = 0; row < instance->n; row++)
        if (board->columns[row] < 0)
            board->position[board->size++] = row;
    for (int column = 0, line = board->size; column < instance->n; column++)
        if (!column_taken[column])
            board->position[line++] = column;
}

bool nq_mrv_board_init(nq_mrv_board *board, const nq_instance *instance, nq_error *error)
{
    int n = instance->n;
    *board = (nq_mrv_board){
        .instance = instance,
        .position = NQ_NEW(int, 2 * n, error),
        .columns = NQ_NEW(int, n, error),
        .closed = {NQ_NEW(bool, 2 * n, error), NQ_NEW(bool, 2 * n, error)},
        .excluded = {NQ_NEW(bool, 2 * n, error), NQ_NEW(bool, 2 * n, error)},
        .has_queen = NQ_NEW(bool, instance->rules.regions ? n : 0, error),
        .is_irregular = instance->blocked.count > 0 || nq_leap_count(&instance->rules) > 0,
    };
    bool *column_taken = NQ_NEW(bool, n, error);
    bool ok = nq_ok(error) && nq_squares_sorted(&board->blocked, &instance->blocked, error);
    if (ok)
        fill(board, column_taken);
    free(column_taken);
    return ok;
}

void nq_mrv_board_release(nq_mrv_board *board)
{
    free(board->position);
    free(board->columns);
    free(board->closed[NQ_FALLING]);
    free(board->closed[NQ_RISING]);
    free(board->excluded[NQ_FALLING]);
    free(board->excluded[NQ_RISING]);
    free(board->has_queen);
    free(board->blocked.items);
    *board = (nq_mrv_board){0};
}
