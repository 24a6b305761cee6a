/* A hit has three fields: its bin, which stands for its rows; its set of columns in the even rows;
 * and its set in the odd rows. Each quarter's tags give their part of that sum. */
#include "solve/count/colour/tile.h"

#include <assert.h>

_Static_assert(2 * NQ_SET_BITS <= NQ_BIN_SHIFT, "a hit has room for its fields");

static uint32_t bin_of(const nq_tile_work *work, size_t even, size_t odd)
{
    return (uint32_t)(even * work->tile->rows[NQ_ODD].count + odd);
}

static bool pile_even_rows(nq_tile_work *work)
{
    bool ok = nq_tagged_reset(&work->collected, 0, work->error);
    for (size_t even = 0; ok && even < work->tile->rows[NQ_EVEN].count; even++) {
        nq_work_take_even_rows(work, even);
        ok = nq_work_collect(work, NQ_HEAVY, NQ_EVEN, even, bin_of(work, even, 0) << NQ_BIN_SHIFT,
                             NQ_MOST_SETS);
    }
    return ok && nq_search_take_blocks(&work->search, work->kernel, &work->collected, work->error);
}

static bool pile_odd_rows(nq_tile_work *work)
{
    bool ok = nq_tagged_reset(&work->collected, 0, work->error);
    for (size_t odd = 0; ok && odd < work->tile->rows[NQ_ODD].count; odd++)
        ok = nq_work_collect(work, NQ_HEAVY, NQ_ODD, odd, bin_of(work, 0, odd) << NQ_BIN_SHIFT, 1);
    return ok && nq_search_take_probes(&work->search, &work->collected, work->error);
}

/* The light colour has the columns that a hit leaves, and has them in the rows of the other parity.
 * So the hit's set in the even rows is the table's row. */
static nq_uint128 weigh_bin(nq_tile_work *work, size_t bin, const uint32_t *column_starts)
{
    size_t lanes = work->kernel->lanes;
    nq_uint128 sum = 0;
    const uint32_t *hits = NULL;
    for (size_t count = 0; (count = nq_hits_take(&work->search.hits, bin, &hits)) > 0;) {
        uint64_t of_page = 0;
        for (size_t i = 0; i < count; i++) {
            size_t row = hits[i] / NQ_MOST_SETS % NQ_MOST_SETS;
            size_t set = hits[i] % NQ_MOST_SETS;
            uint64_t factor = NQ_MIN(work->factors[NQ_HEAVY][row], work->factors[NQ_LIGHT][set]);
            of_page += factor * work->table.cells[column_starts[set] + row * lanes];
        }
        sum += of_page;
    }
    return sum;
}

static bool weigh_hits(nq_tile_work *work, size_t even)
{
    nq_work_take_even_rows(work, even);
    if (!nq_work_list(work, NQ_LIGHT))
        return false;
    const nq_lane_sets *lanes = &work->matchers[NQ_LIGHT].lanes;
    uint32_t column_starts[NQ_MOST_SETS]; /* by set */
    for (size_t column = 0; column < lanes->count; column++)
        column_starts[lanes->sets[column]] =
            (uint32_t)nq_cell_at(&work->table, work->kernel->lanes, 0, column);

    for (size_t odd = 0; odd < work->tile->rows[NQ_ODD].count; odd++) {
        size_t bin = bin_of(work, even, odd);
        unsigned weight = nq_work_weight(work, odd);
        if (weight == 0 || work->search.hits.ends[bin] == 0)
            continue;
        if (!nq_work_tally(work, odd))
            return false;
        work->solutions += weight * weigh_bin(work, bin, column_starts);
    }
    return true;
}

bool nq_search_heavy(nq_tile_work *work)
{
    const nq_tile *tile = work->tile;
    assert(tile->rows[NQ_EVEN].count * tile->rows[NQ_ODD].count <= NQ_BINS);
    assert(tile->columns[NQ_EVEN].count < NQ_MOST_SETS); /* so no tag has all bits set */
    nq_pair_search *search = &work->search;
    bool ok = pile_even_rows(work) && pile_odd_rows(work);
    while (ok && !nq_search_is_over(search)) {
        ok =
            nq_search_on(search, work->kernel, work->tuning.enough_hits, work->budget, work->error);
        for (size_t even = 0; ok && even < tile->rows[NQ_EVEN].count; even++)
            ok = weigh_hits(work, even);
    }
    return ok;
}
