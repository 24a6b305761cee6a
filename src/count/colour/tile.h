/* Counts the solutions in a tile.
 *
 * Queens on different colours share no diagonal. So the solutions with white queens on given rows
 * and columns are the white placements on those, times the black placements on the others. For a
 * choice of rows, the *light* colour, which has fewer queens, is counted into a table by columns.
 * Each placement of the *heavy* colour then adds its cell of that table. */
#pragma once

#include "count/colour/kernel.h"
#include "count/colour/plan.h"

/* How a tile is worked through. No count depends on it. */
typedef struct nq_colour_tuning {
    int loose_rows;
    size_t batch;          /* how many tables there are at once */
    uint16_t largest_cell; /* one less than a power of 2, and at least (loose_rows)! */
} nq_colour_tuning;

nq_colour_tuning nq_colour_tuning_for(const nq_family *family);

/* More than a thread was measured to take. */
uint64_t nq_colour_bytes(int n);

/* One thread's lists, scripts and tables. */
typedef struct nq_colour_workspace nq_colour_workspace;

nq_colour_workspace *nq_colour_workspace_new(const nq_colour_kernel *kernel, nq_error *error);
void nq_colour_workspace_free(nq_colour_workspace *workspace);

/* The solutions that the tile stands for, its images included. */
bool nq_count_tile(const nq_tile *tile, nq_colour_tuning tuning, nq_colour_workspace *workspace,
                   nq_uint128 *solutions, nq_budget *budget, nq_error *error);
