/* A quarter's placements as a list of their diagonals, by set of columns. This is the form for the
 * quarter that lies along the vectors. */
#pragma once

#include "count/colour/quarter.h"

enum {
    NQ_LIST_SLACK = 16 /* Kernels read and write this far past the end. */
};

/* The placements on one set. They start where those before end. There is at least one. */
typedef struct nq_segment {
    uint32_t end, set;
} nq_segment;

typedef struct nq_list {
    NQ_VECTOR(nq_diagonals) placements;
    NQ_VECTOR(nq_segment) segments;
} nq_list;

/* Of the placements on the first `sets` wanted sets. `cluster` is room to work in. */
bool nq_list_make(nq_list *list, const nq_quarter *quarter, size_t sets, nq_cluster *cluster,
                  nq_budget *budget, nq_error *error);
void nq_list_release(nq_list *list);

/* Empties `list`, and gives it room for any part of `whole`. */
bool nq_list_make_room(nq_list *list, const nq_list *whole, nq_error *error);

/* One of several equal shares: the items whose position leaves this remainder. */
typedef struct nq_share {
    size_t remainder, shares;
} nq_share;

bool nq_list_take_share(nq_list *list, const nq_list *whole, nq_share share, nq_error *error);
