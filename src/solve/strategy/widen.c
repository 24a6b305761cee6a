#include "solve/strategy/widen.h"

#include "solve/strategy/tuning.h"

static size_t offered(const nq_openings *openings, size_t width, size_t rows_left)
{
    size_t columns = openings->empty_columns.count;
    size_t untapered = width * columns / rows_left;
    return NQ_MIN(untapered * columns / (columns + TAPER * rows_left), columns);
}

/* One column at random from each of `wanted` stretches, and all that are scarce, in order. */
static size_t sample(const nq_ints *columns, const nq_ints *scarce, size_t wanted,
                     nq_random *random, int *chosen)
{
    size_t count = 0;
    size_t next = 0;
    for (size_t i = 0; i < wanted; i++) {
        size_t start = i * columns->count / wanted;
        size_t end = (i + 1) * columns->count / wanted;
        int drawn = columns->items[start + nq_random_below(random, end - start)];
        for (; next < scarce->count && scarce->items[next] <= drawn; next++)
            if (scarce->items[next] != drawn)
                chosen[count++] = scarce->items[next];
        chosen[count++] = drawn;
    }
    while (next < scarce->count)
        chosen[count++] = scarce->items[next++];
    return count;
}

/* The empty columns that are mostly blocked. `blocked` is room for a number for each, all 0. */
static bool list_scarce(nq_ints *scarce, const nq_openings *openings, int *blocked, nq_error *error)
{
    const nq_ints *columns = &openings->empty_columns;
    for (size_t i = 0; i < openings->blocked.count; i++)
        blocked[openings->blocked.items[i].column]++;
    for (size_t i = 0; i < columns->count; i++)
        if ((size_t)blocked[columns->items[i]] > columns->count - columns->count / SCARCE_SHARE &&
            !NQ_PUSH(scarce, columns->items[i], error))
            return false;
    return true;
}

bool nq_narrow_domain(nq_domain *domain, const nq_openings *openings, size_t width,
                      nq_random *random, nq_budget *budget, nq_error *error)
{
    const nq_ints *columns = &openings->empty_columns;
    int n = openings->instance->n;
    int *chosen = NQ_NEW(int, n, error);
    nq_ints scarce = {0};
    bool ok =
        nq_domain_init(domain, n, error) && chosen && list_scarce(&scarce, openings, chosen, error);
    size_t rows_left = openings->empty_rows.count;
    while (ok && domain->rows < n) {
        bool is_empty = openings->queens_on[NQ_ALONG_ROW][domain->rows] == 0;
        size_t wanted = is_empty ? offered(openings, width, rows_left--) : 0;
        size_t count = 0;
        /* Where the givens take most of a row, it draws more. */
        for (size_t draws = wanted; 2 * count < wanted && draws < 2 * columns->count; draws *= 2) {
            count = sample(columns, &scarce, NQ_MIN(draws, columns->count), random, chosen);
            count = nq_free_in_row(openings, domain->rows, chosen, count, chosen);
        }
        ok = nq_budget_check(budget, error) &&
             nq_domain_add_free_row(domain, openings, chosen, count, error);
    }
    free(chosen);
    free(scarce.items);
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
