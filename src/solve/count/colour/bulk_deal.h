/* Deals a list to the lanes of vectors with little waste, however uneven its own lanes are.
 *
 * A vector's lane takes up to eight placements from one lane of the list, so they have one weight.
 * The weights of a window's lanes lie close together, so one load and one shuffle fetch them. */
#pragma once

#include "solve/count/colour/bulk_slice.h"

/* What each lane gets. */
typedef struct dealing {
    uint32_t *starts;  /* in the list */
    uint16_t *columns; /* of the weights */
    uint8_t *filled;   /* the bits that have a placement */
} dealing;

enum {
    DEALT_BYTES = sizeof(uint32_t) + sizeof(uint16_t) + sizeof(uint8_t),
    DEALT_AT_ONCE = 4
};

static size_t most_lanes(const nq_list *list)
{
    return list->placements.count / NQ_LANE_BITS + (list->lanes + 1) * WINDOW + LANES;
}

/* Adds empty lanes up to a multiple of `step`. */
INLINE size_t pad(dealing d, size_t count, size_t step)
{
    for (; count % step != 0; count++) {
        d.starts[count] = 0;
        d.columns[count] = d.columns[count - 1];
        d.filled[count] = 0;
    }
    return count;
}

/* Returns the number of vectors. */
static size_t deal(const nq_list *list, dealing d)
{
    size_t count = 0;
    for (size_t column = 0, columns = list->lanes; column < columns; column++) {
        uint32_t start = list->starts[column];
        uint32_t length = list->starts[column + 1] - start;
        if (count % WINDOW != 0 && column - d.columns[count - count % WINDOW] >= WINDOW)
            count = pad(d, count, WINDOW);

        /* Writing too many spares most columns a loop whose end is hard to guess. */
        size_t whole = length / NQ_LANE_BITS;
        for (size_t lane = 0; lane <= whole; lane += DEALT_AT_ONCE) {
            for (uint32_t j = 0; j < DEALT_AT_ONCE; j++)
                d.starts[count + lane + j] = start + ((uint32_t)lane + j) * NQ_LANE_BITS;
            for (size_t j = 0; j < DEALT_AT_ONCE; j++)
                d.columns[count + lane + j] = (uint16_t)column;
            memset(d.filled + count + lane, UINT8_MAX, DEALT_AT_ONCE);
        }
        d.filled[count + whole] = bits_for(length % NQ_LANE_BITS);
        count += (length + NQ_LANE_BITS - 1) / NQ_LANE_BITS;
    }
    return pad(d, count, LANES) / LANES;
}

/* Where a vector's lanes find their weights in a row. */
typedef struct lane_map {
    lanes order; /* within each window */
    size_t first_columns[WINDOWS];
} lane_map;

static void map_lanes(const uint16_t *restrict columns, lane_map *restrict map)
{
    for (size_t w = 0; w < WINDOWS; w++, columns += WINDOW) {
        uint8_t order[WINDOW];
        for (size_t lane = 0; lane < WINDOW; lane++)
            order[lane] = (uint8_t)(columns[lane] - columns[0]);
        memcpy((uint8_t *)&map->order + w * WINDOW, order, WINDOW);
        map->first_columns[w] = columns[0];
    }
}
