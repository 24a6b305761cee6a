/* The search in lanes, written once for vectors of any width. The file that includes this defines
 * VECTOR_BYTES first, and afterwards the two functions that are only declared here.
 *
 * Every kernel visits the same nodes in the same order. */
#pragma once

#include "solve/search/mrv_lanes.h"

#include <string.h>

#define INLINE static inline __attribute__((always_inline))
#define UNROLLED _Pragma("GCC unroll 16")

typedef uint16_t vector16 __attribute__((vector_size(VECTOR_BYTES), may_alias));
typedef uint32_t vector32 __attribute__((vector_size(VECTOR_BYTES), may_alias));
typedef uint64_t vector __attribute__((vector_size(VECTOR_BYTES), may_alias));

/* A bit for each lane that is 0, in the two vectors together. */
INLINE uint64_t zero_lanes(vector low, vector high, int lane_bytes);

INLINE bool has_zero_lane(const vector *state, int vectors, int lane_bytes);

enum {
    MOST_VECTORS = NQ_MOST_LINES * sizeof(uint64_t) / VECTOR_BYTES
};

/* These are constants where speed matters most, so that the state stays in registers. */
typedef struct shape {
    int lane_bytes, vectors;
} shape;

INLINE int lanes_per_vector(shape s)
{
    return VECTOR_BYTES / s.lane_bytes;
}

INLINE int words_of(shape s)
{
    return nq_lanes_words(s.vectors * lanes_per_vector(s));
}

INLINE size_t vectors_per_state(shape s)
{
    size_t unit = NQ_STATE_ALIGNMENT / VECTOR_BYTES;
    return ((size_t)s.vectors + unit - 1) / unit * unit;
}

/* All ones in the lanes that are 0. */
INLINE vector where_zero(vector v, int lane_bytes)
{
    if (lane_bytes == 2)
        return (vector)((vector16)v == 0);
    return lane_bytes == 4 ? (vector)((vector32)v == 0) : (vector)(v == 0);
}

INLINE vector where_any_zero(const vector *state, int vectors, int lane_bytes)
{
    vector any = {0};
    UNROLLED
    for (int i = 0; i < vectors; i++)
        any |= where_zero(state[i], lane_bytes);
    return any;
}

INLINE vector without_lowest_bits(vector v, int lane_bytes)
{
    if (lane_bytes == 2)
        return v & (vector)((vector16)v - 1);
    if (lane_bytes == 4)
        return v & (vector)((vector32)v - 1);
    return v & (v - 1);
}

INLINE vector count_zero_lanes(vector counts, vector v, int lane_bytes)
{
    vector minus_ones = where_zero(v, lane_bytes);
    if (lane_bytes == 2)
        return (vector)((vector16)counts - (vector16)minus_ones);
    if (lane_bytes == 4)
        return (vector)((vector32)counts - (vector32)minus_ones);
    return counts - minus_ones;
}

INLINE void copy(shape s, vector *to, const vector *from)
{
    UNROLLED
    for (int i = 0; i < s.vectors; i++)
        to[i] = from[i];
}

/* Takes a square from each lane. `found` is the lanes of empty lines that then have no square, if
 * it says so. */
INLINE bool peel(shape s, vector *peeled, const vector *state, const uint64_t *closed,
                 uint64_t *found)
{
    UNROLLED
    for (int i = 0; i < s.vectors; i++)
        peeled[i] = without_lowest_bits(state[i], s.lane_bytes);

    uint64_t any = 0;
    int per_word = 64 / lanes_per_vector(s);
    for (int word = 0; word < words_of(s); word++) {
        const vector *part = peeled + (ptrdiff_t)word * per_word;
        int count = NQ_MIN(per_word, s.vectors - word * per_word);
        uint64_t spent = 0;
        UNROLLED
        for (int i = 0; i < count; i += 2) {
            vector high = i + 1 < count ? part[i + 1] : ~(vector){0};
            spent |= zero_lanes(part[i], high, s.lane_bytes) << i * lanes_per_vector(s);
        }
        found[word] = spent & ~closed[word];
        any |= found[word];
    }
    return any != 0;
}

INLINE int first_lane(shape s, const uint64_t *set)
{
    int lane = 0;
    for (int word = words_of(s) - 1; word >= 0; word--)
        lane = set[word] ? 64 * word + __builtin_ctzll(set[word]) : lane;
    return lane;
}

/* The tables, copied to where no store can change them. */
typedef struct tables {
    const uint16_t *square_at;
    const vector *spared;
    const uint64_t *closing;
} tables;

/* On the first of the lane's `squares`. */
INLINE void place_queen(shape s, tables t, int lane, uint64_t squares, vector *state,
                        uint64_t *closed)
{
    size_t square = t.square_at[lane * 8 * s.lane_bytes + __builtin_ctzll(squares)];
    const vector *spared = t.spared + square * vectors_per_state(s);
    UNROLLED
    for (int i = 0; i < s.vectors; i++)
        state[i] &= spared[i];
    for (int word = 0; word < words_of(s); word++)
        closed[word] |= t.closing[square * (size_t)words_of(s) + (size_t)word];
}

/* Places all the forced queens, which do not wait for each other, and returns their number. */
INLINE uint64_t place_forced(shape s, tables t, uint64_t *forced, const vector *before,
                             vector *state, uint64_t *closed)
{
    uint64_t placed = 0;
    uint64_t left = 0;
    do {
        int lane = first_lane(s, forced);
        place_queen(s, t, lane, nq_lane_of((const uint8_t *)before, lane, s.lane_bytes), state,
                    closed);
        placed++;
        left = 0;
        for (int word = 0; word < words_of(s); word++)
            left |= forced[word] &= ~closed[word];
    } while (left);
    return placed;
}

