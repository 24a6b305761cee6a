/* AVX2: 256 placements in a vector. It has no popcount, so bits are counted by looking up each half
 * of a byte, after Muła. */
#include "solve/count/packing_avx2.h"

#include <immintrin.h>
#include <stddef.h>
#include <stdint.h>

enum {
    LANES = 32,
    WINDOW = 16,
    SIFT_STEP = 4,
    HAS_POPCOUNT = 0
};

typedef uint8_t lanes __attribute__((vector_size(LANES)));
typedef uint32_t cells __attribute__((vector_size(LANES)));
typedef uint64_t words __attribute__((vector_size(LANES)));

static inline lanes count_bits(words bits, uint8_t weight)
{
    const lanes counts = {0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4,
                          0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4};
    __m256i table = (__m256i)(counts * weight);
    return (lanes)_mm256_shuffle_epi8(table, (__m256i)((lanes)bits & 15)) +
           (lanes)_mm256_shuffle_epi8(table, (__m256i)((lanes)(bits >> 4) & 15));
}

static inline uint32_t zero_words(words bits)
{
    return (uint32_t)_mm256_movemask_pd((__m256d)(bits == 0));
}

static inline __m256i load_halves(const void *low, const void *high)
{
    return _mm256_set_m128i(_mm_loadu_si128(high), _mm_loadu_si128(low));
}

static inline void load_lanes(const uint64_t *const from[4], words rows[8])
{
    for (size_t i = 0; i < 8; i += 2) {
        __m256i even = load_halves(from[0] + i, from[2] + i);
        __m256i odd = load_halves(from[1] + i, from[3] + i);
        rows[i] = (words)_mm256_unpacklo_epi64(even, odd);
        rows[i + 1] = (words)_mm256_unpackhi_epi64(even, odd);
    }
}

static inline void transpose(cells rows[8])
{
    __m256i pairs[8];
    __m256i fours[8];
    for (size_t i = 0; i < 8; i += 2) {
        pairs[i] = _mm256_unpacklo_epi32((__m256i)rows[i], (__m256i)rows[i + 1]);
        pairs[i + 1] = _mm256_unpackhi_epi32((__m256i)rows[i], (__m256i)rows[i + 1]);
    }
    for (size_t i = 0; i < 4; i++) {
        size_t upper = i / 2 * 4 + i % 2;
        fours[2 * i] = _mm256_unpacklo_epi64(pairs[upper], pairs[upper + 2]);
        fours[2 * i + 1] = _mm256_unpackhi_epi64(pairs[upper], pairs[upper + 2]);
    }
    for (size_t i = 0; i < 4; i++) {
        rows[i] = (cells)_mm256_permute2x128_si256(fours[i], fours[i + 4], 0x20);
        rows[i + 4] = (cells)_mm256_permute2x128_si256(fours[i], fours[i + 4], 0x31);
    }
}

static inline lanes pick_weights(const uint8_t *row, const size_t *at, lanes order)
{
    return (lanes)_mm256_shuffle_epi8(load_halves(row + at[0], row + at[1]), (__m256i)order);
}

static inline cells add_products(cells total, lanes weights, lanes counts)
{
    __m256i pairs = _mm256_maddubs_epi16((__m256i)weights, (__m256i)counts);
    return total + (cells)_mm256_madd_epi16(pairs, _mm256_set1_epi16(1));
}

static inline uint32_t copy_unattacked(const uint64_t *from, uint64_t attacked, uint64_t *to)
{
    __m256i placements = _mm256_loadu_si256((const __m256i *)from);
    words clashes = (words)placements & attacked;
    cells order = nq_packing_orders[(unsigned)_mm256_movemask_ps((__m256)(clashes == 0))];
    _mm256_storeu_si256((__m256i *)to, _mm256_permutevar8x32_epi32(placements, (__m256i)order));
    return zero_words(clashes);
}

#include "solve/count/colour/bulk_kernel.h"

const nq_colour_kernel nq_colour_kernel_avx2 = NQ_COLOUR_KERNEL;
