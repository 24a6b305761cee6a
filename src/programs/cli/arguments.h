/* From the words of the command line to a command, its operands and the options. */
#pragma once

#include "programs/cli/cli.h"

/* Fills in the command, the operands and the flags. The command stays NULL if none is implied. */
bool cli_parse(cli *c, int argc, char **argv);

/* Refuses the flags that would be ignored, and hands the others to the library. */
bool cli_configure(cli *c);
