/* Counting the pairs of halves that share no diagonal, hundreds of pairs an instruction.
 *
 * The shared diagonals of a half are cut into six digits. One list is the entries, taken in blocks
 * with a bit for each. For every value of every digit, a table holds the entries that it does not
 * clash with. A half of the other list is then a query: six look-ups, ANDed and counted. */
#pragma once

#include "base/alloc.h"
#include "solve/count/lanes.h"
#include "solve/count/masks.h"
#include "solve/count/placements.h"
#include "solve/count/tuning.h"

typedef uint32_t bitset __attribute__((vector_size(BITSET_BYTES)));

enum {
    WORDS = sizeof(bitset) / sizeof(uint32_t),
    BLOCK = 32 * WORDS,  /* entries in a bitset */
    DIGITS_PER_WORD = 3, /* of `left`, and as many of `right` */
    DIGITS = 2 * DIGITS_PER_WORD,
    WIDEST_DIGIT = NQ_MOST_SHARED_DIAGONALS / DIGITS_PER_WORD,
    SUMMED_AT_ONCE = 16
};

/* A row of the table is a cache line if that fits. The width of the digits, and with it the whole
 * layout, is a constant wherever it is passed. */
INLINE size_t blocks_per_row(int width)
{
    return NQ_MIN((size_t)64, (size_t)TABLE_BYTES / DIGITS >> width) / sizeof(bitset);
}

INLINE size_t row_of(int digit, int width)
{
    return ((size_t)digit << width) * blocks_per_row(width);
}

typedef struct matcher {
    _Alignas(64) bitset table[(TABLE_BYTES + 64) / sizeof(bitset)]; /* The last row stays empty. */

    /* Where each query's rows are in the table, in bytes: two digits to a word. */
    uint32_t offsets[DIGITS_PER_WORD][QUERIES_AT_ONCE + 2 * SUMMED_AT_ONCE];
} matcher;

INLINE bitset load_bitset(const uint32_t *words)
{
    bitset value;
    memcpy(&value, words, sizeof value);
    return value;
}

/* Where a digit is in a word. */
typedef struct field {
    int shift;
    uint32_t mask;
} field;

INLINE field right_field(int digit, int shared, int width)
{
    return (field){digit * width, nq_low_bits(width) & nq_low_bits(shared) >> digit * width};
}

INLINE field left_field(int digit, int shared, int width)
{
    field f = right_field(digit, shared, width);
    return (field){f.mask ? NQ_MASK_BITS - shared + f.shift : 0, f.mask};
}

/* Sets planes[b] to the entries that have bit b of the digit. Each byte of the eight planes first
 * takes one entry's digit, and three rounds of swaps then transpose every 8 x 8 bits. Bit j of word
 * w ends up standing for entry j * WORDS + w. */
INLINE void transpose(bitset planes[8], const uint32_t *words, field f)
{
#pragma GCC unroll 8
    for (size_t i = 0; i < 8; i++) {
        planes[i] = (bitset){0};
        for (size_t byte = 0; byte < 4; byte++)
            planes[i] |= (load_bitset(words + (8 * byte + i) * WORDS) >> f.shift & f.mask)
                         << 8 * byte;
    }
#pragma GCC unroll 3
    for (int distance = 1; distance < 8; distance *= 2)
#pragma GCC unroll 8
        for (int i = 0; i < 8; i++) {
            if (i & distance)
                continue;
            uint32_t lower = UINT32_MAX / ((1U << distance) + 1);
            bitset swapped = (planes[i] >> distance ^ planes[i + distance]) & lower;
            planes[i] ^= swapped << distance;
            planes[i + distance] ^= swapped;
        }
}

/* Row v gets the entries that are present and have no bit of v. */
INLINE void tabulate_digit(bitset *rows, const uint32_t *words, field f, bitset present, int width)
{
    bitset planes[8];
    transpose(planes, words, f);
    bitset free_of_low[8] = {present};
#pragma GCC unroll 8
    for (unsigned low = 1; low < 8; low++)
        free_of_low[low] = free_of_low[low & (low - 1)] & ~planes[__builtin_ctz(low)];

    size_t values = (size_t)1 << width;
#pragma GCC unroll 16
    for (size_t high = 0; high < values; high += 8) {
        bitset clashing = {0};
        for (int bit = 3; bit < width; bit++)
            clashing |= high >> bit & 1 ? planes[bit] : (bitset){0};
#pragma GCC unroll 8
        for (size_t low = 0; low < 8; low++)
            rows[(high + low) * blocks_per_row(width)] = free_of_low[low] & ~clashing;
    }
}

INLINE void tabulate(bitset *rows, const nq_placements *entries, size_t first, int shared,
                     int width)
{
    size_t count = NQ_MIN(entries->count - first, BLOCK);
    bitset present;
    for (size_t word = 0; word < WORDS; word++)
        present[word] = nq_low_bits((int)((count + WORDS - 1 - word) / WORDS));
    for (int digit = 0; digit < DIGITS; digit++) {
        bool is_left = digit % 2;
        field f = (is_left ? left_field : right_field)(digit / 2, shared, width);
        tabulate_digit(rows + row_of(digit, width),
                       (is_left ? entries->left : entries->right) + first, f, present, width);
    }
}

