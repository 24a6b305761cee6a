/* The user's own solver: a program that is told the instance, and prints its answer. */
#pragma once

#include "base/budget.h"
#include "lab/compare/trial.h"

/* Runs it within the budget, and checks what it printed. Sets the answer, the wall time and the
 * peak memory. */
bool compare_run_program(const compare_trial *trial, nq_budget *budget, compare_outcome *outcome,
                         nq_error *error);
