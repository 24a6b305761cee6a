/* A process that makes the runs of a comparison, one at a time.
 *
 * Forking takes longer the more memory a process has, and the child starts with all of it. So runs
 * are not forked from the comparison, which grows, but from a worker, which holds only the instance
 * at hand. */
#pragma once

#include "lab/compare/trial.h"

typedef struct compare_worker {
    pid_t pid;
    int socket;      /* becomes readable when the run is done */
    compare_run run; /* the last that it was given */
    bool has_instance, is_busy;
} compare_worker;

typedef NQ_VECTOR(compare_worker) compare_workers;

/* One for each job. Start them when the plan has its setups, and before it has instances.
 * Stop them even after a failure; that also ends the runs that are under way. */
bool compare_workers_start(compare_workers *workers, const compare_plan *plan, nq_error *error);
void compare_workers_stop(compare_workers *workers);

/* Does nothing if a random instance cannot be made, which sets the comparison's error. */
void compare_worker_give(compare_worker *worker, const compare_plan *plan, compare_run run);

/* Fails if the run came to no result, by a fault of the machine or an interruption. */
bool compare_worker_take(compare_worker *worker, compare_outcome *outcome, nq_error *error);
