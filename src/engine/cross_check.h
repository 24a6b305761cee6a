/* The cross-check: the reference backtracker's opinion of another engine's answer.
 *
 * Solution sets are compared in step, board by board, since both come in lexicographic order. That
 * needs no memory and names the first difference. A disagreement is an error. */
#pragma once

#include "engine/result.h"
#include "engine/settings.h"
#include "search/backtrack.h"

/* Squares that the reference may try, unless the cross-check was asked for. */
enum {
    NQ_CROSS_CHECK_NODES = 2000000
};

typedef struct nq_witness {
    const nq_instance *instance;
    const struct nq_classes *classes;
    nq_budget *budget;
    nq_result *result;
    uint64_t node_limit; /* 0 once it has given up */
    nq_backtracker search;
    nq_uint128 found;
    double seconds;
} nq_witness;

nq_witness nq_witness_of(const nq_instance *instance, const struct nq_classes *classes,
                         nq_switch wanted, nq_budget *budget, nq_result *result);
void nq_witness_release(nq_witness *witness);

/* The next solution of a listing. */
bool nq_witness_compare(nq_witness *witness, const int *columns, nq_error *error);

/* Judges the result's count, or else its verdict, and records the outcome there. */
bool nq_witness_conclude(nq_witness *witness, nq_error *error);

/* Runs a backtracker to its next solution while the budget lasts. */
bool nq_backtrack_on(nq_backtracker *search, uint64_t node_limit, nq_step *step, nq_budget *budget,
                     nq_error *error);
