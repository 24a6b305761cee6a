/* AVX-512: sixteen boards at once, with sets of lanes in mask registers. */
#include <immintrin.h>
#include <stddef.h>
#include <stdint.h>

enum {
    LANES = 16,
    LOOK_AHEAD = 7
};

typedef uint32_t lanes __attribute__((vector_size(64)));
typedef __mmask16 lane_set;
typedef __m512i packing;

static inline lane_set all_lanes(void)
{
    return 0xffff;
}

static inline lane_set nonzero_among(lane_set set, lanes value)
{
    return _mm512_mask_test_epi32_mask(set, (__m512i)value, (__m512i)value);
}

static inline lane_set zero_among(lane_set set, lanes value)
{
    return _mm512_mask_testn_epi32_mask(set, (__m512i)value, (__m512i)value);
}

static inline size_t size_of(lane_set set)
{
    return (size_t)__builtin_popcount(set);
}

/* Compressing costs twice as much as permuting, so it is done once, to the lane numbers. */
static inline packing packing_of(lane_set set)
{
    const lanes numbers = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
    return _mm512_mask_compress_epi32((__m512i)numbers, set, (__m512i)numbers);
}

static inline lanes pack(packing order, lanes value)
{
    return (lanes)_mm512_permutexvar_epi32(order, (__m512i)value);
}

#include "solve/count/batch_search.h"

extern const nq_join_kernel nq_join_kernel_avx2;
extern const struct nq_colour_kernel nq_colour_kernel_avx2, nq_colour_kernel_avx512;

const nq_kernel nq_kernel_avx512 = {
    {"avx512", "512-bit vectors; join keeps to 256"},
    count_rows,
    WORKSPACE_SIZE,
    &nq_join_kernel_avx2,
    &nq_colour_kernel_avx512,
};

/* For the first processors with AVX-512, which lack its later instructions on bytes. */
const nq_kernel nq_kernel_early_avx512 = {
    {"avx512", "512-bit vectors for bitboard; join and colour keep to 256"},
    count_rows,
    WORKSPACE_SIZE,
    &nq_join_kernel_avx2,
    &nq_colour_kernel_avx2,
};
