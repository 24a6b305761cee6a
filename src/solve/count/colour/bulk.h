/* What the colour counter's inner loops ask of an instruction set. A kernel defines these, and then
 * includes bulk_kernel.h, so each loop is written once:
 *
 *   lanes, cells, words     one vector, as numbers of 8, 32 and 64 bits
 *   LANES                   its bytes
 *   WINDOW                  how many neighbouring bytes a shuffle can reach
 *   HAS_POPCOUNT            whether count_bits is one instruction
 *   count_bits(v, weight)   in each lane, times a constant weight
 *   zero_words(v)           a bit for each word that is zero
 *   load_lanes(from, rows)  eight rows, whose ith words are the eight at from[i]
 *   transpose(rows)         a square of cells, a vector for each row
 *   pick_weights(row, at, v)
 *                           window w starts at row[at[w]], and each lane picks as v says
 *   add_products(s, w, v)   adds to s the weights times counts of up to 64, four to a cell
 *   copy_unattacked(from, attacked, to)
 *                           looks at SIFT_STEP placements, and returns a bit for each one copied */
#pragma once

#include "solve/count/colour/kernel.h"

#include <string.h>

#define INLINE static inline __attribute__((always_inline))

enum {
    CELLS = LANES / sizeof(uint32_t), /* in a vector */
    WORDS = LANES / sizeof(uint64_t),
    WINDOWS = LANES / WINDOW
};

_Static_assert(NQ_WIDEST_VECTOR % LANES == 0, "what is aligned for the widest suits this one");
_Static_assert(NQ_LIST_SLACK >= LANES * NQ_LANE_BITS, "a whole vector can be read at the end");

/* Which byte of a number, from the lowest, lies at this offset in memory; and the reverse. */
INLINE size_t significance(size_t offset, size_t bytes)
{
    return __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__ ? offset : bytes - 1 - offset;
}

/* Among vectors that lie `stride` apart, the one at an index that was written times NQ_SCALE. */
INLINE const words *vector_at(const words *vectors, size_t stride, size_t index)
{
    return (const words *)((const char *)vectors + index * (stride * sizeof(words) / NQ_SCALE));
}
