#include "encode/cubes.h"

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
        if (nq_domain_width(domain, row) > 1)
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
    if (nq_domain_open_rows(domain) <= leaf_rows || nq_domain_has_empty_row(domain))
        return add_cube(to, from, cube, NULL, error);

    int row = nq_split_row(domain, order);
    for (size_t i = 0; i < nq_domain_width(domain, row); i++)
        if (!add_cube(to, from, cube, &(nq_square){row, nq_domain_row(domain, row)[i]}, error))
            return false;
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
