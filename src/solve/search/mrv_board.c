#include "solve/search/mrv_board.h"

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

static bool place_given(nq_mrv_board *board, bool *column_taken, nq_square queen)
{
    const nq_instance *instance = board->instance;
    if (board->columns[queen.row] == queen.column)
        return true;
    if (board->columns[queen.row] >= 0 || column_taken[queen.column] ||
        !nq_is_free_square(board, queen))
        return false;

    board->columns[queen.row] = queen.column;
    column_taken[queen.column] = true;
    if (instance->rules.regions) {
        board->has_queen[nq_region_of(instance, queen)] = true;
        return true;
    }
    for (nq_slope slope = NQ_FALLING; slope <= NQ_RISING; slope++) {
        int diagonal = nq_diagonal_index(instance->n, slope, queen);
        board->closed[slope][diagonal] = true;
        board->closed[slope][nq_continuation(instance, diagonal)] = true;
    }
    return true;
}

static void fill(nq_mrv_board *board, bool *column_taken)
{
    const nq_instance *instance = board->instance;
    for (int row = 0; row < instance->n; row++)
        board->columns[row] = -1;
    for (size_t i = 0; i < instance->excluded.count; i++)
        board->closed[instance->excluded.items[i].slope][instance->excluded.items[i].index] = true;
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
        .has_queen = NQ_NEW(bool, instance->rules.regions ? n : 0, error),
        .is_irregular = instance->blocked.count > 0 || nq_leap_count(&instance->rules) > 0,
    };
    bool *column_taken = NQ_NEW(bool, n, error);
    bool ok = column_taken && board->position && board->columns && board->closed[0] &&
              board->closed[1] && board->has_queen &&
              nq_squares_sorted(&board->blocked, &instance->blocked, error);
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
    free(board->has_queen);
    free(board->blocked.items);
    *board = (nq_mrv_board){0};
}
