#include "solve/count/colour/match.h"

#include <assert.h>

#define NO_CLUSTER UINT64_MAX

void nq_matcher_release(nq_matcher *matcher)
{
    for (size_t i = 0; i < NQ_LENGTH(matcher->lists); i++)
        free(matcher->lists[i].placements.items);
    free(matcher->scratch.items);
}

bool nq_matcher_take(nq_matcher *matcher, const nq_tagged *all, const uint8_t *factors, size_t sets,
                     nq_error *error)
{
    nq_lane_sets *lanes = &matcher->lanes;
    if (!nq_list_make(&matcher->lists[0], all, sets, lanes->sets, error))
        return false;
    lanes->count = sets;
    for (size_t lane = 0; lane < sets; lane++)
        lanes->factors[lane] = factors[lanes->sets[lane]];
    for (size_t lane = sets; lane % NQ_WIDEST_VECTOR != 0; lane++)
        lanes->factors[lane] = lanes->sets[lane] = 0;
    return NQ_RESERVE(&matcher->scratch,
                      matcher->kernel->scratch_size(&matcher->lists[0]) + NQ_CACHE_LINE, error);
}

static void *scratch_of(const nq_matcher *m)
{
    return nq_line_aligned(m->scratch.items);
}

/* The lists for the queens that this cluster shares with the one before are still there. */
static const nq_list *sift_for(nq_matcher *m, const nq_quarter *quarter, uint64_t cluster,
                               uint64_t previous, nq_error *error)
{
    bool is_shared = previous != NO_CLUSTER;
    nq_list *list = m->lists;
    for (int row = 0; row < quarter->fixed_rows; row++, list++) {
        uint32_t column = nq_fixed_column((uint32_t)cluster, row);
        is_shared = is_shared && column == nq_fixed_column((uint32_t)previous, row);
        if (is_shared)
            continue;
        if (!nq_list_reset(list + 1, list->placements.count, error))
            return NULL;
        m->kernel->sift(list, quarter->squares[row][column], list + 1, scratch_of(m));
    }
    return list;
}

/* Each script's passage holds the paragraph that it has come to. */
static uint64_t cluster_of(const nq_passage *passage)
{
    size_t count = passage->script->paragraphs.count;
    bool is_over = count == 0 || passage->paragraph == passage->script->paragraphs.items + count;
    return is_over ? NO_CLUSTER : passage->paragraph->fixed_columns;
}

bool nq_match_scripts(nq_matcher *matcher, nq_passage *all, size_t count, nq_table *table,
                      nq_budget *budget, nq_error *error)
{
    for (size_t i = 0; i < count; i++)
        all[i].paragraph = all[i].script->paragraphs.items;
    for (uint64_t previous = NO_CLUSTER;;) {
        uint64_t cluster = NO_CLUSTER;
        for (size_t i = 0; i < count; i++)
            cluster = NQ_MIN(cluster, cluster_of(&all[i]));
        if (cluster == NO_CLUSTER)
            return true;

        nq_passage due[NQ_LARGEST_BATCH];
        size_t due_count = 0;
        for (size_t i = 0; i < count; i++)
            if (cluster_of(&all[i]) == cluster) {
                due[due_count++] = all[i];
                all[i].paragraph++;
            }
        assert(due_count > 0);
        const nq_list *list = sift_for(matcher, &all[0].script->quarter, cluster, previous, error);
        if (!list || !nq_budget_check(budget, error))
            return false;
        if (table)
            matcher->kernel->tally(list, due->script, due->paragraph, table, scratch_of(matcher));
        else
            matcher->kernel->weigh(list, due, due_count, scratch_of(matcher));
        previous = cluster;
    }
}
