/* Counts the pairs of placements that share no diagonal, a strip of vectors at a time.
 *
 * The bits of a piece are the AND of its two parts', and a placement is two pieces. So counting
 * its partners in a vector takes two loads, an AND and a popcount. */
#pragma once

#include "count/colour/bulk_sift.h"
#include "count/colour/bulk_slice.h"
#include "count/colour/bulk_turn.h"

enum {
    LARGEST_COUNT = LANE_BITS * NQ_LONGEST_RUN /* of a lane, in one run */
};

_Static_assert(LARGEST_COUNT <= 64, "add_products takes the counts");
_Static_assert(UINT16_MAX >= WINDOW * LARGEST_COUNT, "a cell holds the total of a window");
_Static_assert(UINT32_MAX / UINT16_MAX >= 4 * UINT8_MAX * LARGEST_COUNT,
               "a sum holds the products of a paragraph's runs of one length");

typedef struct strip {
    piece_bits pieces[NQ_MOST_PIECES];
    lane_map maps[STRIP];
} strip;

/* In these functions `use`, `width` and `length` are constants wherever they are called. */

INLINE lanes bits_of_union(const strip *s, const uint16_t *pieces, size_t vector)
{
    const size_t unit = sizeof(piece_bits) / NQ_PIECE_SCALE;
    const char *base = (const char *)&s->pieces[0].vectors[vector];
    return *(const lanes *)(base + pieces[0] * unit) & *(const lanes *)(base + pieces[1] * unit);
}

INLINE void count_partners(const strip *s, const uint16_t *pieces, size_t length, size_t width,
                           lanes counts[STRIP])
{
    for (size_t v = 0; v < width; v++)
        counts[v] = (lanes){0};
#pragma GCC unroll 8
    for (size_t i = 0; i < length; i++)
        for (size_t v = 0; v < width; v++)
            counts[v] += count_bits(bits_of_union(s, pieces + 2 * i, v));
}

INLINE void add_runs(const strip *s, const lane_map *maps, const uint16_t *run, const uint16_t *end,
                     const nq_table *table, size_t width, size_t length)
{
    uint16_t *const first_row = table->counts;
    const size_t row_size = table->list_sets;
    for (; run < end; run += 1 + 2 * length) {
        uint16_t *row = first_row + run[0] * row_size;
        lanes counts[STRIP];
        count_partners(s, run + 1, length, width, counts);
        for (size_t v = 0; v < width; v++)
            add_to_cells(row, maps[v].first_cells, totals_by_set(counts[v], maps[v].order));
    }
}

INLINE uint64_t total_of(const sums *weighed, size_t width)
{
    words halves = {0};
    for (size_t v = 0; v < width; v++)
        halves += ((words)weighed[v] & UINT32_MAX) + ((words)weighed[v] >> 32);
    uint64_t total = 0;
    for (size_t i = 0; i < LANES / 8; i++)
        total += halves[i];
    return total;
}

/* `digits` is a constant too: how many bytes the weights have. */
INLINE void weigh_runs(const strip *s, const lane_map *maps, const uint16_t *run,
                       const uint16_t *end, const nq_table *table, size_t width, size_t length,
                       size_t digits, sums weighed[2][STRIP])
{
    for (; run < end; run += 1 + 2 * length) {
        lanes counts[STRIP];
        count_partners(s, run + 1, length, width, counts);
        for (size_t digit = 0; digit < digits; digit++) {
            const uint8_t *row = table->weights[digit] + run[0] * table->script_sets;
            for (size_t v = 0; v < width; v++)
                weighed[digit][v] =
                    add_products(weighed[digit][v],
                                 pick_weights(row, maps[v].first_cells, maps[v].order), counts[v]);
        }
    }
}

/* With no digits, it adds to the cells. */
INLINE void do_errand(strip *s, const nq_errand *errand, size_t width, size_t digits)
{
    const uint16_t *counts = errand->paragraph;
    const uint16_t *next = counts + 1 + NQ_LONGEST_RUN;
    piece_bits *piece = s->pieces + NQ_FIRST_UNION;
    for (const piece_bits *end = piece + counts[0]; piece < end; piece++, next += 2) {
        uint16_t parts[2] = {next[0], next[1]};
        for (size_t v = 0; v < width; v++)
            piece->vectors[v] = bits_of_union(s, parts, v);
    }

    lane_map maps[STRIP]; /* A copy cannot alias the table, so it stays in registers. */
    for (size_t v = 0; v < width; v++)
        maps[v] = s->maps[v];
    sums weighed[2][STRIP] = {0};
#pragma GCC unroll 8
    for (size_t length = 1; length <= NQ_LONGEST_RUN; length++) {
        const uint16_t *end = next + counts[length] * (1 + 2 * length);
        if (digits == 0)
            add_runs(s, maps, next, end, errand->table, width, length);
        else
            weigh_runs(s, maps, next, end, errand->table, width, length, digits, weighed);
        next = end;
    }
    for (size_t digit = 0; digit < digits; digit++)
        errand->table->sum += total_of(weighed[digit], width) << 8 * digit;
}

INLINE void do_errand_of_width(strip *s, const nq_errand *errand, nq_use use, size_t width)
{
    if (use == NQ_ADD_TO_CELL)
        do_errand(s, errand, width, 0);
    else if (errand->table->has_high_bytes)
        do_errand(s, errand, width, 2);
    else
        do_errand(s, errand, width, 1);
}

/* Picks the copy of do_errand that was compiled for the case. */
__attribute__((noinline)) static void do_specialised_errand(strip *s, const nq_errand *errand,
                                                            nq_use use, size_t width)
{
    if (width == STRIP)
        do_errand_of_width(s, errand, use, STRIP);
    else
        do_errand_of_width(s, errand, use, 1);
}

static void pair(const nq_list *list, nq_use use, const nq_errand *errands, size_t count,
                 void *scratch)
{
    strip *s = (strip *)((char *)scratch + -(uintptr_t)scratch % _Alignof(strip));
    dealing d = {.starts = (uint32_t *)(s + 1)};
    d.sets = (uint16_t *)(d.starts + most_lanes(list));
    d.filled = (uint8_t *)(d.sets + most_lanes(list));
    size_t vectors = use == NQ_ADD_TO_CELL ? deal_lanes(list, 2, d) : deal_lanes(list, 1, d);

    size_t strips = vectors / STRIP;
    for (size_t i = 0; i < strips + vectors % STRIP; i++) {
        /* Windows that are worked on together come from far apart. Neighbours would overlap in the
         * table, and a load waits long for a store that it overlaps in part. */
        size_t width = i < strips ? STRIP : 1;
        size_t apart = i < strips ? strips : vectors % STRIP;
        size_t first = i < strips ? i : strips * STRIP * WINDOWS + (i - strips);
        for (size_t v = 0; v < width; v++) {
            size_t windows[WINDOWS];
            for (size_t w = 0; w < WINDOWS; w++)
                windows[w] = (first + (v * WINDOWS + w) * apart) * WINDOW;
            slice(list, d, windows, v, s->pieces);
            map_lanes(d, windows, use, &s->maps[v]);
        }
        for (size_t e = 0; e < count; e++)
            do_specialised_errand(s, &errands[e], use, width);
    }
}

static size_t scratch_size(const nq_list *list)
{
    size_t strip_size = sizeof(strip) + _Alignof(strip) + most_lanes(list) * DEALT_BYTES;
    return NQ_MAX(strip_size, sift_scratch_size(list));
}
