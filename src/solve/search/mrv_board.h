/* The board as the mrv search sees it: only the rows and columns with no given queen, renumbered.
 * With `size` of each, lines 0 to size - 1 are the rows and the next `size` the columns. */
#pragma once

#include "base/budget.h"
#include "solve/search/mrv_attacks.h"

typedef struct nq_mrv_board {
    const nq_instance *instance;
    int size;
    int *position;      /* of each line on the real board */
    int *columns;       /* of the given queens, and of those that the search adds */
    bool *closed[2];    /* by slope and diagonal: attacked or excluded */
    bool *has_queen;    /* by region */
    nq_squares blocked; /* sorted */
    bool is_irregular;  /* more than lines can bar a square: blocking, a leap or a region */
    bool is_hopeless;   /* the givens break a rule */
} nq_mrv_board;

/* Release it even after a failure. */
bool nq_mrv_board_init(nq_mrv_board *board, const nq_instance *instance, nq_error *error);
void nq_mrv_board_release(nq_mrv_board *board);

static inline nq_square nq_real_square(const nq_mrv_board *board, int row, int column)
{
    return (nq_square){board->position[row], board->position[board->size + column]};
}

/* Whether the square is blocked, or a queen attacks it by a leap or in its region. */
bool nq_is_barred_irregularly(const nq_mrv_board *board, nq_square real);

/* Whether a square is free, if its row and column are empty. */
static inline bool nq_is_free_square(const nq_mrv_board *board, nq_square real)
{
    return !board->closed[NQ_FALLING][real.row - real.column + board->instance->n - 1] &&
           !board->closed[NQ_RISING][real.row + real.column] &&
           !(board->is_irregular && nq_is_barred_irregularly(board, real));
}

/* On a torus, the diagonal that continues this one; otherwise, or if there is none, itself. */
static inline int nq_continuation(const nq_instance *instance, int diagonal)
{
    if (!instance->rules.toroidal || diagonal == instance->n - 1)
        return diagonal;
    return diagonal < instance->n ? diagonal + instance->n : diagonal - instance->n;
}
