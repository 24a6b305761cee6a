#include "programs/cli/outcome.h"

static nq_status solve(cli *c, cli_outcome *outcome, uint64_t limit)
{
    if (cli_has(c, NQ_OPTION_ALL)) {
        outcome->limit = limit;
        return nq_solve_all(c->context, c->instance, cli_outcome_board, outcome, &outcome->result);
    }
    if (limit > 0)
        return nq_solve_some(c->context, c->instance, limit, cli_outcome_board, outcome,
                             &outcome->result);
    return nq_solve(c->context, c->instance, &outcome->result);
}

static int run(cli *c)
{
    uint64_t limit = cli_number(c, NQ_OPTION_LIMIT);
    if (!cli_load_instance(c, c->operands.items[0]))
        return CLI_ERROR;

    cli_outcome outcome;
    cli_answer answer = cli_has(c, NQ_OPTION_ALL) || limit > 0 ? CLI_BOARDS : CLI_ONE_BOARD;
    if (cli_outcome_begin(&outcome, c, nq_instance_size(c->instance), answer) &&
        cli_try(c, solve(c, &outcome, limit)) && cli_has(c, NQ_OPTION_EXPLAIN) &&
        nq_result_verdict(outcome.result) == NQ_UNSATISFIABLE)
        cli_outcome_explanation(&outcome);
    return cli_outcome_finish(&outcome);
}

static bool can_solve(const nq_label *engine)
{
    return strcmp(engine->name, "auto") == 0 || nq_abilities_of_engine(engine->name) & NQ_FINDS;
}

static const cli_flag flags[] = {
    {.option = NQ_OPTION_ALL, .is_main = true},
    {.option = NQ_OPTION_PLACE, .is_main = true},
    {.option = NQ_OPTION_ENGINE, .is_main = true, .offers = can_solve},
    {.option = NQ_OPTION_AMO, .is_main = true},
    {.option = NQ_OPTION_SOLVER, .is_main = true},
    {.option = NQ_OPTION_FORMAT, .is_main = true},
    {.option = NQ_OPTION_TIMEOUT, .is_main = true},
    {.option = NQ_OPTION_OUTPUT, .is_main = true},
    {.option = NQ_OPTION_LIMIT},
    {.option = NQ_OPTION_EXPLAIN},
    {.option = NQ_OPTION_FUNDAMENTAL},
    {.option = NQ_OPTION_MAP, .needs = NQ_OPTION_ENCODER},
    {.option = NQ_OPTION_GLYPHS},
    {.option = NQ_OPTION_JSON},
    {.option = NQ_OPTION_STATS},
    {.option = NQ_OPTION_VERBOSE},
    {.option = NQ_OPTION_EXIT_CODES},
    {0},
};

const cli_command cli_solve = {
    .label = {"solve", "find one solution, some, or all"},
    .usage = "INSTANCE",
    .description =
        "Finds a solution with PicoSAT, or with another engine where SAT would take long.\n"
        "It checks the board, and has a backtracker confirm the verdict if that is quick.\n"
        "INSTANCE is a board size, a file in any known form, or - for standard input.\n",
    .examples = "  nqueens solve 1000\n"
                "  nqueens solve 6 --all --format list\n"
                "  nqueens solve 8 --place b4 --place d5 --all\n"
                "  nqueens solve 6 --place 1,2 --place 4,1 --block 2,4 --explain\n"
                "  nqueens solve 8 --dominating --queens min\n"
                "  nqueens solve 30 --amo sequential --textbook --stats\n",
    .groups = CLI_GROUP(INSTANCE) | CLI_GROUP(ENGINE) | CLI_GROUP(ENCODING) | CLI_GROUP(OWN_CODE) |
              CLI_GROUP(SOLVER) | CLI_GROUP(RESOURCES),
    .flags = flags,
    .reads_operands = true,
    .least_operands = 1,
    .most_operands = 1,
    .run = run,
};