INLINE bool is_solved(shape s, const uint64_t *closed)
{
    uint64_t empty = 0;
    for (int word = 0; word < words_of(s); word++)
        empty |= ~closed[word];
    return empty == 0;
}

typedef enum outcome {
    DEAD_END,
    SOLUTION,
    CHOICE
} outcome;

/* Places queens while any is forced. Unless it ends dead, it leaves a copy of the state in `saved`,
 * and at a choice `lane` is the first of those with the fewest squares. */
INLINE outcome propagate(shape s, tables t, vector *state, uint64_t *closed, vector *saved,
                         uint64_t *nodes, int *lane)
{
    vector peeled[MOST_VECTORS];
    uint64_t found[NQ_LANE_WORDS];
    for (;;) {
        if (has_zero_lane(state, s.vectors, s.lane_bytes))
            return DEAD_END;
        copy(s, saved, state);
        if (!peel(s, peeled, state, closed, found))
            break;
        *nodes += place_forced(s, t, found, saved, state, closed);
    }
    if (is_solved(s, closed))
        return SOLUTION;
    while (!peel(s, peeled, peeled, closed, found))
        continue;
    *lane = first_lane(s, found);
    return CHOICE;
}

INLINE bool search_shaped(nq_lanes *lanes, shape s)
{
    const tables t = {lanes->square_at, (const vector *)lanes->spared, lanes->closing};
    const size_t closed_bytes = (size_t)words_of(s) * sizeof(uint64_t);
    nq_branch *const bottom = lanes->branches;
    vector *const dead_ends = (vector *)lanes->dead_ends;
    nq_branch *branch = bottom + lanes->depth;
    vector *saved = (vector *)nq_lanes_state(lanes, lanes->depth);
    uint64_t nodes = lanes->nodes;
    int leaves_left = lanes->leaves_left;
    vector state[MOST_VECTORS];
    uint64_t closed[NQ_LANE_WORDS];

    bool backs_up = lanes->has_begun;
    lanes->has_begun = true;
    copy(s, state, saved);
    memcpy(closed, bottom->closed, closed_bytes);

    outcome end = DEAD_END;
    while (end != SOLUTION) {
        int lane = 0;
        uint64_t squares = 0;
        if (backs_up) {
            if (branch == bottom || leaves_left == 0)
                break;
            nq_branch *last = branch - 1;
            copy(s, state, saved - vectors_per_state(s));
            memcpy(closed, last->closed, closed_bytes);
            lane = last->lane;
            squares = last->untried;
            last->untried &= squares - 1;

            /* Whether a branch has more to try is a coin toss, so this must not be a jump. */
            size_t finished = last->untried == 0;
            branch -= finished;
            saved -= finished * vectors_per_state(s);
            place_queen(s, t, lane, squares, state, closed);
            nodes++;
        }
        while ((end = propagate(s, t, state, closed, saved, &nodes, &lane)) == CHOICE) {
            squares = nq_lane_of((const uint8_t *)saved, lane, s.lane_bytes);
            branch->lane = lane;
            branch->untried = squares & (squares - 1);
            memcpy(branch->closed, closed, closed_bytes);
            branch++;
            saved += vectors_per_state(s);
            place_queen(s, t, lane, squares, state, closed);
            nodes++;
        }
        UNROLLED
        for (int i = 0; i < s.vectors; i++)
            dead_ends[i] = count_zero_lanes(dead_ends[i], state[i], s.lane_bytes);
        leaves_left--;
        backs_up = true;
    }
    lanes->depth = (int)(branch - bottom);
    lanes->nodes = nodes;
    lanes->leaves_left = leaves_left;
    return end == SOLUTION;
}

/* A function for each shape, so that each has the registers to itself. */
#define SEARCH(name, lane_bytes, bytes)                                                            \
    static __attribute__((noinline)) bool name(nq_lanes *lanes)                                    \
    {                                                                                              \
        int vectors = ((bytes) + VECTOR_BYTES - 1) / VECTOR_BYTES;                                 \
        return search_shaped(lanes, (shape){lane_bytes, vectors});                                 \
    }

SEARCH(search_32_lanes, 2, 2 * 32)
SEARCH(search_48_lanes, 2, 2 * 48)
SEARCH(search_64_lanes, 2, 2 * 64)
SEARCH(search_96_lanes, 2, 2 * 96)
SEARCH(search_112_lanes, 2, 2 * 112)
SEARCH(search_128_lanes, 2, 2 * 128)
SEARCH(search_16_bit_lanes, 2, 2 * lanes->count)
SEARCH(search_32_bit_lanes, 4, 4 * lanes->count)
SEARCH(search_64_bit_lanes, 8, 8 * lanes->count)

static bool search(nq_lanes *lanes)
{
    if (lanes->lane_bytes > 2)
        return lanes->lane_bytes == 4 ? search_32_bit_lanes(lanes) : search_64_bit_lanes(lanes);
    if (lanes->count <= 32)
        return search_32_lanes(lanes);
    if (lanes->count <= 48)
        return search_48_lanes(lanes);
    if (lanes->count <= 64)
        return search_64_lanes(lanes);
    if (lanes->count <= 96)
        return search_96_lanes(lanes);
    if (lanes->count <= 112)
        return search_112_lanes(lanes);
    return lanes->count <= 128 ? search_128_lanes(lanes) : search_16_bit_lanes(lanes);
}
