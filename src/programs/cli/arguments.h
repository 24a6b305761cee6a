/* From the words of the command line to a command that is ready to run, in these steps. */
#pragma once

#include "programs/cli/commands.h"

/* Fills in the command, the operands and the flags. The command stays NULL if none is implied. */
bool cli_parse(cli *c, int argc, char **argv);

/* Refuses the flags that would be ignored, and hands the others to the library. */
bool cli_configure(cli *c);

/* Refuses a flag that the command takes, but that the other flags leave no use for. */
bool cli_refuse_idle_flags(cli *c);

/* Fails if an output would replace an input or another output, by any path or link. */
bool cli_check_files(cli *c);

/* After the run: remarks on the flags that the instance or the solver left idle. They are not
 * refused, as a script may vary either. */
void cli_remark_on_idle_flags(cli *c);
