/* From the values that were chosen for each option to all their combinations. */
#pragma once

#include "compare/plan.h"

/* Fills in plan->configurations and plan->sat_context. */
bool compare_make_configurations(compare_plan *plan, nq_error *error);

bool compare_uses_own_encoding(const compare_configuration *configuration);
