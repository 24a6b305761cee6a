#include "cli/cli.h"

static int run(cli *c)
{
    nq_error_set(&c->error, NQ_ERROR_USAGE, "'trace' is not built yet");
    return CLI_ERROR;
}

const cli_command cli_trace = {
    .label = {"trace", "show a search step by step"},
    .usage = "INSTANCE",
    .description = "",
    .examples = "  nqueens trace --help\n",
    .flags = "",
    .run = run,
};
