/* Twins are configurations that differ only in flags with no effect on them. Ranking them would
 * rank noise, so only the first is run. But a stored comparison goes on with those that it began.
 */
#pragma once

#include "lab/compare/plan.h"

/* For a plan that has its instances, and the stored runs. It also numbers the configurations, and
 * logs a warning for each flag that has no effect. */
bool compare_drop_twins(compare_plan *plan, nq_error *error);
