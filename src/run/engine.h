/* The table of engines, and what `auto` means. */
#pragma once

#include "run/jobs.h"

typedef enum nq_reach {
    NQ_COMPLETE,    /* it finds, lists and counts */
    NQ_ONLY_COUNTS, /* and has kernels */
    NQ_ONLY_FINDS,
} nq_reach;

typedef struct nq_engine {
    nq_label label;
    nq_reach reach;
    bool never_refutes; /* it says "unknown" even where the givens clash */

    /* Optional: fails, saying why, if the engine cannot take the instance. */
    bool (*accepts)(const nq_instance *instance, nq_error *error);

    nq_search_fn search;
    const nq_job_engine *jobs; /* NULL unless it can count job by job */
} nq_engine;

extern const nq_engine nq_sat_engine, nq_backtrack_engine, nq_mrv_engine, nq_bitboard_engine,
    nq_join_engine, nq_local_engine, nq_construct_engine;

const nq_engine *nq_engine_at(size_t index);

/* Sets run->engine, if it can do what is asked. One that was named is never swapped. */
bool nq_choose_engine(nq_run *run);

bool nq_join_afford(int n, int workers, const nq_budget *budget, nq_error *error);
