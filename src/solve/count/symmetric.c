#include "solve/count/symmetric.h"

#include "board/symmetry.h"
#include "solve/count/masks.h"

typedef struct search {
    int symmetry;
    nq_budget *budget;
    nq_error *error;
    uint64_t nodes;
} search;

static bool place_with_images(nq_masks *masks, nq_square first, int symmetry)
{
    nq_square square = first;
    do {
        if (!nq_masks_place(masks, square))
            return false;
        square = nq_map_square(masks->n, symmetry, square);
    } while (nq_compare_squares(&square, &first) != 0);
    return true;
}

static uint64_t count_fixed(search *s, const nq_masks *masks)
{
    if (masks->free_rows == 0)
        return 1;
    if (++s->nodes % 4096 == 0)
        nq_budget_check(s->budget, s->error);

    uint64_t count = 0;
    int row = __builtin_ctz(masks->free_rows);
    for (uint32_t rest = masks->allowed[row]; rest && nq_ok(s->error); rest &= rest - 1) {
        nq_masks next = *masks;
        if (place_with_images(&next, (nq_square){row, __builtin_ctz(rest)}, s->symmetry))
            count += count_fixed(s, &next);
    }
    return count;
}

bool nq_count_classes(const nq_instance *instance, nq_uint128 *count, nq_budget *budget,
                      nq_error *error)
{
    nq_group group = NQ_TRIVIAL_GROUP;
    nq_masks masks;
    if (!nq_instance_group(instance, &group, error))
        return false;
    if (*count == 0 || instance->n == 1 || !nq_masks_of_instance(&masks, instance))
        return true;

    search half = {NQ_HALF_TURN, budget, error, 0};
    search quarter = {NQ_QUARTER_TURN, budget, error, 0};
    if (nq_group_has(group, NQ_HALF_TURN))
        *count += count_fixed(&half, &masks);
    if (nq_group_has(group, NQ_QUARTER_TURN)) /* The turn back fixes the same solutions. */
        *count += (nq_uint128)2 * count_fixed(&quarter, &masks);
    *count /= (unsigned)__builtin_popcount(group);
    return nq_ok(error);
}
