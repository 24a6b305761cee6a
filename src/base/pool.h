/* Runs a numbered list of jobs on threads, handing them out in order as threads come free. The
 * caller's thread is one of them. The first failure stops the rest. */
#pragma once

#include "base/budget.h"

typedef struct nq_pool nq_pool;

typedef struct nq_jobs {
    const char *phase; /* for progress reports; or NULL */
    size_t count;
    void *user;
    bool (*run)(void *user, nq_pool *pool, size_t job, int worker, nq_error *error);

    /* Optional. Called for each finished job, in order and one at a time. Workers then stay close
     * to the oldest job, which bounds the results that wait. */
    bool (*commit)(void *user, size_t job, nq_error *error);
} nq_jobs;

bool nq_pool_run(const nq_jobs *jobs, int threads, nq_budget *budget, nq_error *error);

/* At least one, and else no more of those wanted than fit into half of the memory. */
int nq_affordable_threads(int wanted, uint64_t bytes_each, const nq_budget *budget);

/* With `commit`, a job whose predecessors are all committed has the turn, and may deliver results
 * itself. */
bool nq_pool_has_turn(nq_pool *pool, size_t job);

/* Fails only when another job has. */
bool nq_pool_await_turn(nq_pool *pool, size_t job, nq_error *error);
