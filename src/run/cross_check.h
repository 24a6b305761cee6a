/* The cross-check: a second opinion on an engine's answer. A disagreement is an error.
 *
 * The reference backtracker is asked first. It compares a listing in step, board by board, which
 * needs no memory and names the first difference. Where it cannot finish, mrv takes over. That
 * finds solutions in no order, so it compares their number and a sum of their hashes. */
#pragma once

#include "run/classes.h"
#include "run/result.h"
#include "run/settings.h"
#include "search/backtrack.h"

typedef struct nq_cross_checker {
    const nq_instance *instance;
    const nq_classes *classes;
    nq_budget *budget;
    nq_result *result;
    double seconds;

    uint64_t node_limit; /* of the reference; 0 once it has given up */
    nq_backtracker search;
    nq_uint128 found;

    uint64_t work_limit; /* of mrv; 0 if it is not to be asked */
    bool was_listed;
    uint64_t listed_hash;
} nq_cross_checker;

nq_cross_checker nq_cross_checker_of(const nq_instance *instance, const nq_classes *classes,
                                     nq_switch wanted, nq_budget *budget, nq_result *result);
void nq_cross_checker_release(nq_cross_checker *witness);

/* The next solution of a listing. */
bool nq_cross_checker_compare(nq_cross_checker *witness, const int *columns, nq_error *error);

/* Judges the result's count, or else its verdict, and records the outcome there. */
bool nq_cross_checker_conclude(nq_cross_checker *witness, nq_error *error);

/* Runs a backtracker to its next solution while the budget lasts. */
bool nq_backtrack_on(nq_backtracker *search, uint64_t node_limit, nq_step *step, nq_budget *budget,
                     nq_error *error);
