/* Lays a list along vectors, with a bit for each placement.
 *
 * A lane takes placements of only one set, so that its popcount belongs to one cell. The cells of
 * a window's lanes lie close together, so that one load and one shuffle fetch them. A *slice* has,
 * for one diagonal, the bits of the placements that leave it free. */
#pragma once

#include "count/colour/bulk.h"

/* What each lane gets. */
typedef struct dealing {
    uint32_t *starts; /* in the list */
    uint16_t *sets;
    uint8_t *filled; /* the bits that have a placement */
} dealing;

enum {
    DEALT_BYTES = sizeof(uint32_t) + sizeof(uint16_t) + sizeof(uint8_t),
    DEALT_AT_ONCE = 4
};

/* The bits of the placements that a piece does not attack. */
typedef union piece_bits {
    lanes vectors[STRIP];
    words as_words[STRIP];
} piece_bits;

/* Where the lanes of a vector belong in a row of the table. */
typedef struct lane_map {
    lanes order; /* each lane's cell; for NQ_ADD_TO_CELL, each cell's last two lanes */
    size_t first_cells[WINDOWS];
} lane_map;

static size_t most_lanes(const nq_list *list)
{
    return list->placements.count / LANE_BITS + (list->segments.count + 1) * WINDOW + LANES;
}

/* Adds empty lanes up to a multiple of `step`. */
INLINE size_t pad(dealing d, size_t count, size_t step)
{
    size_t padding = -count % step;
    uint16_t set = d.sets[count - 1];
    memset(d.starts + count, 0, padding * sizeof *d.starts);
    memset(d.filled + count, 0, padding);
    for (size_t i = 0; i < padding; i++)
        d.sets[count + i] = set;
    return count + padding;
}

/* Each set gets a multiple of `cell_lanes`. Returns the number of vectors. */
INLINE size_t deal_lanes(const nq_list *list, size_t cell_lanes, dealing d)
{
    size_t count = 0;
    uint32_t start = 0;
    for (size_t i = 0, segments = list->segments.count; i < segments; i++) {
        nq_segment segment = list->segments.items[i];
        if (count % WINDOW != 0 &&
            segment.set - d.sets[count - count % WINDOW] >= WINDOW / cell_lanes)
            count = pad(d, count, WINDOW);

        /* Writing too many spares most sets a loop whose end is hard to guess. */
        size_t last = (segment.end - start - 1) / LANE_BITS;
        for (size_t lane = 0; lane <= last; lane += DEALT_AT_ONCE) {
            for (uint32_t j = 0; j < DEALT_AT_ONCE; j++)
                d.starts[count + lane + j] = start + ((uint32_t)lane + j) * LANE_BITS;
            for (size_t j = 0; j < DEALT_AT_ONCE; j++)
                d.sets[count + lane + j] = (uint16_t)segment.set;
            memset(d.filled + count + lane, UINT8_MAX, DEALT_AT_ONCE);
        }
        d.filled[count + last] = (uint8_t)(UINT8_MAX >> (start - segment.end) % LANE_BITS);
        d.filled[count + last + 1] = 0;
        count += (last / cell_lanes + 1) * cell_lanes;
        start = segment.end;
    }
    return pad(d, count, LANES) / LANES;
}

/* Three of the six steps that transpose squares of 64 by 64 bits, on rows `unit` apart. */
INLINE void swap_blocks(words rows[8], unsigned unit)
{
#pragma GCC unroll 3
    for (unsigned apart = 1; apart < 8; apart *= 2) {
        unsigned shift = apart * unit;
        uint64_t low = UINT64_MAX / ((UINT64_C(1) << shift) + 1);
#pragma GCC unroll 8
        for (unsigned i = 0; i < 8; i++) {
            if (i & apart)
                continue;
            words swapped = (rows[i] >> shift ^ rows[i + apart]) & low;
            rows[i] ^= swapped << shift;
            rows[i + apart] ^= swapped;
        }
    }
}

/* Makes the slices, and the empty piece, of one vector in the strip. Its windows start at those
 * lanes. */
static void slice(const nq_list *list, dealing d, const size_t *windows, size_t vector,
                  piece_bits *pieces)
{
    const nq_diagonals *placements = list->placements.items;
    words rows[8];
    for (size_t byte = 0; byte < 8; byte++) {
        const nq_diagonals *from[LANES / 8];
#pragma GCC unroll 8
        for (size_t lane = 0; lane < LANES; lane += 8)
            from[lane / 8] = placements + d.starts[windows[lane / WINDOW] + lane % WINDOW + byte];
        load_lanes(from, rows);
        swap_blocks(rows, 1);
#pragma GCC unroll 8
        for (size_t i = 0; i < 8; i++)
            pieces[8 * byte + i].as_words[vector] = rows[i];
    }

    uint8_t *empty_piece = (uint8_t *)&pieces[NQ_EMPTY_PIECE].vectors[vector];
    for (size_t w = 0; w < WINDOWS; w++)
        memcpy(empty_piece + w * WINDOW, d.filled + windows[w], WINDOW);
    words filled = pieces[NQ_EMPTY_PIECE].as_words[vector];
    for (size_t bit = 0; bit < 8; bit++) {
#pragma GCC unroll 8
        for (size_t i = 0; i < 8; i++)
            rows[i] = pieces[8 * i + bit].as_words[vector];
        swap_blocks(rows, 8);
#pragma GCC unroll 8
        for (size_t i = 0; i < 8; i++)
            pieces[8 * i + bit].as_words[vector] = ~rows[i] & filled;
    }
}

static void find_cells_of_lanes(const uint16_t *restrict sets, uint8_t *restrict order)
{
    for (size_t lane = 0; lane < WINDOW; lane++)
        order[lane] = (uint8_t)(sets[lane] - sets[0]);
}

static void find_ends_of_cells(const uint16_t *restrict sets, uint8_t *restrict order)
{
    uint8_t ends[WINDOW / 2] = {0};
    for (size_t lane = 0; lane < WINDOW; lane += 2)
        ends[sets[lane] - sets[0]] = (uint8_t)lane;
    uint8_t end = 0;
    for (size_t cell = 0; cell < WINDOW / 2; cell++) {
        end = NQ_MAX(end, ends[cell]); /* A cell with no lanes ends where the one before does. */
        order[2 * cell] = end;
        order[2 * cell + 1] = end + 1;
    }
}

static void map_lanes(dealing d, const size_t *windows, nq_use use, lane_map *map)
{
    for (size_t w = 0; w < WINDOWS; w++) {
        const uint16_t *sets = d.sets + windows[w];
        uint8_t *order = (uint8_t *)&map->order + w * WINDOW;
        map->first_cells[w] = sets[0];
        if (use == NQ_WEIGH_BY_CELL)
            find_cells_of_lanes(sets, order);
        else
            find_ends_of_cells(sets, order);
    }
}
