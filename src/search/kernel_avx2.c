/* AVX2: eight boards at once. It has no instruction to pack lanes, so the permutation that does it
 * is looked up by the set of lanes to keep. */
#include <immintrin.h>
#include <stddef.h>
#include <stdint.h>

enum {
    LANES = 8,
    BITSET_BYTES = 32,
    LOOK_AHEAD = 7
};

typedef uint32_t lanes __attribute__((vector_size(32)));
typedef lanes lane_set; /* all ones in each lane that is left out */
typedef __m256i packing;

/* The compiler builds the table. The i-th kept lane has as many lanes before it as there are
 * prefixes in which at most i are kept. */
#define FULL(dropped, length, i) (__builtin_popcount(~(dropped) & ((1U << (length)) - 1)) <= (i))
#define KEPT(dropped, i)                                                                           \
    (FULL(dropped, 1, i) + FULL(dropped, 2, i) + FULL(dropped, 3, i) + FULL(dropped, 4, i) +       \
     FULL(dropped, 5, i) + FULL(dropped, 6, i) + FULL(dropped, 7, i))
#define ORDER(d)                                                                                   \
    {                                                                                              \
        KEPT(d, 0), KEPT(d, 1), KEPT(d, 2), KEPT(d, 3), KEPT(d, 4), KEPT(d, 5), KEPT(d, 6),        \
            KEPT(d, 7)                                                                             \
    }
#define ORDERS_4(d) ORDER(d), ORDER((d) + 1), ORDER((d) + 2), ORDER((d) + 3)
#define ORDERS_16(d) ORDERS_4(d), ORDERS_4((d) + 4), ORDERS_4((d) + 8), ORDERS_4((d) + 12)
#define ORDERS_64(d) ORDERS_16(d), ORDERS_16((d) + 16), ORDERS_16((d) + 32), ORDERS_16((d) + 48)

static const lanes orders[256] = {ORDERS_64(0U), ORDERS_64(64U), ORDERS_64(128U), ORDERS_64(192U)};

static inline lane_set all_lanes(void)
{
    return (lanes){0};
}

static inline lane_set nonzero_among(lane_set set, lanes value)
{
    return set | (lanes)(value == 0);
}

static inline lane_set zero_among(lane_set set, lanes value)
{
    return set | (lanes)(value != 0);
}

static inline unsigned dropped_bits(lane_set set)
{
    return (unsigned)_mm256_movemask_ps((__m256)set);
}

static inline size_t size_of(lane_set set)
{
    return LANES - (size_t)__builtin_popcount(dropped_bits(set));
}

static inline packing packing_of(lane_set set)
{
    return (packing)orders[dropped_bits(set)];
}

static inline lanes pack(packing order, lanes value)
{
    return (lanes)_mm256_permutevar8x32_epi32((__m256i)value, order);
}

#include "search/batch_extend.h"
#include "search/batch_search.h"
#include "search/batch_split.h"

const nq_join_kernel nq_join_kernel_avx2 = {LANES, avoid, extend, split_and_match, SPLITTER_SIZE};

const nq_kernel nq_kernel_avx2 = {
    {"avx2", "256-bit vectors"},
    count_rows,
    WORKSPACE_SIZE,
    &nq_join_kernel_avx2,
};
