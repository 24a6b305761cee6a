/* Which engine does a run: the one that was named, which is never swapped, or what `auto` means. */
#pragma once

#include "run/engine.h"

/* Sets the run's engine, if that can do what is asked, and the counter that may cross-check it. */
bool nq_choose_engine(nq_run *run);

/* Chooses and runs. Returns NULL on an error. */
nq_result *nq_run_request(const nq_instance *instance, const nq_settings *settings,
                          nq_request request, nq_budget *budget, nq_error *error);
