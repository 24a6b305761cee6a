/* A quarter's placements as their diagonals: in any order, or listed by set of columns. */
#pragma once

#include "solve/count/colour/quarter.h"

enum {
    NQ_SET_BITS = 11,
    NQ_MOST_SETS = 1 << NQ_SET_BITS, /* of columns of one parity, in a tile */
    NQ_LIST_SLACK = 512              /* Kernels read and write this many placements past the end. */
};

/* Each placement has a tag, which says what it stands on. */
typedef struct nq_tagged {
    NQ_VECTOR(nq_diagonals) placements;
    NQ_VECTOR(uint32_t) tags;
} nq_tagged;

/* Which of a quarter's placements to collect, and how to tag them. */
typedef struct nq_tagging {
    size_t sets;           /* only those on so many of the first wanted sets */
    uint32_t base, stride; /* the tag is the base, plus the set times the stride */
} nq_tagging;

/* Adds to `all`. `cluster` is room to work in. */
bool nq_collect(nq_tagged *all, const nq_quarter *quarter, nq_tagging tagging, nq_cluster *cluster,
                nq_budget *budget, nq_error *error);

/* Empties it, and gives it room for so many. */
bool nq_tagged_reset(nq_tagged *all, size_t count, nq_error *error);
void nq_tagged_release(nq_tagged *all);

/* The placements on each set stand together, and are a *lane* of the list. */
typedef struct nq_list {
    NQ_VECTOR(nq_diagonals) placements;
    size_t lanes;
    uint32_t starts[NQ_MOST_SETS + 1]; /* by lane; the last is the end */
} nq_list;

/* What a list's lanes stand for. Beyond them, up to a whole vector, come set 0 and factor 0. */
typedef struct nq_lane_sets {
    size_t count;
    uint16_t sets[NQ_MOST_SETS];
    uint32_t factors[NQ_MOST_SETS]; /* the sets' weights by symmetry */
} nq_lane_sets;

/* `all` is tagged by set. The lanes go by falling length, so that neighbours fill a vector evenly;
 * `set_of` gets each one's set. */
bool nq_list_make(nq_list *list, const nq_tagged *all, size_t sets, uint16_t *set_of,
                  nq_error *error);

/* Empties it, and gives it room for so many. */
bool nq_list_reset(nq_list *list, size_t count, nq_error *error);
