/* All the ways to fill one half of the board on a given set of columns.
 *
 * The placements of the inner rows are kept in a table, by their set of columns. Those of the outer
 * rows are one list. A half is an outer placement within the set, and an inner one on the rest of
 * it. The table is made in the same way, a row at a time.
 *
 * A set has a bit for each free column, from the left. */
#pragma once

#include "solve/count/kernel.h"

enum {
    NQ_MOST_EMPTY_ROWS = NQ_MOST_SHARED_DIAGONALS + 1,
    NQ_MOST_INNER_ROWS = 6
};

/* `rows` rows from `first`, going outward by `step`. */
typedef struct nq_half_shape {
    const nq_masks *masks;
    int first, step, rows;
} nq_half_shape;

typedef struct nq_half_table {
    nq_placement_table view;
    NQ_VECTOR(uint32_t) words; /* the bundles, which begin at a cache line */
    NQ_VECTOR(uint32_t) starts;
    size_t most_bundles; /* of any set */
} nq_half_table;

/* All zero but the kernel is a new one. */
typedef struct nq_half {
    const nq_join_kernel *kernel;
    nq_half_shape shape;
    nq_half_table tables[2];
    nq_half_table *inner;

    /* Outer placements: all, those that suit a set's slow bits, and those within the set. */
    nq_placements outer, near, within;
    uint32_t slow_bits;

    NQ_VECTOR(uint32_t) steps;
    nq_placements list;
} nq_half;

void nq_half_release(nq_half *half);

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
