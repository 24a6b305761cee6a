/* Turns the light colour's counts into the heavy colour's weights. */
#pragma once

#include "count/colour/bulk.h"

typedef uint8_t block_row __attribute__((vector_size(NQ_TABLE_STEP)));

#ifdef __clang__
#define SHUFFLE(a, b, ...) __builtin_shufflevector(a, b, __VA_ARGS__)
#else
#define SHUFFLE(a, b, ...) __builtin_shuffle(a, b, (block_row){__VA_ARGS__})
#endif

/* Four perfect shuffles of 256 bytes swap the four bits of the row with those of the column. */
INLINE void transpose_block(const uint8_t *from, size_t from_step, uint8_t *to, size_t to_step)
{
    block_row rows[2][NQ_TABLE_STEP];
#pragma GCC unroll 16
    for (size_t i = 0; i < NQ_TABLE_STEP; i++)
        memcpy(&rows[0][i], from + i * from_step, sizeof(block_row));
#pragma GCC unroll 4
    for (size_t round = 0; round < 4; round++)
#pragma GCC unroll 8
        for (size_t i = 0; i < NQ_TABLE_STEP / 2; i++) {
            block_row a = rows[round % 2][i];
            block_row b = rows[round % 2][i + NQ_TABLE_STEP / 2];
            block_row *shuffled = &rows[1 - round % 2][2 * i];
            shuffled[0] = SHUFFLE(a, b, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
            shuffled[1] =
                SHUFFLE(a, b, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
        }
#pragma GCC unroll 16
    for (size_t i = 0; i < NQ_TABLE_STEP; i++)
        memcpy(to + i * to_step, &rows[0][i], sizeof(block_row));
}

typedef uint16_t row_cells __attribute__((vector_size(2 * NQ_TABLE_STEP)));
typedef int16_t row_factors __attribute__((vector_size(2 * NQ_TABLE_STEP)));

static uint16_t turn(nq_table *table, const uint16_t *script_factors, const uint16_t *list_factors)
{
    const size_t rows = table->script_sets;
    const size_t width = table->list_sets;
    uint16_t *const counts = table->counts;
    uint8_t *const low = table->weights[0];
    uint8_t *const high = table->weights[1];
    row_cells counts_seen = {0};
    row_cells weights_seen = {0};
    for (size_t row = 0; row < rows; row += NQ_TABLE_STEP)
        for (size_t column = 0; column < width; column += NQ_TABLE_STEP) {
            block_row block[NQ_TABLE_STEP];
            row_factors factors;
            memcpy(&factors, list_factors + column, sizeof factors);
            for (size_t i = 0; i < NQ_TABLE_STEP; i++) {
                row_cells c;
                uint16_t *at = counts + (row + i) * width + column;
                memcpy(&c, at, sizeof c);
                row_factors own = (row_factors){0} + (int16_t)script_factors[row + i];
                counts_seen |= c;
                c *= (row_cells)(own ^ ((own ^ factors) & (factors < own)));
                weights_seen |= c;
                memcpy(at, &c, sizeof c);
                block[i] = __builtin_convertvector(c, block_row);
            }
            transpose_block((uint8_t *)block, NQ_TABLE_STEP, low + column * rows + row, rows);
        }
    uint16_t seen = 0;
    table->has_high_bytes = false;
    for (size_t i = 0; i < NQ_TABLE_STEP; i++) {
        seen |= counts_seen[i];
        table->has_high_bytes |= weights_seen[i] > UINT8_MAX;
    }
    for (size_t row = 0; table->has_high_bytes && row < rows; row += NQ_TABLE_STEP)
        for (size_t column = 0; column < width; column += NQ_TABLE_STEP) {
            block_row block[NQ_TABLE_STEP];
            for (size_t i = 0; i < NQ_TABLE_STEP; i++) {
                row_cells c;
                memcpy(&c, counts + (row + i) * width + column, sizeof c);
                block[i] = __builtin_convertvector(c >> 8, block_row);
            }
            transpose_block((uint8_t *)block, NQ_TABLE_STEP, high + column * rows + row, rows);
        }
    memset(counts, 0, rows * width * sizeof *counts);
    return seen;
}
