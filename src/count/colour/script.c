#include "count/colour/script.h"

typedef struct run {
    uint32_t set, start;
} run;

typedef struct writer {
    nq_script *script;
    uint32_t longest_run;
    uint32_t *ends;      /* in `sorted`, for each set; zero between paragraphs */
    uint16_t *used_sets; /* those that have placements */
    size_t used;
    NQ_VECTOR(nq_union) sorted;
    NQ_VECTOR(run) runs[NQ_LONGEST_RUN + 1]; /* by length */
} writer;

/* A cluster may have far fewer placements than there are sets, so only the used sets are touched.
 */
static void sort_by_set(writer *w, const nq_placement *placements, size_t count)
{
    size_t used = 0;
    for (size_t i = 0; i < count; i++) {
        w->used_sets[used] = placements[i].set;
        used += w->ends[placements[i].set]++ == 0;
    }
    w->used = used;
    uint32_t start = 0;
    for (size_t i = 0; i < used; i++) {
        uint32_t size = w->ends[w->used_sets[i]];
        w->ends[w->used_sets[i]] = start;
        start += size;
    }
    for (size_t i = 0; i < count; i++)
        w->sorted.items[w->ends[placements[i].set]++] = placements[i].pieces;
}

static void cut_into_runs(writer *w)
{
    uint32_t start = 0;
    for (size_t i = 0; i < w->used; i++) {
        uint32_t set = w->used_sets[i];
        uint32_t end = w->ends[set];
        w->ends[set] = 0;
        do {
            uint32_t length = NQ_MIN(end - start, w->longest_run);
            w->runs[length].items[w->runs[length].count++] = (run){set, start};
            start += length;
        } while (start < end);
    }
}

static uint16_t *write_unions(uint16_t *next, const nq_union *unions, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        *next++ = (uint16_t)(unions[i].left * NQ_PIECE_SCALE);
        *next++ = (uint16_t)(unions[i].right * NQ_PIECE_SCALE);
    }
    return next;
}

static bool make_room(writer *w, const nq_cluster *cluster, nq_error *error)
{
    size_t count = cluster->placements.count;
    for (size_t length = 1; length <= NQ_LONGEST_RUN; length++) {
        w->runs[length].count = 0;
        if (!NQ_RESERVE(&w->runs[length], count / length, error))
            return false;
    }
    return NQ_RESERVE(&w->sorted, count, error) &&
           NQ_RESERVE(&w->script->words, 1 + NQ_LONGEST_RUN + 2 * cluster->pieces + 3 * count,
                      error);
}

static bool write_paragraph(void *user, const nq_cluster *cluster, nq_error *error)
{
    writer *w = user;
    nq_script *script = w->script;
    nq_paragraph paragraph = {cluster->fixed_columns, (uint32_t)script->words.count};
    if (!NQ_PUSH(&script->paragraphs, paragraph, error) || !make_room(w, cluster, error))
        return false;
    sort_by_set(w, cluster->placements.items, cluster->placements.count);
    cut_into_runs(w);

    uint16_t *next = script->words.items + paragraph.start;
    *next++ = (uint16_t)(cluster->pieces - NQ_FIRST_UNION);
    for (size_t length = 1; length <= NQ_LONGEST_RUN; length++)
        *next++ = (uint16_t)w->runs[length].count;
    next = write_unions(next, cluster->unions + NQ_FIRST_UNION, cluster->pieces - NQ_FIRST_UNION);
#pragma GCC unroll 8
    for (size_t length = 1; length <= NQ_LONGEST_RUN; length++)
        for (size_t i = 0; i < w->runs[length].count; i++) {
            run r = w->runs[length].items[i];
            *next++ = (uint16_t)r.set;
            next = write_unions(next, w->sorted.items + r.start, length);
        }
    script->words.count = (size_t)(next - script->words.items);
    return true;
}

bool nq_script_write(nq_script *script, uint32_t longest_run, nq_cluster *cluster,
                     nq_budget *budget, nq_error *error)
{
    size_t sets = script->quarter.wanted->count;
    writer w = {.script = script,
                .longest_run = longest_run,
                .ends = NQ_NEW(uint32_t, sets, error),
                .used_sets = NQ_NEW(uint16_t, sets + 1, error)};
    script->paragraphs.count = script->words.count = 0;
    bool ok = w.ends && w.used_sets &&
              nq_quarter_visit(&script->quarter, cluster, write_paragraph, &w, budget, error);
    for (size_t length = 1; length <= NQ_LONGEST_RUN; length++)
        free(w.runs[length].items);
    free(w.sorted.items);
    free(w.used_sets);
    free(w.ends);
    return ok;
}

void nq_script_release(nq_script *script)
{
    free(script->paragraphs.items);
    free(script->words.items);
}
