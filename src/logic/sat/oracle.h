/* An oracle: a formula that is asked, again and again, whether what is assumed extends to a model.
 *
 * Assume literals with its propagator, ask, and undo them. Propagation and a greedy guess answer
 * nearly every question, so a solver is started only when they do not. */
#pragma once

#include "logic/cnf/propagate.h"
#include "logic/sat/solver.h"

/* It must not be moved. A failure is left in its error, and makes every answer "no" or unknown. */
typedef struct nq_oracle {
    nq_propagator propagator;
    size_t units; /* how much of its trail holds with nothing assumed */
    nq_budget *budget;
    nq_error *error;
    nq_truth *model; /* the last that was found */

    /* A solver gets the variables up to `shuffled` in an order that the seed chooses. */
    int shuffled;
    uint64_t seed;
    nq_solver solver;
    nq_lit *renamed; /* the solver's number for each variable; NULL until it is started */
} nq_oracle;

/* Release it even after a failure. Clauses, each ended by 0, are added before any question. */
bool nq_oracle_init(nq_oracle *oracle, int variables, nq_budget *budget, nq_error *error);
bool nq_oracle_add(nq_oracle *oracle, const nq_ints *clauses);
void nq_oracle_release(nq_oracle *oracle);

/* For these three, what is assumed must have led to no conflict. This one goes straight to the
 * solver, and is unknown if `effort` propagations did not tell; 0 is no limit. */
nq_verdict nq_oracle_solve(nq_oracle *oracle, uint64_t effort);
bool nq_oracle_has_model(nq_oracle *oracle);

/* Right after a model was found: a variable that has the other value in another; or 0. */
nq_lit nq_oracle_free_variable(nq_oracle *oracle);

/* A clause for the running solver alone. A restart drops it, and the next solver searches
 * differently. */
void nq_oracle_lend(nq_oracle *oracle, nq_lit a, nq_lit b);
void nq_oracle_restart(nq_oracle *oracle);
