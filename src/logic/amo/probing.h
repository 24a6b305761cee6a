/* Propagation completeness (Bordeaux and Marques-Silva 2012): whatever is set, unit propagation
 * finds every literal that follows. That is so exactly if no setting leaves a failed literal: one
 * that is open, though assuming it leads to a conflict. */
#pragma once

#include "base/alloc.h"
#include "logic/cnf/assignment.h"

/* Returns a failed literal and lists its setting, or returns 0. The search can take exponential
 * time, so it counts `work` down, and is incomplete once that is negative. */
nq_lit nq_find_failed_literal(const nq_ints *clauses, int variables, nq_ints *setting,
                              int64_t *work, nq_error *error);
