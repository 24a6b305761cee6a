/* A weighting of the lines: a proof in whole numbers that an instance has no solution.
 *
 * No weight is negative, and the four lines through each free square weigh `bound` or more
 * together. No two queens share a line, so those that are still to be placed need lines that weigh
 * `bound` times their number. It is a proof if all the lines together weigh less. */
#pragma once

#include "board/instance.h"

typedef enum nq_family {
    NQ_ROWS,
    NQ_COLUMNS,
    NQ_FALLING_LINES,
    NQ_RISING_LINES,
    NQ_FAMILIES
} nq_family;

/* A diagonal has the index by which it is excluded; on a torus, modulo N. */
static inline int nq_family_line(const nq_instance *instance, nq_family family, nq_square square)
{
    if (family <= NQ_COLUMNS)
        return family == NQ_ROWS ? square.row : square.column;
    nq_slope slope = family == NQ_RISING_LINES ? NQ_RISING : NQ_FALLING;
    int index = nq_diagonal_index(instance->n, slope, square);
    return instance->rules.toroidal ? index % instance->n : index;
}

typedef struct nq_weighting {
    int queens; /* that are still to be placed */
    int bound;
    int lines[NQ_FAMILIES];    /* how many each family has */
    int *weights[NQ_FAMILIES]; /* by nq_family_line */
} nq_weighting;

/* With all weights 0. Release it even after a failure. */
bool nq_weighting_init(nq_weighting *weighting, const nq_instance *instance, nq_error *error);
void nq_weighting_release(nq_weighting *weighting);

int64_t nq_total_weight(const nq_weighting *weighting);

/* The checker's opinion: fails with a disagreement unless it is a proof for the instance. */
bool nq_require_weighting(const nq_instance *instance, const nq_weighting *weighting,
                          nq_error *error);
