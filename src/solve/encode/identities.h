/* The identities among the lines of a board, as constraints.
 *
 * Give each line a weight, so that the four lines through any square weigh 0 together. Queens share
 * no line, so the lines that hold one then weigh 0 too. With x for a row, y for a column, d = x - y
 * and s = x + y, such weights are:
 *
 *   counts    1 for one kind of line, and -1 for another
 *   sums      d, -x and y; and s, -x and -y
 *   squares   d*d, s*s, -2*x*x and -2*y*y
 *   colours   1 for an odd d, and -1 for an odd s
 *
 * On a torus d and s are known only modulo N, so sums hold modulo N, and squares too, or modulo 2N
 * for even N (Polya 1918). This shares no code with solve/lines, so that each checks the other. */
#pragma once

#include "solve/encode/writing.h"

/* `families` are the four directions. A line needs a variable there unless every solution
 * has a queen on it. An identity that would not fit the memory is refused before any is written. */
void nq_write_identities(nq_sink *sink, const nq_instance *instance, const nq_domain *domain,
                         const nq_family *families, uint64_t set);

/* The set that is likely to make a solver faster on the instance; mostly none. */
uint64_t nq_identities_that_pay(const nq_instance *instance, nq_budget *budget, nq_error *error);
