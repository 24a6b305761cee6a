#include "base/io/codec.h"
#include "base/number.h"
#include "programs/cli/findings.h"
#include "programs/cli/watchdog.h"

#include <string.h>

static bool is_range(const char *operand)
{
    return operand && cli_means_size(operand) && (strstr(operand, "..") || strchr(operand, ','));
}

/* Where the formula without its redundant clauses goes, or NULL. */
static const char *path_of_smaller(const cli *c)
{
    const char *path = cli_has(c, NQ_OPTION_REDUNDANT) ? cli_value(c, NQ_OPTION_OUTPUT) : NULL;
    return path && !cli_draws_findings(c) && !nq_has_extension(path, ".json") ? path : NULL;
}

static bool check_flags(cli *c)
{
    const char *instance = cli_value(c, NQ_OPTION_INSTANCE);
    bool has_file = c->operands.count > 0;
    if (has_file == cli_has(c, NQ_OPTION_ENCODER))
        return CLI_FAIL(c, "give a FORMULA or --encoder NAME=COMMAND%s",
                        has_file ? ", not both" : "; see 'nqueens audit --help'");
    if (!has_file && !instance)
        return CLI_FAIL(c, "--encoder needs --instance: a size, a file, or a range such as 1..10");
    if (has_file && is_range(instance))
        return CLI_FAIL(c, "a formula is for one board; a range of sizes goes with --encoder");
    if (is_range(instance) && !strstr(cli_value(c, NQ_OPTION_ENCODER), "{n}") &&
        !strstr(cli_value(c, NQ_OPTION_ENCODER), "{instance}"))
        return CLI_FAIL(c, "the encoder would print the same for every size; put {n} in its "
                           "command, where the size goes");
    if (has_file && instance && strcmp(instance, "-") == 0 &&
        strcmp(c->operands.items[0], "-") == 0)
        return CLI_FAIL(c, "the formula and the instance cannot both be standard input");
    for (size_t i = 0; !instance && i < c->flags.count; i++)
        if (cli_changes_instance(c->flags.items[i].option))
            return CLI_FAIL(c, "%s needs --instance",
                            nq_option_of(c->flags.items[i].option)->as_typed);
    if (cli_has(c, NQ_OPTION_REDUNDANT) && (is_range(instance) || cli_is(c, NQ_OPTION_OUTPUT, "-")))
        return CLI_FAIL(c, "--redundant is for one size, and its -o for the name of a file");
    if (cli_has(c, NQ_OPTION_JSON) && cli_draws_findings(c))
        return CLI_FAIL(c, "give --json or ask for a picture, not both");
    return true;
}

static bool is_program(const char *path)
{
    static const char *const endings[] = {".py", ".sh", ".awk", ".js", ".c", ".cpp", ".java"};
    for (size_t i = 0; i < NQ_LENGTH(endings); i++)
        if (nq_ends_with(path, endings[i]))
            return true;
    return false;
}

static bool audit_one(cli *c, const char *instance, nq_findings **findings)
{
    nq_instance_free(c->instance);
    c->instance = NULL;
    if (instance && !cli_load_instance(c, instance))
        return false;
    if (c->operands.count == 0)
        return cli_try(c, nq_audit_encoder(c->context, c->instance, findings));

    nq_input *input = NULL;
    bool ok = cli_open_input(c, c->operands.items[0], &input) &&
              cli_try(c, nq_audit_formula(c->context, input, c->instance, findings));
    bool is_unreadable = input && c->error.status == NQ_ERROR_INPUT;
    nq_input_free(input);
    if (is_unreadable && is_program(c->operands.items[0])) {
        nq_error_clear(&c->error);
        return CLI_FAIL(c,
                        "%s is a program, not a formula; audit what it prints, or give the "
                        "command that runs it as --encoder 'mine=COMMAND {n}'",
                        c->operands.items[0]);
    }
    return ok;
}

static void say_cut_short(cli *c, nq_status stop, const char *reason)
{
    cli_say(c, "cut short: %s", cli_stop_reason(c->watchdog, stop, reason));
}

/* Returns whether it was finished. */
static bool audit(cli *c, nq_series *series, const char *instance, bool is_among_others)
{
    nq_findings *findings = NULL;
    if (!audit_one(c, instance, &findings)) {
        if (is_among_others)
            nq_error_prefix(&c->error, "N=%s", instance);
        return false;
    }
    if (is_among_others) {
        cli_tell_briefly(c, findings);
        cli_try(c, nq_output_flush(c->output));
    }
    nq_status stop = nq_findings_stop(findings);
    if (stop != NQ_OK)
        say_cut_short(c, stop, nq_findings_note(findings));
    nq_series_add(series, findings);
    return stop == NQ_OK && nq_ok(&c->error);
}

