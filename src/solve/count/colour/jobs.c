/* The colour counter as a job engine: a job is some tiles, each counted in one of two ways. */
#include "solve/count/colour/tile.h"

bool nq_count_tile(const nq_tile *tile, nq_colour_tuning tuning, nq_worker *worker,
                   nq_uint128 *solutions, nq_error *error)
{
    if (!worker->workspace)
        worker->workspace = NQ_NEW(nq_tile_work, 1, error);
    nq_tile_work *work = worker->workspace;
    if (!work)
        return false;
    work->tile = tile;
    work->tuning = tuning;
    work->kernel = worker->kernel->colour;
    work->matchers[NQ_LIGHT].kernel = work->matchers[NQ_HEAVY].kernel = work->kernel;
    work->budget = worker->budget;
    work->error = error;
    work->solutions = work->cluster.visited = 0;

    bool ok =
        nq_work_begin(work) && (tuning.searches ? nq_search_heavy(work) : nq_weigh_heavy(work));
    nq_work_end(work);
    *solutions += work->solutions;
    worker->nodes += work->cluster.visited;
    return ok;
}

static bool run_job(void *state, uint64_t job, nq_worker *worker, nq_uint128 *solutions,
                    nq_error *error)
{
    const nq_colour_plan *plan = state;
    for (uint64_t index = job; index < plan->tiles; index += plan->jobs) {
        nq_tile tile = nq_colour_plan_tile(plan, index);
        if (!nq_count_tile(&tile, nq_colour_tuning_for(tile.family), worker, solutions, error))
            return false;
    }
    return true;
}

static void free_workspace(void *workspace)
{
    nq_tile_work *work = workspace;
    free(work->cluster.placements.items);
    nq_tagged_release(&work->collected);
    nq_matcher_release(&work->matchers[NQ_LIGHT]);
    nq_matcher_release(&work->matchers[NQ_HEAVY]);
    free(work->room_for_table.items);
    free(work->room_for_weights.items);
    nq_pair_search_release(&work->search);
    free(work);
}

const nq_job_engine nq_colour_jobs = {
    .state_size = sizeof(nq_colour_plan),
    .plan = nq_colour_plan_jobs,
    .release_state = nq_colour_plan_release,
    .run = run_job,
    .free_workspace = free_workspace,
};
