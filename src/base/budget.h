/* The time and memory that a call may spend, shared by all its threads. Long work polls
 * nq_budget_check and fails with its error, so stopping needs no path of its own. */
#pragma once

#include "base/error.h"

#include <stdatomic.h>

typedef struct nq_budget {
    struct nq_budget *parent; /* whose end is this one's too; or NULL */
    double deadline;          /* on the clock of nq_now; 0 for none */
    uint64_t memory_limit;    /* 0 for none */
    _Atomic uint64_t memory_used;
    atomic_bool interrupted;    /* may be set from a signal handler */
    atomic_bool cancelled;      /* another thread has failed, so this one's work is useless */
    const char *_Atomic engine; /* that is spending it; or NULL */

    /* How much work an engine may do before it gives up, so that another can take over; 0 for any
     * amount. It is counted, not timed, so runs repeat: in propagations for SAT, and for mrv in
     * its own measure. */
    uint64_t allowance;
    _Atomic uint64_t work_done;

    nq_progress_fn on_progress;
    void *progress_user;
    nq_log_fn on_log;
    void *log_user;
} nq_budget;

bool nq_budget_check(nq_budget *budget, nq_error *error);

/* Accounts for what grows as work goes on: solvers, collected boards, loaded text. */
bool nq_budget_take(nq_budget *budget, uint64_t bytes, nq_error *error);
void nq_budget_give_back(nq_budget *budget, uint64_t bytes);

/* Starts an allowance, or with 0 ends it. It holds for the budget's children too. */
void nq_budget_allow(nq_budget *budget, uint64_t work);

/* Counts work against it, and fails with NQ_ERROR_GAVE_UP once it is used up. */
bool nq_budget_spend(nq_budget *budget, uint64_t work, nq_error *error);

/* At least 1; or 0 if there is no allowance. */
uint64_t nq_budget_work_left(const nq_budget *budget);

/* Refuses work in advance: "<what> needs about ...". */
bool nq_budget_afford(const nq_budget *budget, uint64_t bytes, const char *what, nq_error *error);

void nq_budget_report(const nq_budget *budget, const char *phase, uint64_t done, uint64_t total);

/* Tells the caller's nq_log_fn, if there is one. */
void nq_budget_log(const nq_budget *budget, nq_log_level level, const char *format, ...)
    NQ_PRINTF(3, 4);
