/* All the inner loops, for the instruction set that includes this file (see bulk.h). */
#pragma once

#include "solve/count/colour/bulk_find.h"
#include "solve/count/colour/bulk_sift.h"
#include "solve/count/colour/bulk_tally.h"
#include "solve/count/colour/bulk_turn.h"
#include "solve/count/colour/bulk_weigh.h"

/* What `weigh` needs is more than the pieces that `tally` does. */
static size_t scratch_size(const nq_list *list)
{
    return NQ_MAX(sift_scratch_size(list), weigh_scratch_size(list));
}

#define NQ_COLOUR_KERNEL                                                                           \
    {                                                                                              \
        LANES, scratch_size, sift, tally, turn, weigh, sizeof(block), load_block, find             \
    }
