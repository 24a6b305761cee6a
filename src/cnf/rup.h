/* Checks a refutation by reverse unit propagation (Goldberg and Novikov 2003).
 *
 * A lemma follows if assuming its negation lets unit propagation find a conflict; it is then added
 * to the clauses. The proof must reach the empty clause. Deletions are passed over, which can only
 * make more lemmas follow, and rightly so. No solver is involved. */
#pragma once

#include "cnf/propagate.h"
#include "io/reader.h"

/* A proof that fails is bad input. The propagator holds the formula. */
bool nq_check_refutation(nq_reader *proof, nq_propagator *propagator, uint64_t *lemmas);
