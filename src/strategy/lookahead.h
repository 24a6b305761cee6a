/* Look-ahead on a tight domain: unit propagation on its pairwise formula, and trying a queen on
 * each square to see whether that alone leads to a conflict. */
#pragma once

#include "cnf/propagate.h"
#include "encode/encoder.h"

typedef struct nq_lookahead {
    const nq_domain *root; /* square i of it is variable i + 1 */
    nq_propagator propagator;
    struct nq_line_score *lines; /* the rows, then the columns */
} nq_lookahead;

/* Release it even after a failure. */
bool nq_lookahead_init(nq_lookahead *ahead, const nq_instance *instance, const nq_domain *root,
                       nq_budget *budget, nq_error *error);
void nq_lookahead_release(nq_lookahead *ahead);

/* Rules out the squares that fail, until none does. Returns false if that leaves no solution.
 * Otherwise *split is a square of the line whose squares leave the least to search, or 0 if all
 * queens are placed. */
bool nq_lookahead_prune(nq_lookahead *ahead, nq_lit *split);

/* The squares that are not ruled out. */
bool nq_lookahead_domain(const nq_lookahead *ahead, nq_domain *domain, nq_error *error);
