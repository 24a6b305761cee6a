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
    NQ_SLACK = 512                 /* kernels read and write this many words past an array's end */
};

typedef struct nq_placements {
    uint32_t *left, *right;
    uint32_t *columns; /* only outer placements have these */
    size_t count, capacity;
} nq_placements;

/* Of the inner placements. It is whole vectors, padded with words of all ones. */
typedef struct nq_span {
    uint32_t start, end;
} nq_span;

typedef struct nq_extension {
    const nq_placements *inner, *outer;
    const nq_span *spans; /* for each outer placement, the inner ones to try with it */
    uint64_t *steps;      /* scratch room: one for each vector of the spans, and slack */
} nq_extension;

typedef struct nq_join_kernel {
    size_t lanes; /* placements in a vector */

    /* Copies those that use none of the columns. */
    void (*avoid)(const nq_placements *from, uint32_t columns, nq_placements *to);

    /* Appends the union of each outer placement with each inner one that it does not attack. */
    void (*extend)(const nq_extension *extension, nq_placements *unions);

    /* How many pairs, one from either half, have none of the `shared` diagonals in common. */
    uint64_t (*match)(nq_placements *top, nq_placements *bottom, int shared, void *workspace);
    size_t workspace_size;
} nq_join_kernel;
