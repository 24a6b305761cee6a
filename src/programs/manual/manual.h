/* The parts of the man page and of the bash completion that come from the program's tables. */
#pragma once

#include "programs/cli/commands.h"

void manual_put_commands(FILE *stream);
void manual_put_flags(FILE *stream);
void manual_put_completions(FILE *stream);
