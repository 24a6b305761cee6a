#include "base/pool.h"

#include "base/alloc.h"

#include <pthread.h>

enum {
    LOOK_AHEAD_PER_THREAD = 8
};

struct nq_pool {
    const nq_jobs *jobs;
    nq_budget *budget;
    nq_error *error;
    size_t look_ahead;

    pthread_mutex_t lock; /* guards the error and all below */
    pthread_cond_t changed;
    int workers;
    size_t started, finished, committed;
    bool *is_finished;
};

static void fail_all(nq_pool *pool, const nq_error *error)
{
    if (nq_ok(pool->error))
        *pool->error = *error;
    pool->budget->cancelled = true;
}

static void finish(nq_pool *pool, size_t job, nq_error *error)
{
    const nq_jobs *jobs = pool->jobs;
    if (jobs->phase)
        nq_budget_report(pool->budget, jobs->phase, ++pool->finished, jobs->count);
    if (!jobs->commit)
        return;

    pool->is_finished[job] = true;

    while (nq_ok(pool->error) && pool->committed < jobs->count &&
           pool->is_finished[pool->committed]) {
        if (!jobs->commit(jobs->user, pool->committed, error))
            fail_all(pool, error);
        else
            pool->committed++;
    }
}

static void *work(void *argument)
{
    nq_pool *pool = argument;
    const nq_jobs *jobs = pool->jobs;
    nq_error error = {0};

    pthread_mutex_lock(&pool->lock);
    int worker = pool->workers++;
    while (nq_ok(pool->error) && pool->started < jobs->count) {
        if (jobs->commit && pool->started >= pool->committed + pool->look_ahead) {
            pthread_cond_wait(&pool->changed, &pool->lock);
            continue;
        }
        size_t job = pool->started++;
        pthread_mutex_unlock(&pool->lock);
        bool ok = nq_budget_check(pool->budget, &error) &&
                  jobs->run(jobs->user, pool, job, worker, &error);
        pthread_mutex_lock(&pool->lock);

        if (ok)
            finish(pool, job, &error);
        else
            fail_all(pool, &error);
        pthread_cond_broadcast(&pool->changed);
    }
    pthread_mutex_unlock(&pool->lock);
    return NULL;
}

bool nq_pool_run(const nq_jobs *jobs, int threads, nq_budget *budget, nq_error *error)
{
    nq_pool pool = {
        .jobs = jobs,
        .budget = budget,
        .error = error,
        .look_ahead = (size_t)threads * LOOK_AHEAD_PER_THREAD,
        .lock = PTHREAD_MUTEX_INITIALIZER,
        .changed = PTHREAD_COND_INITIALIZER,
        .is_finished = NQ_NEW(bool, jobs->commit ? jobs->count : 0, error),
    };
    pthread_t *helpers = NQ_NEW(pthread_t, threads, error);
    if (pool.is_finished && helpers) {
        if (jobs->phase)
            nq_budget_report(budget, jobs->phase, 0, jobs->count);

        /* A thread that cannot be had only makes the work slower. */
        size_t count = 0;
        while (count + 1 < NQ_MIN((size_t)threads, jobs->count) &&
               pthread_create(&helpers[count], NULL, work, &pool) == 0)
            count++;
        work(&pool);
        while (count > 0)
            pthread_join(helpers[--count], NULL);
        budget->cancelled = false;
    }
    pthread_cond_destroy(&pool.changed);
    pthread_mutex_destroy(&pool.lock);
    free(pool.is_finished);
    free(helpers);
    return nq_ok(error);
}

int nq_affordable_threads(int wanted, uint64_t bytes_each, const nq_budget *budget)
{
    uint64_t threads = (uint64_t)wanted;
    if (budget->memory_limit)
        threads = NQ_MIN(threads, budget->memory_limit / 2 / bytes_each);
    return (int)NQ_MAX(threads, 1);
}

bool nq_pool_has_turn(nq_pool *pool, size_t job)
{
    pthread_mutex_lock(&pool->lock);
    bool has_turn = pool->committed == job && nq_ok(pool->error);
    pthread_mutex_unlock(&pool->lock);
    return has_turn;
}

bool nq_pool_await_turn(nq_pool *pool, size_t job, nq_error *error)
{
    pthread_mutex_lock(&pool->lock);
    while (pool->committed != job && nq_ok(pool->error))
        pthread_cond_wait(&pool->changed, &pool->lock);
    if (!nq_ok(pool->error))
        *error = *pool->error;
    pthread_mutex_unlock(&pool->lock);
    return nq_ok(error);
}
