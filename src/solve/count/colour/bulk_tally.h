/* Counts pairs of placements into a table.
 *
 * A vector takes eight placements from each of as many lanes of the list as it has lanes itself.
 * So each lane's popcount belongs to one cell, and those of a run to neighbouring cells. */
#pragma once

#include "solve/count/colour/bulk_count.h"

/* Lanes are dealt to a strip's columns in the order that makes them cheap to widen. */
INLINE size_t column_of_lane(size_t lane)
{
    return significance(lane % 4, 4) * CELLS + lane / 4;
}

INLINE void add_to_row(cells *row, lanes counts)
{
    for (size_t byte = 0; byte < 4; byte++)
        row[byte] += (cells)counts >> 8 * byte & UINT8_MAX;
}

static void tally_vector(words *pieces, const nq_script *script, const nq_paragraph *paragraph,
                         cells *strip)
{
    const nq_union *next = define_pieces(pieces, 1, 1, script, paragraph);
    const uint16_t *set = script->sets.items + paragraph->first_run;
    for (size_t length = 1; length <= NQ_LONGEST_RUN; length++)
        for (const uint16_t *end = set + paragraph->runs[length]; set < end; next += length)
            add_to_row(strip + 4 * (size_t)*set++, count_partners(pieces, 1, next, length));
}

static void tally_strip(const nq_list *list, size_t first_column, const nq_script *script,
                        const nq_paragraph *paragraph, cells *strip, words pieces[NQ_MOST_PIECES])
{
    uint32_t starts[LANES];
    uint32_t ends[LANES];
    uint32_t longest = 0;
    for (size_t lane = 0; lane < LANES; lane++) {
        size_t column = first_column + column_of_lane(lane);
        starts[lane] = list->starts[NQ_MIN(column, list->lanes)];
        ends[lane] = list->starts[NQ_MIN(column + 1, list->lanes)];
        longest = NQ_MAX(longest, ends[lane] - starts[lane]);
    }
    for (uint32_t depth = 0; depth < longest; depth += NQ_LANE_BITS) {
        uint8_t filled[LANES];
        for (size_t lane = 0; lane < LANES; lane++)
            filled[lane] = bits_for(ends[lane] - starts[lane]);
        slice(list->placements.items, starts, filled, pieces, 1);
        tally_vector(pieces, script, paragraph, strip);
        for (size_t lane = 0; lane < LANES; lane++)
            starts[lane] = NQ_MIN(starts[lane] + NQ_LANE_BITS, ends[lane]);
    }
}

static void tally(const nq_list *list, const nq_script *script, const nq_paragraph *paragraph,
                  nq_table *table, void *scratch)
{
    for (size_t column = 0; column < list->lanes; column += LANES)
        tally_strip(list, column, script, paragraph,
                    (cells *)(table->cells + nq_cell_at(table, LANES, 0, column)), scratch);
}
