/* The eight symmetries of the square, and those of them that an instance has. */
#pragma once

#include "board/instance.h"

/* A symmetry is three bits, applied in this order. */
enum {
    NQ_TRANSPOSE = 4,
    NQ_FLIP = 2,
    NQ_MIRROR = 1
};
enum {
    NQ_IDENTITY = 0,
    NQ_HALF_TURN = NQ_FLIP | NQ_MIRROR,
    NQ_QUARTER_TURN = NQ_TRANSPOSE | NQ_MIRROR,
    NQ_SYMMETRIES = 8
};

/* A group has bit s set if it holds symmetry s. */
typedef unsigned nq_group;
enum {
    NQ_TRIVIAL_GROUP = 1,
    NQ_MIRROR_GROUP = 3,
    NQ_FULL_GROUP = 255
};

static inline bool nq_group_has(nq_group group, int symmetry)
{
    return group >> symmetry & 1;
}

static inline nq_square nq_map_square(int n, int symmetry, nq_square square)
{
    if (symmetry & NQ_TRANSPOSE)
        square = (nq_square){square.column, square.row};
    if (symmetry & NQ_FLIP)
        square.row = n - 1 - square.row;
    if (symmetry & NQ_MIRROR)
        square.column = n - 1 - square.column;
    return square;
}

/* The symmetries that map the given queens, the blocked squares, the excluded diagonals and the
 * division into regions each onto themselves. The other rules have all eight. */
bool nq_instance_group(const nq_instance *instance, nq_group *group, nq_error *error);

/* The distinct images of a solution. Its class is stood for by the lexicographically first. */
typedef struct nq_orbit {
    int size;
    bool is_first; /* whether the solution stands for its class */
} nq_orbit;

/* `images` has room for NQ_SYMMETRIES boards of n columns, and receives `size` of them. */
nq_orbit nq_orbit_of(const int *columns, int n, nq_group group, int *images);
