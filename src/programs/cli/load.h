/* What the commands that read boards share. */
#pragma once

#include "programs/cli/cli.h"

/* Says how many lines of the input held no board, if any, and where the first is. */
void cli_remark_on_other_lines(cli *c, const nq_input *input);
