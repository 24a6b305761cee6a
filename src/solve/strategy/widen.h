/* Widening: offering the solver only some of the squares at first.
 *
 * The solver fills the board roughly from the top. With m rows left, only m of the N columns are
 * still free, so a row needs about N/m squares for each real choice. Each row is offered that many
 * random squares times a `width`: few at the top, and all at the bottom, where the search is
 * hardest and most diagonals are taken. A row or column with few free squares keeps them all.
 * The formula has about width * N * ln(N) squares instead of N * N. */
#pragma once

#include "base/random.h"
#include "solve/encode/domain.h"

bool nq_narrow_domain(nq_domain *domain, const nq_openings *openings, size_t width,
                      nq_random *random, nq_budget *budget, nq_error *error);

/* About how many squares that domain has at least. */
uint64_t nq_least_narrow_squares(const nq_openings *openings, size_t width);
