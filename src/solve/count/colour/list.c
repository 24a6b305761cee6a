#include "solve/count/colour/list.h"

#include <assert.h>

typedef struct collector {
    nq_tagged *all;
    nq_tagging tagging;
} collector;

static bool collect(void *user, const nq_cluster *cluster, nq_error *error)
{
    nq_tagged *all = ((collector *)user)->all;
    nq_tagging tagging = ((collector *)user)->tagging;
    size_t count = cluster->placements.count;
    if (!NQ_RESERVE(&all->placements, count, error) || !NQ_RESERVE(&all->tags, count, error))
        return false;
    size_t next = all->placements.count;
    for (size_t i = 0; i < count; i++) {
        nq_placement placement = cluster->placements.items[i];
        all->placements.items[next] = nq_diagonals_of(cluster, placement);
        all->tags.items[next] = tagging.base + placement.set * tagging.stride;
        next += placement.set < tagging.sets;
    }
    all->placements.count = all->tags.count = next;
    return true;
}

bool nq_collect(nq_tagged *all, const nq_quarter *quarter, nq_tagging tagging, nq_cluster *cluster,
                nq_budget *budget, nq_error *error)
{
    return nq_quarter_visit(quarter, cluster, collect, &(collector){all, tagging}, budget, error);
}

bool nq_tagged_reset(nq_tagged *all, size_t count, nq_error *error)
{
    all->placements.count = all->tags.count = 0;
    return NQ_RESERVE(&all->placements, count + NQ_LIST_SLACK, error) &&
           NQ_RESERVE(&all->tags, count, error);
}

void nq_tagged_release(nq_tagged *all)
{
    free(all->placements.items);
    free(all->tags.items);
}

bool nq_list_reset(nq_list *list, size_t count, nq_error *error)
{
    list->placements.count = 0;
    return NQ_RESERVE(&list->placements, count + NQ_LIST_SLACK, error);
}

typedef struct lane {
    uint32_t length, set;
} lane;

static int by_falling_length(const void *left, const void *right)
{
    uint32_t a = ((const lane *)left)->length;
    uint32_t b = ((const lane *)right)->length;
    return (a < b) - (a > b);
}

bool nq_list_make(nq_list *list, const nq_tagged *all, size_t sets, uint16_t *set_of,
                  nq_error *error)
{
    assert(sets <= NQ_MOST_SETS);
    size_t count = all->placements.count;
    if (!nq_list_reset(list, count, error))
        return false;
    uint32_t next[NQ_MOST_SETS] = {0}; /* by set */
    for (size_t i = 0; i < count; i++)
        next[all->tags.items[i]]++;
    lane lanes[NQ_MOST_SETS];
    for (uint32_t set = 0; set < sets; set++)
        lanes[set] = (lane){next[set], set};
    nq_sort(lanes, sets, sizeof *lanes, by_falling_length);

    list->lanes = sets;
    list->starts[0] = 0;
    for (size_t i = 0; i < sets; i++) {
        set_of[i] = (uint16_t)lanes[i].set;
        next[lanes[i].set] = list->starts[i];
        list->starts[i + 1] = list->starts[i] + lanes[i].length;
    }
    for (size_t i = 0; i < count; i++)
        list->placements.items[next[all->tags.items[i]]++] = all->placements.items[i];
    list->placements.count = count;
    return true;
}
