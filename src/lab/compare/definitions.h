/* What results say of a setup. They call the user's own encoding, encoder or preprocessor by its
 * name, and also record what the name stood for: under the same name, another command is another
 * encoding, and so is one whose script was edited. */
#pragma once

#include "lab/compare/plan.h"
#include "solve/run/result.h"

/* The options of its configuration. Free the items. */
compare_settings compare_options_of(compare_plan *plan, const compare_setup *setup,
                                    nq_error *error);

/* The flags with which `encode` writes the formula of a run. */
void compare_put_replay(nq_writer *text, const compare_plan *plan, const compare_run *run,
                        nq_replay replay);

/* Whether that definition, or any, gives the setup an encoding. */
bool compare_is_used_by(nq_flag flag, const compare_setup *setup);
bool compare_uses_own_encoding(const compare_plan *plan, const compare_setup *setup);

/* Of the command's script or binary, or "". Fails if the command cannot be started. */
compare_hash compare_hash_of_code(const char *command, nq_error *error);
