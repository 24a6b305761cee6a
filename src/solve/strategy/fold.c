#include "solve/strategy/fold.h"

/* Stored checkpoints depend on the pivot and the ranks. It is one of the first two rows to be
 * split, and not the very middle, which a flip would turn into itself. */
static int pivot_of(int n)
{
    return n % 2 ? NQ_MIN(n / 2 + 1, n - 1) : n / 2 - 1;
}

static int rank_of(int n, int column)
{
    if (column == NQ_NO_QUEEN)
        return 2 * n;
    return 2 * column < n ? 2 * column : 2 * (n - 1 - column) + 1;
}

static bool outranks(int n, nq_group group, nq_square square, int rank)
{
    for (int symmetry = 0; symmetry < NQ_SYMMETRIES; symmetry++) {
        nq_square image = nq_map_square(n, symmetry, square);
        if (image.row == pivot_of(n) && nq_group_has(group, symmetry) &&
            rank_of(n, image.column) < rank)
            return true;
    }
    return false;
}

void nq_fold_domain(nq_domain *domain, nq_group group)
{
    int n = domain->n;
    if (group == NQ_TRIVIAL_GROUP || nq_domain_choices(domain, pivot_of(n)) != 1)
        return;
    int rank = rank_of(n, nq_domain_choice(domain, pivot_of(n), 0).column);
    int *columns = domain->columns.items;
    size_t kept = 0;
    for (int row = 0; row < n; row++) {
        size_t start = domain->starts[row];
        domain->starts[row] = kept;
        for (size_t i = start; i < domain->starts[row + 1]; i++)
            if (!outranks(n, group, (nq_square){row, columns[i]}, rank))
                columns[kept++] = columns[i];
    }
    domain->starts[n] = domain->columns.count = kept;
}

int nq_fold_weight(const nq_classes *classes, const int *columns)
{
    int n = classes->n;
    int size = nq_classes_orbit(classes, columns).size;
    for (int i = 1; i < size; i++) {
        const int *image = nq_classes_image(classes, columns, i);
        int order = rank_of(n, image[pivot_of(n)]) - rank_of(n, columns[pivot_of(n)]);
        if (order < 0 || (order == 0 && nq_compare_columns(image, columns, n) < 0))
            return 0;
    }
    return size;
}
