/* A lane for each line: the search of one subtree in vectors.
 *
 * A subtree is a part of the search: some queens, and the squares that are still free. Each line
 * without a queen gets a lane of 16, 32 or 64 bits, with a bit for each of its own free squares, so
 * the *state* of a tight board is a few vectors. Placing a queen is an AND with the state that she
 * spares. She spares her own square, so a lane is 0 exactly at a dead end, even if the cause is
 * that two queens who were placed at once attack each other.
 *
 * The lines take the lanes in the order in which the search should prefer them. */
#pragma once

#include "solve/search/mrv_squares.h"

enum {
    NQ_STATE_ALIGNMENT = 64, /* bytes: a line of the cache */
    NQ_LANE_WORDS = NQ_MOST_LINES / 64,
    NQ_MOST_LEAVES = UINT16_MAX /* dead ends are tallied in lanes too */
};

typedef struct nq_mrv_subtree {
    double share;    /* of the whole search, if all branches were alike */
    int free_count;  /* how many squares are free */
    uint64_t sets[]; /* the free squares, then the queens */
} nq_mrv_subtree;

/* A line on which the search has a choice. */
typedef struct nq_branch {
    int lane;
    uint64_t untried;               /* its squares, as bits of the lane */
    uint64_t closed[NQ_LANE_WORDS]; /* the lanes that had a queen by then, or have no line */
} nq_branch;

typedef struct nq_lane_square {
    uint16_t number; /* among the free squares of the board */
    uint16_t lanes[NQ_LINES_PER_SQUARE];
    uint8_t bits[NQ_LINES_PER_SQUARE];
    uint8_t lane_count;
} nq_lane_square;

typedef struct nq_lanes {
    const nq_free_squares *board;
    const nq_mrv_subtree *subtree;
    int count, lane_bytes;
    size_t state_bytes;
    uint16_t line_of[NQ_MOST_LINES];

    int square_count;
    nq_lane_square *squares;
    uint16_t *square_at; /* by lane, then by bit */
    uint8_t *spared;     /* a state for each square */
    uint64_t *closing;   /* for each square, the set of its lanes */

    /* The search. Those branches that have squares left are a stack, with a state for each. The
     * state above the last is the start, and later each solution. */
    int depth;
    nq_branch *branches;
    uint8_t *states;
    uint8_t *dead_ends; /* a state whose lanes count them */
    uint64_t nodes;
    int leaves_left; /* dead ends and solutions, until the search pauses */
    bool has_begun;

    void *memory;
} nq_lanes;

/* Searches on. Returns true at a solution, and false when depth or leaves_left is 0. */
typedef bool nq_lane_kernel(nq_lanes *lanes);
nq_lane_kernel nq_lanes_portable, nq_lanes_avx2;

/* The one of that name if this processor can run it, and else the fastest that it can. */
nq_lane_kernel *nq_lane_kernel_named(const char *name);

/* Room for any subtree of the board. Release it even after a failure. */
uint64_t nq_lanes_bytes(const nq_free_squares *board);
bool nq_lanes_init(nq_lanes *lanes, const nq_free_squares *board, nq_error *error);
void nq_lanes_release(nq_lanes *lanes);

/* `order` lists all the lines, the preferred ones first. The subtree must outlive its search. */
void nq_lanes_load(nq_lanes *lanes, const nq_mrv_subtree *subtree, const int *order);

/* The set of queens of the solution that the kernel has just found. */
void nq_lanes_solution(const nq_lanes *lanes, uint64_t *queens);

/* What a paused search has not tried at one of its branches, into a subtree that is all zero. */
void nq_lanes_untried(const nq_lanes *lanes, int depth, nq_mrv_subtree *subtree);

static inline uint64_t nq_lane_of(const uint8_t *state, int lane, int lane_bytes)
{
    const void *all = state;
    if (lane_bytes == 2)
        return ((const uint16_t *)all)[lane];
    return lane_bytes == 4 ? ((const uint32_t *)all)[lane] : ((const uint64_t *)all)[lane];
}

static inline uint8_t *nq_lanes_state(const nq_lanes *lanes, int depth)
{
    return lanes->states + (size_t)depth * lanes->state_bytes;
}

static inline int nq_lanes_words(int lanes)
{
    return (lanes + 63) / 64;
}
