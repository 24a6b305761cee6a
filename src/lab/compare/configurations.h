/* The configurations of a plan: every combination of the values along its axes. */
#pragma once

#include "lab/compare/plan.h"

/* Makes them from plan->choices, and enters them in the results. */
bool compare_make_configurations(compare_plan *plan, nq_error *error);

/* One of the plan's contexts, with the options of a configuration. */
nq_context *compare_context_for(const compare_plan *plan, const compare_configuration *c,
                                nq_error *error);

/* Audits the user's own encodings, and runs their commands for each line of the instance. */
bool compare_prepare(const compare_plan *plan, const compare_configuration *c,
                     const nq_instance *instance, nq_error *error);
