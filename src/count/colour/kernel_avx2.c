/* AVX2: 256 placements in a vector. Its shuffles stay within each half, so a half is a window.
 * It has no popcount, so bits are counted by looking up each half of a byte, after Muła. */
#include <immintrin.h>
#include <stddef.h>
#include <stdint.h>

enum {
    LANES = 32,
    WINDOW = 16,
    STRIP = 2,
    SIFT_STEP = 4
};

typedef uint8_t lanes __attribute__((vector_size(LANES)));
typedef uint16_t cells __attribute__((vector_size(LANES)));
typedef uint32_t sums __attribute__((vector_size(LANES)));
typedef uint64_t words __attribute__((vector_size(LANES)));

static inline lanes pick(__m256i values, lanes order)
{
    return (lanes)_mm256_shuffle_epi8(values, (__m256i)order);
}

static inline __m256i load_halves(const void *low, const void *high)
{
    return _mm256_set_m128i(_mm_loadu_si128(high), _mm_loadu_si128(low));
}

static inline lanes count_bits(lanes bits)
{
    const __m256i table =
        _mm256_broadcastsi128_si256(_mm_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4));
    return pick(table, bits & 15) + pick(table, (lanes)((cells)bits >> 4) & 15);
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

static inline lanes pick_weights(const uint8_t *row, const size_t *at, lanes order)
{
    return pick(load_halves(row + at[0], row + at[1]), order);
}

static inline sums add_products(sums total, lanes weights, lanes counts)
{
    __m256i pairs = _mm256_maddubs_epi16((__m256i)weights, (__m256i)counts);
    return total + (sums)_mm256_madd_epi16(pairs, _mm256_set1_epi16(1));
}

static inline cells totals_by_set(lanes counts, lanes ends)
{
    cells running = (cells)_mm256_maddubs_epi16((__m256i)counts, _mm256_set1_epi8(1));
    running += (cells)_mm256_slli_si256((__m256i)running, 2);
    running += (cells)_mm256_slli_si256((__m256i)running, 4);
    running += (cells)_mm256_slli_si256((__m256i)running, 8);
    running = (cells)pick((__m256i)running, ends);
    return running - (cells)_mm256_slli_si256((__m256i)running, 2);
}

static inline void add_to_window(void *window, __m128i counts)
{
    _mm_storeu_si128(window, _mm_adds_epu16(_mm_loadu_si128(window), counts));
}

/* One after the other, since they may overlap. */
static inline void add_to_cells(uint16_t *row, const size_t *at, cells counts)
{
    add_to_window(row + at[0], _mm256_castsi256_si128((__m256i)counts));
    add_to_window(row + at[1], _mm256_extracti128_si256((__m256i)counts, 1));
}

static inline uint32_t copy_unattacked(const uint64_t *from, uint64_t attacked, uint64_t *to)
{
    /* For each choice of placements, the halves of the words that move them to the front. */
    static const sums orders[1 << SIFT_STEP] = {
        {0},
        {0, 1},
        {2, 3},
        {0, 1, 2, 3},
        {4, 5},
        {0, 1, 4, 5},
        {2, 3, 4, 5},
        {0, 1, 2, 3, 4, 5},
        {6, 7},
        {0, 1, 6, 7},
        {2, 3, 6, 7},
        {0, 1, 2, 3, 6, 7},
        {4, 5, 6, 7},
        {0, 1, 4, 5, 6, 7},
        {2, 3, 4, 5, 6, 7},
        {0, 1, 2, 3, 4, 5, 6, 7},
    };
    __m256i placements = _mm256_loadu_si256((const __m256i *)from);
    uint32_t kept = (uint32_t)_mm256_movemask_pd((__m256d)(((words)placements & attacked) == 0));
    _mm256_storeu_si256((__m256i *)to,
                        _mm256_permutevar8x32_epi32(placements, (__m256i)orders[kept]));
    return kept;
}

#include "count/colour/bulk_pair.h"

const nq_colour_kernel nq_colour_kernel_avx2 = {scratch_size, sift, pair, turn};
