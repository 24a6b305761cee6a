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
    /* Unless it is NQ_OK, this is no result: the run was interrupted, or the machine failed it. */
    nq_status fault;
    compare_status status;
    bool is_refused; /* at once, since it would not fit the memory limit */
    nq_number_text answer;
    nq_replay replay;
    char note[NQ_MESSAGE_SIZE];
    double measures[NQ_STATISTICS];
} compare_outcome;

/* Returns when the run is over. */
compare_outcome compare_make_trial(const compare_trial *trial);

compare_outcome compare_fault(const nq_error *error);

/* As fork. The child is in a group of its own, so that only its parent hears Ctrl-C and Ctrl-Z. It
 * gets SIGTERM, with that handler, when the parent dies. */
pid_t compare_fork(void (*on_signal)(int));
