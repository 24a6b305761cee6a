/* The counters' inner loops, one set for each instruction set, chosen at run time. */
#pragma once

#include "base/budget.h"
#include "base/names.h"
#include "solve/count/masks.h"
#include "solve/count/placements.h"

enum {
    NQ_CACHE_LINE = 64
};

/* `room` has a cache line to spare. */
static inline void *nq_line_aligned(void *room)
{
    return (char *)room + -(uintptr_t)room % NQ_CACHE_LINE;
}

/* The rows that are left to fill, from the top. There are at least two. */
typedef struct nq_empty_rows {
    const nq_masks *masks;
    int count;
    int position[NQ_MASK_BITS]; /* on the board */
} nq_empty_rows;

typedef struct nq_tally {
    uint64_t solutions, nodes;
} nq_tally;

typedef struct nq_kernel {
    nq_label label;

    /* `workspace` is the thread's own, of the size below. */
    bool (*count_rows)(const nq_empty_rows *rows, void *workspace, nq_tally *tally,
                       nq_budget *budget, nq_error *error);
    size_t workspace_size;

    const nq_join_kernel *join;
    const struct nq_colour_kernel *colour;
} nq_kernel;

/* Those that this processor can run, the fastest first; NULL past the end. */
const nq_kernel *nq_kernel_at(size_t index);
