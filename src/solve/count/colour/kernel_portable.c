/* Plain C, with the compiler's vectors of 128 bits, which most processors have in some form. */
#include <stddef.h>
#include <stdint.h>

enum {
    LANES = 16,
    WINDOW = 16,
    SIFT_STEP = 1,
    HAS_POPCOUNT = 0
};

typedef uint8_t lanes __attribute__((vector_size(LANES)));
typedef uint32_t cells __attribute__((vector_size(LANES)));
typedef uint64_t words __attribute__((vector_size(LANES)));

static inline lanes count_bits(words bits, uint8_t weight)
{
    bits -= bits >> 1 & 0x5555555555555555;
    bits = (bits & 0x3333333333333333) + (bits >> 2 & 0x3333333333333333);
    return (lanes)(((bits + (bits >> 4)) & 0x0f0f0f0f0f0f0f0f) * weight);
}

static inline uint32_t zero_words(words bits)
{
    return (uint32_t)(bits[0] == 0) | (uint32_t)(bits[1] == 0) << 1;
}

static inline void load_lanes(const uint64_t *const from[2], words rows[8])
{
    for (size_t i = 0; i < 8; i++)
        rows[i] = (words){from[0][i], from[1][i]};
}

static inline void transpose(cells rows[4])
{
    const cells old[4] = {rows[0], rows[1], rows[2], rows[3]};
    for (size_t i = 0; i < 4; i++)
        rows[i] = (cells){old[0][i], old[1][i], old[2][i], old[3][i]};
}

static inline lanes pick_weights(const uint8_t *row, const size_t *at, lanes order)
{
    const uint8_t *w = row + at[0];
    const lanes i = order;
    return (lanes){w[i[0]], w[i[1]], w[i[2]],  w[i[3]],  w[i[4]],  w[i[5]],  w[i[6]],  w[i[7]],
                   w[i[8]], w[i[9]], w[i[10]], w[i[11]], w[i[12]], w[i[13]], w[i[14]], w[i[15]]};
}

static inline cells add_products(cells total, lanes weights, lanes counts)
{
    typedef uint16_t pairs __attribute__((vector_size(LANES)));
    pairs w = (pairs)weights;
    pairs c = (pairs)counts;
    cells products = (cells)((w & 0xff) * (c & 0xff) + (w >> 8) * (c >> 8));
    return total + (products & 0xffff) + (products >> 16);
}

static inline uint32_t copy_unattacked(const uint64_t *from, uint64_t attacked, uint64_t *to)
{
    *to = *from;
    return !(*from & attacked);
}

#include "solve/count/colour/bulk_kernel.h"

const nq_colour_kernel nq_colour_kernel_portable = NQ_COLOUR_KERNEL;
