#include "solve/count/spine.h"

#define ANYWHERE UINT32_MAX

typedef struct listing {
    nq_spines *spines;
    nq_error *error;
    int middle; /* the cross's upper row and left column */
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
    nq_masks_confine(&spine.masks, l->middle, left);
    nq_masks_confine(&spine.masks, spine.masks.n - 1 - l->middle, right);
    spine.weight = weight;
    (void)NQ_PUSH(l->spines, spine, l->error);
}

/* A queen on two lines of the cross stays there when the board is transposed, and the other two
 * change places. */
static void add_cases_of_crossing(listing *l, const nq_spine *upper)
{
    for (int other = 0; other < upper->masks.n; other++) {
        nq_spine both = *upper;
        if (nq_spine_grow(&both, other))
            add_case(l, both, 8, ANYWHERE, after(other));
    }
}

/* Queens that tie for nearest are quarter turns of each other. Going round clockwise, ours must
 * start a run of them; two runs, or a full circle, share the weight. */
static void add_cases_of_arm(listing *l, nq_spine upper, int near)
{
    int opposite = upper.masks.n - 1 - near;
    uint32_t farther = nq_low_bits(near) | after(opposite);
    nq_spine tied = upper;
    upper.masks.allowed[upper.bottom] &= farther;
    add_case(l, upper, 8, farther, farther | only(near));

    if (nq_spine_grow(&tied, opposite)) {
        add_case(l, tied, 4, farther, farther);
        add_case(l, tied, 8, farther, only(near));
        add_case(l, tied, 2, only(opposite), only(near));
    }
}

/* The cross is two rows and two columns, and the nearest queen stands in the upper row. */
static void fill_upper_row(listing *l, const nq_spine *base)
{
    l->middle = base->top;
    for (int near = 0; near <= l->middle; near++) {
        nq_spine upper = *base;
        if (!nq_spine_grow(&upper, near))
            continue;
        if (near == l->middle)
            add_cases_of_crossing(l, &upper);
        else
            add_cases_of_arm(l, upper, near);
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
            fill_upper_row(l, &spine);
        else if (near > 0)
            add_case(l, spine, 8, nq_low_bits(near), ANYWHERE);
    }
}

bool nq_list_spines(nq_spines *spines, int n, nq_error *error)
{
    listing l = {spines, error, (n - 1) / 2};
    nq_spine empty = {.top = (n - 1) / 2, .bottom = (n + 1) / 2};
    nq_masks_of_instance(&empty.masks, &(nq_instance){.n = n});
    if (n % 2)
        fill_middle_row(&l, &empty);
    else
        fill_upper_row(&l, &empty);
    return nq_ok(error);
}
