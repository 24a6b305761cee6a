/* Checks that a proof refutes a formula. This folder shares no search code with any solver or
 * engine: it is what a reader of a certificate has to trust.
 *
 * A proof adds lemmas to the formula and deletes clauses, until it adds the empty clause. Each
 * lemma must keep the formula satisfiable if it was, in one of two ways:
 * - RUP (Goldberg and Novikov 2003): with its literals false, unit propagation finds a conflict.
 * - RAT (Järvisalo, Heule and Biere 2012): its first literal is the pivot, and its resolvent with
 *   each clause that holds the pivot's negation is RUP. So a proof can define new variables. */
#pragma once

#include "base/alloc.h"
#include "base/io/reader.h"

typedef struct nq_proof_check {
    const nq_ints *formula; /* its clauses, each ended by 0 */
    int variables;          /* no fewer than the formula has */
    uint64_t lemmas;        /* how many were read */
    uint64_t checked;       /* how many of those had to be checked */
} nq_proof_check;

/* Each reads text or binary, and takes its memory from the reader's budget. A proof that fails is
 * bad input. */
typedef bool nq_proof_checker(nq_reader *proof, nq_proof_check *check);
nq_proof_checker nq_check_drat, nq_check_lrat;
