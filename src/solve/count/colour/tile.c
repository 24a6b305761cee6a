#include "solve/count/colour/tile.h"

#include "solve/count/tuning.h"

#include <assert.h>
#include <string.h>

nq_colour_tuning nq_colour_tuning_for(const nq_family *family)
{
    size_t enough_hits = (size_t)(nq_colour_bytes(family->n) / 4 / sizeof(uint32_t));
    return (nq_colour_tuning){NQ_MOST_LOOSE_ROWS, NQ_WEIGHT_BITS, nq_is_searched(family),
                              enough_hits};
}

uint64_t nq_colour_bytes(int n)
{
    static const struct {
        int largest_n, megabytes;
    } measured[] = {{16, 8}, {18, 24}, {20, 64}, {22, 120}, {26, 400}, {NQ_COLOUR_LIMIT, 900}};
    size_t i = 0;
    while (measured[i].largest_n < n)
        i++;
    return (uint64_t)measured[i].megabytes << 20;
}

static nq_colour colour_of(const nq_tile_work *work, nq_role role)
{
    return work->tile->family->is_white_heavy == (role == NQ_HEAVY) ? NQ_WHITE : NQ_BLACK;
}

static const nq_lines *columns_of(const nq_tile *tile, nq_parity parity)
{
    return tile->family->sets[NQ_COLUMNS][parity].items + tile->columns[parity].first;
}

static nq_lines rows_at(const nq_tile_work *work, nq_parity parity, size_t rows)
{
    return work->tile->family->sets[NQ_ROWS][parity].items[work->tile->rows[parity].first + rows];
}

static void init_quarter(nq_quarter *quarter, const nq_tile_work *work, nq_role role,
                         nq_parity parity, size_t rows, int loose_rows)
{
    nq_quarter_init(quarter, &work->tile->family->masks, colour_of(work, role), parity,
                    rows_at(work, parity, rows).members,
                    NQ_MIN(loose_rows, work->tuning.loose_rows), &work->wanted[role][parity]);
}

static void want_columns(nq_tile_work *work, nq_role role, nq_parity rows)
{
    const nq_tile *tile = work->tile;
    nq_parity parity = nq_parity_of_columns(colour_of(work, role), rows);
    assert(tile->columns[parity].count <= NQ_MOST_SETS);
    nq_want(&work->wanted[role][rows], columns_of(tile, parity), tile->columns[parity].count,
            nq_line_count(tile->family->n, parity), colour_of(work, role));
}

static size_t bytes_of_table(const nq_tile_work *work)
{
    return nq_work_sets(work, NQ_LIGHT, NQ_ODD) *
           nq_in_whole_vectors(nq_work_sets(work, NQ_LIGHT, NQ_EVEN)) * sizeof *work->table.cells;
}

bool nq_work_begin(nq_tile_work *work)
{
    for (nq_role role = NQ_LIGHT; role <= NQ_HEAVY; role++) {
        want_columns(work, role, NQ_EVEN);
        want_columns(work, role, NQ_ODD);
    }
    if (!NQ_RESERVE(&work->room_for_table, bytes_of_table(work) + NQ_CACHE_LINE, work->error))
        return false;
    work->table = (nq_table){nq_line_aligned(work->room_for_table.items),
                             nq_work_sets(work, NQ_LIGHT, NQ_ODD)};
    return nq_work_write_scripts(work, NQ_LIGHT, NQ_MOST_LOOSE_ROWS, NQ_LONGEST_RUN);
}

void nq_work_end(nq_tile_work *work)
{
    for (nq_role role = NQ_LIGHT; role <= NQ_HEAVY; role++) {
        for (size_t odd = 0; work->scripts[role] && odd < work->tile->rows[NQ_ODD].count; odd++)
            nq_script_release(&work->scripts[role][odd]);
        free(work->scripts[role]);
        work->scripts[role] = NULL;
    }
}

bool nq_work_write_scripts(nq_tile_work *work, nq_role role, int loose_rows, uint32_t longest_run)
{
    size_t count = work->tile->rows[NQ_ODD].count;
    nq_script *scripts = work->scripts[role] = NQ_NEW(nq_script, count, work->error);
    bool ok = scripts != NULL;
    for (size_t odd = 0; ok && odd < count; odd++) {
        scripts[odd].rows = odd;
        init_quarter(&scripts[odd].quarter, work, role, NQ_ODD, odd, loose_rows);
        ok = nq_script_write(&scripts[odd], longest_run, &work->cluster, work->budget, work->error);
    }
    return ok;
}

bool nq_work_collect(nq_tile_work *work, nq_role role, nq_parity parity, size_t rows,
                     uint32_t first_tag, uint32_t tags_apart)
{
    nq_tagging tagging = {nq_work_sets(work, role, parity), first_tag, tags_apart};

    /* Sets go by falling rank, so those that symmetry rules out come last. */
    while (parity == NQ_EVEN && tagging.sets > 0 && work->factors[role][tagging.sets - 1] == 0)
        tagging.sets--;
    nq_quarter quarter;
    init_quarter(&quarter, work, role, parity, rows, COLLECTED_LOOSE_ROWS);
    return nq_collect(&work->collected, &quarter, tagging, &work->cluster, work->budget,
                      work->error);
}

void nq_work_take_even_rows(nq_tile_work *work, size_t even)
{
    const nq_tile *tile = work->tile;
    work->even = even;
    for (nq_role role = NQ_LIGHT; role <= NQ_HEAVY; role++) {
        nq_parity parity = nq_parity_of_columns(colour_of(work, role), NQ_EVEN);
        const nq_lines *sets = columns_of(tile, parity);
        for (size_t i = 0; i < tile->columns[parity].count; i++)
            work->factors[role][i] = (uint8_t)nq_weight_of_columns(
                tile->family, rows_at(work, NQ_EVEN, even), parity, sets[i]);
    }
}

unsigned nq_work_weight(const nq_tile_work *work, size_t odd)
{
    return nq_weight_of_rows(work->tile->family, rows_at(work, NQ_EVEN, work->even),
                             rows_at(work, NQ_ODD, odd));
}

bool nq_work_list(nq_tile_work *work, nq_role role)
{
    nq_tagged *collected = &work->collected;
    return nq_tagged_reset(collected, 0, work->error) &&
           nq_work_collect(work, role, NQ_EVEN, work->even, 0, 1) &&
           nq_matcher_take(&work->matchers[role], collected, work->factors[role],
                           nq_work_sets(work, role, NQ_EVEN), work->error);
}

bool nq_work_tally(nq_tile_work *work, size_t odd)
{
    memset(work->table.cells, 0, bytes_of_table(work));
    return nq_match_scripts(&work->matchers[NQ_LIGHT],
                            &(nq_passage){.script = &work->scripts[NQ_LIGHT][odd]}, 1, &work->table,
                            work->budget, work->error);
}
