/* AVX2: eight boards at once. */
#include "solve/count/packing_avx2.h"

#include <immintrin.h>
#include <stddef.h>
#include <stdint.h>

enum {
    LANES = 8,
    BITSET_BYTES = 32,
    LOOK_AHEAD = 7
};

typedef uint32_t lanes __attribute__((vector_size(32)));
typedef lanes lane_set; /* all ones in each of its lanes */
typedef __m256i packing;

static inline lane_set all_lanes(void)
{
    return ~(lanes){0};
}

static inline lane_set nonzero_among(lane_set set, lanes value)
{
    return (lanes)_mm256_andnot_si256((__m256i)(value == 0), (__m256i)set);
}

static inline lane_set zero_among(lane_set set, lanes value)
{
    return set & (lanes)(value == 0);
}

static inline size_t bits_of(lane_set set)
{
    return (unsigned)_mm256_movemask_ps((__m256)set);
}

static inline size_t size_of(lane_set set)
{
    return (size_t)__builtin_popcountll(bits_of(set));
}

static inline packing packing_of(lane_set set)
{
    return (packing)nq_packing_orders[bits_of(set)];
}

static inline lanes pack(packing order, lanes value)
{
    return (lanes)_mm256_permutevar8x32_epi32((__m256i)value, order);
}

#include "solve/count/batch_extend.h"
#include "solve/count/batch_search.h"
#include "solve/count/batch_split.h"

const nq_join_kernel nq_join_kernel_avx2 = {LANES,  avoid,           extend,
                                            bundle, split_and_match, SPLITTER_SIZE};

extern const struct nq_colour_kernel nq_colour_kernel_avx2;

const nq_kernel nq_kernel_avx2 = {
    {"avx2", "256-bit vectors"}, count_rows, WORKSPACE_SIZE, &nq_join_kernel_avx2,
    &nq_colour_kernel_avx2,
};
