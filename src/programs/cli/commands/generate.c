#include "programs/cli/cli.h"

static bool generate(cli *c)
{
    uint64_t count = cli_number(c, NQ_OPTION_COUNT);
    int n = 0;
    if (!cli_has(c, NQ_OPTION_COUNT))
        return CLI_FAIL(c, "give --count K, a whole number of queens, squares or diagonals");
    return cli_parse_size(c, c->operands.items[1], &n) &&
           cli_try(c, nq_generate(c->context, c->operands.items[0], n, count, &c->instance));
}

static int run(cli *c)
{
    if (generate(c) && cli_open_printer(c) && cli_draw(c, c->instance, NULL))
        cli_try(c, nq_printer_finish(c->printer, true));
    return cli_commit_output(c) ? CLI_DONE : CLI_ERROR;
}

static const cli_flag flags[] = {
    {.option = NQ_OPTION_COUNT, .is_main = true},
    {.option = NQ_OPTION_MIN_FREE, .is_main = true},
    {.option = NQ_OPTION_SEED, .is_main = true},
    {.option = NQ_OPTION_FORMAT, .is_main = true},
    {.option = NQ_OPTION_OUTPUT, .is_main = true},
    {.option = NQ_OPTION_GLYPHS},
    {0},
};

const cli_command cli_generate = {
    .label = {"generate", "make a random instance"},
    .usage = "completion|blocked|diagonals N --count K",
    .description =
        "Writes a board of N rows with K queens that do not attack each other, K blocked\n"
        "squares or K excluded diagonals. A --seed gives the same instance everywhere.\n",
    .examples = "  nqueens generate completion 20 --count 10 --seed 1\n"
                "  nqueens generate blocked 30 --count 700 | nqueens solve - --engine mrv\n"
                "  nqueens generate diagonals 12 --count 9 --min-free 4 -o diagonals.param\n",
    .groups = CLI_GROUP(RESOURCES),
    .flags = flags,
    .least_operands = 2,
    .most_operands = 2,
    .run = run,
};
