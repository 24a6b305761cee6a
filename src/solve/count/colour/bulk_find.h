/* Finds the few partners that placements have in a block of others.
 *
 * The diagonals are cut into digits. For each value of each digit, a vector holds the placements of
 * the block that it leaves possible, so a few look-ups test a probe against them all. */
#pragma once

#include "solve/count/colour/bulk_slice.h"

enum {
    PROBED_AT_ONCE = 64 / WORDS,
    LISTED_AT_ONCE = 4
};

_Static_assert(NQ_DIGITS == 3, "the look-ups are written out");

typedef struct block {
    words left_by[NQ_DIGITS][1 << NQ_DIGIT_BITS];
} block;

static void load_block(const nq_diagonals *placements, size_t count, void *scratch)
{
    uint32_t starts[LANES];
    uint8_t filled[LANES];
    for (uint32_t lane = 0; lane < LANES; lane++) {
        starts[lane] = lane * NQ_LANE_BITS;
        filled[lane] = bits_for(count - NQ_MIN(starts[lane], count));
    }
    words slices[NQ_FIRST_UNION];
    slice(placements, starts, filled, slices, 1);
    for (size_t digit = 0; digit < NQ_DIGITS; digit++) {
        words *left_by = ((block *)scratch)->left_by[digit];
        left_by[0] = slices[NQ_EMPTY_PIECE];
        for (size_t bit = 0; bit < NQ_DIGIT_BITS; bit++)
            for (size_t value = 0; value < (size_t)1 << bit; value++)
                left_by[value | 1U << bit] = left_by[value] & slices[digit * NQ_DIGIT_BITS + bit];
    }
}

INLINE const words *left_by(const block *b, const nq_probe *probe, size_t digit)
{
    return vector_at(b->left_by[digit], 1, probe->digits[digit]);
}

/* For some neighbouring probes, a bit for each word of the block in which one has partners. */
INLINE uint64_t words_with_partners(const block *b, const nq_probe *probe)
{
    uint64_t empty = 0;
#pragma GCC unroll 32
    for (size_t i = 0; i < PROBED_AT_ONCE; i++, probe++)
        empty |= (uint64_t)zero_words(*left_by(b, probe, 0) & *left_by(b, probe, 1) &
                                      *left_by(b, probe, 2))
                 << i * WORDS;
    return ~empty;
}

/* Writing too many spares most words a loop whose end is hard to guess. */
INLINE size_t list_bits(uint64_t bits, uint32_t first, uint32_t *list)
{
    size_t count = (size_t)__builtin_popcountll(bits);
    do {
        for (size_t i = 0; i < LISTED_AT_ONCE; i++, bits &= bits - 1)
            *list++ = first + (uint32_t)__builtin_ctzll(bits | UINT64_C(1) << 63);
    } while (bits != 0);
    return count;
}

static size_t find(const nq_probe *probes, uint32_t first, uint32_t end, nq_partners *found,
                   const void *scratch)
{
    const block *b = scratch;
    uint64_t marks[NQ_MOST_PROBES / PROBED_AT_ONCE + 1];
    uint32_t whole = (end - first) / PROBED_AT_ONCE;
    for (uint32_t i = 0; i <= whole; i++)
        marks[i] = words_with_partners(b, probes + first + (size_t)i * PROBED_AT_ONCE);
    marks[whole] &= ~(UINT64_MAX << (end - first) % PROBED_AT_ONCE * WORDS);

    uint32_t marked[NQ_MOST_PROBES * WORDS + LISTED_AT_ONCE];
    size_t count = 0;
    for (uint32_t i = 0; i <= whole; i++)
        count += list_bits(marks[i], 64 * i, marked + count);

    for (size_t i = 0; i < count; i++) {
        uint32_t probe = first + marked[i] / WORDS;
        uint32_t word = marked[i] % WORDS;
        uint64_t bits = UINT64_MAX;
        for (size_t digit = 0; digit < NQ_DIGITS; digit++)
            bits &= (*left_by(b, probes + probe, digit))[word];
        found[i] = (nq_partners){bits, probe, 64 * word};
    }
    return count;
}
