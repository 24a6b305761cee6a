/* What the SAT strategies share: the plan of a run, and a session with one solver. */
#pragma once

#include "board/collection.h"
#include "encode/size.h"
#include "run/jobs.h"

#include <pthread.h>

typedef struct nq_sat_costs {
    nq_size largest; /* of the formulas */
    uint64_t solvers, decisions, propagations;
    double encode_seconds, encode_cpu_seconds, solve_seconds;
} nq_sat_costs;

typedef struct nq_sat_run {
    nq_run *run;
    nq_encoding encoding;
    nq_openings openings;

    /* The symmetries whose images of a model are solutions that the formula hides. */
    nq_group hidden;

    FILE *proof; /* for a run with one session; or NULL */

    pthread_mutex_t lock; /* guards the costs */
    nq_sat_costs costs;
} nq_sat_run;

/* End it even after a failure; that adds its costs to the run's result, if there is one. */
bool nq_sat_begin(nq_sat_run *sat, nq_run *run);
void nq_sat_end(nq_sat_run *sat);

/* Deliver up to the run's limit, or all in order; or count. */
bool nq_sat_find(nq_sat_run *sat);
bool nq_sat_enumerate(nq_sat_run *sat);

/* Counts the solutions of one domain. Threads may do so at the same time. */
bool nq_sat_count(nq_sat_run *sat, const nq_domain *domain, nq_uint128 *count, nq_error *error);

/* Cubes as the jobs of a count. */
extern const nq_job_engine nq_sat_jobs;

/* Delivers solutions of a domain until the solver has no more, or no more propagations. */
typedef bool (*nq_attempt_fn)(void *user, const nq_domain *domain, uint64_t propagation_limit,
                              nq_verdict *verdict);

/* Splits a tight domain into cubes until `attempt` has exhausted them all. */
bool nq_sat_conquer(nq_sat_run *sat, const nq_domain *domain, nq_attempt_fn attempt, void *user);

/* Refuses a formula that is estimated not to fit the memory. */
bool nq_sat_afford(const nq_sat_run *sat, const nq_measure *measure, nq_error *error);
bool nq_sat_afford_squares(const nq_sat_run *sat, uint64_t squares);

/* All the live squares, if their formula is within the limits. */
bool nq_sat_whole_domain(nq_sat_run *sat, nq_domain *domain, nq_error *error);

/* Whether rows have so much choice that solutions are likely to abound. */
bool nq_is_roomy(const nq_domain *domain);

/* One solver, loaded with the formula of one domain. It must not be moved. */
typedef struct nq_session {
    nq_sat_run *sat;
    nq_encoding encoding;
    nq_encoder encoder;
    nq_solver solver;
    nq_board board; /* the last solution */
    bool has_board;
    nq_sat_costs costs;
} nq_session;

/* End it even after a failure. */
bool nq_session_begin(nq_session *session, nq_sat_run *sat, const nq_domain *domain, uint64_t seed,
                      nq_solver_style style, nq_error *error);
void nq_session_end(nq_session *session);

/* Looks for a solution that its solver has not yet given, and checks it. */
bool nq_session_next(nq_session *session, uint64_t propagation_limit, nq_verdict *verdict);
