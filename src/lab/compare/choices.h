/* From the flags of a comparison to the values along each of its axes. An axis is an option in
 * which configurations can differ; the library's rows say which those are. */
#pragma once

#include "lab/compare/plan.h"
#include "solve/options/table.h"

/* A stage is an axis whose values are NAME=COMMAND: a program on the way to the solver. */
static inline bool compare_is_stage(const nq_option *row)
{
    return row->part == NQ_AXIS && row->kind == NQ_KIND_NAMED_COMMAND;
}

/* Whether a flag's value is a list, with commas between its values. */
bool compare_takes_list(const nq_option *row);

/* Adds a flag's values to plan->choices. It ignores those that are no part of a configuration. */
bool compare_choose(compare_plan *plan, const char *option, const char *values, nq_error *error);

/* The next value that was chosen for the option, from *index on; or NULL. */
const char *compare_next_choice(const compare_plan *plan, const char *option, size_t *index);

typedef struct compare_name {
    char text[64];
} compare_name;

/* Of NAME=COMMAND. */
compare_name compare_name_in(const char *definition);

bool compare_engine_takes(const char *engine, const nq_option *row);

/* Each value is tried on `scratch`. Free the items. */
compare_settings compare_engines(compare_plan *plan, nq_context *scratch, nq_error *error);
compare_settings compare_values_along(compare_plan *plan, const nq_option *axis,
                                      nq_context *scratch, nq_error *error);
