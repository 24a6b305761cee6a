#include "solve/count/colour/plan.h"

#include "base/random.h"

/* Tiles are as large as their memory and a time of seconds allow, since a larger one wastes less on
 * making lists. */
static const struct size_class {
    int most_rows;          /* without a given queen */
    size_t weighed_rows[2]; /* by parity */
    size_t pile;            /* about how many placements of a quarter a search takes at once */
} size_classes[] = {
    {20, {16, 64}, 900000},
    {22, {16, 48}, 1200000},
    {24, {8, 24}, 3000000},
    {26, {4, 12}, 4000000},
    {NQ_COLOUR_LIMIT, {2, 12}, 8000000},
};

enum {
    LEAD_FOR_SEARCH = 6, /* of the heavy colour's queens over the light one's */
    MOST_SEARCHED_ROWS = 32,
    MOST_COLUMNS = 600,
    MOST_JOBS = 1 << 27
};

bool nq_is_searched(const nq_family *family)
{
    return abs(2 * family->white_queens - family->n) >= LEAD_FOR_SEARCH;
}

/* Two of a quarter's queens clash about three times in n. */
static size_t placements_on_a_set(int n, int queens)
{
    const int fraction_bits = 16;
    uint64_t estimate = UINT64_C(1) << fraction_bits;
    for (int queen = 0; queen < queens; queen++) {
        estimate *= (uint64_t)queen + 1;
        for (int earlier = 0; earlier < queen; earlier++)
            estimate -= estimate * 3 / (uint64_t)n;
    }
    return (size_t)(estimate >> fraction_bits) + 1;
}

static nq_tile_shape searched_shape(const nq_family *family, size_t pile)
{
    size_t choices[2]; /* of rows and columns, that fill the pile of each parity */
    for (nq_parity parity = NQ_EVEN; parity <= NQ_ODD; parity++)
        choices[parity] =
            pile / placements_on_a_set(family->n, nq_line_count(family->heavy_queens, parity));
    const nq_sets *columns = family->sets[NQ_COLUMNS];
    size_t sets = NQ_MAX(columns[NQ_EVEN].count, columns[NQ_ODD].count);
    nq_tile_shape shape = {.columns = NQ_MIN(sets, (size_t)MOST_COLUMNS)};
    shape.columns = NQ_MIN(shape.columns, NQ_MIN(choices[NQ_EVEN], choices[NQ_ODD]));
    for (nq_parity parity = NQ_EVEN; parity <= NQ_ODD; parity++)
        shape.rows[parity] = NQ_MIN(choices[parity] / shape.columns, (size_t)MOST_SEARCHED_ROWS);
    return shape;
}

static nq_tile_shape shape_of(const nq_family *family)
{
    const struct size_class *size = size_classes;
    while (size->most_rows < __builtin_popcount(family->masks.free_rows))
        size++;
    if (nq_is_searched(family))
        return searched_shape(family, size->pile);

    /* Where the colours can change places, only every other set of even rows counts. */
    nq_tile_shape shape = {{size->weighed_rows[NQ_EVEN], size->weighed_rows[NQ_ODD]}, MOST_COLUMNS};
    if (2 * family->white_queens == family->n && nq_group_has(family->group, NQ_MIRROR))
        shape.rows[NQ_EVEN] *= 2;
    return shape;
}

static size_t parts_of(size_t whole, size_t largest)
{
    return (whole + largest - 1) / largest;
}

/* Takes the next digit of `number` to choose among ranges of nearly equal size. */
static nq_range choose_part(size_t whole, size_t largest, uint64_t *number)
{
    size_t parts = parts_of(whole, largest);
    size_t part = *number % parts;
    *number /= parts;
    size_t first = whole * part / parts;
    return (nq_range){first, whole * (part + 1) / parts - first};
}

/* The band's last even rows have the least rank, and so reach furthest. */
static size_t reach_of(const nq_family *family, nq_range even_rows, nq_axis axis, nq_parity parity)
{
    nq_lines last = family->sets[NQ_ROWS][NQ_EVEN].items[even_rows.first + even_rows.count - 1];
    return nq_family_reach(family, last, axis, parity);
}

