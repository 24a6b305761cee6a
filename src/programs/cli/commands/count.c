#include "base/io/target.h"
#include "programs/cli/outcome.h"

bool cli_begin_count(cli_outcome *outcome, cli *c)
{
    *outcome = (cli_outcome){.c = c};
    const char *checkpoint = cli_value(c, "checkpoint");
    if (checkpoint && cli_has(c, "output") && nq_same_file(checkpoint, cli_value(c, "output")))
        return CLI_FAIL(c, "-o would replace the checkpoint %s; give them different names",
                        checkpoint);
    return cli_load_instance(c, c->operands.items[0]) &&
           cli_outcome_begin(outcome, c, nq_instance_size(c->instance), CLI_COUNT);
}

static int run(cli *c)
{
    cli_outcome outcome;
    if (cli_begin_count(&outcome, c))
        cli_try(c, nq_count(c->context, c->instance, &outcome.result));
    return cli_outcome_finish(&outcome);
}

const cli_command cli_count = {
    .label = {"count", "count the solutions"},
    .usage = "INSTANCE",
    .description = "Prints the number of solutions. Unless an engine is named, or an encoding or\n"
                   "solver flag asks for SAT, it uses the fastest engine that fits the instance.\n",
    .examples = "  nqueens count 15\n"
                "  nqueens count 10 --engine sat --cross-check\n"
                "  nqueens count 12 --fundamental\n"
                "  nqueens count 14 --checkpoint 14.checkpoint\n"
                "  nqueens count 12 --piece amazon\n"
                "  nqueens count 13 --toroidal --block 1,1\n",
    .use = NQ_FOR_COUNT,
    .least_operands = 1,
    .most_operands = 1,
    .run = run,
};
