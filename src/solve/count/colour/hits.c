#include "solve/count/colour/hits.h"

#include "solve/count/tuning.h"

#include <string.h>

static bool add_page(nq_hits *hits, uint32_t *end, nq_error *error)
{
    if (hits->store.count > UINT32_MAX - NQ_HITS_PER_PAGE)
        return NQ_OUT_OF_MEMORY(error);
    if (!NQ_RESERVE(&hits->store, NQ_HITS_PER_PAGE + AHEAD, error) ||
        !NQ_PUSH(&hits->earlier, *end, error))
        return false;
    *end = (uint32_t)hits->store.count;
    hits->store.count += NQ_HITS_PER_PAGE;
    return true;
}

bool nq_hits_add(nq_hits *hits, const uint32_t *tags, size_t count, nq_error *error)
{
    for (size_t i = 0; i < count; i++) {
        uint32_t tag = tags[i];
        if (tag == NQ_NO_HIT)
            continue;
        uint32_t *end = &hits->ends[tag >> NQ_BIN_SHIFT];
        if (*end % NQ_HITS_PER_PAGE == 0 && !add_page(hits, end, error))
            return false;
        __builtin_prefetch(hits->store.items + *end + AHEAD, 1);
        hits->store.items[(*end)++] = tag;
    }
    return true;
}

size_t nq_hits_take(nq_hits *hits, size_t bin, const uint32_t **tags)
{
    size_t end = hits->ends[bin];
    if (end == 0)
        return 0;
    size_t page = (end - 1) / NQ_HITS_PER_PAGE;
    hits->ends[bin] = hits->earlier.items[page];
    *tags = hits->store.items + page * NQ_HITS_PER_PAGE;
    return end - page * NQ_HITS_PER_PAGE;
}

void nq_hits_clear(nq_hits *hits)
{
    hits->store.count = hits->earlier.count = 0;
    memset(hits->ends, 0, sizeof hits->ends);
}

void nq_hits_release(nq_hits *hits)
{
    free(hits->store.items);
    free(hits->earlier.items);
}
