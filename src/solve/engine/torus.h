/* What the closed form can say of a torus with givens. These are no engines that a user can name:
 * `auto` takes them for `construct`, whose own row promises a verdict on the empty board alone. */
#pragma once

#include "solve/run/engine.h"

/* Whether Pólya's theorem leaves the instance no solution, whatever its givens. */
bool nq_is_impossible_torus(const nq_instance *instance);

/* Says so, for any task. */
extern const nq_engine nq_torus_theorem;

/* Finds solutions whose queens lie on one line round the torus, and then gives up. */
extern const nq_engine nq_torus_lines;
