/* Strikes from a list the placements that a queen attacks. */
#pragma once

#include "solve/count/colour/bulk.h"

/* Of SIFT_STEP placements: which were kept, and how many before them. */
typedef struct sift_mark {
    uint32_t kept, before;
} sift_mark;

INLINE uint32_t count_set_bits(uint32_t kept)
{
    return SIFT_STEP == 1 ? kept : (uint32_t)__builtin_popcount(kept);
}

static size_t sift_scratch_size(const nq_list *list)
{
    return (list->placements.count / SIFT_STEP + 1) * sizeof(sift_mark);
}

/* Ignores the lanes at first, whose ends the processor could not guess, and works out from the
 * marks where they have moved to. */
static void sift(const nq_list *from, nq_diagonals attacked, nq_list *to, void *scratch)
{
    sift_mark *marks = scratch;
    const nq_diagonals *placements = from->placements.items;
    nq_diagonals *survivors = to->placements.items;
    size_t count = 0;
    for (size_t i = 0, last = from->placements.count / SIFT_STEP; i <= last; i++) {
        uint32_t kept = copy_unattacked(placements + i * SIFT_STEP, attacked, survivors + count);
        marks[i] = (sift_mark){kept, (uint32_t)count};
        count += count_set_bits(kept);
    }

    to->lanes = from->lanes;
    for (size_t lane = 0, last = from->lanes; lane <= last; lane++) {
        uint32_t start = from->starts[lane];
        sift_mark mark = marks[start / SIFT_STEP];
        to->starts[lane] = mark.before + count_set_bits(mark.kept & ~(~0U << start % SIFT_STEP));
    }
    to->placements.count = to->starts[to->lanes];
}
