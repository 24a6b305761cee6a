/* What the SAT strategies of one run share: the encoding, the solver, and the costs so far. */
#pragma once

#include "solve/formula/cubes.h"
#include "solve/run/run.h"
#include "solve/strategy/session.h"

#include <pthread.h>

typedef struct nq_sat_run {
    nq_run *run;
    nq_encoding encoding;
    nq_solver_setup solver;
    nq_openings openings;
    nq_domain root; /* To list or count: all the free squares, */
    nq_cubes cubes; /* and the parts that they are first split into. */
    nq_cnf own_implied;
    uint64_t selecting; /* the identities by which the diagonals are chosen first; or 0 */

    /* The symmetries whose images of a model are solutions that the formula hides. */
    nq_group hidden;
    nq_group folded; /* Those by which a count is folded (fold.h), with no help from the formula. */

    /* The sessions on the whole board or a random part of it. All others are on cubes. */
    uint64_t attempts;
    bool was_widened;

    pthread_mutex_t lock; /* guards the costs and the version */
    nq_version_text version;
    nq_sat_costs costs;
} nq_sat_run;

/* End it even after a failure; that adds its costs to the run's result, if there is one. */
bool nq_sat_begin(nq_sat_run *sat, nq_run *run);
void nq_sat_end(nq_sat_run *sat);

/* Has a count folded, if the settings leave the symmetries to us. */
bool nq_sat_fold(nq_sat_run *sat);

/* All the free squares, if their formula is within the limits. */
bool nq_sat_whole_domain(nq_sat_run *sat, nq_domain *domain, nq_error *error);

/* A session of this run, on any thread. Close it even after a failure. */
bool nq_sat_open(nq_sat_run *sat, nq_session *session, const nq_domain *domain, uint64_t seed,
                 nq_solver_style style, nq_error *error);
void nq_sat_close(nq_sat_run *sat, nq_session *session);

/* For work that is done ahead of need: its costs are kept apart, and charged if it is used. */
void nq_sat_close_apart(nq_sat_run *sat, nq_session *session, nq_sat_costs *costs);
void nq_sat_charge(nq_sat_run *sat, const nq_sat_costs *costs);

/* Whether the solver and the settings allow for it. */
bool nq_may_widen(const nq_sat_run *sat);
bool nq_may_make_cubes(const nq_sat_run *sat);

/* Whether rows have so much choice that solutions are likely to abound. */
bool nq_is_roomy(const nq_domain *domain);
