#include "solve/count/colour/tile.h"

#include "solve/count/colour/heavy.h"

nq_colour_tuning nq_colour_tuning_for(const nq_family *family)
{
    size_t enough_hits = (size_t)(nq_colour_bytes(family->n) / 4 / sizeof(uint32_t));
    return (nq_colour_tuning){NQ_MOST_LOOSE_ROWS, NQ_WEIGHT_BITS, nq_is_searched(family),
                              enough_hits};
}

uint64_t nq_colour_bytes(int n)
{
    static const struct {
        int largest_n, megabytes;
    } measured[] = {{16, 8}, {18, 24}, {20, 64}, {22, 120}, {26, 400}, {NQ_COLOUR_LIMIT, 900}};
    size_t i = 0;
    while (measured[i].largest_n < n)
        i++;
    return (uint64_t)measured[i].megabytes << 20;
}

nq_colour_workspace *nq_colour_workspace_new(const nq_colour_kernel *kernel, nq_error *error)
{
    nq_colour_workspace *w = NQ_NEW(nq_colour_workspace, 1, error);
    if (w)
        w->kernel = w->matchers[NQ_LIGHT].kernel = w->matchers[NQ_HEAVY].kernel = kernel;
    return w;
}

void nq_colour_workspace_free(nq_colour_workspace *workspace)
{
    if (workspace) {
        free(workspace->cluster.placements.items);
        nq_tagged_release(&workspace->collected);
        nq_matcher_release(&workspace->matchers[NQ_LIGHT]);
        nq_matcher_release(&workspace->matchers[NQ_HEAVY]);
        free(workspace->room_for_table.items);
        free(workspace->room_for_weights.items);
        nq_pair_search_release(&workspace->search);
    }
    free(workspace);
}

bool nq_count_tile(const nq_tile *tile, nq_colour_tuning tuning, nq_colour_workspace *workspace,
                   nq_tile_count *count, nq_budget *budget, nq_error *error)
{
    nq_tile_work work = {
        .tile = tile, .tuning = tuning, .room = workspace, .budget = budget, .error = error};
    workspace->cluster.visited = 0;
    bool ok =
        nq_work_begin(&work) && (tuning.searches ? nq_search_heavy(&work) : nq_weigh_heavy(&work));
    nq_work_release(&work);
    *count = (nq_tile_count){work.solutions, workspace->cluster.visited};
    return ok;
}
