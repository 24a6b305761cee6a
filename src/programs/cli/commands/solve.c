#include "programs/cli/outcome.h"
#include "programs/cli/watchdog.h"

enum {
    LARGEST_SKETCH = 100
};

static nq_status solve(cli *c, cli_outcome *outcome, uint64_t limit)
{
    if (cli_has(c, NQ_OPTION_ALL)) {
        outcome->limit = limit;
        return nq_solve_all(c->context, c->instance, cli_outcome_board, outcome, &c->result);
    }
    if (limit > 0)
        return nq_solve_some(c->context, c->instance, limit, cli_outcome_board, outcome,
                             &c->result);
    return nq_solve(c->context, c->instance, &c->result);
}

/* No form that reads back can draw diagonals, so a person gets a sketch beside it. */
static bool needs_sketch(const cli *c, const nq_instance *explanation)
{
    if (cli_has(c, NQ_OPTION_FORMAT) || cli_has(c, NQ_OPTION_GLYPHS) ||
        explanation->n > LARGEST_SKETCH)
        return false;
    return explanation->excluded.count > 0 || explanation->rules.toroidal;
}

static void explain_by_givens(cli *c, bool *is_minimal)
{
    nq_instance *explanation = NULL;
    if (!cli_try(c, nq_explain(c->context, c->instance, &explanation, is_minimal)))
        return;
    cli_claim_ending(c->watchdog);
    char givens[200];
    cli_describe_instance(explanation, givens, sizeof givens);
    if (nq_instance_has_givens(explanation))
        cli_say(c, "no solution: %s is impossible already; %s", givens,
                *is_minimal ? "no given can be dropped"
                            : "time or memory ran out, so this is only the smallest found");
    else if (explanation->rules.regions)
        cli_say(c, "no solution: these regions allow none, even with nothing placed or blocked");
    else
        cli_say(c, "no solution: even the empty board has none");
    if (cli_draw(c, explanation, NULL) && cli_try(c, nq_printer_finish(c->printer, false)) &&
        needs_sketch(c, explanation))
        cli_remark_with_sketch(c, explanation, NULL);
    nq_instance_free(explanation);
}

/* The explanation takes the place of the board. A weighting gives up if givens say more. */
static void explain(cli *c, cli_outcome *outcome)
{
    if (cli_has(c, NQ_OPTION_JSON) &&
        !(cli_set(c, NQ_OPTION_FORMAT, "json") && cli_open_printer(c)))
        return;
    outcome->is_explained = true;
    nq_status weighed = NQ_ERROR_GAVE_UP;
    if (strcmp(c->result->engine, "weights") == 0)
        weighed = nq_printer_add_weighting(c->printer, c->instance);
    if (weighed == NQ_ERROR_GAVE_UP)
        explain_by_givens(c, &outcome->is_minimal);
    else if (cli_try(c, weighed))
        cli_try(c, nq_printer_finish(c->printer, false));
}

static int run(cli *c)
{
    uint64_t limit = cli_number(c, NQ_OPTION_LIMIT);
    cli_outcome outcome;
    cli_answer answer = cli_has(c, NQ_OPTION_ALL) || limit > 0 ? CLI_BOARDS : CLI_ONE_BOARD;
    if (!cli_load_instance(c, c->operands.items[0]) ||
        !cli_outcome_begin(&outcome, c, c->instance, answer) ||
        !cli_try(c, solve(c, &outcome, limit)))
        return CLI_ERROR;
    if (cli_has(c, NQ_OPTION_EXPLAIN) && c->result->verdict == NQ_UNSATISFIABLE)
        explain(c, &outcome);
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
        "It checks the board, and has a second engine confirm the verdict if that is quick.\n"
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
    CLI_ONE_INPUT,
    .run = run,
};
