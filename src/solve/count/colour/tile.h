/* Counts the solutions in a tile.
 *
 * Queens on different colours share no diagonal. So the solutions with white queens on given rows
 * and columns are the white placements on those, times the black placements on the others. For a
 * choice of rows, the *light* colour, which has fewer queens, is counted into a table by columns.
 * Each placement of the *heavy* colour then adds its cell of that table.
 *
 * A colour's placement is any pair of placements of its two quarters (quarter.h) that share no
 * diagonal, and quarters are small enough to list. A bit vector has a bit for each placement of one
 * quarter. For a placement of the other, two look-ups and an AND leave the bits of those that fit,
 * and a popcount counts them (bulk_tally.h). Few pairs of the heavy colour fit, so it first drops
 * the placements that clash with the other quarter's most central queens (bulk_weigh.h). If it has
 * six or more queens more than the light one, it is searched instead (search.h). Sums have 128
 * bits, as the count for N=29 is past 2^64.
 *
 * The sum is that of two programs of 2026, SergeyChere/colorsplit-nqueens and
 * peterallenwebb/pnqueens. */
#pragma once

#include "solve/count/colour/kernel.h"
#include "solve/count/colour/plan.h"

/* How a tile is worked through. No count depends on it. */
typedef struct nq_colour_tuning {
    int loose_rows;       /* at most, in a script */
    uint32_t weight_bits; /* up to NQ_WEIGHT_BITS; cells with more take several rounds */
    bool searches;        /* for the heavy colour's placements, instead of weighing them in bulk */
    size_t enough_hits;   /* for a search to pause and add them up, which bounds its memory */
} nq_colour_tuning;

nq_colour_tuning nq_colour_tuning_for(const nq_family *family);

/* More than a thread was measured to take. */
uint64_t nq_colour_bytes(int n);

/* One thread's lists and tables. */
typedef struct nq_colour_workspace nq_colour_workspace;

nq_colour_workspace *nq_colour_workspace_new(const nq_colour_kernel *kernel, nq_error *error);
void nq_colour_workspace_free(nq_colour_workspace *workspace);

typedef struct nq_tile_count {
    nq_uint128 solutions; /* that the tile stands for, its images included */
    uint64_t nodes;       /* the placements of quarters that were listed */
} nq_tile_count;

bool nq_count_tile(const nq_tile *tile, nq_colour_tuning tuning, nq_colour_workspace *workspace,
                   nq_tile_count *count, nq_budget *budget, nq_error *error);
