/* A tile's solutions, counted pair by pair in 64 bits. It shares with the counter only what a tile
 * means: its sets of lines, and their weights. */
#pragma once

#include "solve/count/colour/plan.h"

typedef struct queens {
    uint64_t rising, falling;
} queens;

typedef NQ_VECTOR(queens) ways;

static uint32_t lines_of(int n, nq_parity parity, nq_lines white, bool is_black)
{
    uint32_t lines = 0;
    for (int bit = 0; bit < nq_line_count(n, parity); bit++)
        if ((white.members >> bit & 1) != is_black)
            lines |= 1U << nq_line_at(n, parity, bit);
    return lines;
}

static void list_ways(int n, uint32_t rows, uint32_t columns, queens so_far, ways *all)
{
    if (rows == 0) {
        if (!NQ_PUSH(all, so_far, &(nq_error){0}))
            abort();
        return;
    }
    int row = __builtin_ctz(rows);
    for (uint32_t rest = columns; rest; rest &= rest - 1) {
        int column = __builtin_ctz(rest);
        queens one = {UINT64_C(1) << (row + column), UINT64_C(1) << (row + n - 1 - column)};
        if (!(one.rising & so_far.rising) && !(one.falling & so_far.falling))
            list_ways(n, rows ^ 1U << row, columns ^ 1U << column,
                      (queens){one.rising | so_far.rising, one.falling | so_far.falling}, all);
    }
}

static uint64_t pairs_that_fit(const ways *a, const ways *b)
{
    uint64_t pairs = 0;
    for (size_t i = 0; i < a->count; i++)
        for (size_t j = 0; j < b->count; j++)
            pairs += ((a->items[i].rising & b->items[j].rising) |
                      (a->items[i].falling & b->items[j].falling)) == 0;
    return pairs;
}

static nq_lines set_at(const nq_tile *tile, const nq_range ranges[2], nq_parity parity, size_t i)
{
    return tile->family->sets[ranges == tile->rows ? NQ_ROWS : NQ_COLUMNS][parity]
        .items[ranges[parity].first + i];
}

/* For each of the tile's sets of columns of that parity, the ways to fill it from those rows. */
static ways *ways_by_columns(const nq_tile *tile, const nq_lines rows[2], nq_parity row_parity,
                             nq_parity parity)
{
    int n = tile->family->n;
    bool is_black = row_parity != parity;
    ways *all = NQ_NEW(ways, tile->columns[parity].count, &(nq_error){0});
    for (size_t i = 0; all && i < tile->columns[parity].count; i++)
        list_ways(n, lines_of(n, row_parity, rows[row_parity], is_black),
                  lines_of(n, parity, set_at(tile, tile->columns, parity, i), is_black),
                  (queens){0, 0}, &all[i]);
    return all;
}

static uint64_t tally_rows(const nq_tile *tile, const nq_lines rows[2])
{
    ways *white[2]; /* by the parity of the columns */
    ways *black[2];
    for (nq_parity parity = NQ_EVEN; parity <= NQ_ODD; parity++) {
        white[parity] = ways_by_columns(tile, rows, parity, parity);
        black[parity] = ways_by_columns(tile, rows, parity == NQ_EVEN ? NQ_ODD : NQ_EVEN, parity);
    }
    uint64_t sum = 0;
    for (size_t i = 0; i < tile->columns[NQ_EVEN].count; i++)
        for (size_t j = 0; j < tile->columns[NQ_ODD].count; j++) {
            nq_lines even = set_at(tile, tile->columns, NQ_EVEN, i);
            nq_lines odd = set_at(tile, tile->columns, NQ_ODD, j);
            sum += NQ_MIN(nq_weight_of_columns(tile->family, rows[NQ_EVEN], NQ_EVEN, even),
                          nq_weight_of_columns(tile->family, rows[NQ_EVEN], NQ_ODD, odd)) *
                   pairs_that_fit(&white[NQ_EVEN][i], &white[NQ_ODD][j]) *
                   pairs_that_fit(&black[NQ_EVEN][i], &black[NQ_ODD][j]);
        }
    for (nq_parity parity = NQ_EVEN; parity <= NQ_ODD; parity++) {
        for (size_t i = 0; i < tile->columns[parity].count; i++) {
            free(white[parity][i].items);
            free(black[parity][i].items);
        }
        free(white[parity]);
        free(black[parity]);
    }
    return sum;
}

static uint64_t plain_tally(const nq_tile *tile)
{
    uint64_t sum = 0;
    for (size_t even = 0; even < tile->rows[NQ_EVEN].count; even++)
        for (size_t odd = 0; odd < tile->rows[NQ_ODD].count; odd++) {
            const nq_lines rows[2] = {set_at(tile, tile->rows, NQ_EVEN, even),
                                      set_at(tile, tile->rows, NQ_ODD, odd)};
            unsigned weight = nq_weight_of_rows(tile->family, rows[NQ_EVEN], rows[NQ_ODD]);
            if (weight > 0)
                sum += weight * tally_rows(tile, rows);
        }
    return sum;
}
