#include "solve/count/colour/tile.h"

#include "solve/count/tuning.h"

typedef struct nq_batch {
    size_t count, capacity;
    nq_passage passages[NQ_LARGEST_BATCH];
    nq_weights weights[NQ_LARGEST_BATCH];
} nq_batch;

static bool make_room_for_weights(nq_tile_work *work, nq_batch *batch)
{
    /* An odd number of vectors spreads the rows over the whole cache. */
    size_t width = nq_in_whole_vectors(nq_work_sets(work, NQ_HEAVY, NQ_EVEN)) | NQ_WIDEST_VECTOR;
    size_t size = width * nq_work_sets(work, NQ_HEAVY, NQ_ODD) + NQ_WIDEST_VECTOR;
    batch->capacity = NQ_MAX(CACHED_BYTES / size, (size_t)SMALLEST_BATCH);
    batch->capacity = NQ_MIN(batch->capacity, (size_t)NQ_LARGEST_BATCH);
    if (!NQ_RESERVE(&work->room_for_weights, 2 * size * batch->capacity, work->error))
        return false;
    for (size_t i = 0; i < batch->capacity; i++) {
        uint8_t *low = work->room_for_weights.items + i * size;
        batch->passages[i].weights = &batch->weights[i];
        batch->weights[i] =
            (nq_weights){.bytes = {low, low + size * batch->capacity}, .width = width};
    }
    return true;
}

/* By the bits of the cells from `shift` on. `seen` gets the OR of the whole cells. */
static bool weigh_by_bits(nq_tile_work *work, nq_batch *batch, uint32_t shift, uint64_t *seen)
{
    nq_matcher *matchers = work->matchers;
    nq_turning turning = {&work->table, &matchers[NQ_LIGHT].lanes, &matchers[NQ_HEAVY].lanes, shift,
                          nq_low_bits((int)work->tuning.weight_bits)};
    for (size_t i = 0; i < batch->count; i++) {
        if (!nq_work_tally(work, batch->passages[i].script->rows))
            return false;
        *seen |= work->kernel->turn(turning, &batch->weights[i]);
        batch->weights[i].sum = 0;
    }
    if (!nq_match_scripts(&matchers[NQ_HEAVY], batch->passages, batch->count, NULL, work->budget,
                          work->error))
        return false;
    for (size_t i = 0; i < batch->count; i++)
        work->solutions += (batch->weights[i].sum << shift) *
                           nq_work_weight(work, batch->passages[i].script->rows);
    return true;
}

/* Empties the batch. One round is enough on all but the largest boards. */
static bool weigh_batch(nq_tile_work *work, nq_batch *batch)
{
    uint64_t seen = batch->count > 0;
    for (uint32_t shift = 0; seen >> shift != 0; shift += work->tuning.weight_bits)
        if (!weigh_by_bits(work, batch, shift, &seen))
            return false;
    batch->count = 0;
    return true;
}

static bool has_room_for(const nq_batch *batch, const nq_script *script)
{
    return batch->count == 0 ||
           (batch->count < batch->capacity &&
            batch->passages[0].script->quarter.fixed_members == script->quarter.fixed_members);
}

static bool weigh_even_rows(nq_tile_work *work, nq_batch *batch)
{
    if (!nq_work_list(work, NQ_LIGHT) || !nq_work_list(work, NQ_HEAVY))
        return false;
    for (size_t i = 0; i < work->tile->rows[NQ_ODD].count; i++) {
        const nq_script *script = &work->scripts[NQ_HEAVY][i];
        if (nq_work_weight(work, script->rows) == 0)
            continue;
        if (!has_room_for(batch, script) && !weigh_batch(work, batch))
            return false;
        batch->passages[batch->count++].script = script;
    }
    return weigh_batch(work, batch);
}

static int by_fixed_rows(const void *left, const void *right)
{
    return (int)((const nq_script *)left)->quarter.fixed_members -
           (int)((const nq_script *)right)->quarter.fixed_members;
}

bool nq_weigh_heavy(nq_tile_work *work)
{
    nq_batch batch = {0};
    if (!make_room_for_weights(work, &batch) ||
        !nq_work_write_scripts(work, NQ_HEAVY, NQ_WEIGHED_LOOSE_ROWS, NQ_LONGEST_WEIGHED_RUN))
        return false;
    nq_sort(work->scripts[NQ_HEAVY], work->tile->rows[NQ_ODD].count, sizeof(nq_script),
            by_fixed_rows);

    bool ok = true;
    for (size_t even = 0; ok && even < work->tile->rows[NQ_EVEN].count; even++) {
        nq_work_take_even_rows(work, even);

        /* The first odd rows have the highest rank, so if they have no weight, none has. */
        if (nq_work_weight(work, 0) > 0)
            ok = weigh_even_rows(work, &batch);
    }
    return ok;
}
