/* A depth-first search on several threads, with the results of one thread.
 *
 * The agenda lists tasks in the order in which one thread would do them. A task that leaves a part
 * of its work undone is followed in the list by tasks for that part. Each thread takes the first
 * task that nobody has, and results are committed from the front only. So as long as what a task
 * does depends on that task alone, nothing depends on the threads. */
#pragma once

#include "base/budget.h"

/* The first member of the user's own structure, and all zero at first. */
typedef struct nq_agenda_task {
    struct nq_agenda_task *next;
    bool is_taken, is_done;
} nq_agenda_task;

typedef struct nq_agenda {
    void *user;

    /* Puts what it leaves undone in *rest, as a list, even if it fails. */
    bool (*run)(void *user, nq_agenda_task *task, int worker, nq_agenda_task **rest,
                nq_error *error);

    /* Called in order, one at a time. */
    bool (*commit)(void *user, nq_agenda_task *task, nq_error *error);

    void (*release)(void *user, nq_agenda_task *task);
} nq_agenda;

/* Goes on until all is done or something fails, and releases every task. With one thread, it may be
 * called from a job of a pool. */
bool nq_agenda_run(const nq_agenda *agenda, nq_agenda_task *first, int threads, nq_budget *budget,
                   nq_error *error);
