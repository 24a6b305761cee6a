/* Spreads fractions of queens over the squares as evenly as the lines allow (Sinkhorn's method).
 *
 * Each line has a factor, and a square's share is the product of the factors of its lines. A sweep
 * scales each family in turn so that its lines hold one queen each. A line that may stay empty is
 * never scaled above 1. If the queens can be spread at all the shares settle, and say how likely a
 * queen is on each square. If they cannot, the factors drift for ever, towards a weighting. */
#pragma once

#include "solve/lines/grid.h"

typedef struct nq_scaling {
    const nq_grid *grid;
    nq_family families; /* how many are scaled: all, unless the caller says otherwise */
    double *factors;    /* by line */
    double *loads;      /* by line: scratch */
    double common;      /* a factor of all squares, which sets the number of queens */
} nq_scaling;

/* Release it even after a failure. */
bool nq_scaling_init(nq_scaling *scaling, const nq_grid *grid, nq_error *error);
void nq_scaling_release(nq_scaling *scaling);

void nq_scaling_reset(nq_scaling *scaling);

/* One sweep for so many queens on some of the grid's squares. */
void nq_scale(nq_scaling *scaling, const nq_free_square *squares, size_t count, int queens);

static inline double nq_share_of(const nq_scaling *scaling, const nq_free_square *square)
{
    const double *factors = scaling->factors;
    const int *lines = square->lines;
    return scaling->common * (factors[lines[0]] * factors[lines[1]]) *
           (factors[lines[2]] * factors[lines[3]]);
}
