/* The counters as engines. Each is a plan of jobs, and a way to run one in a thread's workspace. */
#include "solve/count/bitboard.h"
#include "solve/count/colour/tile.h"
#include "solve/count/join.h"
#include "solve/run/engine.h"

static bool plan_bitboard(nq_run *run, nq_job_plan *plan)
{
    if (!nq_bitboard_init(plan->state, run->instance, run->error))
        return false;
    plan->jobs = nq_bitboard_jobs(plan->state);
    plan->hash = nq_bitboard_hash(plan->state);
    return true;
}

static bool run_bitboard(void *state, uint64_t job, nq_worker *worker, nq_uint128 *solutions,
                         nq_error *error)
{
    if (!worker->workspace)
        worker->workspace = nq_alloc(1, worker->kernel->workspace_size, error);
    if (!worker->workspace)
        return false;
    nq_tally tally = {0};
    bool ok = nq_bitboard_run(state, job, worker->kernel, worker->workspace, &tally, worker->budget,
                              error);
    *solutions = tally.solutions;
    worker->nodes += tally.nodes;
    return ok;
}

static void release_bitboard(void *state)
{
    nq_bitboard_release(state);
}

const nq_engine nq_bitboard_engine = {
    .label = {"bitboard", "counts by backtracking on vectors of bit masks, up to N=32"},
    .abilities = NQ_COUNTS | NQ_HAS_JOBS | NQ_REFUTES | NQ_TAKES_GIVENS | NQ_HAS_KERNELS,
    .rules = NQ_RULE_TORUS,
    .most_rows = NQ_MASK_BITS,
    .search = nq_count_by_jobs,
    .jobs = &(const nq_job_engine){.state_size = sizeof(nq_bitboard),
                                   .plan = plan_bitboard,
                                   .run = run_bitboard,
                                   .free_workspace = free,
                                   .release_state = release_bitboard},
};

static bool plan_join(nq_run *run, nq_job_plan *plan)
{
    int n = run->instance->n;
    if (!nq_join_init(plan->state, n, nq_join_split_for(n), run->error))
        return false;
    plan->jobs = nq_join_jobs(plan->state);
    plan->hash = nq_join_hash(plan->state);
    return true;
}

static bool run_join(void *state, uint64_t job, nq_worker *worker, nq_uint128 *solutions,
                     nq_error *error)
{
    if (!worker->workspace)
        worker->workspace = nq_join_workspace_new(worker->kernel->join, error);
    if (!worker->workspace)
        return false;
    nq_tally tally = {0};
    bool ok = nq_join_run(state, job, worker->workspace, &tally, worker->budget, error);
    *solutions = tally.solutions;
    worker->nodes += tally.nodes;
    return ok;
}

static void free_join_workspace(void *workspace)
{
    nq_join_workspace_free(workspace);
}

static void release_join(void *state)
{
    nq_join_release(state);
}

const nq_engine nq_join_engine = {
    .label = {"join", "counts the empty board by matching its halves, up to N=27"},
    .abilities = NQ_COUNTS | NQ_HAS_JOBS | NQ_REFUTES | NQ_HAS_KERNELS,
    .most_rows = NQ_JOIN_LIMIT,
    .bytes_per_thread = nq_join_bytes,
    .search = nq_count_by_jobs,
    .jobs = &(const nq_job_engine){.state_size = sizeof(nq_join),
                                   .plan = plan_join,
                                   .run = run_join,
                                   .free_workspace = free_join_workspace,
                                   .release_state = release_join},
};

static bool plan_colour(nq_run *run, nq_job_plan *plan)
{
    nq_colour_plan *tiles = plan->state;
    if (!nq_colour_plan_init(tiles, run->instance->n, run->error))
        return false;
    plan->jobs = tiles->jobs;
    plan->hash = nq_colour_plan_hash(tiles);
    return true;
}

static bool run_colour(void *state, uint64_t job, nq_worker *worker, nq_uint128 *solutions,
                       nq_error *error)
{
    const nq_colour_plan *plan = state;
    if (!worker->workspace)
        worker->workspace = nq_colour_workspace_new(worker->kernel->colour, error);
    if (!worker->workspace)
        return false;
    *solutions = 0;
    for (uint64_t index = job; index < plan->tiles; index += plan->jobs) {
        nq_tile tile = nq_colour_plan_tile(plan, index);
        nq_tile_count count;
        if (!nq_count_tile(&tile, nq_colour_tuning_for(tile.family), worker->workspace, &count,
                           worker->budget, error))
            return false;
        *solutions += count.solutions;
        worker->nodes += count.nodes;
    }
    return true;
}

static void free_colour_workspace(void *workspace)
{
    nq_colour_workspace_free(workspace);
}

static void release_colour(void *state)
{
    nq_colour_plan_release(state);
}

const nq_engine nq_colour_engine = {
    .label = {"colour", "counts the empty board one colour of squares at a time, up to N=32"},
    .other_spelling = "color",
    .abilities = NQ_COUNTS | NQ_HAS_JOBS | NQ_REFUTES | NQ_HAS_KERNELS,
    .most_rows = NQ_COLOUR_LIMIT,
    .bytes_per_thread = nq_colour_bytes,
    .search = nq_count_by_jobs,
    .jobs = &(const nq_job_engine){.state_size = sizeof(nq_colour_plan),
                                   .plan = plan_colour,
                                   .run = run_colour,
                                   .free_workspace = free_colour_workspace,
                                   .release_state = release_colour},
};
