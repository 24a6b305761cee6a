#include "count/colour/plan.h"

#include "base/random.h"

static nq_tile_shape shape_of(const nq_family *family)
{
    int queens = NQ_MAX(family->white_queens, family->n - family->white_queens);
    size_t on_a_set = ((size_t)1 << (queens + 1) / 2 * 2) / 28 + 1;
    return (nq_tile_shape){{16, 64}, NQ_MAX(1, 4000000 / on_a_set)};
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
static size_t reach_of(const nq_family *family, nq_range even_rows, nq_parity parity)
{
    nq_lines last = family->sets[NQ_EVEN].items[even_rows.first + even_rows.count - 1];
    return nq_family_reach(family, last, parity);
}

static bool add_bands(nq_colour_plan *plan, const nq_family *family, nq_error *error)
{
    nq_tile_shape shape = shape_of(family);
    size_t sets = family->sets[NQ_EVEN].count;
    for (size_t i = 0; i < parts_of(sets, shape.rows[NQ_EVEN]); i++) {
        nq_band band = {plan->jobs, family->white_queens,
                        choose_part(sets, shape.rows[NQ_EVEN], &(uint64_t){i})};
        size_t even = reach_of(family, band.even_rows, NQ_EVEN);
        size_t odd = reach_of(family, band.even_rows, NQ_ODD);
        plan->jobs += (uint64_t)parts_of(odd, shape.rows[NQ_ODD]) * parts_of(even, shape.columns) *
                      parts_of(odd, shape.columns);
        if (!NQ_PUSH(&plan->bands, band, error))
            return false;
    }
    return true;
}

bool nq_colour_plan_init(nq_colour_plan *plan, int n, nq_error *error)
{
    *plan = (nq_colour_plan){.n = n};
    for (int white = 0; white <= n; white++)
        if (nq_family_is_needed(n, white) &&
            !(nq_family_init(&plan->families[white], n, white, error) &&
              add_bands(plan, &plan->families[white], error)))
            return false;
    return true;
}

void nq_colour_plan_release(nq_colour_plan *plan)
{
    for (int white = 0; white <= plan->n; white++)
        nq_family_release(&plan->families[white]);
    free(plan->bands.items);
    *plan = (nq_colour_plan){0};
}

uint64_t nq_colour_plan_hash(const nq_colour_plan *plan)
{
    uint64_t hash = 0;
    for (size_t i = 0; i < plan->bands.count; i++) {
        nq_band band = plan->bands.items[i];
        const nq_family *family = &plan->families[band.white_queens];
        nq_tile_shape shape = shape_of(family);
        const uint64_t parts[] = {band.first_job,
                                  family->sets[NQ_EVEN].items[band.even_rows.first].members,
                                  shape.rows[NQ_ODD], shape.columns};
        for (size_t part = 0; part < NQ_LENGTH(parts); part++)
            hash = nq_hash_on(hash, parts[part]);
    }
    return hash;
}

nq_tile nq_colour_plan_tile(const nq_colour_plan *plan, uint64_t job)
{
    const nq_band *band = &plan->bands.items[plan->bands.count - 1];
    while (band->first_job > job)
        band--;
    const nq_family *family = &plan->families[band->white_queens];
    nq_tile_shape shape = shape_of(family);
    size_t even = reach_of(family, band->even_rows, NQ_EVEN);
    size_t odd = reach_of(family, band->even_rows, NQ_ODD);

    uint64_t number = job - band->first_job;
    nq_tile tile = {.family = family, .rows[NQ_EVEN] = band->even_rows};
    tile.rows[NQ_ODD] = choose_part(odd, shape.rows[NQ_ODD], &number);
    tile.columns[NQ_EVEN] = choose_part(even, shape.columns, &number);
    tile.columns[NQ_ODD] = choose_part(odd, shape.columns, &number);
    return tile;
}
