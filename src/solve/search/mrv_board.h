/* The board as the mrv search sees it: only the rows and columns with no given queen, renumbered.
 * With `size` of each, lines 0 to size - 1 are the rows and the next `size` the columns.
 *
 * The search checks SAT's answers, so it reads the rules with code of its own. */
#pragma once

#include "base/budget.h"
#include "board/instance.h"

enum {
    NQ_LEAP_DIRECTIONS = 8
};

/* These two take different squares of the real board. The first is about rows, columns and
 * diagonals alone. */
bool nq_mrv_are_in_line(const nq_instance *instance, nq_square one, nq_square other);
bool nq_mrv_attacks(const nq_instance *instance, nq_square one, nq_square other);

/* Where a leap in one of its directions ends, if that is on the board. Two may end alike. */
bool nq_mrv_leap(const nq_instance *instance, nq_square from, nq_leap leap, int direction,
                 nq_square *to);

typedef struct nq_mrv_board {
    const nq_instance *instance;
    int size;
    int *position;      /* of each line on the real board */
    int *columns;       /* of the given queens, and of those that the search adds */
    bool *closed[2];    /* by slope and diagonal: attacked or excluded */
    bool *excluded[2];  /* likewise: what stays closed when a queen goes */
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

/* Puts a queen on a free square of the real board, or takes her off again. */
void nq_mrv_mark_queen(nq_mrv_board *board, nq_square queen, bool stands);
