/* Lays placements along a vector, with a bit for each. A *slice* has, for one diagonal, the bits of
 * the placements that leave it free. */
#pragma once

#include "solve/count/colour/bulk.h"

/* Three of the six steps that transpose squares of 64 by 64 bits, on rows `unit` apart. */
INLINE void swap_blocks(words rows[8], unsigned unit)
{
#pragma GCC unroll 3
    for (unsigned apart = 1; apart < 8; apart *= 2) {
        unsigned shift = apart * unit;
        uint64_t low = UINT64_MAX / ((UINT64_C(1) << shift) + 1);
#pragma GCC unroll 8
        for (unsigned i = 0; i < 8; i++) {
            if (i & apart)
                continue;
            words swapped = (rows[i] >> shift ^ rows[i + apart]) & low;
            rows[i] ^= swapped << shift;
            rows[i + apart] ^= swapped;
        }
    }
}

/* The bits of a lane that has so many placements left. */
INLINE uint8_t bits_for(size_t placements)
{
    return (uint8_t)((1U << NQ_MIN(placements, (size_t)NQ_LANE_BITS)) - 1);
}

/* Each lane takes the placements from its start on that `filled` has bits for. The slices, and then
 * those bits as the empty piece, go `stride` vectors apart. */
INLINE void slice(const nq_diagonals *placements, const uint32_t starts[LANES],
                  const uint8_t filled[LANES], words *slices, size_t stride)
{
    words rows[8];
    for (size_t byte = 0; byte < 8; byte++) {
        const nq_diagonals *from[WORDS];
        for (size_t word = 0; word < WORDS; word++)
            from[word] = placements + starts[8 * word + significance(byte, 8)];
        load_lanes(from, rows);
        swap_blocks(rows, 1);
#pragma GCC unroll 8
        for (size_t i = 0; i < 8; i++)
            slices[(8 * byte + i) * stride] = rows[i];
    }
    words all;
    memcpy(&all, filled, sizeof all);
    slices[NQ_EMPTY_PIECE * stride] = all;
    for (size_t bit = 0; bit < 8; bit++) {
#pragma GCC unroll 8
        for (size_t i = 0; i < 8; i++)
            rows[i] = slices[(8 * i + bit) * stride];
        swap_blocks(rows, 8);
#pragma GCC unroll 8
        for (size_t i = 0; i < 8; i++)
            slices[(8 * i + bit) * stride] = ~rows[i] & all;
    }
}
