#include "solve/count/masks.h"

static uint64_t aside(uint64_t column, int gap)
{
    return column << gap | column >> gap;
}

bool nq_masks_place(nq_masks *masks, nq_square queen)
{
    if (!nq_masks_allow(masks, queen))
        return false;
    uint64_t column = UINT64_C(1) << queen.column;
    for (int row = 0; row < masks->n; row++) {
        int distance = abs(row - queen.row);
        uint64_t attacked = column | aside(column, distance);
        if (masks->toroidal)
            attacked |= aside(column, masks->n - distance);
        for (uint32_t gaps = masks->leaps[distance]; gaps; gaps &= gaps - 1)
            attacked |= aside(column, __builtin_ctz(gaps));
        masks->allowed[row] &= ~(uint32_t)attacked;
    }
    masks->allowed[queen.row] = (uint32_t)column;
    masks->free_rows &= ~(UINT32_C(1) << queen.row);
    masks->free_columns &= ~(uint32_t)column;
    return true;
}

void nq_masks_confine(nq_masks *masks, int column, uint32_t rows)
{
    for (int row = 0; row < masks->n; row++)
        if (!(rows >> row & 1))
            masks->allowed[row] &= ~(UINT32_C(1) << column);
}

int nq_masks_free_squares(const nq_masks *masks)
{
    int squares = 0;
    for (uint32_t rest = masks->free_rows; rest; rest &= rest - 1)
        squares += __builtin_popcount(masks->allowed[__builtin_ctz(rest)]);
    return squares;
}

nq_group nq_masks_group(const nq_masks *masks)
{
    nq_group group = NQ_FULL_GROUP;
    for (nq_square square = {0, 0}; square.row < masks->n; square.row++)
        for (square.column = 0; square.column < masks->n; square.column++)
            for (int symmetry = 1; symmetry < NQ_SYMMETRIES; symmetry++)
                if (nq_masks_allow(masks, square) !=
                    nq_masks_allow(masks, nq_map_square(masks->n, symmetry, square)))
                    group &= ~(1U << symmetry);
    return group;
}

bool nq_masks_of_instance(nq_masks *masks, const nq_instance *instance)
{
    int n = instance->n;
    *masks = (nq_masks){n, instance->rules.toroidal, nq_low_bits(n), nq_low_bits(n), {0}, {0}, 0};
    for (int row = 0; row < n; row++)
        masks->allowed[row] = nq_low_bits(n);

    for (size_t i = 0; i < instance->rules.leaps.count; i++) {
        nq_square ends[NQ_MOST_LANDINGS];
        nq_leap leap = instance->rules.leaps.items[i];
        for (int end = nq_leap_landings(instance, (nq_square){0, 0}, leap, ends); end-- > 0;) {
            masks->leaps[ends[end].row] |= UINT32_C(1) << ends[end].column;
            masks->reach = NQ_MAX(masks->reach, ends[end].row);
        }
    }
    for (size_t i = 0; i < instance->blocked.count; i++) {
        nq_square square = instance->blocked.items[i];
        masks->allowed[square.row] &= ~(UINT32_C(1) << square.column);
    }
    for (size_t i = 0; i < instance->excluded.count; i++) {
        nq_diagonal diagonal = instance->excluded.items[i];
        for (int row = 0; row < n; row++) {
            int column = nq_column_on(n, diagonal, row);
            if (column >= 0 && column < n)
                masks->allowed[row] &= ~(UINT32_C(1) << column);
        }
    }
    for (size_t i = 0; i < instance->queens.count; i++)
        if (!nq_masks_place(masks, instance->queens.items[i]))
            return false;
    return true;
}
