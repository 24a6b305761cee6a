/* The board as squares and lines: each free square, with the four lines through it.
 *
 * Only lines with a free square have a number. Those of one family are numbered in a row, in the
 * order of their positions. */
#pragma once

#include "board/board.h"
#include "board/weighting.h"
#include "solve/search/mrv_squares.h"

enum {
    NQ_LARGEST_GRID = 100000 /* N for which sums of squared positions fit 64 bits */
};

typedef struct nq_grid {
    nq_mrv_board board;
    int queens; /* that are still to be placed */
    NQ_VECTOR(nq_free_square) squares;
    int first_line[NQ_FAMILIES + 1]; /* the last is the number of lines */
    int *positions;                  /* of each line: r, c, r - c or r + c; on a torus, modulo n */
} nq_grid;

/* For an instance with a fixed number of queens and no regions. Givens that break a rule leave no
 * free square. Release it even after a failure. */
bool nq_grid_init(nq_grid *grid, const nq_instance *instance, nq_budget *budget, nq_error *error);
void nq_grid_release(nq_grid *grid);

static inline int nq_grid_lines(const nq_grid *grid)
{
    return grid->first_line[NQ_FAMILIES];
}

static inline int nq_family_size(const nq_grid *grid, nq_family family)
{
    return grid->first_line[family + 1] - grid->first_line[family];
}

/* The first family with fewer lines than there are queens to place, or else NQ_FAMILIES. */
nq_family nq_short_family(const nq_grid *grid);

/* How much of the identity of squares is left when the innermost diagonals are taken: about a half
 * on the empty board, and near 0 on a hard one. For a full board that is no torus. */
double nq_room_on_diagonals(const nq_grid *grid);
