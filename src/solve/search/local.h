/* Local search for one solution of a huge board, after Sosič and Gu.
 *
 * The columns are shuffled, and each row in turn takes one of the next few on which its queen is
 * safe. That leaves a handful of rows. Each of those swaps columns with random rows until both
 * queens are safe. No two placed queens ever attack, so a bit for each diagonal is all the
 * bookkeeping, and the time is linear. */
#pragma once

#include "base/budget.h"
#include "base/random.h"
#include "board/instance.h"

/* Besides the board. */
uint64_t nq_local_bytes(int n);

/* One attempt, which fails to find a solution now and then, and on small boards often. It adds the
 * squares that it tries to *tries. The instance has no torus or regions, and its givens do not
 * clash. */
bool nq_local_attempt(const nq_instance *instance, nq_random *random, int *columns, bool *is_solved,
                      uint64_t *tries, nq_budget *budget, nq_error *error);
