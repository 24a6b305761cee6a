#include "solve/count/cross.h"

/* The first or the second of the cross's rows, and just so of its columns. */
static int middle_line(int n, int side)
{
    return side == 0 ? n / 2 - 1 : n - n / 2;
}

/* Tells placements apart, and is least where the column queens are nearest the top. */
static uint32_t rank_of_image(int n, const nq_cross *x, int symmetry)
{
    uint32_t in_row[2] = {0, 0};
    uint32_t in_column[2] = {0, 0};
    for (int line = 0; line < NQ_CROSS_LINES; line++) {
        nq_square queen = nq_map_square(n, symmetry, x->queens[line]);
        for (int side = 0; side < 2; side++) {
            if (queen.row == middle_line(n, side))
                in_row[side] = (uint32_t)queen.column;
            if (queen.column == middle_line(n, side))
                in_column[side] = (uint32_t)queen.row;
        }
    }
    return (in_column[0] + in_column[1]) << 24 | in_column[0] << 16 | in_row[0] << 8 | in_row[1];
}

static bool keep_if_least(nq_crosses *crosses, int n, nq_group group, nq_cross *x, nq_error *error)
{
    uint32_t own_rank = rank_of_image(n, x, NQ_IDENTITY);
    int fixing = 1;
    for (int symmetry = 1; symmetry < NQ_SYMMETRIES; symmetry++) {
        if (!nq_group_has(group, symmetry))
            continue;
        uint32_t rank = rank_of_image(n, x, symmetry);
        if (rank < own_rank)
            return true;
        fixing += rank == own_rank;
    }
    x->weight = __builtin_popcount(group) / fixing;
    return NQ_PUSH(crosses, *x, error);
}

static bool fill_line(nq_crosses *crosses, const nq_masks *masks, nq_group group, nq_cross *x,
                      int line, nq_error *error)
{
    if (line == NQ_CROSS_LINES)
        return keep_if_least(crosses, masks->n, group, x, error);

    int middle = middle_line(masks->n, line % 2);
    for (int along = 0; along < masks->n; along++) {
        nq_square queen = line < 2 ? (nq_square){middle, along} : (nq_square){along, middle};
        if (!nq_masks_allow(masks, queen))
            continue;
        nq_masks next = *masks;
        if (line + 1 < NQ_CROSS_LINES)
            nq_masks_place(&next, queen);
        x->queens[line] = queen;
        if (!fill_line(crosses, &next, group, x, line + 1, error))
            return false;
    }
    return true;
}

bool nq_list_crosses(nq_crosses *crosses, const nq_masks *masks, nq_group group, nq_error *error)
{
    nq_cross x = {.weight = 1};
    return masks->n == 1 ? NQ_PUSH(crosses, x, error)
                         : fill_line(crosses, masks, group, &x, 0, error);
}

/* Bit t says that slope t has as many solutions. */
static uint32_t equivalent_slopes(const nq_masks *masks, int slope)
{
    /* The step from one queen to the next: as it is, transposed, and both turned by an eighth. Only
     * the first keeps leaps, and the turn needs an odd size. */
    int n = masks->n;
    const nq_square steps[] = {
        {1, slope}, {slope, 1}, {1 + slope, n + 1 - slope}, {n + 1 - slope, 1 + slope}};
    size_t count = masks->reach > 0 || n % 2 == 0 ? 1 : NQ_LENGTH(steps);
    uint32_t slopes = 0;
    for (const nq_square *step = steps; step < steps + count; step++)
        for (int factor = 1; factor < n; factor++)
            if (factor * step->row % n == 1) {
                int image = factor * step->column % n;
                slopes |= UINT32_C(1) << image | UINT32_C(1) << (n - image) % n;
            }
    return slopes;
}

static bool fits(nq_masks masks, const nq_cross *x)
{
    for (int line = 0; line < NQ_CROSS_LINES; line++)
        if (!nq_masks_place(&masks, x->queens[line]))
            return false;
    return true;
}

bool nq_list_by_slopes(nq_crosses *crosses, const nq_masks *masks, int shifts, nq_error *error)
{
    int n = masks->n;
    for (int slope = 1; slope < n; slope++) {
        uint32_t slopes = equivalent_slopes(masks, slope);

        /* The half turn swaps the slopes before and after this one. */
        for (int after = 1; after < n && slope == __builtin_ctz(slopes); after++)
            for (int before = 1; before <= after; before++) {
                nq_cross x = {{{0, 0}, {1, slope}, {2, (slope + after) % n}, {n - 1, n - before}},
                              shifts * __builtin_popcount(slopes) * (before < after ? 2 : 1)};
                if (fits(*masks, &x) && !NQ_PUSH(crosses, x, error))
                    return false;
            }
    }
    return true;
}
