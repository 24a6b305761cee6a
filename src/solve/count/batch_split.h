/* Splitting long lists before they are matched.
 *
 * Two halves on the same diagonal never match. So the bottoms on it need meet only the tops that
 * are off it, and near the centre that spares a third of all pairs. The rest is split again. */
#pragma once

#include "solve/count/batch_match.h"
#include "solve/count/tuning.h"

typedef struct splitter {
    matcher matcher;
    uint32_t room[ROOM];
} splitter;

/* One bit in one of a placement's words. */
typedef struct diagonal {
    uint32_t left, right;
} diagonal;

static void sample(const uint32_t *words, size_t count, uint32_t on_diagonal[NQ_MASK_BITS])
{
    for (size_t i = 0; i < SAMPLES; i++) {
        uint32_t word = words[count * i / SAMPLES];
        for (int bit = 0; bit < NQ_MASK_BITS; bit++)
            on_diagonal[bit] += word >> bit & 1;
    }
}

/* The shared diagonal, from a's right to b's left, on which most sampled pairs clash. */
static int busiest(const nq_placements *a, const nq_placements *b, int shared, uint32_t *clashes)
{
    uint32_t in_a[NQ_MASK_BITS] = {0};
    uint32_t in_b[NQ_MASK_BITS] = {0};
    sample(a->right, a->count, in_a);
    sample(b->left, b->count, in_b);
    int best = 0;
    *clashes = 0;
    for (int i = 0; i < shared; i++) {
        uint32_t own = in_a[i] * in_b[NQ_MASK_BITS - shared + i];
        best = own > *clashes ? i : best;
        *clashes = NQ_MAX(own, *clashes);
    }
    return best;
}

/* Copies the placements that are on the diagonal, or off it, to `room`. */
INLINE nq_placements part_of(const nq_placements *whole, diagonal d, bool is_on, uint32_t *room)
{
    const nq_placements from = *whole;
    nq_placements part = {.left = room, .right = room + from.count + LANES};
    store(from.left + from.count, in_all_lanes(is_on ? 0 : UINT32_MAX));
    store(from.right + from.count, in_all_lanes(is_on ? 0 : UINT32_MAX));
    for (size_t at = 0; at < from.count; at += LANES) {
        lanes left = load(from.left + at);
        lanes right = load(from.right + at);
        lanes on = (left & d.left) | (right & d.right);
        lane_set kept = is_on ? nonzero_among(all_lanes(), on) : zero_among(all_lanes(), on);
        packing order = packing_of(kept);
        store(part.left + part.count, pack(order, left));
        store(part.right + part.count, pack(order, right));
        part.count += size_of(kept);
    }
    return part;
}

static uint32_t *past(const nq_placements *part)
{
    return part->right + part->count + LANES;
}

static uint64_t split(splitter *s, const nq_placements *a, const nq_placements *b, int shared,
                      uint32_t *room)
{
    if (a->count > b->count)
        return split(s, b, a, shared, room);
    size_t free_room = (size_t)(s->room + ROOM - room);
    if (a->count < SHORTEST_SPLIT || 2 * (a->count + b->count + NQ_SLACK) > free_room)
        return match(&s->matcher, a, b, shared);

    uint32_t clashes[2];
    int bits[2] = {busiest(a, b, shared, &clashes[0]), busiest(b, a, shared, &clashes[1])};
    bool is_left = clashes[1] > clashes[0];
    if (clashes[is_left] < SAMPLES * SAMPLES / 8)
        return match(&s->matcher, a, b, shared);
    diagonal as_right = {0, UINT32_C(1) << bits[is_left]};
    diagonal as_left = {as_right.right << (NQ_MASK_BITS - shared), 0};
    diagonal in_a = is_left ? as_left : as_right;
    diagonal in_b = is_left ? as_right : as_left;

    nq_placements b_off = part_of(b, in_b, false, room);
    uint64_t pairs = split(s, a, &b_off, shared, past(&b_off));
    nq_placements b_on = part_of(b, in_b, true, room);
    nq_placements a_off = part_of(a, in_a, false, past(&b_on));
    return pairs + split(s, &a_off, &b_on, shared, past(&a_off));
}

static uint64_t split_and_match(const nq_placements *top, const nq_placements *bottom, int shared,
                                void *memory)
{
    splitter *s = nq_line_aligned(memory);
    return split(s, top, bottom, shared, s->room);
}

enum {
    SPLITTER_SIZE = sizeof(splitter) + NQ_CACHE_LINE
};
