#include "solve/count/cross.h"

typedef struct listing {
    nq_crosses *crosses;
    nq_group group;
    nq_error *error;
    int n;
    int middle[2];
    nq_cross cross;
} listing;

/* Tells placements apart, and is least where the column queens are nearest the top. */
static uint32_t rank_of_image(const listing *l, int symmetry)
{
    uint32_t in_row[2] = {0, 0};
    uint32_t in_column[2] = {0, 0};
    for (int line = 0; line < NQ_CROSS_LINES; line++) {
        nq_square queen = nq_map_square(l->n, symmetry, l->cross.queens[line]);
        for (int side = 0; side < 2; side++) {
            if (queen.row == l->middle[side])
                in_row[side] = (uint32_t)queen.column;
            if (queen.column == l->middle[side])
                in_column[side] = (uint32_t)queen.row;
        }
    }
    return (in_column[0] + in_column[1]) << 24 | in_column[0] << 16 | in_row[0] << 8 | in_row[1];
}

static bool keep_if_least(listing *l)
{
    uint32_t own_rank = rank_of_image(l, NQ_IDENTITY);
    int fixing = 1;
    for (int symmetry = 1; symmetry < NQ_SYMMETRIES; symmetry++) {
        if (!nq_group_has(l->group, symmetry))
            continue;
        uint32_t rank = rank_of_image(l, symmetry);
        if (rank < own_rank)
            return true;
        fixing += rank == own_rank;
    }
    l->cross.weight = __builtin_popcount(l->group) / fixing;
    return NQ_PUSH(l->crosses, l->cross, l->error);
}

static bool fill_line(listing *l, const nq_masks *masks, int line)
{
    if (line == NQ_CROSS_LINES)
        return keep_if_least(l);

    int middle = l->middle[line % 2];
    for (int along = 0; along < l->n; along++) {
        nq_square queen = line < 2 ? (nq_square){middle, along} : (nq_square){along, middle};
        if (!(masks->allowed[queen.row] >> queen.column & 1))
            continue;
        nq_masks next = *masks;
        if (line + 1 < NQ_CROSS_LINES)
            nq_masks_place(&next, queen);
        l->cross.queens[line] = queen;
        if (!fill_line(l, &next, line + 1))
            return false;
    }
    return true;
}

bool nq_list_crosses(nq_crosses *crosses, const nq_masks *masks, nq_group group, nq_error *error)
{
    int n = masks->n;
    listing l = {.crosses = crosses, .group = group, .error = error, .n = n};
    l.middle[0] = n / 2 - 1;
    l.middle[1] = n - 1 - l.middle[0];
    return fill_line(&l, masks, 0);
}
