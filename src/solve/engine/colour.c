#include "solve/count/colour/tile.h"
#include "solve/run/engine.h"

typedef struct counting {
    nq_colour_plan plan;
    const nq_colour_kernel *kernel;
    nq_budget *budget;
} counting;

static bool plan_jobs(nq_run *run, nq_job_plan *plan)
{
    counting *c = plan->state = NQ_NEW(counting, 1, run->error);
    if (!c || !nq_colour_plan_init(&c->plan, run->instance->n, run->error))
        return false;
    c->kernel = nq_kernel_of(run->settings)->colour;
    c->budget = run->budget;
    plan->jobs = c->plan.jobs;
    plan->hash = nq_colour_plan_hash(&c->plan);
    return true;
}

static bool run_job(void *state, uint64_t job, nq_worker *worker, nq_uint128 *solutions,
                    nq_error *error)
{
    const counting *c = state;
    if (!worker->workspace)
        worker->workspace = nq_colour_workspace_new(c->kernel, error);
    bool ok = worker->workspace != NULL;
    *solutions = 0;
    for (uint64_t index = job; ok && index < c->plan.tiles; index += c->plan.jobs) {
        nq_tile tile = nq_colour_plan_tile(&c->plan, index);
        nq_tile_count count;
        ok = nq_count_tile(&tile, nq_colour_tuning_for(tile.family), worker->workspace, &count,
                           c->budget, error);
        *solutions += count.solutions;
        worker->nodes += count.nodes;
    }
    return ok;
}

static void free_workspace(void *workspace)
{
    nq_colour_workspace_free(workspace);
}

static void free_state(void *state)
{
    nq_colour_plan_release(&((counting *)state)->plan);
    free(state);
}

static const nq_job_engine jobs = {plan_jobs, run_job, free_workspace, free_state,
                                   .counts_classes = false};

const nq_engine nq_colour_engine = {
    .label = {"colour", "counts the empty board one colour of squares at a time, up to N=32"},
    .other_spelling = "color",
    .abilities = NQ_COUNTS | NQ_REFUTES | NQ_HAS_KERNELS,
    .most_rows = NQ_COLOUR_LIMIT,
    .fastest_from = 16,
    .bytes_per_thread = nq_colour_bytes,
    .search = nq_count_by_jobs,
    .jobs = &jobs,
};
