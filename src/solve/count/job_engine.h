/* What a counter is: a plan of numbered jobs, and a way to run one in a thread's workspace. */
#pragma once

#include "base/number.h"
#include "solve/count/kernel.h"

typedef struct nq_job_plan {
    const nq_instance *instance;
    struct nq_run *run;   /* for an engine that needs more than the instance */
    void *state;          /* the engine's own */
    uint64_t stored_hash; /* of the plan that began this count, where a checkpoint has one; or 0 */

    /* What the engine fills in. */
    uint64_t jobs;
    uint64_t hash; /* changes with what any job means */
    uint64_t code; /* a hash of the user's own code that does the jobs; 0 if there is none */
} nq_job_plan;

/* One thread's room, and what it has done. */
typedef struct nq_worker {
    const nq_kernel *kernel;
    nq_budget *budget;
    void *workspace; /* the engine's own, made by its first job */
    uint64_t nodes;
} nq_worker;

typedef struct nq_job_engine {
    size_t state_size;

    /* The state is all zero at first, and is released even after a failure. */
    bool (*plan)(nq_job_plan *plan, nq_error *error);
    void (*release_state)(void *state);

    /* `solutions` is 0 at first. The workspace is freed even after a failure. */
    bool (*run)(void *state, uint64_t job, nq_worker *worker, nq_uint128 *solutions,
                nq_error *error);
    void (*free_workspace)(void *workspace);
    bool counts_classes; /* under --fundamental; otherwise they are worked out from the total */
} nq_job_engine;

extern const nq_job_engine nq_bitboard_jobs, nq_join_jobs, nq_colour_jobs, nq_sparse_jobs;

/* Turns the number of all solutions into the number of symmetry classes, for what `sparse` takes.
 */
bool nq_count_classes(const nq_instance *instance, nq_uint128 *count, nq_budget *budget,
                      nq_error *error);
