/* Random givens that leave every row and column some free squares, as in Gent, Jefferson and
 * Nightingale, "Complexity of n-Queens Completion" (JAIR 59, 2017). Without that care, most tight
 * instances have an empty line, and are refuted at a glance.
 *
 * Each function goes once through the squares, or the diagonals, in random order, and skips any
 * whose loss would leave a line with too few. So it may end with fewer givens than were wanted. */
#pragma once

#include "base/budget.h"
#include "base/random.h"
#include "board/instance.h"

typedef struct nq_thinning {
    nq_instance *instance; /* whose blocked squares, or excluded diagonals, are replaced */
    uint64_t wanted;
    int min_free;
    nq_random *random;
    nq_budget *budget;
    nq_error *error;
} nq_thinning;

/* Each returns how many givens it made. Look at the error too. */
uint64_t nq_thin_by_squares(const nq_thinning *t);
uint64_t nq_thin_by_diagonals(const nq_thinning *t);
