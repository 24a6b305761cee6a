/* The setups of a plan: every combination of the values along its axes. */
#pragma once

#include "lab/compare/plan.h"

/* Makes them from the plan's flags, and enters each in the results as a configuration. */
bool compare_make_setups(compare_plan *plan, nq_error *error);

/* For a plan that has its instances, and the stored runs: drops the configurations that would only
 * repeat another, numbers the rest, and logs a warning for each flag that has no effect. */
bool compare_drop_twins(compare_plan *plan, nq_error *error);

static inline bool compare_has_stage(const compare_setup *setup)
{
    return setup->values[NQ_OPTION_ENCODER] || setup->values[NQ_OPTION_PREPROCESS];
}

/* Gives the plan's context the options of a setup and the limits of a run. For a worker or a run
 * only, since that context then forgets what the setup's engine cannot take. */
bool compare_apply_setup(const compare_plan *plan, const compare_setup *setup, nq_error *error);

/* Audits the user's own encodings, and runs their commands for each line of the instance. */
bool compare_prepare(const compare_plan *plan, const compare_setup *setup,
                     const nq_instance *instance, nq_error *error);
