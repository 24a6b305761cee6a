/* One run, in a child process.
 *
 * The child is a fork that calls the library, and not another start of the program. So it needs no
 * path and no environment, costs a fraction of a millisecond, and finds its instance already read.
 * The library stops it at the limits. Where that fails, the parent and the kernel do. */
#pragma once

#include "lab/compare/plan.h"

#include <sys/types.h>

typedef struct compare_trial {
    const compare_plan *plan;
    const compare_setup *setup;
    const nq_instance *instance;
    uint64_t seed;
} compare_trial;

typedef struct compare_outcome {
    compare_status status;
    nq_error error; /* why it is not solved; or only a message, with what a program printed */
    bool is_fault;  /* and so no result: the run was interrupted, or the machine failed it */
    nq_number_text answer;
    const char *advice; /* a constant, if the answer is a guess at what a program meant; or NULL */
    nq_replay replay;
    double measures[NQ_STATISTICS];
} compare_outcome;

/* Returns when the run is over. */
void compare_make_trial(const compare_trial *trial, compare_outcome *outcome);

/* As fork, and each process gets its end of a socket between them. The child is in a group of its
 * own, so that only its parent hears Ctrl-C and Ctrl-Z. It gets SIGTERM, with that handler, when
 * the parent dies. */
pid_t compare_fork(int *socket, void (*on_signal)(int), nq_error *error);
