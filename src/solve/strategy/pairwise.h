/* The pairwise formula of a domain, as the look-ahead reads it. It comes from the encoder, so the
 * look-ahead needs to know no rule of the board.
 *
 * Its clauses are of two kinds. A *line* says that one of its squares has a queen, and a *conflict*
 * that two squares do not both have one. A square is known by its position in the domain. */
#pragma once

#include "solve/encode/domain.h"

typedef struct nq_pairwise_formula {
    int squares;
    NQ_VECTOR(nq_ints) lines;
    nq_ints *conflicts; /* for each square, the others */
} nq_pairwise_formula;

/* The instance must have a queen in every row. Release the formula even after a failure. */
bool nq_pairwise_formula_init(nq_pairwise_formula *formula, const nq_instance *instance,
                              const nq_domain *domain, nq_budget *budget, nq_error *error);
void nq_pairwise_formula_release(nq_pairwise_formula *formula);
