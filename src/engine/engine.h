/* The table of engines, and what `auto` means. */
#pragma once

#include "engine/run.h"

typedef struct nq_engine {
    nq_label label;
    bool is_counter; /* it only counts, and has kernels */

    /* Optional: fails, saying why, if the engine cannot take the instance. */
    bool (*accepts)(const nq_instance *instance, nq_error *error);

    /* Delivers solutions, or sets run->found. Succeeds only if it has accounted for them all. */
    bool (*search)(nq_run *run);
} nq_engine;

extern const nq_engine nq_sat_engine, nq_backtrack_engine, nq_mrv_engine, nq_bitboard_engine;

const nq_engine *nq_engine_at(size_t index);

/* The engine that was named, if it can do the job; it is never swapped. NULL on an error. */
const nq_engine *nq_choose_engine(const nq_instance *instance, const nq_settings *settings,
                                  nq_task task, nq_error *error);
