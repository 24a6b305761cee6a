/* A session: one solver, loaded with the formula of one domain, and asked for solution after
 * solution. */
#pragma once

#include "board/collection.h"
#include "logic/sat/solver.h"
#include "solve/encode/pipeline.h"
#include "solve/encode/size.h"
#include "solve/run/statistics.h"

typedef struct nq_sat_costs {
    nq_size largest; /* of the formulas */
    uint64_t solvers;
    nq_effort effort;
    double sums[NQ_STATISTICS]; /* any others; the result gets those that are not 0 */
} nq_sat_costs;

/* It must not be moved. */
typedef struct nq_session {
    nq_encoding encoding;
    nq_encoder encoder;
    nq_solver solver;
    nq_board board; /* the last solution */
    bool has_board;
    nq_sat_costs costs;
} nq_session;

/* A NULL domain is all the free squares. The session fills in the sizes in `solver`. */
bool nq_session_begin(nq_session *session, const nq_instance *instance, const nq_domain *domain,
                      const nq_encoding *encoding, nq_solver_setup solver, nq_budget *budget,
                      nq_error *error);

/* Safe after a failure, and on one that is all zero. */
void nq_session_end(nq_session *session);

/* Looks for a solution, and checks it. The `limit` is 0 for none; else it counts propagations or
 * conflicts, whichever the solver obeys. */
bool nq_session_ask(nq_session *session, nq_question question, uint64_t limit, nq_verdict *verdict);

/* The same with no assumptions, for a solution that its solver has not yet given. */
bool nq_session_next(nq_session *session, uint64_t limit, nq_verdict *verdict);

/* The limit for a fresh session, after so many attempts have failed. */
uint64_t nq_attempt_limit(const nq_session *session, int failures);

/* Asks any solver, and spends its work. An answer counts even if it took the last of the allowance.
 */
bool nq_ask_within_allowance(nq_solver *solver, nq_question question, nq_verdict *verdict);

/* Goes on so until there are `wanted` solutions, or another verdict. */
bool nq_session_collect(nq_session *session, uint64_t limit, size_t wanted, nq_collection *found,
                        nq_verdict *verdict);

/* These refuse a formula that will not fit the memory with that solver: one of at least so many
 * free squares, which takes no time to tell, or the whole formula of an instance. */
bool nq_afford_squares(uint64_t squares, const nq_backend *backend, const nq_budget *budget,
                       nq_error *error);
bool nq_afford_whole(const nq_instance *instance, const nq_encoding *encoding,
                     const nq_backend *backend, nq_measure *measure, nq_budget *budget,
                     nq_error *error);
