/* What the counters' inner loops ask of an instruction set. A kernel defines these, and then
 * includes the batch_*.h files, so each loop is written once:
 *
 *   lanes, LANES         a vector of 32-bit words, and how many
 *   lane_set             some of the lanes; all_lanes()
 *   nonzero_among(s, v)  those lanes of s in which v is not 0; zero_among(s, v) the others
 *   size_of(s)           how many lanes
 *   packing_of(s)        how to move these lanes to the front; pack(packing, v) does it
 *   LOOK_AHEAD           for batch_search.h: from how many rows before the end to look at all
 *   BITSET_BYTES         for batch_match.h: the widest vector for plain bit operations */
#pragma once

#include <stdint.h>
#include <string.h>

#define INLINE static inline __attribute__((always_inline))

INLINE lanes load(const uint32_t *words)
{
    lanes value;
    memcpy(&value, words, sizeof value);
    return value;
}

INLINE void store(uint32_t *words, lanes value)
{
    memcpy(words, &value, sizeof value);
}

INLINE lanes in_all_lanes(uint32_t word)
{
    return (lanes){0} + word;
}
