/* Look-ahead: trying a queen on a square, to see whether unit propagation alone then leads to a
 * conflict, and else how much it leaves to search.
 *
 * All the trials of a node run at once. Each square has a vector with a bit for each trial, which
 * says whether the square is still free in it, so one pass over the clauses propagates in all of
 * them. A square whose trial fails is ruled out in the others, and they go on from where they are.
 */
#pragma once

#include "solve/strategy/pairwise.h"

/* The working memory of one thread. */
typedef struct nq_lookahead nq_lookahead;

nq_lookahead *nq_lookahead_new(const nq_pairwise_formula *formula, nq_error *error);
void nq_lookahead_free(nq_lookahead *ahead);

typedef struct nq_prospect {
    int undecided; /* squares that are neither ruled out nor sure of a queen */
    int split;     /* if there are any: one on the line that leaves the least to search */
    double share;  /* of that search, the part with a queen on `split` */
} nq_prospect;

/* `is_free` has an entry for each square. Rules out squares that fail, and returns false if that
 * leaves no solution. */
bool nq_lookahead_prune(nq_lookahead *ahead, bool *is_free, nq_prospect *prospect);
