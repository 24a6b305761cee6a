/* The strong backtracker: minimum remaining values, over rows and columns alike.
 *
 * Every row and every column needs a queen, so it branches on whichever line has the fewest free
 * squares, and backs up as soon as one has none. Each line's count is divided by how often it has
 * been that dead end (Boussemart et al. 2004), which leads the search to the hard part. */
#pragma once

#include "base/budget.h"
#include "board/instance.h"

typedef struct nq_mrv_task {
    const nq_instance *instance;
    uint64_t seed;

    /* Whether to start again when stuck. It never does after a first solution. */
    bool restarts;

    /* In open lines looked at, which time follows more closely than it does nodes. 0 for none. */
    uint64_t work_limit;

    /* Returns false to end the search, with or without an error. */
    bool (*on_solution)(void *user, const int *columns, nq_error *error);
    void *user;

    uint64_t nodes, work; /* spent so far */
} nq_mrv_task;

/* Returns whether it has shown every solution, each once. */
bool nq_mrv_search(nq_mrv_task *task, nq_budget *budget, nq_error *error);
