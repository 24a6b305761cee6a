/* Finds in bulk which placements of a colour's two quarters fit together.
 *
 * The quarter on the even rows is a list, and that on the odd rows a script. Most pairs clash. So
 * for each cluster of the script, the list is first sifted by the cluster's fixed queens, and only
 * what is left goes to the kernel. */
#pragma once

#include "solve/count/colour/kernel.h"

enum {
    NQ_LARGEST_BATCH = 24
};

/* A list, and the room to match it in. All zero but the kernel is a new one. */
typedef struct nq_matcher {
    const nq_colour_kernel *kernel;
    nq_lane_sets lanes;
    nq_list lists[NQ_MOST_FIXED_ROWS + 1]; /* whole, sifted by one queen, by two, ... */
    NQ_VECTOR(char) scratch;
} nq_matcher;

void nq_matcher_release(nq_matcher *matcher);

/* Takes the list from placements that are tagged by set, and the factors of those sets. */
bool nq_matcher_take(nq_matcher *matcher, const nq_tagged *all, const uint8_t *factors, size_t sets,
                     nq_error *error);

/* Goes through the passages' scripts, which have the same fixed rows. Given a table, it adds to
 * that the pairs that fit one script. Otherwise it adds their weights to each script's sum: sifting
 * a list and laying it along vectors costs as much as a paragraph does, so the scripts share that.
 */
bool nq_match_scripts(nq_matcher *matcher, nq_passage *all, size_t count, nq_table *table,
                      nq_budget *budget, nq_error *error);
