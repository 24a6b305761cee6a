#include "solve/count/join.h"
#include "solve/run/engine.h"

typedef struct counting {
    nq_join join;
    const nq_join_kernel *kernel;
    nq_budget *budget;
} counting;

static bool plan_jobs(nq_run *run, nq_job_plan *plan)
{
    int n = run->instance->n;
    counting *c = plan->state = NQ_NEW(counting, 1, run->error);
    if (!c || !nq_join_init(&c->join, n, nq_join_split_for(n), run->error))
        return false;
    c->kernel = nq_kernel_of(run->settings)->join;
    c->budget = run->budget;
    plan->jobs = nq_join_jobs(&c->join);
    plan->hash = nq_join_hash(&c->join);
    return true;
}

static bool run_job(void *state, uint64_t job, nq_worker *worker, nq_uint128 *solutions,
                    nq_error *error)
{
    const counting *c = state;
    if (!worker->workspace)
        worker->workspace = nq_join_workspace_new(c->kernel, error);
    nq_tally tally = {0, 0};
    bool ok = worker->workspace &&
              nq_join_run(&c->join, job, worker->workspace, &tally, c->budget, error);
    *solutions = tally.solutions;
    worker->nodes += tally.nodes;
    return ok;
}

static void free_workspace(void *workspace)
{
    nq_join_workspace_free(workspace);
}

static void free_state(void *state)
{
    nq_join_release(&((counting *)state)->join);
    free(state);
}

static const nq_job_engine jobs = {plan_jobs, run_job, free_workspace, free_state,
                                   .counts_classes = false};

const nq_engine nq_join_engine = {
    .label = {"join", "counts the empty board by matching its halves, up to N=27"},
    .abilities = NQ_COUNTS | NQ_REFUTES | NQ_HAS_KERNELS,
    .most_rows = NQ_JOIN_LIMIT,
    .fastest_from = 17,
    .bytes_per_thread = nq_join_bytes,
    .search = nq_count_by_jobs,
    .jobs = &jobs,
};
