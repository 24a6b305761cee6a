/* The ways in which SAT is used, one for each task. */
#pragma once

#include "solve/run/jobs.h"
#include "solve/strategy/conquer.h"

/* Deliver up to the run's limit, or all in order; or count. They return as an nq_search_fn. */
bool nq_sat_find(nq_sat_run *sat);
bool nq_sat_enumerate(nq_sat_run *sat);

/* Proves the optimum of the run's result. */
bool nq_sat_optimise(nq_run *run);

/* Offers it a few greedy boards, and raises its floor by the rows that have no choice. */
bool nq_start_greedily(const nq_sat_run *sat);

/* Whether dominating boards with so many queens are best sought frame by frame; and that search,
 * which shows one board of each class under the symmetries that the run breaks. */
bool nq_is_for_frames(const nq_sat_run *sat, int queens);
nq_flow nq_sat_frames(nq_sat_run *sat, int queens, const nq_conquest *conquest, nq_error *error);

/* No frame has so few, so no board has. That takes no formula to see. */
bool nq_is_too_few_for_frames(const nq_sat_run *sat, int queens);

/* Whether widening offers lattices; and a few attempts on them, each of which shows one board or
 * none. Their limit is that of an attempt after so many failures. */
bool nq_has_lattices(const nq_instance *instance);
nq_flow nq_sat_lattices(nq_sat_run *sat, int queens, int failures, const nq_conquest *conquest,
                        nq_error *error);

/* Counts the solutions of one of the run's cubes. Threads may do so at the same time. */
bool nq_sat_count(nq_sat_run *sat, size_t cube, nq_uint128 *count, nq_error *error);

/* A hash of the user's solver, library, encodings, encoder and preprocessor; 0 if there is none. */
bool nq_sat_own_code(const nq_sat_run *sat, uint64_t *hash);

/* Cubes as the jobs of a count. */
extern const nq_job_engine nq_sat_jobs;
