/* The parts of the man page and of the bash completion that come from the program's tables.
 * The context is there to list each option's choices. */
#pragma once

#include "programs/cli/commands.h"
#include "programs/cli/flags.h"

void manual_put_commands(const nq_context *context, FILE *stream);
void manual_put_flags(const nq_context *context, FILE *stream);
void manual_put_completions(const nq_context *context, FILE *stream);
