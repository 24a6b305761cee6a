#include "solve/formula/cubes.h"

#include "solve/encode/rule.h"

#include <string.h>

/* With all its queens placed a board leaves the other rows empty, and with none to spare it fills
 * them. Too many or too few leave no choice at all. */
static void settle_number(nq_domain *domain, int queens)
{
    int needed = 0;
    int possible = 0;
    for (int row = 0; row < domain->n; row++) {
        needed += !domain->may_be_empty[row];
        possible += !domain->may_be_empty[row] || nq_domain_width(domain, row) > 0;
    }
    bool is_hopeless = queens < needed || queens > possible;
    size_t kept = 0;
    for (int row = 0; row < domain->n; row++) {
        size_t width = nq_domain_width(domain, row);
        if (is_hopeless || (domain->may_be_empty[row] && queens == needed))
            width = 0;
        if (is_hopeless || (width > 0 && queens == possible))
            domain->may_be_empty[row] = false;
        memmove(domain->columns.items + kept, nq_domain_row(domain, row), width * sizeof(int));
        domain->starts[row] = kept;
        kept += width;
    }
    domain->starts[domain->n] = domain->columns.count = kept;
}

static bool survives(const nq_instance *instance, nq_square queen, nq_square square)
{
    if (square.row == queen.row)
        return square.column == queen.column;
    return queen.column == NQ_NO_QUEEN || !nq_attacks(instance, queen, square);
}

bool nq_domain_with_queen(nq_domain *domain, const nq_domain *parent, const nq_instance *instance,
                          nq_square queen, nq_error *error)
{
    nq_ints *columns = &domain->columns;
    if (!nq_domain_init(domain, parent->n, error) ||
        !NQ_RESERVE(columns, parent->columns.count, error))
        return false;
    for (int row = 0; row < parent->n; row++) {
        for (size_t i = parent->starts[row]; i < parent->starts[row + 1]; i++)
            if (survives(instance, queen, (nq_square){row, parent->columns.items[i]}))
                columns->items[columns->count++] = parent->columns.items[i];
        nq_domain_end_row(domain);
    }
    if (!parent->may_be_empty)
        return true;

    domain->may_be_empty = NQ_NEW(bool, parent->n, error);
    if (!domain->may_be_empty)
        return false;
    memcpy(domain->may_be_empty, parent->may_be_empty, (size_t)parent->n * sizeof(bool));
    domain->may_be_empty[queen.row] = queen.column == NQ_NO_QUEEN;
    if (instance->rules.goal == NQ_PLACE_EXACTLY)
        settle_number(domain, instance->rules.queens);
    return true;
}

void nq_cubes_release(nq_cubes *cubes)
{
    free(cubes->queens.items);
    free(cubes->ends.items);
    *cubes = (nq_cubes){0};
}

const nq_domain *nq_cube_domain(const nq_cubes *cubes, size_t cube, const nq_domain *root,
                                const nq_instance *instance, nq_domain *room, nq_error *error)
{
    const nq_domain *domain = root;
    *room = (nq_domain){0};
    for (size_t i = nq_cube_start(cubes, cube); domain && i < cubes->ends.items[cube]; i++) {
        nq_domain child;
        bool ok = nq_domain_with_queen(&child, domain, instance, cubes->queens.items[i], error);
        nq_domain_release(room);
        *room = child;
        domain = ok ? room : NULL;
    }
    return domain;
}

int nq_split_row(const nq_domain *domain, nq_split_order order)
{
    for (int step = 0;; step++) {
        int outward = (domain->n - 1) / 2 + (step % 2 ? (step + 1) / 2 : -step / 2);
        int row = order == NQ_SPLIT_FROM_TOP ? step : outward;
        if (nq_domain_choices(domain, row) > 1)
            return row;
    }
}

/* Copies a cube, with one more queen unless that is NULL. */
static bool add_cube(nq_cubes *to, const nq_cubes *from, size_t cube, const nq_square *queen,
                     nq_error *error)
{
    for (size_t i = nq_cube_start(from, cube); i < from->ends.items[cube]; i++)
        if (!NQ_PUSH(&to->queens, from->queens.items[i], error))
            return false;
    return (!queen || NQ_PUSH(&to->queens, *queen, error)) &&
           NQ_PUSH(&to->ends, to->queens.count, error);
}

static bool add_children(nq_cubes *to, const nq_cubes *from, size_t cube, const nq_domain *domain,
                         nq_split_order order, int leaf_rows, nq_error *error)
{
    if (nq_domain_undecided_rows(domain) <= leaf_rows || nq_domain_is_hopeless(domain))
        return add_cube(to, from, cube, NULL, error);

    int row = nq_split_row(domain, order);
    for (size_t i = 0; i < nq_domain_choices(domain, row); i++) {
        nq_square choice = nq_domain_choice(domain, row, i);
        if (!add_cube(to, from, cube, &choice, error))
            return false;
    }
    return true;
}

bool nq_cubes_split(nq_cubes *cubes, const nq_domain *root, const nq_instance *instance,
                    nq_split_order order, size_t wanted, int leaf_rows, nq_budget *budget,
                    nq_error *error)
{
    *cubes = (nq_cubes){0};
    bool ok = NQ_PUSH(&cubes->ends, 0, error);
    for (size_t before = 0; ok && before < cubes->ends.count && cubes->ends.count < wanted;) {
        before = cubes->ends.count;
        nq_cubes next = {0};
        for (size_t cube = 0; ok && cube < before; cube++) {
            nq_domain room;
            const nq_domain *domain = nq_cube_domain(cubes, cube, root, instance, &room, error);
            ok = domain && nq_budget_check(budget, error) &&
                 add_children(&next, cubes, cube, domain, order, leaf_rows, error);
            nq_domain_release(&room);
        }
        nq_cubes_release(cubes);
        *cubes = next;
    }
    return ok;
}
