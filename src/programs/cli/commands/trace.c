#include "programs/cli/outcome.h"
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

static const cli_own_flag own_flags[] = {
    {"all", NULL, "go on after a solution, to the end of the search", NULL},
    {"limit", "K", "go on to the Kth solution (default: 1)", NULL},
    {"engine", "NAME", "which search to show (default: auto)", searches},
    {NULL, NULL, NULL, NULL},
};

/* A trace that the step limit cut is still the trace that was asked for. */
static int conclude(cli *c, const nq_result *result)
{
    nq_status stop = nq_result_stop(result);
    const char *note = nq_result_note(result);
    if (stop == NQ_ERROR_DISAGREEMENT) {
        fprintf(stderr, "nqueens: cross-check disagreed: %s\n", note);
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
    return nq_result_verdict(result) == NQ_UNSATISFIABLE ? CLI_NO : CLI_DONE;
}

static int run(cli *c)
{
    const char *engine = cli_value(c, "engine");
    uint64_t limit = cli_has(c, "all") ? UINT64_MAX : 1;
    if ((engine && !cli_try(c, nq_set_option(c->context, "engine", engine))) ||
        !cli_parse_limit(c, &limit) || !cli_load_instance(c, c->operands.items[0]) ||
        !cli_open_output(c))
        return CLI_ERROR;

    nq_result *result = NULL;
    cli_before_output(c->watchdog);
    int status = cli_try(c, nq_trace(c->context, c->instance, limit, c->output, &result))
                     ? conclude(c, result)
                     : CLI_ERROR;
    nq_result_free(result);
    return status;
}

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
    .use = NQ_FOR_TRACE,
    .own_flags = own_flags,
    .least_operands = 1,
    .most_operands = 1,
    .run = run,
};
