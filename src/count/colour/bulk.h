/* What the colour counter's inner loops ask of an instruction set. A kernel defines these, and then
 * includes bulk_pair.h, so each loop is written once:
 *
 *   lanes, cells, sums, words  one vector, as numbers of 8, 16, 32 and 64 bits
 *   LANES                      its bytes
 *   WINDOW                     how many neighbouring bytes a shuffle can reach
 *   STRIP                      how many vectors to work on at once
 *   count_bits(v)              in each lane
 *   load_lanes(from, rows)     eight rows, whose ith words are the eight at from[i]
 *   pick_weights(row, at, v)   window w starts at row[at[w]], and each lane picks as v says
 *   add_products(s, w, v)      adds to s the weights times counts of up to 64, four to a sum
 *   totals_by_set(v, ends)     in each window, the sums of the lanes up to each of the ends from
 *                              the one before; an end is the numbers of two neighbouring lanes
 *   add_to_cells(row, at, c)   window w goes to row[at[w]]; a cell stops at 65,535
 *   copy_unattacked(from, attacked, to)
 *                              looks at SIFT_STEP placements, and returns a bit for each copied */
#pragma once

#include "count/colour/kernel.h"

#include <string.h>

#define INLINE static inline __attribute__((always_inline))

enum {
    LANE_BITS = 8,
    WINDOWS = LANES / WINDOW
};
