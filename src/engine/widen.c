#include "engine/widen.h"

#include <string.h>

bool nq_narrow_domain(nq_domain *domain, const nq_openings *openings, size_t width,
                      nq_random *random, nq_budget *budget, nq_error *error)
{
    /* Given queens in one line leave more of the other kind free; there is no solution then. */
    const nq_ints *rows = &openings->free_rows;
    size_t count = openings->free_columns.count;
    int *columns = NQ_NEW(int, count, error);
    bool ok = nq_domain_init(domain, openings->instance->n, error) && columns;
    if (ok) {
        memcpy(columns, openings->free_columns.items, count * sizeof *columns);
        nq_shuffle(random, columns, count);
    }

    size_t bands = NQ_MAX(count / width, 1);
    for (size_t band = 0; ok && band < bands; band++) {
        size_t start = band * count / bands;
        size_t end = (band + 1) * count / bands;
        qsort(columns + start, end - start, sizeof *columns, nq_compare_ints);

        int end_row = end < NQ_MIN(rows->count, count) ? rows->items[end] : domain->n;
        ok = nq_budget_check(budget, error);
        while (ok && domain->rows < end_row)
            ok = nq_domain_add_live_row(domain, openings, columns + start, end - start, error);
    }
    free(columns);
    return ok;
}
