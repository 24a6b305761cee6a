/* Flags that a command takes, but that would have no effect beside the others. Only the program
 * judges this: the library's options last for many calls, of which each may use a few. */
#pragma once

#include "programs/cli/cli.h"

/* Refuses such a flag. It needs the options to be set. */
bool cli_refuse_idle_flags(cli *c);

/* Remarks on those that the instance or the solver leaves idle, as a script may vary either. */
void cli_remark_on_idle_flags(cli *c);
