/* The ways in which a solution might fill the squares of a cluster: the squares are sorted into
 * lines, and each line gets one queen or none. The cluster is cut out of the formula for this, so
 * that a way costs only its own propagation. */
#pragma once

#include "lab/audit/clusters.h"

typedef struct nq_ways {
    nq_subject *subject;
    nq_ints queens, empty; /* the squares of a way that the cluster forbids, during `on_failure` */
    bool (*on_failure)(struct nq_ways *ways); /* returns false to stop */
    bool has_free_variable;                   /* under some way so far */
    int *renamed;                             /* by variable; all zero between clusters */
    nq_ints *passed; /* by length, up to n: a line's clauses, followed by its inputs */
} nq_ways;

/* Returns whether all were tried. */
bool nq_try_ways(nq_ways *ways, nq_cluster cluster);
