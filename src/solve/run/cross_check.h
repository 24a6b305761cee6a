/* The cross-check: a second opinion on an engine's answer. A disagreement is an error.
 *
 * The reference backtracker is asked first. It compares a listing in step, board by board, which
 * needs no memory and names the first difference. Where it cannot finish, a count goes to one of
 * the fast counters, and anything else to mrv. That finds solutions in no order, so it compares
 * their number and a sum of their hashes. */
#pragma once

#include "solve/run/classes.h"
#include "solve/run/result.h"
#include "solve/run/settings.h"
#include "solve/search/backtrack.h"

/* The searches that the cross-check runs itself. It never asks one about its own answer. */
typedef enum nq_searcher {
    NQ_ANOTHER_SEARCHER,
    NQ_THE_REFERENCE,
    NQ_THE_MRV
} nq_searcher;

/* Has another engine count the instance or, if the result has no count, solve it.
 * Returns NULL on an error. */
typedef nq_result *(*nq_recount_fn)(void *user, nq_error *error);

typedef struct nq_cross_checker {
    const nq_instance *instance;
    const nq_classes *classes;
    nq_budget *budget;
    nq_result *result;
    nq_recount_fn recount; /* or NULL */
    void *user;
    bool recount_prunes; /* Its engine finishes hard boards, on which the reference wastes time. */

    bool insists;
    bool has_confirmed_optimum;
    nq_instance optimal;
    double seconds;

    uint64_t node_limit; /* of the reference; 0 once it has given up */
    nq_backtracker search;
    uint64_t search_bytes; /* taken from the budget */
    nq_uint128 found;

    uint64_t work_limit; /* of mrv; 0 if it is not to be asked */
    bool was_listed;
    uint64_t listed_hash;
} nq_cross_checker;

/* The caller has filled in the members down to `user`. `answerer` is what is being checked. */
void nq_cross_checker_begin(nq_cross_checker *checker, nq_switch wanted, nq_searcher answerer);
void nq_cross_checker_release(nq_cross_checker *checker);

/* The next solution of a listing. */
bool nq_cross_checker_compare(nq_cross_checker *checker, const int *columns, nq_error *error);

/* Has the reference look for a board that beats the result's optimum. The instance then becomes
 * that of the optimal boards, about which the reference is asked only if it has finished this
 * search. */
bool nq_cross_checker_confirm_optimum(nq_cross_checker *checker, nq_error *error);

/* Judges the result's count, or else its verdict, and records the outcome there. */
bool nq_cross_checker_conclude(nq_cross_checker *checker, nq_error *error);

/* Runs a backtracker to its next solution while the budget lasts. */
bool nq_backtrack_on(nq_backtracker *search, uint64_t node_limit, nq_step *step, nq_budget *budget,
                     nq_error *error);
