#include "count/join.h"
#include "run/engine.h"

typedef struct counting {
    nq_join join;
    const nq_join_kernel *kernel;
    nq_budget *budget;
} counting;

bool nq_join_afford(int n, int workers, const nq_budget *budget, nq_error *error)
{
    char what[64];
    snprintf(what, sizeof what, "--engine join on %d thread%s", workers, workers == 1 ? "" : "s");
    return nq_budget_afford(budget, (uint64_t)workers * nq_join_bytes(n), what, error);
}

static bool plan_jobs(nq_run *run, int workers, nq_job_plan *plan)
{
    int n = run->instance->n;
    counting *c = plan->state = NQ_NEW(counting, 1, run->error);
    if (!c || !nq_join_afford(n, workers, run->budget, run->error) ||
        !nq_join_init(&c->join, n, nq_join_split_for(n), run->error))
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

static bool accepts(const nq_instance *instance, nq_error *error)
{
    if (nq_instance_has_givens(instance) || instance->toroidal)
        return NQ_FAIL(error, NQ_ERROR_USAGE,
                       "--engine join counts only the empty board, with no givens and no torus; "
                       "use --engine bitboard");
    return instance->n <= NQ_JOIN_LIMIT ||
           NQ_FAIL(error, NQ_ERROR_LIMIT, "--engine join is limited to %d rows; bitboard takes %d",
                   NQ_JOIN_LIMIT, NQ_MASK_BITS);
}

static const nq_job_engine jobs = {plan_jobs, run_job, free_workspace, free_state};

const nq_engine nq_join_engine = {
    .label = {"join", "counts the empty board by matching its halves, up to N=27"},
    .reach = NQ_ONLY_COUNTS,
    .accepts = accepts,
    .search = nq_count_by_jobs,
    .jobs = &jobs,
};
