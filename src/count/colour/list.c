#include "count/colour/list.h"

typedef struct found {
    nq_diagonals diagonals;
    uint16_t set;
} found;

typedef NQ_VECTOR(found) findings;

static bool collect(void *user, const nq_cluster *cluster, nq_error *error)
{
    findings *all = user;
    if (!NQ_RESERVE(all, cluster->placements.count, error))
        return false;
    found *next = all->items + all->count;
    for (size_t i = 0; i < cluster->placements.count; i++) {
        nq_placement p = cluster->placements.items[i];
        next[i] = (found){cluster->fixed_diagonals | cluster->diagonals[p.pieces.left] |
                              cluster->diagonals[p.pieces.right],
                          p.set};
    }
    all->count += cluster->placements.count;
    return true;
}

static bool make_room(nq_list *list, size_t placements, size_t segments, nq_error *error)
{
    list->placements.count = list->segments.count = 0;
    return NQ_RESERVE(&list->placements, placements + NQ_LIST_SLACK, error) &&
           NQ_RESERVE(&list->segments, segments + 1, error);
}

/* `next` has a zero for each wanted set. */
static void sort_by_set(nq_list *list, const findings *all, size_t sets, uint32_t *next)
{
    for (size_t i = 0; i < all->count; i++)
        next[all->items[i].set]++;
    uint32_t end = 0;
    for (uint32_t set = 0; set < sets; set++) {
        uint32_t start = end;
        end += next[set];
        next[set] = start;
        if (end > start)
            list->segments.items[list->segments.count++] = (nq_segment){end, set};
    }
    list->placements.count = end;
    for (size_t i = 0; i < all->count; i++)
        if (all->items[i].set < sets)
            list->placements.items[next[all->items[i].set]++] = all->items[i].diagonals;
}

bool nq_list_make(nq_list *list, const nq_quarter *quarter, size_t sets, nq_cluster *cluster,
                  nq_budget *budget, nq_error *error)
{
    findings all = {0};
    uint32_t *next = NQ_NEW(uint32_t, quarter->wanted->count, error);
    bool ok = next && nq_quarter_visit(quarter, cluster, collect, &all, budget, error) &&
              make_room(list, all.count, sets, error);
    if (ok)
        sort_by_set(list, &all, sets, next);
    free(all.items);
    free(next);
    return ok;
}

void nq_list_release(nq_list *list)
{
    free(list->placements.items);
    free(list->segments.items);
}

bool nq_list_make_room(nq_list *list, const nq_list *whole, nq_error *error)
{
    return make_room(list, whole->placements.count, whole->segments.count, error);
}

bool nq_list_take_share(nq_list *list, const nq_list *whole, nq_share share, nq_error *error)
{
    if (!nq_list_make_room(list, whole, error))
        return false;
    size_t next = share.remainder;
    for (size_t i = 0; i < whole->segments.count; i++) {
        nq_segment segment = whole->segments.items[i];
        if (next >= segment.end)
            continue;
        for (; next < segment.end; next += share.shares)
            list->placements.items[list->placements.count++] = whole->placements.items[next];
        segment.end = (uint32_t)list->placements.count;
        list->segments.items[list->segments.count++] = segment;
    }
    return true;
}
