#include "programs/cli/watchdog.h"

#include <inttypes.h>

#define SIZE_LINES "variables %" PRIu64 "\nclauses %" PRIu64 "\n"

static bool encode(cli *c)
{
    uint64_t variables = 0;
    uint64_t clauses = 0;
    bool only_size = cli_has(c, "size");
    if (cli_has(c, "json") && !only_size)
        return CLI_FAIL(c, "a formula has no JSON form; --json goes with --size");
    if (!cli_load_instance(c, c->operands.items[0]) || !cli_open_output(c))
        return false;
    if ((only_size || cli_has(c, "stats")) &&
        !cli_try(c, nq_encode_size(c->context, c->instance, &variables, &clauses)))
        return false;
    if (cli_has(c, "stats"))
        fprintf(stderr, SIZE_LINES, variables, clauses);

    if (cli_has(c, "json"))
        return cli_print(
            c, "{\"schema\":1,\"n\":%d,\"variables\":%" PRIu64 ",\"clauses\":%" PRIu64 "}\n",
            nq_instance_size(c->instance), variables, clauses);
    if (only_size)
        return cli_print(c, SIZE_LINES, variables, clauses);
    cli_before_output(c->watchdog);
    return cli_try(c, nq_encode(c->context, c->instance, c->output));
}

static int run(cli *c)
{
    return encode(c) && cli_commit_output(c) ? CLI_DONE : CLI_ERROR;
}

const cli_command cli_encode = {
    .label = {"encode", "write the formula, for any solver"},
    .usage = "INSTANCE",
    .description =
        "Writes DIMACS CNF, OPB, WCNF, KNF or iCNF. The file's comments hold all that 'decode'\n"
        "needs. The name given to -o picks the format, such as .opb, and the compression.\n",
    .examples = "  nqueens encode 4 --amo sequential --comments\n"
                "  nqueens encode 100 --amo commander:group=4 --size\n"
                "  nqueens encode 50 --numbering shuffled -o queens50.cnf.xz\n"
                "  nqueens encode 8 --amo bitwise --count-preserving | clasp -n0 -q\n",
    .use = NQ_FOR_ENCODE,
    .least_operands = 1,
    .most_operands = 1,
    .run = run,
};
