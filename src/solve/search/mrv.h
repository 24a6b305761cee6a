/* The strong backtracker: minimum remaining values, over rows and columns alike.
 *
 * Every row and every column needs a queen, so it branches on whichever line has the fewest free
 * squares, and backs up as soon as one has none. It prefers the lines that have often been that
 * dead end (Boussemart et al. 2004), which leads the search to the hard part.
 *
 * A board with few free squares is searched in vectors and on threads (mrv_rounds.h), and any
 * other by counts of them (mrv_descent.h). */
#pragma once

#include "base/budget.h"
#include "base/flow.h"
#include "board/instance.h"

enum {
    NQ_MRV_RULES = NQ_RULE_TORUS | NQ_RULE_LEAPS | NQ_RULE_REGIONS /* those that it takes */
};

typedef struct nq_mrv_task {
    const nq_instance *instance;
    uint64_t seed;

    /* Whether to hurry to a first solution, by starting again when stuck. */
    bool restarts;
    bool wants_few; /* solutions, so that a quick start matters more than speed */

    /* In empty lines looked at, which time follows more closely than it does nodes. 0 for none. */
    uint64_t work_limit;

    /* Any of the threads may call it, but one at a time, and in an order that depends on neither
     * the threads nor the kernel. */
    nq_flow (*on_solution)(void *user, const int *columns, nq_error *error);
    void *user;

    int threads;        /* 0 for one */
    const char *kernel; /* its name; NULL for the fastest */
    const char *phase;  /* for progress reports; or NULL */

    uint64_t nodes, work; /* spent so far */
    uint64_t selections;  /* of lines, if the search is balance's */
} nq_mrv_task;

/* Returns whether it has shown every solution, each once. */
bool nq_mrv_search(nq_mrv_task *task, nq_budget *budget, nq_error *error);

static inline bool nq_mrv_is_out_of_work(const nq_mrv_task *task)
{
    return task->work_limit && task->work >= task->work_limit;
}
