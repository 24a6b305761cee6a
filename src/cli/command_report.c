#include "cli/cli.h"

static int run(cli *c)
{
    nq_error_set(&c->error, NQ_ERROR_USAGE, "'report' is not built yet");
    return CLI_ERROR;
}

const cli_command cli_report_command = {
    .label = {"report", "turn results into a page or a table"},
    .usage = "RESULTS...",
    .description = "",
    .examples = "  nqueens report --help\n",
    .flags = "",
    .run = run,
};
