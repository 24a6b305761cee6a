/* A count as a numbered list of jobs, which threads, checkpoints and MPI ranks all share.
 *
 * An engine plans the jobs in whatever order suits it. The list steps through them by a stride, so
 * that any stretch of numbers is a fair sample, and the time so far foretells the time left. */
#pragma once

#include "solve/count/job_engine.h"
#include "solve/run/checkpoint.h"
#include "solve/run/run.h"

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
