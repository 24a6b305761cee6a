/* Doubts: what a formula forbids, though the rules do not plainly forbid it.
 *
 * A clause over the board's variables fails exactly on the boards that have some queens and lack
 * others. If those queens attack each other, or a row is left no square, no solution is among
 * them. For any other clause an engine looks for one, with those squares as givens. So a formula
 * without auxiliary variables is judged exactly, however many solutions there are. */
#pragma once

#include "lab/audit/subject.h"

/* Returns false to stop. */
typedef bool (*nq_suspect_fn)(void *user, const int *columns);

/* Shows a solution that breaks the clause, for each such clause that has one. */
bool nq_doubt_clauses(nq_subject *subject, nq_suspect_fn on_broken, void *user);

/* The same for a few of the queens, and pairs of them, that unit propagation refutes. */
bool nq_doubt_propagation(nq_subject *subject, nq_suspect_fn on_broken, void *user);

/* With a queen assumed on `square`: the next open square on the propagator's trail, from *position
 * on, that is ruled out though she does not attack it; or -1. */
int nq_find_wrongly_excluded(const nq_subject *subject, const nq_propagator *propagator,
                             size_t *position, int square);
