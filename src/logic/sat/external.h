/* Another program as the solver.
 *
 * It cannot be asked twice, so the clauses are kept, and each question is a new run on a plain
 * DIMACS file under a temporary name of our own. Nothing that it says is trusted further than it
 * can be checked, and however it fails, the answer is never "unsatisfiable". */
#pragma once

#include "logic/sat/solver.h"

/* The parts of such a back end's row. */
extern const nq_consumer nq_external_consumer;
bool nq_external_start(nq_solver *solver);
bool nq_external_solve(nq_solver *solver, const nq_question *question, nq_verdict *verdict);
void nq_external_release(nq_solver *solver);
uint64_t nq_external_bytes(nq_size size);
