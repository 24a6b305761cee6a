/* Placements of queens in some rows of one half of the board, as the join's kernels see them.
 *
 * A placement is two words of diagonals. A queen in column c, d rows out from the half's innermost
 * row, sets bit c + d of `right` and bit 32 - n + c - d of `left`. The diagonals that go on into
 * the other half are then the low bits of `right` and the high bits of `left`, and the other half
 * knows them by the opposite names. */
#pragma once

#include <stddef.h>
#include <stdint.h>

enum {
    NQ_MOST_SHARED_DIAGONALS = 21, /* in each direction */
    NQ_LOW_SETS = 1 << 11,
    NQ_SLACK = 512 /* kernels read and write this many words past an array's end */
};

typedef struct nq_placements {
    uint32_t *left, *right;
    uint32_t *columns; /* only outer placements have these */
    size_t count, capacity;
} nq_placements;

/* Placements by their set of columns. They are kept in bundles, a vector of left words and one of
 * right words, so that one cache line serves one test. The last of a set is padded with all ones.
 *
 * Sets of one size are stored in order. A set's rank is that of the first with the same high bits,
 * plus the rank of its low bits among those with as many. */
typedef struct nq_placement_table {
    uint32_t *bundles;
    uint32_t *starts; /* in words, by rank, and one for the end */
    uint32_t high_rank[NQ_LOW_SETS], low_rank[NQ_LOW_SETS];
} nq_placement_table;

typedef struct nq_extension {
    const nq_placement_table *inner;
    const nq_placements *outer; /* all within the set */
    uint32_t set;
    uint32_t *step_bundles, *step_outers; /* room for a word for each bundle tried, and slack */
} nq_extension;

/* Each function may overwrite the slack of what it reads. */
typedef struct nq_join_kernel {
    size_t lanes; /* placements in a vector */

    /* Copies those that use none of the columns. */
    void (*avoid)(const nq_placements *from, uint32_t columns, nq_placements *to);

    /* Lists the union of each outer placement with each inner one, on the rest of the set, that it
     * does not attack. */
    void (*extend)(const nq_extension *extension, nq_placements *unions);

    /* Writes the placements as bundles, and returns how many. */
    size_t (*bundle)(const nq_placements *placements, uint32_t *bundles);

    /* How many pairs, one from either half, have none of the `shared` diagonals in common. */
    uint64_t (*match)(const nq_placements *top, const nq_placements *bottom, int shared,
                      void *workspace);
    size_t workspace_size;
} nq_join_kernel;
