#include "solve/count/bitboard.h"
#include "solve/run/engine.h"

typedef struct counting {
    nq_bitboard counter;
    const nq_kernel *kernel;
    nq_budget *budget;
} counting;

static bool plan_jobs(nq_run *run, nq_job_plan *plan)
{
    counting *c = plan->state = NQ_NEW(counting, 1, run->error);
    if (!c || !nq_bitboard_init(&c->counter, run->instance, run->error))
        return false;
    c->kernel = nq_kernel_of(run->settings);
    c->budget = run->budget;
    plan->jobs = nq_bitboard_jobs(&c->counter);
    plan->hash = nq_bitboard_hash(&c->counter);
    return true;
}

static bool run_job(void *state, uint64_t job, nq_worker *worker, nq_uint128 *solutions,
                    nq_error *error)
{
    const counting *c = state;
    if (!worker->workspace)
        worker->workspace = nq_alloc(1, c->kernel->workspace_size, error);
    nq_tally tally = {0, 0};
    bool ok = worker->workspace && nq_bitboard_run(&c->counter, job, c->kernel, worker->workspace,
                                                   &tally, c->budget, error);
    *solutions = tally.solutions;
    worker->nodes += tally.nodes;
    return ok;
}

static void free_state(void *state)
{
    nq_bitboard_release(&((counting *)state)->counter);
    free(state);
}

static const nq_job_engine jobs = {plan_jobs, run_job, free, free_state, .counts_classes = false};

const nq_engine nq_bitboard_engine = {
    .label = {"bitboard", "counts by backtracking on vectors of bit masks, up to N=32"},
    .abilities = NQ_COUNTS | NQ_REFUTES | NQ_TAKES_GIVENS | NQ_HAS_KERNELS,
    .rules = NQ_RULE_TORUS,
    .most_rows = NQ_MASK_BITS,
    .fastest_from = 1,
    .search = nq_count_by_jobs,
    .jobs = &jobs,
};
