#include "search/spine.h"

#define ANYWHERE UINT32_MAX

typedef struct listing {
    nq_spines *spines;
    nq_error *error;
} listing;

static uint32_t only(int line)
{
    return UINT32_C(1) << line;
}

static uint32_t after(int line)
{
    return ~nq_low_bits(line + 1);
}

bool nq_spine_grow(nq_spine *spine, int column)
{
    bool upward = spine->top + 1 >= spine->masks.n - spine->bottom;
    nq_square queen = {upward ? spine->top-- : spine->bottom++, column};
    return nq_masks_place(&spine->masks, queen);
}

/* The left and the right column of the cross may have their queens only in the given rows. */
static void add_case(listing *l, nq_spine spine, int weight, uint32_t left, uint32_t right)
{
    nq_masks_confine(&spine.masks, spine.top + 1, left);
    nq_masks_confine(&spine.masks, spine.bottom - 1, right);
    spine.weight = weight;
    (void)NQ_PUSH(l->spines, spine, l->error);
}

/* The cross is two rows and two columns. The nearest queen stands in the upper row at `near`, and
 * the lower row's at `other`. */
static void add_cases(listing *l, const nq_spine *spine, int near, int other)
{
    int opposite = spine->masks.n - 1 - near;
    uint32_t farther = nq_low_bits(near) | after(opposite);

    /* A queen on two lines of the cross stays there when the board is transposed. */
    if (near == spine->top + 1) {
        add_case(l, *spine, 8, ANYWHERE, after(other));
        return;
    }

    /* Queens that tie for nearest are quarter turns of each other. Going round clockwise, ours
     * must start a run of them; two runs, or a full circle, share the weight. */
    if (other == opposite) {
        add_case(l, *spine, 4, farther, farther);
        add_case(l, *spine, 8, farther, only(near));
        add_case(l, *spine, 2, only(opposite), only(near));
    } else if (farther & only(other)) {
        add_case(l, *spine, 8, farther, farther | only(near));
    }
}

static void fill_two_rows(listing *l, const nq_spine *base)
{
    for (int near = 0; near <= base->top; near++)
        for (int other = 0; other < base->masks.n; other++) {
            nq_spine spine = *base;
            if (nq_spine_grow(&spine, near) && nq_spine_grow(&spine, other))
                add_cases(l, &spine, near, other);
        }
}

/* The cross is one row and one column, whose queens cannot tie without attacking each other. With a
 * queen on the centre, the lines on either side of her make the cross. */
static void fill_middle_row(listing *l, const nq_spine *empty)
{
    int centre = empty->top;
    for (int near = 0; near <= centre; near++) {
        nq_spine spine = *empty;
        nq_spine_grow(&spine, near);
        if (centre == 0)
            add_case(l, spine, 1, ANYWHERE, ANYWHERE);
        else if (near == centre)
            fill_two_rows(l, &spine);
        else if (near > 0)
            add_case(l, spine, 8, nq_low_bits(near), ANYWHERE);
    }
}

bool nq_list_spines(nq_spines *spines, int n, nq_error *error)
{
    listing l = {spines, error};
    nq_spine empty = {.top = (n - 1) / 2, .bottom = (n + 1) / 2};
    nq_masks_of_instance(&empty.masks, &(nq_instance){.n = n});
    if (n % 2)
        fill_middle_row(&l, &empty);
    else
        fill_two_rows(&l, &empty);
    return nq_ok(error);
}
