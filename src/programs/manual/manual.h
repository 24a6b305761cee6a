/* The parts of the man page and of the bash completion that come from the program's tables.
 * They go to standard output. */
#pragma once

#include "programs/cli/commands.h"

void manual_put_commands(void);
void manual_put_flags(void);
void manual_put_completions(void);
