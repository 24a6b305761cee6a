/* Finds which placements of a colour's two quarters fit together.
 *
 * Most pairs clash. So for each cluster of the one quarter, the other's list is first sifted by the
 * cluster's fixed queens, and only what is left goes to the kernel. Laying that along vectors costs
 * about as much as a paragraph does, so scripts with the same fixed rows share the work. */
#pragma once

#include "count/colour/kernel.h"

enum {
    NQ_LARGEST_BATCH = 32
};

/* Scripts of one quarter on different rows, each with its table. */
typedef struct nq_batch {
    size_t count;
    const nq_script *scripts[NQ_LARGEST_BATCH];
    nq_table *tables;
} nq_batch;

/* One thread's room for this. All zero but the kernel is a new one. */
typedef struct nq_matcher {
    const nq_colour_kernel *kernel;
    nq_list sifted[NQ_MOST_FIXED_ROWS]; /* by one queen, by two, ... */
    NQ_VECTOR(char) scratch;
} nq_matcher;

void nq_matcher_release(nq_matcher *matcher);

/* Pairs the list with that share of each script's clusters. */
bool nq_match(nq_matcher *matcher, const nq_list *list, const nq_batch *batch, nq_share clusters,
              nq_use use, nq_budget *budget, nq_error *error);
