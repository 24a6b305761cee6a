#include "lab/trace/trace.h"
#include "programs/cli/watchdog.h"

static const nq_label *searches(const void *unused, size_t index)
{
    static const nq_label labels[] = {
        {"auto", "both on a page; as text, sat if an encoding flag is given"},
        {"backtrack", "plain backtracking"},
        {"sat", "DPLL with unit propagation, on the real formula"},
        {NULL, NULL},
    };
    (void)unused;
    return nq_label_in_array(labels, index);
}

/* A trace that the step limit cut is still the trace that was asked for. */
static int conclude(cli *c)
{
    nq_status stop = c->result->stop;
    const char *note = c->result->note;
    if (stop == NQ_ERROR_DISAGREEMENT) {
        cli_warn(c, "cross-check disagreed: %s", note);
        return CLI_DISAGREED;
    }
    if (stop != NQ_OK && stop != NQ_ERROR_LIMIT) {
        nq_error_set(&c->error, stop, "%s", note);
        return CLI_UNKNOWN;
    }
    if (!cli_commit_output(c))
        return CLI_ERROR;
    if (*note)
        cli_say(c, "%s; --steps allows more", note);
    return c->result->verdict == NQ_UNSATISFIABLE ? CLI_NO : CLI_DONE;
}

static int run(cli *c)
{
    uint64_t limit = cli_has(c, NQ_OPTION_ALL) ? UINT64_MAX : 1;
    if (cli_has(c, NQ_OPTION_LIMIT))
        limit = cli_number(c, NQ_OPTION_LIMIT);
    if (!cli_load_instance(c, c->operands.items[0]) || !cli_open_output(c))
        return CLI_ERROR;

    cli_before_output(c->watchdog);
    if (!cli_try(c, nq_trace(c->context, c->instance, limit, c->output, &c->result)))
        return CLI_ERROR;
    return conclude(c);
}

static const cli_flag flags[] = {
    {.option = NQ_OPTION_ALL,
     .is_main = true,
     .summary = "go on after a solution, to the end of the search"},
    {.option = NQ_OPTION_ENGINE,
     .is_main = true,
     .summary = "which search to show (default: auto)",
     .choices = searches},
    {.option = NQ_OPTION_STEPS, .is_main = true},
    {.option = NQ_OPTION_FORMAT, .is_main = true, .choices = nq_trace_format_label},
    {.option = NQ_OPTION_OUTPUT, .is_main = true},
    {.option = NQ_OPTION_LIMIT, .summary = "go on to the Kth solution (default: 1)"},
    {.option = NQ_OPTION_AMO_COMMAND},
    {.option = NQ_OPTION_AUDIT},
    {.option = NQ_OPTION_PATIENCE},
    {.option = NQ_OPTION_VERBOSE},
    {.option = NQ_OPTION_CARDINALITY, .is_refused = true},
    {.option = NQ_OPTION_THREADS, .is_refused = true},
    {0},
};

const cli_command cli_trace = {
    .label = {"trace", "show a search step by step"},
    .usage = "INSTANCE",
    .description =
        "Tells each square tried, why it fails, and each queen placed and taken back. As a\n"
        "page, it plays that beside DPLL on the real formula, which is not PicoSAT's own search.\n",
    .examples = "  nqueens trace 4\n"
                "  nqueens trace 4 --engine sat\n"
                "  nqueens trace 8 -o trace.html\n"
                "  nqueens trace 6 --place 1,2 --amo sequential --all -o trace.html\n",
    .groups = CLI_GROUP(INSTANCE) | CLI_GROUP(ENCODING) | CLI_GROUP(RESOURCES),
    .flags = flags,
    CLI_ONE_INPUT,
    .run = run,
};
