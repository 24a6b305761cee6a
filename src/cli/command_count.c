#include "cli/report.h"

static int run(cli *c)
{
    if (!cli_load_instance(c, c->operands.items[0]))
        return CLI_ERROR;

    cli_report report;
    if (cli_report_begin(&report, c, nq_instance_size(c->instance), CLI_COUNT))
        cli_try(c, nq_count(c->context, c->instance, &report.result));
    return cli_report_finish(&report);
}

const cli_command cli_count = {
    .label = {"count", "count the solutions"},
    .usage = "INSTANCE",
    .description = "Prints the number of solutions. Unless an engine is named, or an encoding or\n"
                   "solver flag asks for SAT, it uses the fastest engine that fits the instance.\n",
    .examples = "  nqueens count 15\n"
                "  nqueens count 10 --engine sat --cross-check\n"
                "  nqueens count 12 --fundamental\n"
                "  nqueens count 13 --toroidal --block 1,1\n",
    .flags = "@instance @engine @encoding @solver @resources glyphs json stats exit-codes "
             "widen restart split audit patience kernel",
    .least_operands = 1,
    .most_operands = 1,
    .run = run,
};
