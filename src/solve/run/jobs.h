/* A count as a numbered list of jobs, which threads, checkpoints and MPI ranks all share.
 *
 * An engine plans the jobs in whatever order suits it. The list steps through them by a stride, so
 * that any stretch of numbers is a fair sample, and the time so far foretells the time left. */
#pragma once

#include "solve/run/checkpoint.h"
#include "solve/run/run.h"

typedef struct nq_job_plan {
    void *state; /* the engine's own */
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
    bool (*plan)(nq_run *run, nq_job_plan *plan);
    bool (*run)(void *state, uint64_t job, nq_worker *worker, nq_uint128 *solutions,
                nq_error *error);
    void (*free_workspace)(void *workspace);
    void (*release_state)(void *state);
    bool counts_classes; /* under --fundamental; otherwise they are worked out from the total */
} nq_job_engine;

typedef struct nq_count_jobs {
    nq_run *run;
    nq_job_plan plan;
    uint64_t stride;
    nq_ledger ledger;
    nq_checkpoint checkpoint;
    uint64_t resumed; /* jobs that the checkpoint had */
    uint64_t next;    /* the first that no thread has had */
    nq_worker *workers;
    int worker_count;
} nq_count_jobs;

/* As many as were asked for; or else one for each core, as far as the memory goes. */
int nq_threads_to_count(const struct nq_engine *engine, const nq_run *run);

/* Refuses a count whose workers, all at once, will not fit the memory. */
bool nq_afford_workers(const struct nq_engine *engine, const nq_run *run, int workers,
                       nq_error *error);

/* Plans the jobs of the run's engine and opens the checkpoint. Release it even after a failure. */
bool nq_count_jobs_init(nq_count_jobs *jobs, nq_run *run, int workers);
void nq_count_jobs_release(nq_count_jobs *jobs);

uint64_t nq_count_jobs_fingerprint(const nq_count_jobs *jobs);

/* Each worker may run a job at the same time. */
bool nq_count_jobs_run(nq_count_jobs *jobs, uint64_t job, int worker, nq_uint128 *solutions,
                       nq_error *error);
bool nq_count_jobs_record(nq_count_jobs *jobs, uint64_t job, nq_uint128 solutions, nq_error *error);

/* Saves the checkpoint, even after a failure, and gives a run the statistics and the count. A
 * finished count that cannot be saved is still the result, with its `checkpoint_error`. */
bool nq_count_jobs_conclude(nq_count_jobs *jobs, nq_run *run);

/* All of that, on threads: an engine's `search`. */
bool nq_count_by_jobs(nq_run *run);
