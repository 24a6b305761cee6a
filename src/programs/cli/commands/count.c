#include "programs/cli/outcome.h"

static int run(cli *c)
{
    cli_outcome outcome;
    if (!cli_load_instance(c, c->operands.items[0]) ||
        !cli_outcome_begin(&outcome, c, c->instance, CLI_COUNT))
        return CLI_ERROR;
    cli_try(c, nq_count(c->context, c->instance, &c->result));
    return cli_outcome_finish(&outcome);
}

static bool can_count(const nq_label *engine)
{
    return strcmp(engine->name, "auto") == 0 || nq_abilities_of_engine(engine->name) & NQ_COUNTS;
}

static const cli_flag flags[] = {
    {.option = NQ_OPTION_PLACE, .is_main = true},
    {.option = NQ_OPTION_FUNDAMENTAL, .is_main = true},
    {.option = NQ_OPTION_ENGINE, .is_main = true, .offers = can_count},
    {.option = NQ_OPTION_CHECKPOINT, .is_main = true},
    {.option = NQ_OPTION_THREADS, .is_main = true},
    {.option = NQ_OPTION_TIMEOUT, .is_main = true},
    {.option = NQ_OPTION_MAP, .needs = NQ_OPTION_ENCODER},
    {.option = NQ_OPTION_GLYPHS},
    {.option = NQ_OPTION_JSON},
    {.option = NQ_OPTION_STATS},
    {.option = NQ_OPTION_VERBOSE},
    {.option = NQ_OPTION_EXIT_CODES},
    {0},
};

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
    .groups = CLI_GROUP(INSTANCE) | CLI_GROUP(ENGINE) | CLI_GROUP(ENCODING) | CLI_GROUP(OWN_CODE) |
              CLI_GROUP(SOLVER) | CLI_GROUP(RESOURCES),
    .flags = flags,
    .name_chooses_json = true,
    CLI_ONE_INPUT,
    .run = run,
};
