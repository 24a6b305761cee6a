/* The user's own solver: a program that is told the instance, and prints its answer. That is read
 * by the rules that docs/compare.md states. Work is graded by them, so an answer is wrong only if
 * there is no doubt about what was claimed. */
#pragma once

#include "lab/compare/trial.h"

/* Runs it, and sets the outcome but for its processor time. */
void compare_run_program(const compare_trial *trial, compare_outcome *outcome);

/* Sets the outcome's answer, or its error, and a note that quotes the text that was judged. The
 * output has no colour codes, and only "\n" ends its lines. */
void compare_judge_output(const compare_trial *trial, const char *output, compare_outcome *outcome);