static void audit_range(cli *c, nq_series *series)
{
    nq_numbers sizes = {0};
    bool goes_on = cli_numbers(c, NQ_OPTION_INSTANCE, &sizes);
    for (size_t i = 0; goes_on && i < sizes.count; i++)
        goes_on = audit(c, series, nq_format_count(sizes.items[i]).text, true);
    free(sizes.items);
    if (!goes_on)
        nq_series_add(series, NULL);

    /* A fault at one size stands, though time ran out at a later one. */
    if (series->answers.verdict == NQ_NO && nq_status_is_stop(c->error.status)) {
        say_cut_short(c, c->error.status, c->error.message);
        nq_error_clear(&c->error);
    }
}

static void tell(cli *c, nq_series series, bool ends_list)
{
    char subject[NQ_MESSAGE_SIZE / 2] = "The formula";
    const char *encoder = cli_value(c, NQ_OPTION_ENCODER);
    if (encoder)
        snprintf(subject, sizeof subject, "The encoder '%s'", nq_definition_in(encoder).name);
    else if (strcmp(c->operands.items[0], "-") != 0)
        snprintf(subject, sizeof subject, "%s", c->operands.items[0]);
    cli_tell_findings(c, subject, series, ends_list);
    if (nq_ok(&c->error))
        cli_commit_output(c);
}

static bool open_outputs(cli *c, nq_output **smaller)
{
    const char *path = path_of_smaller(c);
    if (!path)
        return cli_draws_findings(c) ? cli_open_output(c) : cli_open_text_output(c);
    return (nq_has_extension(path, ".cnf") || nq_require_plain_name(path, &c->error)) &&
           cli_try(c, nq_output_open(c->context, path, smaller)) && cli_open_output_at(c, NULL);
}

static void write_smaller(cli *c, const char *formula, nq_output *output)
{
    if (!formula)
        cli_say(c, "%s is not written, since the formula is not shown to be right", output->name);
    else if (cli_try(c, nq_output_write(output, formula, strlen(formula))))
        cli_try(c, nq_output_commit(output));
}

static int run(cli *c)
{
    const char *instance = cli_value(c, NQ_OPTION_INSTANCE);
    nq_series series = {0};
    nq_output *smaller = NULL;
    bool is_open = check_flags(c) && open_outputs(c, &smaller);
    if (is_open && is_range(instance))
        audit_range(c, &series);
    else if (is_open)
        audit(c, &series, instance, false);
    if (nq_ok(&c->error) && smaller)
        write_smaller(c, nq_findings_smaller(series.clearest), smaller);
    nq_output_free(smaller);
    if (nq_ok(&c->error))
        tell(c, series, is_range(instance));
    nq_findings_free(series.clearest);

    if (c->error.status == NQ_ERROR_CLOSED) /* The verdict stands, read or not. */
        nq_error_clear(&c->error);
    if (series.answers.verdict == NQ_UNDECIDED)
        return CLI_UNKNOWN;
    return series.answers.verdict == NQ_YES ? CLI_DONE : CLI_NO;
}

static const cli_flag flags[] = {
    {.option = NQ_OPTION_INSTANCE,
     .is_main = true,
     .summary = "what the formula is for; with --encoder, also a range such as 1..10"},
    {.option = NQ_OPTION_ENCODER, .is_main = true},
    {.option = NQ_OPTION_MAP, .is_main = true},
    {.option = NQ_OPTION_FUNDAMENTAL, .is_main = true},
    {.option = NQ_OPTION_REDUNDANT, .is_main = true},
    {.option = NQ_OPTION_JSON, .is_main = true},
    {.option = NQ_OPTION_FORMAT},
    {.option = NQ_OPTION_PATIENCE, .needs = NQ_OPTION_ENCODER},
    {.option = NQ_OPTION_VERBOSE},
    {0},
};

const cli_command cli_audit = {
    .label = {"audit", "judge whether your own formula or encoder is right"},
    .usage = "[FORMULA] [--instance INSTANCE]",
    .description =
        "Decides whether the models of a DIMACS formula, seen on the board, are exactly\n"
        "the solutions. If not, it draws a board that shows it, and says which clauses are\n"
        "missing or to blame. Row r and column c, both from 0, is the variable r*N + c + 1,\n"
        "unless --map says otherwise. The exit status is 0 if the formula is right, 1 if it\n"
        "is wrong, and 3 if that is undecided.\n",
    .examples = "  nqueens encode 8 --amo sequential | nqueens audit -\n"
                "  nqueens encode 8 --symmetry full | nqueens audit - --fundamental\n"
                "  nqueens audit --encoder 'ours=nqueens encode {n}' --instance 1..10\n",
    .groups = CLI_GROUP(INSTANCE) | CLI_GROUP(RESOURCES),
    .flags = flags,
    .name_chooses_json = true,
    .reads_operands = true,
    .most_operands = 1,
    .run = run,
};