static bool add_bands(nq_colour_plan *plan, const nq_family *family, nq_error *error)
{
    if (family->sets[NQ_COLUMNS][NQ_EVEN].count == 0)
        return true;
    nq_tile_shape shape = shape_of(family);
    size_t sets = family->sets[NQ_ROWS][NQ_EVEN].count;
    for (size_t i = 0; i < parts_of(sets, shape.rows[NQ_EVEN]); i++) {
        nq_range rows = choose_part(sets, shape.rows[NQ_EVEN], &(uint64_t){i});
        nq_band band = {plan->tiles, family->white_queens, rows};
        plan->tiles +=
            (uint64_t)parts_of(reach_of(family, rows, NQ_ROWS, NQ_ODD), shape.rows[NQ_ODD]) *
            parts_of(reach_of(family, rows, NQ_COLUMNS, NQ_EVEN), shape.columns) *
            parts_of(reach_of(family, rows, NQ_COLUMNS, NQ_ODD), shape.columns);
        if (!NQ_PUSH(&plan->bands, band, error))
            return false;
    }
    return true;
}

static uint64_t hash_of(const nq_colour_plan *plan)
{
    uint64_t hash = plan->tiles;
    for (size_t i = 0; i < plan->bands.count; i++) {
        nq_band band = plan->bands.items[i];
        const nq_family *family = &plan->families[band.white_queens];
        nq_tile_shape shape = shape_of(family);
        const uint64_t parts[] = {
            band.first_tile, family->sets[NQ_ROWS][NQ_EVEN].items[band.even_rows.first].members,
            shape.rows[NQ_ODD], shape.columns};
        for (size_t part = 0; part < NQ_LENGTH(parts); part++)
            hash = nq_hash_on(hash, parts[part]);
    }
    return hash;
}

/* A queen in a corner leaves a smaller board, which has more symmetries. */
static void crop_corner(nq_masks *masks)
{
    int last = masks->n - 1;
    for (int corner = 0; corner < 4 && last > 0; corner++) {
        int is_top = corner / 2;
        int is_left = corner % 2;
        int row = is_top ? 0 : last;
        if (masks->free_rows >> row & 1 || masks->allowed[row] != 1U << (is_left ? 0 : last))
            continue;
        for (row = 0; row < last; row++)
            masks->allowed[row] = masks->allowed[row + is_top] >> is_left;
        masks->free_rows >>= is_top;
        masks->free_columns >>= is_left;
        masks->n--;
        return;
    }
}

/* Given queens save more in a script than in a list. On an even board, turning it upside down takes
 * them from the even rows to the odd ones. */
static void favour_odd_rows(nq_masks *masks)
{
    const nq_masks old = *masks;
    int free_even_rows = __builtin_popcount(old.free_rows & 0x55555555);
    if (old.n % 2 == 1 || 2 * free_even_rows >= __builtin_popcount(old.free_rows))
        return;
    masks->free_rows = 0;
    for (int row = 0; row < old.n; row++) {
        masks->allowed[row] = old.allowed[old.n - 1 - row];
        masks->free_rows |= (old.free_rows >> (old.n - 1 - row) & 1) << row;
    }
}

bool nq_colour_plan_jobs(nq_job_plan *jobs, nq_error *error)
{
    nq_colour_plan *plan = jobs->state;
    nq_family family = {0};
    if (!nq_masks_of_instance(&family.masks, jobs->instance))
        return true;
    crop_corner(&family.masks);
    favour_odd_rows(&family.masks);
    family.n = family.masks.n;
    family.group = nq_masks_group(&family.masks);
    for (; family.white_queens <= family.n; family.white_queens++) {
        nq_family *own = &plan->families[family.white_queens];
        *own = family;
        if (!nq_family_complete(own, error) || !add_bands(plan, own, error))
            return false;
    }
    jobs->jobs = plan->jobs = NQ_MIN(plan->tiles, (uint64_t)MOST_JOBS);
    jobs->hash = hash_of(plan);
    return true;
}

void nq_colour_plan_release(void *state)
{
    nq_colour_plan *plan = state;
    for (size_t white = 0; white < NQ_LENGTH(plan->families); white++)
        for (int i = 0; i < 4; i++)
            free(plan->families[white].sets[i / 2][i % 2].items);
    free(plan->bands.items);
}

nq_tile nq_colour_plan_tile(const nq_colour_plan *plan, uint64_t index)
{
    const nq_band *band = &plan->bands.items[plan->bands.count - 1];
    while (band->first_tile > index)
        band--;
    const nq_family *family = &plan->families[band->white_queens];
    nq_tile_shape shape = shape_of(family);
    uint64_t number = index - band->first_tile;
    nq_range rows = band->even_rows;
    nq_tile tile = {.family = family, .rows[NQ_EVEN] = rows};
    tile.rows[NQ_ODD] =
        choose_part(reach_of(family, rows, NQ_ROWS, NQ_ODD), shape.rows[NQ_ODD], &number);
    for (nq_parity parity = NQ_EVEN; parity <= NQ_ODD; parity++)
        tile.columns[parity] =
            choose_part(reach_of(family, rows, NQ_COLUMNS, parity), shape.columns, &number);
    return tile;
}
