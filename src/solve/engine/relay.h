/* Running a request: engines take their turns, until one does not give up. */
#pragma once

#include "solve/run/run.h"

/* Returns NULL on an error. */
nq_result *nq_run_request(const nq_instance *instance, const nq_settings *settings,
                          nq_request request, nq_budget *budget, nq_error *error);

/* Whether the instance has a solution, if that takes a moment and no SAT solver; or unknown. */
bool nq_glance(const nq_instance *instance, uint64_t seed, nq_verdict *verdict, nq_budget *budget,
               nq_error *error);
