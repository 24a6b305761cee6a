/* Which engines do a run: the one that was named, which is never swapped, or what `auto` means. */
#pragma once

#include "solve/run/engine.h"

/* What engines are wanted for. */
typedef enum nq_purpose {
    NQ_TO_SOLVE = 1 << 0, /* or to list */
    NQ_TO_COUNT = 1 << 1,
    NQ_TO_GLANCE = 1 << 2, /* a verdict in a moment, with no SAT solver, or none */
    NQ_TO_FILL = 1 << 3    /* a full board, for the optimiser */
} nq_purpose;

/* One engine's turn at a run. If it gives up, the next has its turn. */
typedef struct nq_turn {
    const nq_engine *engine; /* NULL when there are no more */
    uint64_t allowance;      /* as in nq_budget */
    const char *reason;      /* for people: "mrv, as ..." */
    bool is_last;            /* it never gives up */
    bool may_surprise;       /* one who expects SAT to solve, or a counter to count */
    size_t next_row;         /* of the table */
} nq_turn;

static inline nq_purpose nq_purpose_of(const nq_run *run)
{
    return run->request.task == NQ_TASK_COUNT ? NQ_TO_COUNT : NQ_TO_SOLVE;
}

/* The turn after `previous`, which is all zero at first. To solve or count there always is one,
 * though its engine may be unfit; a count job by job has only one. */
nq_turn nq_next_turn(const nq_run *run, nq_purpose purpose, nq_turn previous);

/* Whether to glance for a full board before any engine seeks the most queens. */
bool nq_may_fill_the_board(const nq_run *run);

/* Sets the run's engine, if that can do what is asked, and the counter that may cross-check it. */
bool nq_assign_engine(nq_run *run, const nq_engine *engine);
