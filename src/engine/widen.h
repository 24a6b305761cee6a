/* Widening: offering the solver only some of the squares at first.
 *
 * The free rows are cut into bands, and the free columns are dealt out to the bands at random, as
 * many as each has rows. A band is offered only its own columns. Whatever the other bands do, it
 * keeps a square block of the board, so the last rows to be filled still have a real choice; with
 * squares picked at random all over the board they would not. The formula is linear in N. */
#pragma once

#include "base/random.h"
#include "encode/domain.h"

/* Each row gets at most about `width` squares. */
bool nq_narrow_domain(nq_domain *domain, const nq_openings *openings, size_t width,
                      nq_random *random, nq_budget *budget, nq_error *error);
