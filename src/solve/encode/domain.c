#include "solve/encode/domain.h"

#include "logic/cnf/sink.h"

bool nq_domain_init(nq_domain *domain, int n, nq_error *error)
{
    *domain = (nq_domain){.n = n, .starts = NQ_NEW(size_t, n + 1, error)};
    return domain->starts && NQ_RESERVE(&domain->columns, 1, error);
}

void nq_domain_release(nq_domain *domain)
{
    free(domain->starts);
    free(domain->may_be_empty);
    free(domain->columns.items);
    *domain = (nq_domain){0};
}

bool nq_domain_add_free_row(nq_domain *domain, const nq_openings *openings, const int *candidates,
                            size_t count, nq_error *error)
{
    nq_ints *columns = &domain->columns;
    if (!NQ_RESERVE(columns, count + 1, error))
        return false;
    if (!nq_fills_every_row(&openings->instance->rules)) {
        if (!domain->may_be_empty)
            domain->may_be_empty = NQ_NEW(bool, domain->n, error);
        if (!domain->may_be_empty)
            return false;
        domain->may_be_empty[domain->rows] = openings->queens_on[NQ_ALONG_ROW][domain->rows] == 0;
    }
    columns->count +=
        nq_free_in_row(openings, domain->rows, candidates, count, columns->items + columns->count);
    nq_domain_end_row(domain);
    return columns->count <= NQ_MAX_VARIABLES || nq_fail_too_many_variables(error);
}

bool nq_domain_of_openings(nq_domain *domain, const nq_openings *openings, nq_budget *budget,
                           nq_error *error)
{
    const nq_ints *empty_columns = &openings->empty_columns;
    bool ok = nq_domain_init(domain, openings->instance->n, error);
    while (ok && domain->rows < domain->n)
        ok = nq_budget_check(budget, error) &&
             nq_domain_add_free_row(domain, openings, empty_columns->items, empty_columns->count,
                                    error);
    return ok;
}

bool nq_domain_of_instance(nq_domain *domain, const nq_instance *instance, nq_budget *budget,
                           nq_error *error)
{
    nq_openings openings;
    bool ok = nq_openings_init(&openings, instance, error) &&
              nq_domain_of_openings(domain, &openings, budget, error);
    nq_openings_release(&openings);
    return ok;
}

int nq_domain_find(const nq_domain *domain, nq_square square)
{
    const int *row = nq_domain_row(domain, square.row);
    const int *found = nq_find_sorted(&square.column, row, nq_domain_width(domain, square.row),
                                      sizeof *row, nq_compare_ints);
    return found ? (int)(found - row) : -1;
}

int nq_domain_undecided_rows(const nq_domain *domain)
{
    int undecided = 0;
    for (int row = 0; row < domain->n; row++)
        undecided += nq_domain_choices(domain, row) > 1;
    return undecided;
}

bool nq_domain_is_hopeless(const nq_domain *domain)
{
    for (int row = 0; row < domain->n; row++)
        if (nq_domain_choices(domain, row) == 0)
            return true;
    return false;
}
