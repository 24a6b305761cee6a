/* Plain C, with the compiler's vectors of 128 bits, which most processors have in some form. */
#include <stddef.h>
#include <stdint.h>
#include <string.h>

enum {
    LANES = 16,
    WINDOW = 16,
    STRIP = 2,
    SIFT_STEP = 1
};

typedef uint8_t lanes __attribute__((vector_size(LANES)));
typedef uint16_t cells __attribute__((vector_size(LANES)));
typedef uint32_t sums __attribute__((vector_size(LANES)));
typedef uint64_t words __attribute__((vector_size(LANES)));

static inline lanes count_bits(lanes value)
{
    cells bits = (cells)value;
    bits -= bits >> 1 & 0x5555;
    bits = (bits & 0x3333) + (bits >> 2 & 0x3333);
    return (lanes)((bits + (bits >> 4)) & 0x0f0f);
}

static inline void load_lanes(const uint64_t *const from[2], words rows[8])
{
    for (size_t i = 0; i < 8; i++)
        rows[i] = (words){from[0][i], from[1][i]};
}

static inline lanes pick_weights(const uint8_t *row, const size_t *at, lanes order)
{
    cells weights;
    for (size_t i = 0; i < LANES / 2; i++)
        weights[i] = (uint16_t)(row[at[0] + order[2 * i]] | row[at[0] + order[2 * i + 1]] << 8);
    return (lanes)weights;
}

static inline sums add_products(sums total, lanes weights, lanes counts)
{
    cells w = (cells)weights;
    cells c = (cells)counts;
    sums pairs = (sums)((w & 0xff) * (c & 0xff) + (w >> 8) * (c >> 8));
    return total + (pairs & 0xffff) + (pairs >> 16);
}

static inline cells shift_up(cells c)
{
    return (cells){0, c[0], c[1], c[2], c[3], c[4], c[5], c[6]};
}

static inline cells totals_by_set(lanes counts, lanes ends)
{
    cells running = ((cells)counts & 0xff) + ((cells)counts >> 8);
    running += shift_up(running);
    running += shift_up(shift_up(running));
    running += shift_up(shift_up(shift_up(shift_up(running))));
    cells picked;
    for (size_t i = 0; i < LANES / 2; i++)
        picked[i] = running[ends[2 * i] / 2];
    return picked - shift_up(picked);
}

static inline void add_to_cells(uint16_t *row, const size_t *at, cells counts)
{
    cells total;
    memcpy(&total, row + at[0], sizeof total);
    total += counts;
    total |= (cells)(total < counts);
    memcpy(row + at[0], &total, sizeof total);
}

static inline uint32_t copy_unattacked(const uint64_t *from, uint64_t attacked, uint64_t *to)
{
    *to = *from;
    return !(*from & attacked);
}

#include "count/colour/bulk_pair.h"

const nq_colour_kernel nq_colour_kernel_portable = {scratch_size, sift, pair, turn};
