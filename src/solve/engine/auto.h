/* Which engine does a run: the one that was named, which is never swapped, or what `auto` means. */
#pragma once

#include "solve/run/engine.h"

/* One engine's turn at a run. If it gives up, the next has its turn. */
typedef struct nq_turn {
    const nq_engine *engine;
    uint64_t allowance; /* as in nq_budget */
    const char *reason; /* for people, where the choice may surprise them; or NULL */
} nq_turn;

typedef struct nq_turns {
    nq_turn items[4];
    size_t count;
} nq_turns;

/* At least one, and only one for a count job by job. The last has no allowance. */
nq_turns nq_turns_for(const nq_run *run);

/* Those that may find a solution or refute the instance in a moment; perhaps none. */
nq_turns nq_turns_for_a_glance(const nq_run *run);

/* Whether to glance for a full board before any engine seeks the most queens. */
bool nq_may_fill_the_board(const nq_run *run);

/* Sets the run's engine, if that can do what is asked, and the counter that may cross-check it. */
bool nq_assign_engine(nq_run *run, const nq_engine *engine);
