/* From the flags of a comparison to the values along each of its axes. An axis is an option in
 * which configurations can differ; the table of options says which those are. */
#pragma once

#include "lab/compare/plan.h"

/* A stage is an axis whose values are programs on the way to the solver. */
static inline bool compare_is_stage(const nq_option *option)
{
    return option->part == NQ_AXIS && option->kind == NQ_KIND_NAMED_COMMAND;
}

/* Whether commas separate its values. A command or a path may hold commas of its own. */
static inline bool compare_takes_list(const nq_option *option)
{
    return option->argument && option->kind != NQ_KIND_COMMAND &&
           option->kind != NQ_KIND_NAMED_COMMAND && option->kind != NQ_KIND_INPUT;
}

static inline bool compare_engine_takes(const char *engine, const nq_option *option)
{
    return (nq_abilities_of_engine(engine) & option->needs) == option->needs;
}

/* Whether a definition, such as --amo-command, gives values to the axis: to amo, or to one of its
 * kin, such as amo-rows. */
bool compare_defines_for(const nq_option *definer, const nq_option *axis);

/* Fills in the values of the engine and of each axis, and tries each on the plan's context.
 * Free their items even after a failure. */
bool compare_choose_axes(compare_plan *plan, nq_flags axes[NQ_OPTION_IDS], nq_error *error);
