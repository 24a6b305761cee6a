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

#include "solve/count/colour/match.h"
#include "solve/count/colour/plan.h"
#include "solve/count/colour/search.h"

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

/* Adds the solutions that the tile stands for, its images included. Its nodes are the placements
 * of quarters that it lists. The worker's workspace is that of nq_colour_jobs. */
bool nq_count_tile(const nq_tile *tile, nq_colour_tuning tuning, nq_worker *worker,
                   nq_uint128 *solutions, nq_error *error);

typedef enum nq_role {
    NQ_LIGHT,
    NQ_HEAVY
} nq_role;

/* One thread's work on a tile. Sets of rows and columns go by their index in the tile. */
typedef struct nq_tile_work {
    const nq_tile *tile;
    nq_colour_tuning tuning;
    const nq_colour_kernel *kernel;
    nq_budget *budget;
    nq_error *error;
    nq_script *scripts[2]; /* by role, and by odd rows */
    nq_table table;
    nq_uint128 solutions;

    /* The even rows at hand, and the factors of the columns that each role can have in them. */
    size_t even;
    uint8_t factors[2][NQ_MOST_SETS];

    /* Room, which serves one tile after another. */
    nq_cluster cluster;
    nq_tagged collected;
    nq_wanted wanted[2][2]; /* by role, and by the parity of the rows */
    nq_matcher matchers[2]; /* by role */
    NQ_VECTOR(char) room_for_table;
    NQ_VECTOR(uint8_t) room_for_weights;
    nq_pair_search search;
} nq_tile_work;

/* How many sets of columns a colour can have in the rows of that parity. */
static inline size_t nq_work_sets(const nq_tile_work *work, nq_role role, nq_parity rows)
{
    return work->wanted[role][rows].count;
}

/* For the work's tile. End it even after a failure. */
bool nq_work_begin(nq_tile_work *work);
void nq_work_end(nq_tile_work *work);

bool nq_work_write_scripts(nq_tile_work *work, nq_role role, int loose_rows, uint32_t longest_run);

/* Adds a quarter's placements to `collected`. For even rows, take them first. */
bool nq_work_collect(nq_tile_work *work, nq_role role, nq_parity parity, size_t rows,
                     uint32_t first_tag, uint32_t tags_apart);

void nq_work_take_even_rows(nq_tile_work *work, size_t even);

/* These are for the even rows at hand. The list goes to the role's matcher. */
unsigned nq_work_weight(const nq_tile_work *work, size_t odd);
bool nq_work_list(nq_tile_work *work, nq_role role);

/* Fills the table, from the light colour's list. */
bool nq_work_tally(nq_tile_work *work, size_t odd);

/* The two ways to add up the heavy colour's placements, each worth its cell of the table. In bulk,
 * never looking at one, suits a colour that has several for each cell; one by one, a colour that
 * has none for most. */
bool nq_weigh_heavy(nq_tile_work *work);
bool nq_search_heavy(nq_tile_work *work);
