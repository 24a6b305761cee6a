/* All the ways to fill one half of the board on a given set of columns.
 *
 * The placements of the inner rows are kept in a table, by their set of columns. Those of the outer
 * rows are one list. A half is an outer placement within the set, and an inner one on the rest of
 * it. The table is made in the same way, a row at a time.
 *
 * A set has a bit for each free column, from the left. */
#pragma once

#include "base/budget.h"
#include "solve/count/masks.h"
#include "solve/count/placements.h"

enum {
    NQ_MOST_EMPTY_ROWS = NQ_MOST_SHARED_DIAGONALS + 1,
    NQ_MOST_INNER_ROWS = 6
};

/* `rows` rows from `first`, going outward by `step`. */
typedef struct nq_half_shape {
    const nq_masks *masks;
    int first, step, rows;
} nq_half_shape;

typedef struct nq_half nq_half;

nq_half *nq_half_new(const nq_join_kernel *kernel, nq_error *error);
void nq_half_free(nq_half *half);

/* Makes the table. The memory of an earlier one is used again. */
bool nq_half_prepare(nq_half *half, nq_half_shape shape, nq_budget *budget, nq_error *error);

/* Valid until the next call; NULL on an error. Sets in order come fastest. */
const nq_placements *nq_half_list(nq_half *half, uint32_t set, nq_error *error);

/* The next larger number with as many bits set; after 0, one larger than all. */
static inline uint32_t nq_next_set(uint32_t set)
{
    uint32_t carried = set + (set & -set);
    return set ? carried | (set ^ carried) >> 2 >> __builtin_ctz(set) : UINT32_MAX;
}
