/* The user's own encodings, encoders and preprocessors. A configuration calls each by its name, and
 * also records what the name stood for: under the same name, another command is another encoding,
 * and so is one whose script was edited. */
#pragma once

#include "lab/compare/plan.h"

bool compare_has_stage(const compare_settings *options);

/* Adds a value of an axis to the options, with its definition if it has one. */
void compare_add_value(compare_plan *plan, compare_settings *options, compare_setting value,
                       nq_error *error);

/* The way back, from one of the options to nq_set_option. */
bool compare_set_value(nq_context *context, const compare_settings *options, compare_setting value,
                       nq_error *error);

/* Fails if the command cannot be started. The version is a hash of its script or binary, or "". */
bool compare_check_command(const char *command, compare_hash *version, nq_error *error);
