/* A domain: each row's list of squares on which its queen may stand.
 *
 * This is all that the encoder sees of a board. An instance yields a domain; so does a cube, which
 * places a few more queens; so does widening, which offers only some of the squares. */
#pragma once

#include "base/budget.h"
#include "board/board.h"
#include "solve/encode/openings.h"

typedef struct nq_domain {
    int n;
    int rows;           /* finished so far */
    size_t *starts;     /* row r is columns[starts[r]] up to columns[starts[r + 1]] */
    nq_ints columns;    /* rising within a row */
    bool *may_be_empty; /* by row; NULL if every row needs a queen */
} nq_domain;

/* To build one: init, then for each row append to `columns` and call nq_domain_end_row. */
bool nq_domain_init(nq_domain *domain, int n, nq_error *error);
void nq_domain_release(nq_domain *domain);

static inline void nq_domain_end_row(nq_domain *domain)
{
    domain->starts[++domain->rows] = domain->columns.count;
}

/* Adds the next row: those of the candidates, which are empty columns in order, that are free. */
bool nq_domain_add_free_row(nq_domain *domain, const nq_openings *openings, const int *candidates,
                            size_t count, nq_error *error);

/* All the free squares. */
bool nq_domain_of_instance(nq_domain *domain, const nq_instance *instance, nq_budget *budget,
                           nq_error *error);
bool nq_domain_of_openings(nq_domain *domain, const nq_openings *openings, nq_budget *budget,
                           nq_error *error);

static inline size_t nq_domain_width(const nq_domain *domain, int row)
{
    return domain->starts[row + 1] - domain->starts[row];
}

static inline const int *nq_domain_row(const nq_domain *domain, int row)
{
    return domain->columns.items + domain->starts[row];
}

static inline bool nq_domain_may_be_empty(const nq_domain *domain, int row)
{
    return domain->may_be_empty && domain->may_be_empty[row];
}

/* A row's choices are its squares, and then NQ_NO_QUEEN if it may stay empty. */
static inline size_t nq_domain_choices(const nq_domain *domain, int row)
{
    return nq_domain_width(domain, row) + (nq_domain_may_be_empty(domain, row) ? 1 : 0);
}

static inline nq_square nq_domain_choice(const nq_domain *domain, int row, size_t index)
{
    bool is_square = index < nq_domain_width(domain, row);
    return (nq_square){row, is_square ? nq_domain_row(domain, row)[index] : NQ_NO_QUEEN};
}

/* The square's position within its row, or -1. */
int nq_domain_find(const nq_domain *domain, nq_square square);

/* Of `literals`, one for each square of the domain, that of this square; or 0 if it is not free. */
static inline nq_lit nq_domain_literal(const nq_domain *domain, const nq_lit *literals,
                                       nq_square square)
{
    int position = nq_domain_find(domain, square);
    return position < 0 ? 0 : literals[domain->starts[square.row] + (size_t)position];
}

/* How many rows still have a choice. */
int nq_domain_undecided_rows(const nq_domain *domain);

/* Whether a row has no choice at all, so that there is no solution. */
bool nq_domain_is_hopeless(const nq_domain *domain);
