#include "solve/count/colour/search.h"

#include "solve/count/masks.h"
#include "solve/count/tuning.h"

#include <string.h>

#define NO_HIT UINT32_MAX

enum {
    HITS_PER_PAGE = 1024,

    /* What one call of the kernel can find, and what waits from the calls before it. */
    MOST_FOUND = NQ_MOST_PROBES * (NQ_WIDEST_VECTOR / sizeof(uint64_t) + 1)
};

void nq_pair_search_release(nq_pair_search *search)
{
    nq_tagged_release(&search->blocks.sorted);
    nq_tagged_release(&search->probed.sorted);
    free(search->probes.items);
    free(search->scratch.items);
    free(search->hits.store.items);
    free(search->hits.earlier.items);
}

static bool add_page(nq_hits *hits, uint32_t *end, nq_error *error)
{
    if (hits->store.count > UINT32_MAX - HITS_PER_PAGE)
        return NQ_OUT_OF_MEMORY(error);
    if (!NQ_RESERVE(&hits->store, HITS_PER_PAGE + AHEAD, error) ||
        !NQ_PUSH(&hits->earlier, *end, error))
        return false;
    *end = (uint32_t)hits->store.count;
    hits->store.count += HITS_PER_PAGE;
    return true;
}

static bool add_hits(nq_hits *hits, const uint32_t *tags, size_t count, nq_error *error)
{
    for (size_t i = 0; i < count; i++) {
        uint32_t tag = tags[i];
        if (tag == NO_HIT)
            continue;
        uint32_t *end = &hits->ends[tag >> NQ_BIN_SHIFT];
        if (*end % HITS_PER_PAGE == 0 && !add_page(hits, end, error))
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
    size_t page = (end - 1) / HITS_PER_PAGE;
    hits->ends[bin] = hits->earlier.items[page];
    *tags = hits->store.items + page * HITS_PER_PAGE;
    return end - page * HITS_PER_PAGE;
}

static bool sort_by_key(nq_pile *pile, const nq_tagged *all, int key_bits, nq_error *error)
{
    size_t count = all->placements.count;
    if (!nq_tagged_reset(&pile->sorted, count, error))
        return false;
    const nq_diagonals *placements = all->placements.items;
    size_t last_key = nq_low_bits(key_bits);
    memset(pile->starts, 0, (last_key + 3) * sizeof *pile->starts);
    for (size_t i = 0; i < count; i++)
        pile->starts[(placements[i] & last_key) + 2]++;
    for (size_t key = 0; key <= last_key; key++)
        pile->starts[key + 2] += pile->starts[key + 1];
    for (size_t i = 0; i < count; i++) {
        uint32_t at = pile->starts[(placements[i] & last_key) + 1]++;
        pile->sorted.placements.items[at] = placements[i] >> key_bits;
        pile->sorted.tags.items[at] = all->tags.items[i];
    }
    pile->sorted.placements.count = pile->sorted.tags.count = count;
    return true;
}

/* Each further bit of key spares some pairs, and leaves more blocks partly empty. */
bool nq_search_take_blocks(nq_pair_search *search, const nq_colour_kernel *kernel,
                           const nq_tagged *all, nq_error *error)
{
    size_t blocks = all->placements.count * 3 / 4 / (kernel->lanes * NQ_LANE_BITS);
    search->key_bits = 0;
    while (search->key_bits < NQ_MOST_KEY_BITS && blocks >> search->key_bits > 1)
        search->key_bits++;
    search->key = search->next = 0;
    return sort_by_key(&search->blocks, all, search->key_bits, error);
}

bool nq_search_take_probes(nq_pair_search *search, const nq_tagged *all, nq_error *error)
{
    size_t count = all->placements.count;
    if (!sort_by_key(&search->probed, all, search->key_bits, error) ||
        !NQ_RESERVE(&search->probes, count + NQ_LIST_SLACK, error))
        return false;
    for (size_t i = 0; i < count; i++) {
        nq_diagonals rest = search->probed.sorted.placements.items[i];
        for (size_t digit = 0; digit < NQ_DIGITS; digit++, rest >>= NQ_DIGIT_BITS)
            search->probes.items[i].digits[digit] =
                (uint16_t)(rest % (1 << NQ_DIGIT_BITS) * NQ_SCALE);
    }
    memset(search->probes.items + count, 0, NQ_LIST_SLACK * sizeof(nq_probe));
    return true;
}

/* The digits leave out the shortest diagonals, so each pair is checked in full. Each round takes
 * one partner from every item, which leaves no branch to guess. */
static bool keep_hits(nq_pair_search *search, nq_partners *found, size_t count, nq_error *error)
{
    const nq_diagonals *block = search->blocks.sorted.placements.items + search->next;
    const uint32_t *block_tags = search->blocks.sorted.tags.items + search->next;
    const nq_diagonals *probed = search->probed.sorted.placements.items;
    const uint32_t *probed_tags = search->probed.sorted.tags.items;
    while (count > 0) {
        uint32_t tags[MOST_FOUND];
        size_t left = 0;
        for (size_t i = 0; i < count; i++) {
            nq_partners p = found[i];
            size_t partner = p.first + (uint32_t)__builtin_ctzll(p.bits);
            uint32_t tag = block_tags[partner] + probed_tags[p.probe];
            tags[i] = block[partner] & probed[p.probe] ? NO_HIT : tag;
            p.bits &= p.bits - 1;
            found[left] = p;
            left += p.bits != 0;
        }
        if (!add_hits(&search->hits, tags, count, error))
            return false;
        count = left;
    }
    return true;
}

static bool probe_block(nq_pair_search *search, const nq_colour_kernel *kernel, const void *scratch,
                        nq_error *error)
{
    nq_partners found[MOST_FOUND];
    size_t count = 0;
    const uint32_t *starts = search->probed.starts;
    uint32_t unused = ~search->key & nq_low_bits(search->key_bits);

    /* Keys that differ only in the lowest unused bits are neighbours, and are taken together. */
    uint32_t low = unused & ~(unused + 1);
    uint32_t key = 0;
    do {
        uint32_t end = starts[key + low + 1];
        for (uint32_t first = starts[key]; first < end; first += NQ_MOST_PROBES) {
            count += kernel->find(search->probes.items, first, NQ_MIN(end, first + NQ_MOST_PROBES),
                                  found + count, scratch);
            if (count < NQ_MOST_PROBES)
                continue;
            if (!keep_hits(search, found, count, error))
                return false;
            count = 0;
        }
        key = (key + low - unused) & unused;
    } while (key != 0);
    return keep_hits(search, found, count, error);
}

bool nq_search_on(nq_pair_search *search, const nq_colour_kernel *kernel, size_t enough,
                  nq_budget *budget, nq_error *error)
{
    if (!NQ_RESERVE(&search->scratch, kernel->block_size + NQ_CACHE_LINE, error))
        return false;
    void *scratch = nq_line_aligned(search->scratch.items);
    search->hits.store.count = search->hits.earlier.count = 0;
    memset(search->hits.ends, 0, sizeof search->hits.ends);
    const nq_pile *blocks = &search->blocks;
    while (!nq_search_is_over(search) && search->hits.store.count < enough) {
        while (blocks->starts[search->key + 1] == search->next)
            search->key++;
        size_t count =
            NQ_MIN(blocks->starts[search->key + 1] - search->next, kernel->lanes * NQ_LANE_BITS);
        kernel->load_block(blocks->sorted.placements.items + search->next, count, scratch);
        if (!nq_budget_check(budget, error) || !probe_block(search, kernel, scratch, error))
            return false;
        search->next += (uint32_t)count;
    }
    return true;
}
