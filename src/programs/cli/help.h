/* The text of -h, which fits one screen, and of --help, which has everything. */
#pragma once

#include "base/io/writer.h"
#include "programs/cli/cli.h"

/* Of the command, or with NULL, of the program. */
void cli_put_help(nq_writer *text, const cli_command *command, bool is_short);
