/* Whether an engine can do what a run asks, by its row. */
#pragma once

#include "solve/engine/table.h"

/* Fails with what the engine lacks, and which engines have it. */
bool nq_require_fit(const nq_engine *engine, const nq_run *run, nq_error *error);

bool nq_is_fit(const nq_engine *engine, const nq_run *run);