/* A query's left diagonals are the entries' right ones. */
INLINE void locate(matcher *m, const nq_placements *queries, size_t first, size_t count, int shared,
                   int width)
{
    const uint32_t *left = queries->left + first;
    const uint32_t *right = queries->right + first;
    const uint32_t row_bytes = (uint32_t)(blocks_per_row(width) * sizeof(bitset));
    for (int digit = 0; digit < DIGITS_PER_WORD; digit++) {
        field l = left_field(digit, shared, width);
        field r = right_field(digit, shared, width);
        uint32_t first_rows = (uint32_t)(2 * digit + ((2 * digit + 1) << 16)) << width;
        for (size_t at = 0; at < count; at += WORDS) {
            bitset values = (load_bitset(left + at) >> l.shift & l.mask) |
                            (load_bitset(right + at) >> r.shift & r.mask) << 16;
            bitset offsets = (values + first_rows) * row_bytes;
            memcpy(&m->offsets[digit][at], &offsets, sizeof offsets);
        }
    }
    for (size_t at = count; at < count + SUMMED_AT_ONCE; at++)
        m->offsets[0][at] = m->offsets[1][at] = m->offsets[2][at] = TABLE_BYTES;
}

/* The `index`th bitset of matches, from a query on. */
INLINE bitset look_up(const matcher *m, size_t first_query, size_t index, size_t blocks)
{
    bitset matches = ~(bitset){0};
#pragma GCC unroll 6
    for (size_t digit = 0; digit < DIGITS; digit++) {
        uint16_t offset;
        const char *pair = (const char *)&m->offsets[digit / 2][first_query + index / blocks];
        memcpy(&offset, pair + digit % 2 * sizeof offset, sizeof offset);
        matches &= *(const bitset *)((const char *)&m->table[index % blocks] + offset);
    }
    return matches;
}

/* Adds two bitsets to a third, bit by bit, and returns the carries. */
INLINE bitset add_to(bitset *sum, bitset a, bitset b)
{
    bitset odd = *sum ^ a;
    bitset carries = (*sum & a) | (odd & b);
    *sum = odd ^ b;
    return carries;
}

INLINE uint64_t bits_in(bitset set)
{
    uint64_t words[WORDS / 2];
    memcpy(words, &set, sizeof set);
    uint64_t count = 0;
    for (size_t i = 0; i < WORDS / 2; i++)
        count += (uint64_t)__builtin_popcountll(words[i]);
    return count;
}

/* Matches are added up in binary, a bitset for each place (Harley and Seal), so bits are counted
 * only where the sum overflows. */
INLINE uint64_t count_matches(const matcher *m, size_t queries, size_t blocks)
{
    bitset places[4] = {{0}};
    uint64_t count = 0;
    for (size_t query = 0; query < queries; query += SUMMED_AT_ONCE / blocks) {
        bitset waiting[5];
#pragma GCC unroll 16
        for (size_t i = 0; i < SUMMED_AT_ONCE; i++) {
            bitset carries = look_up(m, query, i, blocks);
            size_t place = 0;
#pragma GCC unroll 4
            for (size_t full = i; full & 1; full >>= 1, place++)
                carries = add_to(&places[place], waiting[place], carries);
            waiting[place] = carries;
        }
        count += bits_in(waiting[4]);
    }
    for (int place = 3; place >= 0; place--)
        count = 2 * count + bits_in(places[place]);
    return count;
}

INLINE uint64_t match_all(matcher *m, const nq_placements *entries, const nq_placements *queries,
                          int shared, int width)
{
    const size_t row = blocks_per_row(width);
    uint64_t pairs = 0;
    for (size_t query = 0; query < queries->count; query += QUERIES_AT_ONCE) {
        size_t count = NQ_MIN(queries->count - query, QUERIES_AT_ONCE);
        locate(m, queries, query, count, shared, width);
        for (size_t entry = 0; entry < entries->count;) {
            size_t blocks = entries->count - entry > (row - 1) * BLOCK ? row : 1;
            for (size_t block = 0; block < blocks; block++, entry += BLOCK)
                tabulate(m->table + block, entries, entry, shared, width);
            pairs += blocks == 1 ? count_matches(m, count, 1) : count_matches(m, count, row);
        }
    }
    return pairs;
}

/* Tabulating a block costs about as much as a hundred queries. */
static size_t cost(const nq_placements *entries, const nq_placements *queries)
{
    return (entries->count + BLOCK - 1) / BLOCK * (queries->count + 100);
}

static uint64_t match(matcher *m, const nq_placements *a, const nq_placements *b, int shared)
{
    if (cost(a, b) > cost(b, a))
        return match(m, b, a, shared);
    if (shared <= 5 * DIGITS_PER_WORD)
        return match_all(m, a, b, shared, 5);
    if (shared <= 6 * DIGITS_PER_WORD)
        return match_all(m, a, b, shared, 6);
    return match_all(m, a, b, shared, WIDEST_DIGIT);
}
