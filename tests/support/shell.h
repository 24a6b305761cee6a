/* Runs the program as a user would: through bash, with `nqueens` on the PATH, in a folder that is
 * new for each command. $SOURCE is the checkout and $DATA the public data. A pipeline fails if any
 * part does, so `solve_with` runs a solver and hides its exit status.
 *
 * Write for bash 3.2 and POSIX tools. Where the GNU tools are missing, a command that may need them
 * skips its test; shell.c has the list. */
#pragma once

#include "support/support.h"

typedef struct outcome {
    int status;
    char out[1 << 16], err[1 << 12];
} outcome;

/* Valid until the next call. */
const outcome *shell(const char *command);

/* `out` is all of standard output, and `err` a part of standard error. NULL is anything. */
void expect(const char *command, int status, const char *out, const char *err);

/* Exit status 2, nothing on standard output, and one line that holds `message`. */
void expect_error(const char *command, const char *message);

/* Skips the test without it. */
void need_program(const char *name);

/* These skip the test where base/os cannot do what it needs. */
void need_linux(void);
void need_list_of_processes(void);

/* Skips the test without NQ_IPASIR_LIBRARY, which the build makes from libcadical-dev. */
void need_ipasir_library(void);
