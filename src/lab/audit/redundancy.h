/* Redundancy: clauses that can all go together. Fewer clauses lose no solution, so they can go if
 * the rest is still sound.
 *
 * First go those that unit propagation derives from shorter or earlier ones. Then each kind is
 * tried as a whole, which lets soundness count queens, and last each clause by itself. */
#pragma once

#include "lab/audit/findings.h"
#include "lab/audit/subject.h"

/* For a sound formula. If time runs out, what was found so far stands. */
void nq_find_redundant(const nq_subject *subject, nq_findings *findings, nq_cnf *smaller);
