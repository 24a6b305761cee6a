/* A process that makes the runs of a comparison, one at a time.
 *
 * Forking takes longer the more memory a process has, and the child starts with all of it. So runs
 * are not forked from the comparison, which grows, but from a worker, which holds only the instance
 * at hand. */
#pragma once

#include "compare/trial.h"

typedef struct compare_worker {
    pid_t pid;
    int socket;      /* becomes readable when the run is done */
    compare_run run; /* the last that it was given */
    bool has_instance, is_busy;
} compare_worker;

bool compare_worker_start(compare_worker *worker, compare_plan *plan, nq_error *error);
bool compare_worker_give(compare_worker *worker, const compare_plan *plan, compare_run run,
                         nq_error *error);

/* Fails if the run came to no result, by a fault of the machine or an interruption. */
bool compare_worker_take(compare_worker *worker, compare_outcome *outcome, nq_error *error);

/* Also ends a run that is under way. */
void compare_workers_stop(compare_worker *workers, size_t count);
