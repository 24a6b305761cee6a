/* The user's own solver: a program that is told the instance, and prints its answer. */
#pragma once

#include "lab/compare/trial.h"

/* Runs it, and checks what it printed. Sets the answer or the error, the wall time and the memory.
 */
void compare_run_program(const compare_trial *trial, compare_outcome *outcome);
