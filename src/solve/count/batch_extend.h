/* Making lists of placements without branches: test a vector of them, and pack those that pass. */
#pragma once

#include "solve/count/lanes.h"
#include "solve/count/placements.h"

enum {
    BUNDLE_WORDS = 2 * LANES
};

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

static size_t bundle(const nq_placements *placements, uint32_t *bundles)
{
    const nq_placements p = *placements;
    store(p.left + p.count, in_all_lanes(UINT32_MAX));
    store(p.right + p.count, in_all_lanes(UINT32_MAX));
    size_t at = 0;
    for (; at < p.count; at += LANES) {
        store(bundles + 2 * at, load(p.left + at));
        store(bundles + 2 * at + LANES, load(p.right + at));
    }
    return at / LANES;
}

/* A set has few bundles, so a loop over them would end in a wrong guess each time. Instead they are
 * laid end to end as steps, each a bundle and the outer placement to try it with. */
INLINE size_t list_steps(const nq_extension *extension)
{
    static const uint32_t ramp[] = {0, 1, 2, 3, 4, 5, 6, 7};
    const nq_extension e = *extension;
    const nq_placements outer = *e.outer;
    const uint32_t *starts = e.inner->starts;
    size_t count = 0;
    lanes index = {0};
    for (size_t i = 0; i < outer.count; i++, index += 1) {
        size_t rest = e.set ^ outer.columns[i];
        const uint32_t *start = starts + (e.inner->high_rank[rest / NQ_LOW_SETS] +
                                          e.inner->low_rank[rest % NQ_LOW_SETS]);
        lanes bundles = load(ramp) * BUNDLE_WORDS + start[0];
        size_t at = count;
        count += (start[1] - start[0]) / BUNDLE_WORDS;
        do {
            store(e.step_bundles + at, bundles);
            store(e.step_outers + at, index);
            bundles += LANES * BUNDLE_WORDS;
        } while (__builtin_expect((at += LANES) < count, LANES == 1));
    }
    return count;
}

static void extend(const nq_extension *extension, nq_placements *unions)
{
    const nq_extension e = *extension;
    const uint32_t *bundles = e.inner->bundles;
    const nq_placements outer = *e.outer;
    const nq_placements target = *unions;
    const size_t steps = list_steps(extension);
    size_t count = 0;
#pragma GCC unroll 2
    for (size_t step = 0; step < steps; step++) {
        lanes left = load(bundles + e.step_bundles[step]);
        lanes right = load(bundles + e.step_bundles[step] + LANES);
        lanes outer_left = in_all_lanes(outer.left[e.step_outers[step]]);
        lanes outer_right = in_all_lanes(outer.right[e.step_outers[step]]);
        lane_set kept = zero_among(all_lanes(), (left & outer_left) | (right & outer_right));
        packing order = packing_of(kept);
        store(target.left + count, pack(order, left | outer_left));
        store(target.right + count, pack(order, right | outer_right));
        count += size_of(kept);
    }
    unions->count = count;
}
