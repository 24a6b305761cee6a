/* Other programs, started without a shell, in a process group of their own so that they can be
 * ended together with their children. A guardian ends them if this process is killed. */
#pragma once

#include "base/alloc.h"
#include "base/budget.h"
#include "base/io/gauge.h"
#include "base/io/guardian.h"

#include <limits.h>
#include <stdio.h>
#include <sys/types.h>

/* A command's words, each allocated, with a NULL after the last. */
typedef NQ_VECTOR(char *) nq_command;

/* Splits at blanks, honouring quotes and backslashes, and appends the words. */
bool nq_command_split(nq_command *command, const char *line, nq_error *error);
bool nq_is_command(const char *line, nq_error *error);

/* The same, and refuses a pipe or a redirection, which the program would get as an argument. */
bool nq_is_command_without_shell(const char *line, nq_error *error);
bool nq_command_add(nq_command *command, const char *word, nq_error *error);
bool nq_command_replace(nq_command *command, const char *placeholder, const char *text,
                        nq_error *error);
void nq_command_release(nq_command *command);

bool nq_find_on_path(const char *program, char path[PATH_MAX]);

/* It must not be moved while it runs. */
typedef struct nq_process {
    pid_t pid;
    int output;       /* its standard output, to read */
    FILE *complaints; /* its standard error, in a file with no name */
    nq_guardian own_guardian, *guardian;
    nq_gauge gauge;

    /* After nq_process_end: */
    int exit_status;     /* or -1 */
    int signal;          /* that ended it, or 0 */
    uint64_t peak_bytes; /* of its memory; see base/io/gauge.h */
    char last_complaint[200];
} nq_process;

/* `input` is a descriptor for its standard input, or -1 for none. */
bool nq_process_start(nq_process *process, const nq_command *command, int input, nq_error *error);

/* The same for one of many runs in a row. They share a guardian, which starts as all zero and which
 * the caller dismisses after the last. What a run that ends by itself leaves behind lives till
 * then. */
bool nq_process_start_next(nq_process *process, const nq_command *command, int input,
                           nq_guardian *shared, nq_error *error);

/* Fails if the program, now ended, crashed or if `has_failed`. `who` starts the message. */
bool nq_process_judge(const nq_process *process, bool has_failed, const char *who, nq_error *error);

/* Waits for the program while the budget lasts and no error is set, then kills what is left of
 * its group. Call it exactly once after a successful start. */
bool nq_process_end(nq_process *process, nq_budget *budget, nq_error *error);
