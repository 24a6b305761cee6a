/* A child process, started without a shell. It joins a guardian's process group, so that it can be
 * ended together with its children, even if this process is killed. */
#pragma once

#include "base/budget.h"
#include "base/io/command.h"
#include "base/io/gauge.h"
#include "base/io/guardian.h"

#include <stdio.h>

/* It must not be moved while it runs. */
typedef struct nq_process {
    pid_t pid;
    int output;       /* its standard output, to read */
    FILE *complaints; /* its standard error, in a file with no name */
    nq_guardian *guardian;
    nq_gauge gauge;

    /* After nq_process_end: */
    int exit_status;     /* or -1 */
    int signal;          /* that ended it, or 0 */
    uint64_t peak_bytes; /* of its memory; see base/io/gauge.h */
    char last_complaint[200];
} nq_process;

/* `input` is a descriptor for its standard input, or -1 for none. Runs in a row may share the
 * guardian, which starts as all zero and which the caller dismisses after the last. What a run
 * that ends by itself leaves behind lives till then. */
bool nq_process_start(nq_process *process, const nq_command *command, int input,
                      nq_guardian *guardian, nq_patience patience, nq_error *error);

/* Waits for it while the budget lasts, and otherwise kills it with all that it started. Call this
 * exactly once after a successful start. */
void nq_process_end(nq_process *process, nq_budget *budget);
