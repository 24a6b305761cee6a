#include "count/colour/match.h"

enum {
    CLUSTERS_PER_CHECK = 256
};

#define NO_CLUSTER UINT64_MAX

void nq_matcher_release(nq_matcher *matcher)
{
    for (size_t i = 0; i < NQ_MOST_FIXED_ROWS; i++)
        nq_list_release(&matcher->sifted[i]);
    free(matcher->scratch.items);
}

/* Scripts of a batch with the same fixed rows, and how far each has been read. */
typedef struct readers {
    const nq_script *const *scripts;
    nq_table *tables;
    size_t count, next[NQ_LARGEST_BATCH];
} readers;

static uint32_t column_of(uint64_t fixed_columns, int row)
{
    return fixed_columns >> 4 * (NQ_MOST_FIXED_ROWS - 1 - row) & 15;
}

static uint64_t next_cluster_of(const readers *r, size_t i)
{
    const nq_script *script = r->scripts[i];
    if (r->next[i] == script->paragraphs.count)
        return NO_CLUSTER;
    return script->paragraphs.items[r->next[i]].fixed_columns;
}

static uint64_t next_cluster(const readers *r)
{
    uint64_t cluster = NO_CLUSTER;
    for (size_t i = 0; i < r->count; i++)
        cluster = NQ_MIN(cluster, next_cluster_of(r, i));
    return cluster;
}

/* The lists for the queens that this cluster shares with the one before are still there. */
static const nq_list *sift_for(nq_matcher *m, const nq_list *list, const nq_quarter *quarter,
                               uint64_t cluster, uint64_t previous, nq_error *error)
{
    bool is_shared = previous != NO_CLUSTER;
    for (int row = 0; row < quarter->fixed_rows; list = &m->sifted[row++]) {
        is_shared = is_shared && column_of(cluster, row) == column_of(previous, row);
        if (is_shared)
            continue;
        if (!nq_list_make_room(&m->sifted[row], list, error))
            return NULL;
        m->kernel->sift(list, quarter->squares[row][column_of(cluster, row)], &m->sifted[row],
                        m->scratch.items);
    }
    return list;
}

/* Returns how many of the scripts have the cluster. */
static size_t read_cluster(readers *r, uint64_t cluster, nq_errand *errands)
{
    size_t count = 0;
    for (size_t i = 0; i < r->count; i++)
        if (next_cluster_of(r, i) == cluster) {
            const nq_script *script = r->scripts[i];
            uint32_t start = script->paragraphs.items[r->next[i]++].start;
            errands[count++] = (nq_errand){script->words.items + start, &r->tables[i]};
        }
    return count;
}

static bool match_clusters(nq_matcher *m, const nq_list *list, readers *r, nq_share clusters,
                           nq_use use, nq_budget *budget, nq_error *error)
{
    uint64_t previous = NO_CLUSTER;
    for (size_t i = 0;; i++) {
        uint64_t cluster = next_cluster(r);
        if (cluster == NO_CLUSTER)
            return true;
        if (i % CLUSTERS_PER_CHECK == 0 && !nq_budget_check(budget, error))
            return false;
        nq_errand errands[NQ_LARGEST_BATCH];
        size_t count = read_cluster(r, cluster, errands);
        if (i % clusters.shares != clusters.remainder)
            continue;
        const nq_list *sifted =
            sift_for(m, list, &r->scripts[0]->quarter, cluster, previous, error);
        if (!sifted)
            return false;
        if (sifted->placements.count > 0)
            m->kernel->pair(sifted, use, errands, count, m->scratch.items);
        previous = cluster;
    }
}

bool nq_match(nq_matcher *matcher, const nq_list *list, const nq_batch *batch, nq_share clusters,
              nq_use use, nq_budget *budget, nq_error *error)
{
    bool ok = NQ_RESERVE(&matcher->scratch, matcher->kernel->scratch_size(list), error);
    for (size_t first = 0; ok && first < batch->count;) {
        readers r = {batch->scripts + first, batch->tables + first, 1, {0}};
        while (first + r.count < batch->count &&
               r.scripts[r.count]->quarter.fixed_members == r.scripts[0]->quarter.fixed_members)
            r.count++;
        ok = match_clusters(matcher, list, &r, clusters, use, budget, error);
        first += r.count;
    }
    return ok;
}
