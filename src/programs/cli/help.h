/* The text of --help. */
#pragma once

#include "programs/cli/cli.h"

/* Of the command, or with none, of the program. */
void cli_print_help(const cli *c, FILE *stream);
