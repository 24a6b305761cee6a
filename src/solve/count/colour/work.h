/* The work on one tile: its quarters, its weights by symmetry, and the light colour's tables.
 * Sets of rows and columns go by their index in the tile. */
#pragma once

#include "solve/count/colour/match.h"
#include "solve/count/colour/search.h"
#include "solve/count/colour/tile.h"

typedef enum nq_role {
    NQ_LIGHT,
    NQ_HEAVY
} nq_role;

struct nq_colour_workspace {
    const nq_colour_kernel *kernel;
    nq_cluster cluster;
    nq_tagged collected;
    nq_wanted wanted[2][2]; /* by role, and by the parity of the rows */
    nq_matcher matchers[2]; /* by role */
    NQ_VECTOR(char) room_for_table;
    NQ_VECTOR(uint8_t) room_for_weights;
    nq_pair_search search;
};

typedef struct nq_tile_work {
    const nq_tile *tile;
    nq_colour_tuning tuning;
    nq_colour_workspace *room;
    nq_budget *budget;
    nq_error *error;

    nq_script *scripts[2]; /* by role, and by odd rows */
    nq_table table;

    /* The even rows at hand, and the factors of the columns that each role can have in them. */
    size_t even;
    uint8_t factors[2][NQ_MOST_SETS];

    nq_uint128 solutions;
} nq_tile_work;

/* The first five fields are set, and the rest zero. Release it even after a failure. */
bool nq_work_begin(nq_tile_work *work);
void nq_work_release(nq_tile_work *work);

/* How many sets of columns a colour can have in the rows of that parity. */
static inline size_t nq_work_sets(const nq_tile_work *work, nq_role role, nq_parity rows)
{
    return work->room->wanted[role][rows].count;
}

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
