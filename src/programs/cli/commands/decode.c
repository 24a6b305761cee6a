#include "programs/cli/outcome.h"

static bool read_header(cli *c, nq_input *input, nq_formula **formula)
{
    const unsigned stated =
        CLI_GROUP(INSTANCE) | CLI_GROUP(ENCODING) | CLI_GROUP(OWN_CODE) | CLI_GROUP(SOLVER);
    if (!cli_try(c, nq_formula_read(c->context, input, formula)))
        return false;
    for (size_t i = 0; i < c->flags.count; i++) {
        const nq_option *flag = nq_option_of(c->flags.items[i].option);
        if (stated & 1U << flag->group)
            return CLI_FAIL(c, "%s has no use here: the formula's header says how it was made",
                            flag->as_typed);
    }
    return true;
}

/* Sets c->instance only if the operand is one. */
static bool load_formula(cli *c, const char *operand, nq_formula **formula)
{
    nq_input *input = NULL;
    bool is_formula = false;
    if (cli_means_size(operand)) {
        cli_load_instance(c, operand);
    } else if (cli_open_input(c, operand, &input) &&
               cli_try(c, nq_input_is_formula(c->context, input, &is_formula))) {
        if (is_formula)
            read_header(c, input, formula);
        else
            cli_read_instance(c, input);
    }
    nq_input_free(input);
    if (nq_ok(&c->error) && !is_formula)
        cli_try(c, nq_formula_new(c->context, c->instance, formula));
    return nq_ok(&c->error);
}

static int decode(cli *c, const nq_formula *formula, const char *path)
{
    cli_outcome outcome;
    nq_input *answer = NULL;
    if (!cli_outcome_begin(&outcome, c, nq_formula_instance(formula), CLI_BOARDS) ||
        !cli_open_input(c, path, &answer))
        return CLI_ERROR;
    cli_try(c, nq_decode(c->context, formula, answer, cli_outcome_board, &outcome, &c->result));
    nq_input_free(answer);
    int status = cli_outcome_finish(&outcome);
    if (status != CLI_DISAGREED)
        return status;

    const nq_board *rejected = nq_result_rejected(c->result);
    if (rejected && rejected->n <= CLI_LARGEST_REMARKED_BOARD)
        cli_remark_with_sketch(c, outcome.instance, rejected);
    cli_say(c, "'nqueens audit FORMULA' finds what is wrong with a formula");
    if (c->instance)
        cli_say(c, "if the formula was encoded with other flags, give its file as FORMULA; if it "
                   "numbers the squares otherwise, give --map");
    return status;
}

static int run(cli *c)
{
    const char *answer = c->operands.count > 1 ? c->operands.items[1] : "-";
    if (strcmp(c->operands.items[0], "-") == 0 && strcmp(answer, "-") == 0) {
        (void)CLI_FAIL(c, "the formula and the solver's output cannot both be standard input");
        return CLI_ERROR;
    }
    nq_formula *formula = NULL;
    int status =
        load_formula(c, c->operands.items[0], &formula) ? decode(c, formula, answer) : CLI_ERROR;
    nq_formula_free(formula);
    return status;
}

static const cli_flag flags[] = {
    {.option = NQ_OPTION_FORMAT, .is_main = true},
    {.option = NQ_OPTION_OUTPUT, .is_main = true},
    {.option = NQ_OPTION_FUNDAMENTAL},
    {.option = NQ_OPTION_CROSS_CHECK},
    {.option = NQ_OPTION_NO_CROSS_CHECK},
    {.option = NQ_OPTION_AMO_COMMAND},
    {.option = NQ_OPTION_CARDINALITY_COMMAND},
    {.option = NQ_OPTION_IMPLIED_COMMAND},
    {.option = NQ_OPTION_MAP},
    {.option = NQ_OPTION_SCRAMBLE},
    {.option = NQ_OPTION_GLYPHS},
    {.option = NQ_OPTION_JSON},
    {.option = NQ_OPTION_STATS},
    {.option = NQ_OPTION_VERBOSE},
    {.option = NQ_OPTION_EXIT_CODES},
    {0},
};

const cli_command cli_decode = {
    .label = {"decode", "turn a solver's output into checked boards"},
    .usage = "FORMULA [OUTPUT]",
    .description =
        "Prints the distinct boards in a solver's OUTPUT (default: standard input). FORMULA\n"
        "is a file from 'encode', or the INSTANCE with the flags that it was encoded with.\n"
        "For your own formula, give the INSTANCE, and --map unless it is numbered by rows.\n"
        "If you added clauses that may rule out every solution, give --no-cross-check.\n",
    .examples = "  nqueens encode 30 | picosat | nqueens decode 30\n"
                "  nqueens encode 6 -o six.cnf && picosat --all six.cnf | nqueens decode six.cnf\n",
    .groups = CLI_GROUP(INSTANCE) | CLI_GROUP(ENCODING) | CLI_GROUP(RESOURCES),
    .flags = flags,
    .reads_operands = true,
    .least_operands = 1,
    .most_operands = 2,
    .run = run,
};
