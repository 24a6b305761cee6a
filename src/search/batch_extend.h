/* Making lists of placements without branches: test a vector of them, and pack those that pass. */
#pragma once

#include "search/lanes.h"
#include "search/placements.h"

static void avoid(const nq_placements *from, uint32_t columns, nq_placements *to)
{
    const nq_placements source = *from; /* Copies cannot alias the words, */
    const nq_placements target = *to;   /* so they stay in registers. */
    size_t count = 0;
    store(source.columns + source.count, in_all_lanes(UINT32_MAX));
    for (size_t at = 0; at < source.count; at += LANES) {
        lanes used = load(source.columns + at);
        lane_set kept = zero_among(all_lanes(), used & columns);
        packing order = packing_of(kept);
        store(target.left + count, pack(order, load(source.left + at)));
        store(target.right + count, pack(order, load(source.right + at)));
        store(target.columns + count, pack(order, used));
        count += size_of(kept);
    }
    to->count = count;
}

/* Spans are short and uneven, so a loop over each would end in a wrong guess. Instead they are laid
 * end to end as steps: an outer placement's position above an inner vector's. */
INLINE size_t list_steps(const nq_extension *extension)
{
    typedef uint64_t steps __attribute__((vector_size(BITSET_BYTES)));
    enum {
        AT_ONCE = 8,
        PER_VECTOR = sizeof(steps) / sizeof(uint64_t)
    };
    const nq_extension e = *extension;
    const size_t spans = e.outer->count;
    steps ramp;
    for (size_t i = 0; i < PER_VECTOR; i++)
        ramp[i] = i * LANES;

    size_t count = 0;
    for (size_t outer = 0; outer < spans; outer++) {
        nq_span span = e.spans[outer];
        size_t at = count;
        steps next = ramp + ((uint64_t)outer << 32 | span.start);
        count += (span.end - span.start) / LANES;
        do {
            for (size_t i = 0; i < AT_ONCE; i += PER_VECTOR, next += PER_VECTOR * LANES)
                memcpy(e.steps + at + i, &next, sizeof next);
            at += AT_ONCE;
        } while (at < count);
    }
    return count;
}

static void extend(const nq_extension *extension, nq_placements *unions)
{
    const nq_placements inner = *extension->inner;
    const nq_placements outer = *extension->outer;
    const nq_placements target = *unions;
    const uint64_t *step = extension->steps;
    const uint64_t *end = step + list_steps(extension);
    size_t count = target.count;
    for (; step < end; step++) {
        lanes left = load(inner.left + (uint32_t)*step);
        lanes right = load(inner.right + (uint32_t)*step);
        lanes outer_left = in_all_lanes(outer.left[*step >> 32]);
        lanes outer_right = in_all_lanes(outer.right[*step >> 32]);
        lane_set kept = zero_among(all_lanes(), (left & outer_left) | (right & outer_right));
        packing order = packing_of(kept);
        store(target.left + count, pack(order, left | outer_left));
        store(target.right + count, pack(order, right | outer_right));
        count += size_of(kept);
    }
    unions->count = count;
}
