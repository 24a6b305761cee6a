/* AVX-512: 512 placements in a vector. It needs the extensions that count, shuffle and multiply
 * bytes (BITALG, VBMI and VNNI). */
#include <immintrin.h>
#include <stddef.h>
#include <stdint.h>

enum {
    LANES = 64,
    WINDOW = 64,
    SIFT_STEP = 8,
    HAS_POPCOUNT = 1
};

typedef uint8_t lanes __attribute__((vector_size(LANES)));
typedef uint32_t cells __attribute__((vector_size(LANES)));
typedef uint64_t words __attribute__((vector_size(LANES)));

static inline lanes count_bits(words bits, uint8_t weight)
{
    return (lanes)_mm512_popcnt_epi8((__m512i)bits) * weight;
}

static inline uint32_t zero_words(words bits)
{
    return _mm512_testn_epi64_mask((__m512i)bits, (__m512i)bits);
}

/* Interleaves the upper half of the rows with the lower. Doing so once for each bit of their number
 * transposes them. `front` picks the first half of two rows' result, as 32-bit cells. */
static inline void interleave(cells *rows, size_t count, cells front)
{
    cells old[16];
#pragma GCC unroll 16
    for (size_t i = 0; i < count; i++)
        old[i] = rows[i];
#pragma GCC unroll 16
    for (size_t i = 0; i < count; i++)
        rows[i] = (cells)_mm512_permutex2var_epi32((__m512i)old[i / 2],
                                                   (__m512i)(i % 2 ? front + 8 : front),
                                                   (__m512i)old[(i + count) / 2]);
}

static inline void load_lanes(const uint64_t *const from[8], words rows[8])
{
    const cells front = {0, 1, 16, 17, 2, 3, 18, 19, 4, 5, 20, 21, 6, 7, 22, 23};
    cells square[8];
#pragma GCC unroll 8
    for (size_t i = 0; i < 8; i++)
        square[i] = (cells)_mm512_loadu_si512(from[i]);
#pragma GCC unroll 3
    for (int round = 0; round < 3; round++)
        interleave(square, 8, front);
#pragma GCC unroll 8
    for (size_t i = 0; i < 8; i++)
        rows[i] = (words)square[i];
}

static inline void transpose(cells rows[16])
{
    const cells front = {0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23};
#pragma GCC unroll 4
    for (int round = 0; round < 4; round++)
        interleave(rows, 16, front);
}

static inline lanes pick_weights(const uint8_t *row, const size_t *at, lanes order)
{
    return (lanes)_mm512_permutexvar_epi8((__m512i)order, _mm512_loadu_si512(row + at[0]));
}

static inline cells add_products(cells total, lanes weights, lanes counts)
{
    return (cells)_mm512_dpbusd_epi32((__m512i)total, (__m512i)weights, (__m512i)counts);
}

static inline uint32_t copy_unattacked(const uint64_t *from, uint64_t attacked, uint64_t *to)
{
    __m512i placements = _mm512_loadu_si512(from);
    __mmask8 kept = _mm512_testn_epi64_mask(placements, _mm512_set1_epi64((long long)attacked));
    _mm512_storeu_si512(to, _mm512_maskz_compress_epi64(kept, placements));
    return kept;
}

#include "solve/count/colour/bulk_kernel.h"

const nq_colour_kernel nq_colour_kernel_avx512 = NQ_COLOUR_KERNEL;
