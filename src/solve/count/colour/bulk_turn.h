/* Turns the light colour's table into the heavy colour's weights. */
#pragma once

#include "solve/count/colour/bulk.h"

_Static_assert(NQ_HEAVIEST_COLUMNS << NQ_WEIGHT_BITS <= UINT16_MAX + 1, "a weight has two bytes");

INLINE cells lesser(cells a, uint32_t b)
{
    cells least;
    for (size_t i = 0; i < CELLS; i++)
        least[i] = NQ_MIN(a[i], b);
    return least;
}

/* The bits that were seen in any cell, and in any weight. */
typedef struct seen_bits {
    cells counts, weights;
} seen_bits;

/* Makes one byte of the weights, for CELLS of the table's columns and LANES of the heavy list's
 * lanes. Four rows are packed into the bytes of each cell, and the cells transposed. */
INLINE void turn_block(const nq_turning *t, size_t column, size_t lane, size_t byte,
                       nq_weights *weights, seen_bits *seen)
{
    const uint32_t *top = t->table->cells + nq_cell_at(t->table, LANES, 0, column);
    cells factors;
    memcpy(&factors, t->light->factors + column, sizeof factors);
    cells square[CELLS] = {0};
    for (size_t i = 0; i < CELLS; i++)
        for (size_t j = 0; j < 4; j++) {
            size_t at = lane + 4 * i + j;
            cells counts = *(const cells *)(top + (size_t)t->heavy->sets[at] * LANES);
            cells weight = (counts >> t->shift & t->mask) * lesser(factors, t->heavy->factors[at]);
            seen->counts |= counts;
            seen->weights |= weight;
            square[i] |= (weight >> 8 * byte & UINT8_MAX) << 8 * significance(j, 4);
        }
    transpose(square);
    for (size_t i = 0; i < CELLS && column + i < t->light->count; i++)
        memcpy(weights->bytes[byte] + t->light->sets[column + i] * weights->width + lane,
               &square[i], sizeof square[i]);
}

INLINE seen_bits turn_byte(const nq_turning *t, size_t byte, nq_weights *weights)
{
    seen_bits seen = {{0}, {0}};
    for (size_t strip = 0; strip < t->light->count; strip += LANES)
        for (size_t lane = 0; lane < t->heavy->count; lane += LANES)
            for (size_t column = strip; column < strip + LANES; column += CELLS)
                turn_block(t, column, lane, byte, weights, &seen);
    return seen;
}

static uint32_t turn(nq_turning turning, nq_weights *weights)
{
    seen_bits seen = turn_byte(&turning, 0, weights);
    uint32_t counts = 0;
    weights->has_high_bytes = false;
    for (size_t i = 0; i < CELLS; i++) {
        counts |= seen.counts[i];
        weights->has_high_bytes |= seen.weights[i] > UINT8_MAX;
    }
    if (weights->has_high_bytes)
        turn_byte(&turning, 1, weights);
    return counts;
}
