#include "cli/cli.h"

static int run(cli *c)
{
    nq_error_set(&c->error, NQ_ERROR_USAGE, "'compare' is not built yet");
    return CLI_ERROR;
}

const cli_command cli_compare = {
    .label = {"compare", "run configurations side by side"},
    .usage = "INSTANCE...",
    .description = "",
    .examples = "  nqueens compare --help\n",
    .flags = "",
    .run = run,
};
