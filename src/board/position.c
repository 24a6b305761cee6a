#include "board/position.h"

bool nq_is_one_queen_a_row(const nq_position *position)
{
    if (position->columns)
        return true;
    size_t row = 0;
    while (row < position->queens && position->squares[row].row == (int)row)
        row++;
    return row == (size_t)position->n && row == position->queens;
}

static bool set_queens(nq_position *position, const nq_squares *queens, nq_error *error)
{
    bool ok = nq_squares_sorted(&position->sorted, queens, error);
    position->squares = position->sorted.items;
    position->queens = position->sorted.count;
    return ok;
}

bool nq_position_add_givens(nq_position *position, const nq_instance *instance, nq_error *error)
{
    nq_instance *givens = &position->givens;
    givens->rules = instance->rules;
    givens->excluded = instance->excluded;
    return nq_squares_sorted(&givens->blocked, &instance->blocked, error) &&
           nq_squares_sorted(&givens->queens, &instance->queens, error);
}

bool nq_position_of_instance(nq_position *position, const nq_instance *instance, nq_error *error)
{
    *position = (nq_position){.n = instance->n,
                              .queens = instance->queens.count,
                              .squares = instance->queens.items,
                              .givens.n = instance->n};
    if (!nq_is_one_queen_a_row(position) && !set_queens(position, &instance->queens, error))
        return false;
    nq_instance givens = *instance;
    if (nq_is_one_queen_a_row(position))
        givens.queens.count = 0;
    return nq_position_add_givens(position, &givens, error);
}

bool nq_position_of_board(nq_position *position, const nq_board *board, nq_error *error)
{
    *position = (nq_position){.n = board->n, .givens.n = board->n};
    if (nq_count_queens(board->columns, board->n) == board->n && board->surplus.count == 0) {
        position->columns = board->columns;
        position->queens = (size_t)board->n;
        return true;
    }
    nq_squares queens = {0};
    bool ok = nq_add_queens_of(&queens, board, error) && set_queens(position, &queens, error);
    free(queens.items);
    return ok;
}

void nq_position_release(nq_position *position)
{
    free(position->sorted.items);
    free(position->givens.queens.items);
    free(position->givens.blocked.items);
    *position = (nq_position){0};
}

bool nq_has_queen_on(const nq_position *position, nq_square square)
{
    if (position->columns)
        return position->columns[square.row] == square.column;
    return nq_find_sorted(&square, position->squares, position->queens, sizeof square,
                          nq_compare_squares);
}
