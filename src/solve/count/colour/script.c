#include "solve/count/colour/script.h"

#include <string.h>

enum {
    COPIED_AT_ONCE = 8
};

typedef struct run {
    uint16_t set, length;
    uint32_t start; /* among the sorted placements */
} run;

typedef struct writer {
    nq_script *script;
    uint32_t longest_run;
    uint32_t ends[NQ_MOST_SETS];          /* in `sorted`, by set; zero between paragraphs */
    uint16_t used_sets[NQ_MOST_SETS + 1]; /* those that have placements */
    size_t used;
    NQ_VECTOR(nq_union) sorted;
    NQ_VECTOR(run) runs, by_length;
} writer;

static nq_union scaled(nq_union pieces)
{
    return (nq_union){(uint16_t)(pieces.left * NQ_SCALE), (uint16_t)(pieces.right * NQ_SCALE)};
}

/* A cluster may have far fewer placements than there are sets, so only used sets are touched. */
static void sort_by_set(writer *w, const nq_placement *placements, size_t count)
{
    size_t used = 0;
    for (size_t i = 0; i < count; i++) {
        w->used_sets[used] = (uint16_t)placements[i].set;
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
        w->sorted.items[w->ends[placements[i].set]++] = scaled(placements[i].pieces);
}

static void cut_into_runs(writer *w, nq_paragraph *paragraph)
{
    size_t count = 0;
    uint32_t start = 0;
    for (size_t i = 0; i < w->used; i++) {
        uint16_t set = w->used_sets[i];
        uint32_t end = w->ends[set];
        w->ends[set] = 0;
        do {
            uint32_t length = NQ_MIN(end - start, w->longest_run);
            w->runs.items[count++] = (run){set, (uint16_t)length, start};
            paragraph->runs[length]++;
            start += length;
        } while (start < end);
    }
    w->runs.count = count;
}

static void write_runs(writer *w, const nq_paragraph *paragraph)
{
    size_t next[NQ_LONGEST_RUN + 1] = {0}; /* by length */
    for (size_t length = 1; length < w->longest_run; length++)
        next[length + 1] = next[length] + paragraph->runs[length];
    for (size_t i = 0; i < w->runs.count; i++)
        w->by_length.items[next[w->runs.items[i].length]++] = w->runs.items[i];

    nq_script *script = w->script;
    for (size_t i = 0; i < w->runs.count; i++) {
        run r = w->by_length.items[i];
        script->sets.items[script->sets.count++] = r.set;
        for (size_t j = 0; j < r.length; j += COPIED_AT_ONCE)
            memcpy(script->unions.items + script->unions.count + j, w->sorted.items + r.start + j,
                   COPIED_AT_ONCE * sizeof(nq_union));
        script->unions.count += r.length;
    }
}

static bool write_paragraph(void *user, const nq_cluster *cluster, nq_error *error)
{
    writer *w = user;
    nq_script *script = w->script;
    size_t count = cluster->placements.count;
    w->runs.count = 0;
    if (!NQ_RESERVE(&w->sorted, count + COPIED_AT_ONCE, error) ||
        !NQ_RESERVE(&w->runs, count, error) || !NQ_RESERVE(&w->by_length, count, error) ||
        !NQ_RESERVE(&script->unions, cluster->pieces + count + COPIED_AT_ONCE, error) ||
        !NQ_RESERVE(&script->sets, count, error))
        return false;

    nq_paragraph paragraph = {.fixed_columns = cluster->fixed_columns,
                              .first_union = (uint32_t)script->unions.count,
                              .first_run = (uint32_t)script->sets.count,
                              .definitions = (uint16_t)(cluster->pieces - NQ_FIRST_UNION)};
    for (size_t piece = NQ_FIRST_UNION; piece < cluster->pieces; piece++)
        script->unions.items[script->unions.count++] = scaled(cluster->unions[piece]);
    sort_by_set(w, cluster->placements.items, count);
    cut_into_runs(w, &paragraph);
    write_runs(w, &paragraph);
    return NQ_PUSH(&script->paragraphs, paragraph, error);
}

bool nq_script_write(nq_script *script, uint32_t longest_run, nq_cluster *cluster,
                     nq_budget *budget, nq_error *error)
{
    writer w = {.script = script, .longest_run = longest_run};
    bool ok = nq_quarter_visit(&script->quarter, cluster, write_paragraph, &w, budget, error);
    free(w.sorted.items);
    free(w.runs.items);
    free(w.by_length.items);
    return ok;
}

void nq_script_release(nq_script *script)
{
    free(script->paragraphs.items);
    free(script->unions.items);
    free(script->sets.items);
}
