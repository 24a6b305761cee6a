/* Plain C, with a "vector" of one word. Packing is a store that the next may overwrite. */
#include <stddef.h>
#include <stdint.h>

enum {
    LANES = 1,
    BITSET_BYTES = 16,
    LOOK_AHEAD = 1
};

typedef uint32_t lanes;
typedef size_t lane_set;
typedef int packing;

static inline lane_set all_lanes(void)
{
    return 1;
}

static inline lane_set nonzero_among(lane_set set, lanes value)
{
    return set & (value != 0);
}

static inline lane_set zero_among(lane_set set, lanes value)
{
    return set & (value == 0);
}

static inline size_t size_of(lane_set set)
{
    return set;
}

static inline packing packing_of(lane_set set)
{
    return (packing)set;
}

static inline lanes pack(packing order, lanes value)
{
    (void)order;
    return value;
}

#include "solve/count/batch_extend.h"
#include "solve/count/batch_search.h"
#include "solve/count/batch_split.h"

static const nq_join_kernel join = {LANES, avoid, extend, bundle, split_and_match, SPLITTER_SIZE};

extern const struct nq_colour_kernel nq_colour_kernel_portable;

const nq_kernel nq_kernel_portable = {
    {"portable", "plain C, for any processor"},
    count_rows,
    WORKSPACE_SIZE,
    &join,
    &nq_colour_kernel_portable,
};
