#include "logic/cnf/dialect.h"
#include "programs/cli/json.h"
#include "programs/cli/watchdog.h"

#include <inttypes.h>

#define SIZE_LINES "variables %" PRIu64 "\nclauses %" PRIu64 "\n"

static bool encode(cli *c)
{
    uint64_t variables = 0;
    uint64_t clauses = 0;
    bool only_size = cli_has(c, NQ_OPTION_SIZE);
    if (cli_has(c, NQ_OPTION_JSON) && !only_size)
        return CLI_FAIL(c, "a formula has no JSON form; --json goes with --size");
    if (!cli_load_instance(c, c->operands.items[0]))
        return false;
    if (!(only_size ? cli_open_text_output(c) : cli_open_output(c)))
        return false;
    if ((only_size || cli_has(c, NQ_OPTION_STATS)) &&
        !cli_try(c, nq_encode_size(c->context, c->instance, &variables, &clauses)))
        return false;
    if (cli_has(c, NQ_OPTION_STATS))
        fprintf(stderr, SIZE_LINES, variables, clauses);

    if (cli_has(c, NQ_OPTION_JSON))
        return cli_print_json(c,
                              json_pack("{si si sI sI}", "schema", 1, "n",
                                        nq_instance_size(c->instance), "variables",
                                        (json_int_t)variables, "clauses", (json_int_t)clauses),
                              NULL);
    if (only_size)
        return cli_print(c, SIZE_LINES, variables, clauses);
    cli_before_output(c->watchdog);
    return cli_try(c, nq_encode(c->context, c->instance, c->output));
}

static int run(cli *c)
{
    return encode(c) && cli_commit_output(c) ? CLI_DONE : CLI_ERROR;
}

static const cli_flag flags[] = {
    {.option = NQ_OPTION_SIZE, .is_main = true},
    {.option = NQ_OPTION_AMO, .is_main = true},
    {.option = NQ_OPTION_COUNT_PRESERVING, .is_main = true},
    {.option = NQ_OPTION_FORMAT, .is_main = true, .choices = nq_dialect_label},
    {.option = NQ_OPTION_COMMENTS, .is_main = true},
    {.option = NQ_OPTION_OUTPUT, .is_main = true},
    {.option = NQ_OPTION_FUNDAMENTAL},
    {.option = NQ_OPTION_MAP, .needs = NQ_OPTION_ENCODER},
    {.option = NQ_OPTION_SCRAMBLE},
    {.option = NQ_OPTION_TEXTBOOK},
    {.option = NQ_OPTION_CUBES},
    {.option = NQ_OPTION_PROJECTION},
    {.option = NQ_OPTION_GLYPHS},
    {.option = NQ_OPTION_JSON},
    {.option = NQ_OPTION_STATS},
    {.option = NQ_OPTION_VERBOSE},
    {0},
};

const cli_command cli_encode = {
    .label = {"encode", "write the formula, for any solver"},
    .usage = "INSTANCE",
    .description =
        "Writes DIMACS CNF, OPB, WCNF, KNF or iCNF. The file's comments hold all that 'decode'\n"
        "needs. The name given to -o picks the format, such as .opb, and the compression.\n",
    .examples = "  nqueens encode 4 --amo sequential --comments\n"
                "  nqueens encode 100 --amo commander:group=4 --size\n"
                "  nqueens encode 50 --numbering shuffled -o queens50.cnf.xz\n"
                "  nqueens encode 8 | clasp -n0 -q\n",
    .groups =
        CLI_GROUP(INSTANCE) | CLI_GROUP(ENCODING) | CLI_GROUP(OWN_CODE) | CLI_GROUP(RESOURCES),
    .flags = flags,
    CLI_ONE_INPUT,
    .run = run,
};
