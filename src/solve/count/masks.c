#include "solve/count/masks.h"

static uint32_t bit_if_on_board(const nq_masks *masks, int column)
{
    if (masks->toroidal)
        column = (column + masks->n) % masks->n;
    return column >= 0 && column < masks->n ? UINT32_C(1) << column : 0;
}

bool nq_masks_place(nq_masks *masks, nq_square queen)
{
    uint32_t column = UINT32_C(1) << queen.column;
    if (!(masks->allowed[queen.row] & column))
        return false;
    for (int row = 0; row < masks->n; row++) {
        int distance = row - queen.row;
        masks->allowed[row] &= ~(column | bit_if_on_board(masks, queen.column - distance) |
                                 bit_if_on_board(masks, queen.column + distance));
    }
    masks->allowed[queen.row] = column;
    masks->free_rows &= ~(UINT32_C(1) << queen.row);
    masks->free_columns &= ~column;
    return true;
}

void nq_masks_confine(nq_masks *masks, int column, uint32_t rows)
{
    for (int row = 0; row < masks->n; row++)
        if (!(rows >> row & 1))
            masks->allowed[row] &= ~(UINT32_C(1) << column);
}

bool nq_masks_of_instance(nq_masks *masks, const nq_instance *instance)
{
    int n = instance->n;
    *masks = (nq_masks){n, instance->rules.toroidal, nq_low_bits(n), nq_low_bits(n), {0}};
    for (int row = 0; row < n; row++)
        masks->allowed[row] = nq_low_bits(n);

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
