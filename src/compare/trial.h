/* One run, in a child process.
 *
 * The child is a fork that calls the library, and not another start of the program. So it needs no
 * path and no environment, costs a fraction of a millisecond, and finds its instance already read.
 * The library stops it at the limits. Where that fails, the parent and the kernel do. */
#pragma once

#include "compare/plan.h"

#include <sys/types.h>

typedef struct compare_outcome {
    compare_status status;
    bool is_interrupted; /* and so is no result */
    nq_number_text answer;
    char note[320];
    double measures[COMPARE_MEASURES];
} compare_outcome;

typedef struct compare_trial {
    compare_run run;
    pid_t pid;
    int pipe; /* becomes readable when the child is done */
    double start, deadline;
} compare_trial;

bool compare_trial_start(compare_trial *trial, const compare_plan *plan, size_t number,
                         nq_error *error);

/* Call one of these for each start: the first when the pipe is readable or the deadline is past. */
compare_outcome compare_trial_end(compare_trial *trial, const compare_plan *plan);
void compare_trial_abandon(compare_trial *trial);
