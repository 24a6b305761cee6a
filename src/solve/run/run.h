/* A run: one question about one instance, put to one engine and cross-checked. */
#pragma once

#include "base/flow.h"
#include "board/checker.h"
#include "board/collection.h"
#include "solve/run/classes.h"
#include "solve/run/cross_check.h"

typedef enum nq_task {
    NQ_TASK_FIND, /* up to `limit` distinct solutions, in any order */
    NQ_TASK_LIST, /* all solutions, in lexicographic order */
    NQ_TASK_COUNT
} nq_task;

typedef struct nq_request {
    nq_task task;
    uint64_t limit;
    nq_board_fn on_board; /* or NULL */
    void *user;
    bool is_job_by_job; /* a count whose jobs the caller runs */
} nq_request;

typedef struct nq_run {
    const nq_instance *instance; /* once an optimum is proved, that of the optimal boards */
    const nq_settings *settings;
    nq_request request;
    nq_budget *budget;
    nq_error *error;
    nq_result *result;
    const struct nq_engine *engine;
    const struct nq_engine *second_engine; /* that the cross-check may ask; or NULL */

    /* For the most queens. The function asks the run's engine for a full board: within an allowance
     * and only where that is likely to pay, unless it `insists`. NULL if not asked, or on an error.
     */
    nq_result *(*try_full_board)(const struct nq_run *run, bool insists);
    bool has_no_full_board; /* as that try has shown */

    nq_classes classes;
    nq_collection seen; /* where an engine might find a board or its class twice */
    nq_cross_checker cross_checker;
    nq_uint128 found; /* engines that count without listing set this themselves */
    bool has_enough;
    bool is_in_checkpoint; /* the count is finished, and has a checkpoint */
} nq_run;

/* Delivers solutions, or sets run->found. Returns whether it has accounted for them all. If
 * not, it has failed, or nq_run_deliver has told it to stop. */
typedef bool (*nq_search_fn)(nq_run *run);

/* Runs the chosen engine, with `search` doing its work. Returns NULL on an error. */
nq_result *nq_run_search(nq_run *run, nq_search_fn search);

/* Room for the first solution in the result itself, so that a huge board is never copied. It is
 * refused, with NULL, unless `more_bytes` fit the memory too. */
int *nq_run_own_board(nq_run *run, uint64_t more_bytes);

/* Where engines deliver solutions, one at a time. */
nq_flow nq_run_deliver(nq_run *run, const int *columns, nq_error *error);
