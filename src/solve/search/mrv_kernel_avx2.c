/* The search in lanes with AVX2. */
#define VECTOR_BYTES 32
#include "solve/search/mrv_kernel.h"

#include <immintrin.h>

INLINE uint64_t zero_lanes(vector low, vector high, int lane_bytes)
{
    low = where_zero(low, lane_bytes);
    high = where_zero(high, lane_bytes);
    if (lane_bytes == 8)
        return (uint64_t)(_mm256_movemask_pd((__m256d)low) | _mm256_movemask_pd((__m256d)high)
                                                                 << 4);
    if (lane_bytes == 4)
        return (uint64_t)(_mm256_movemask_ps((__m256)low) | _mm256_movemask_ps((__m256)high) << 8);

    /* Packing works on each half apart, which leaves the middle quarters swapped. */
    __m256i bytes = _mm256_packs_epi16((__m256i)low, (__m256i)high);
    return (uint32_t)_mm256_movemask_epi8(_mm256_permute4x64_epi64(bytes, _MM_SHUFFLE(3, 1, 2, 0)));
}

INLINE bool has_zero_lane(const vector *state, int vectors, int lane_bytes)
{
    return _mm256_movemask_epi8((__m256i)where_any_zero(state, vectors, lane_bytes)) != 0;
}

bool nq_lanes_avx2(nq_lanes *lanes)
{
    return search(lanes);
}
