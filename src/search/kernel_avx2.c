/* AVX2: eight boards at once. It has no instruction to pack lanes, so the permutation that does it
 * is looked up by the set of lanes to keep. */
#include <immintrin.h>
#include <stddef.h>
#include <stdint.h>

enum {
    LANES = 8,
    LOOK_AHEAD = 7
};

typedef uint32_t lanes __attribute__((vector_size(32)));
typedef lanes lane_set; /* all ones in each lane that is left out */
typedef __m256i packing;

/* For each set of dropped lanes, the numbers of the others, four bits each, built by the compiler:
 * a kept lane's number goes after those of the kept lanes below it. */
#define PLACE(set, lane)                                                                           \
    ((set) >> (lane)&1                                                                             \
         ? 0U                                                                                      \
         : (uint32_t)(lane) << 4 * __builtin_popcount(~(set) & ((1U << (lane)) - 1)))
#define ORDER(set)                                                                                 \
    (PLACE(set, 1) | PLACE(set, 2) | PLACE(set, 3) | PLACE(set, 4) | PLACE(set, 5) |               \
     PLACE(set, 6) | PLACE(set, 7))
#define ORDERS_4(set) ORDER(set), ORDER((set) + 1), ORDER((set) + 2), ORDER((set) + 3)
#define ORDERS_16(set) ORDERS_4(set), ORDERS_4((set) + 4), ORDERS_4((set) + 8), ORDERS_4((set) + 12)
#define ORDERS_64(set)                                                                             \
    ORDERS_16(set), ORDERS_16((set) + 16), ORDERS_16((set) + 32), ORDERS_16((set) + 48)

static const uint32_t orders[256] = {ORDERS_64(0U), ORDERS_64(64U), ORDERS_64(128U),
                                     ORDERS_64(192U)};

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

/* The permute instruction reads only the low three bits of each lane. */
static inline packing packing_of(lane_set set)
{
    const lanes shifts = {0, 4, 8, 12, 16, 20, 24, 28};
    return (packing)(((lanes){0} + orders[dropped_bits(set)]) >> shifts);
}

static inline lanes pack(packing order, lanes value)
{
    return (lanes)_mm256_permutevar8x32_epi32((__m256i)value, order);
}

#include "search/batch_search.h"

const nq_kernel nq_kernel_avx2 = {
    {"avx2", "256-bit vectors"},
    count_rows,
    WORKSPACE_SIZE,
};
