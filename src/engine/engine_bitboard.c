#include "base/pool.h"
#include "engine/engine.h"
#include "search/bitboard.h"
#include "search/symmetric.h"

typedef struct worker {
    void *workspace;
    nq_uint128 solutions;
    uint64_t nodes;
} worker;

typedef struct counting {
    nq_bitboard counter;
    const nq_kernel *kernel;
    nq_budget *budget;
    worker *workers;
} counting;

static bool run_job(void *user, nq_pool *pool, size_t job, int index, nq_error *error)
{
    (void)pool;
    const counting *c = user;
    worker *w = &c->workers[index];
    if (!w->workspace)
        w->workspace = nq_alloc(1, c->kernel->workspace_size, error);

    nq_tally tally;
    if (!w->workspace ||
        !nq_bitboard_run(&c->counter, job, c->kernel, w->workspace, &tally, c->budget, error))
        return false;
    w->solutions += tally.solutions;
    w->nodes += tally.nodes;
    return true;
}

static bool search(nq_run *run)
{
    int threads = nq_thread_count(run->settings);
    counting c = {
        .kernel = run->settings->kernel ? run->settings->kernel : nq_kernel_at(0),
        .budget = run->budget,
        .workers = NQ_NEW(worker, threads, run->error),
    };
    bool ok = c.workers && nq_bitboard_init(&c.counter, run->instance, run->error);
    nq_jobs jobs = {"counting", nq_bitboard_jobs(&c.counter), &c, run_job, NULL};
    ok = ok && nq_pool_run(&jobs, threads, run->budget, run->error);

    nq_result_add(run->result, "jobs", (double)jobs.count);
    for (int i = 0; c.workers && i < threads; i++) {
        run->found += c.workers[i].solutions;
        nq_result_add(run->result, "nodes", (double)c.workers[i].nodes);
        free(c.workers[i].workspace);
    }
    free(c.workers);
    nq_bitboard_release(&c.counter);
    return ok && (!run->settings->fundamental ||
                  nq_count_classes(run->instance, &run->found, run->budget, run->error));
}

static bool accepts(const nq_instance *instance, nq_error *error)
{
    return instance->n <= NQ_MASK_BITS ||
           NQ_FAIL(error, NQ_ERROR_LIMIT,
                   "--engine bitboard is limited to %d rows; mrv and sat take more", NQ_MASK_BITS);
}

const nq_engine nq_bitboard_engine = {
    .label = {"bitboard", "counts by backtracking on vectors of bit masks, up to N=32"},
    .is_counter = true,
    .accepts = accepts,
    .search = search,
};
