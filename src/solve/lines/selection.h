/* Goes through the selections: the ways to say which lines hold a queen that obey the identities.
 *
 * Let R, C, D and S be the positions of the selected rows, columns, falling and rising diagonals.
 * Each set has a member for each queen, ΣD = ΣR − ΣC, ΣS = ΣR + ΣC, ΣD² + ΣS² = 2ΣR² + 2ΣC², and D
 * and S have equally many even members. On a torus the sums hold modulo N; for even N the squares
 * hold modulo 2N, and for odd N evenness means nothing.
 *
 * The families are chosen in that order, each line by line. The squares are the sharpest identity:
 * on a hard board even the innermost diagonals nearly use them up, and few others can be taken. */
#pragma once

#include "solve/lines/grid.h"

typedef struct nq_selector nq_selector;

typedef enum nq_selecting {
    NQ_SELECTED,
    NQ_NO_MORE_SELECTIONS,
    NQ_OUT_OF_STEPS /* the next call goes on from there */
} nq_selecting;

uint64_t nq_selector_bytes(const nq_grid *grid);
nq_selector *nq_selector_new(const nq_grid *grid, nq_error *error);
void nq_selector_free(nq_selector *selector);

/* Starts from the beginning, in an order of its own for each seed. `chances` says for each line how
 * often it is tried with a queen first. There must be a queen to place, and no short family. */
void nq_selector_start(nq_selector *selector, const double *chances, uint64_t seed);

/* Sets a flag for each line, and takes the steps that it needed from `steps`. */
nq_selecting nq_select_next(nq_selector *selector, bool *is_selected, int64_t *steps);
