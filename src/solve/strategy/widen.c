#include "solve/strategy/widen.h"

static size_t offered(const nq_openings *openings, size_t width, size_t rows_left)
{
    size_t columns = openings->empty_columns.count;
    return NQ_MIN(width * columns / rows_left, columns);
}

/* One column at random from each of `wanted` stretches, so they come in order. */
static void sample(const nq_ints *columns, size_t wanted, nq_random *random, int *chosen)
{
    for (size_t i = 0; i < wanted; i++) {
        size_t start = i * columns->count / wanted;
        size_t end = (i + 1) * columns->count / wanted;
        chosen[i] = columns->items[start + nq_random_below(random, end - start)];
    }
}

bool nq_narrow_domain(nq_domain *domain, const nq_openings *openings, size_t width,
                      nq_random *random, nq_budget *budget, nq_error *error)
{
    const nq_ints *columns = &openings->empty_columns;
    int *chosen = NQ_NEW(int, columns->count, error);
    bool ok = nq_domain_init(domain, openings->instance->n, error) && chosen;
    size_t rows_left = openings->empty_rows.count;
    while (ok && domain->rows < domain->n) {
        bool is_free = openings->queens_on[NQ_ALONG_ROW][domain->rows] == 0;
        size_t wanted = is_free ? offered(openings, width, rows_left--) : 0;
        sample(columns, wanted, random, chosen);
        ok = nq_budget_check(budget, error) &&
             nq_domain_add_free_row(domain, openings, chosen, wanted, error);
    }
    free(chosen);
    return ok;
}

uint64_t nq_least_narrow_squares(const nq_openings *openings, size_t width)
{
    double squares = 0;
    for (size_t rows_left = openings->empty_rows.count; rows_left > 0; rows_left--)
        squares += (double)offered(openings, width, rows_left);
    double all = (double)openings->empty_rows.count * (double)openings->empty_columns.count;
    return (uint64_t)(squares * (double)nq_least_free_squares(openings->instance) / (all + 1));
}
