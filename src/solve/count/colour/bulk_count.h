/* Counts a script's partners among the placements that lie along a vector.
 *
 * A piece leaves those bits that both of its parts leave, and a placement of the script is two
 * pieces. So its partners are two loads and an AND. The pieces lie `stride` vectors apart. */
#pragma once

#include "solve/count/colour/bulk_slice.h"

_Static_assert(UINT8_MAX >= NQ_LONGEST_RUN * NQ_LANE_BITS, "a lane holds the count of a run");

INLINE words bits_of(const words *pieces, size_t stride, nq_union parts)
{
    return *vector_at(pieces, stride, parts.left) & *vector_at(pieces, stride, parts.right);
}

/* In each position, the sum of three bits. */
typedef struct bit_sum {
    words low, high;
} bit_sum;

INLINE bit_sum add_bits(words a, words b, words c)
{
    words odd = a ^ b;
    return (bit_sum){odd ^ c, (a & b) | (odd & c)};
}

INLINE bit_sum add_three(const words *pieces, size_t stride, const nq_union *three)
{
    return add_bits(bits_of(pieces, stride, three[0]), bits_of(pieces, stride, three[1]),
                    bits_of(pieces, stride, three[2]));
}

/* Where popcounts are dear, adders first turn seven vectors into three (Harley and Seal). */
INLINE lanes count_partners(const words *pieces, size_t stride, const nq_union *next, size_t length)
{
    lanes counts = {0};
    for (; !HAS_POPCOUNT && length >= 7; length -= 7, next += 7) {
        bit_sum first = add_three(pieces, stride, next);
        bit_sum second = add_three(pieces, stride, next + 3);
        bit_sum ones = add_bits(first.low, second.low, bits_of(pieces, stride, next[6]));
        bit_sum twos = add_bits(first.high, second.high, ones.high);
        counts += count_bits(ones.low, 1) + count_bits(twos.low, 2) + count_bits(twos.high, 4);
    }
    for (; !HAS_POPCOUNT && length >= 3; length -= 3, next += 3) {
        bit_sum ones = add_three(pieces, stride, next);
        counts += count_bits(ones.low, 1) + count_bits(ones.high, 2);
    }
#pragma GCC unroll 8
    for (; length >= 1; length--, next++)
        counts += count_bits(bits_of(pieces, stride, *next), 1);
    return counts;
}

/* Works out a paragraph's pieces in `width` neighbouring vectors, and returns its placements. */
INLINE const nq_union *define_pieces(words *pieces, size_t stride, size_t width,
                                     const nq_script *script, const nq_paragraph *paragraph)
{
    const nq_union *next = script->unions.items + paragraph->first_union;
    words *piece = pieces + NQ_FIRST_UNION * stride;
#pragma GCC unroll 2
    for (const nq_union *end = next + paragraph->definitions; next < end; piece += stride) {
        nq_union parts = *next++;
        for (size_t v = 0; v < width; v++)
            piece[v] = bits_of(pieces + v, stride, parts);
    }
    return next;
}
