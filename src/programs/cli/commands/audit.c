#include "base/number.h"
#include "programs/cli/findings.h"
#include "programs/cli/rules.h"
#include "programs/cli/watchdog.h"

#include <string.h>

enum {
    /* On smaller boards, different slips look alike. */
    CLEAREST_SIZE = 5
};

typedef struct auditing {
    cli *c;
    char subject[NQ_MESSAGE_SIZE / 2];
    nq_findings *shown; /* those that are told in full */
    cli_answers answers;
} auditing;

static bool is_range(const char *operand)
{
    return operand && cli_means_size(operand) && (strstr(operand, "..") || strchr(operand, ','));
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
    return !(cli_has(c, NQ_OPTION_JSON) && cli_draws_findings(c)) ||
           CLI_FAIL(c, "give --json or ask for a picture, not both");
}

static bool is_program(const char *path)
{
    static const char *const endings[] = {".py", ".sh", ".awk", ".js", ".c", ".cpp", ".java"};
    for (size_t i = 0; i < NQ_LENGTH(endings); i++)
        if (nq_ends_with(path, endings[i]))
            return true;
    return false;
}

static bool audit_one(auditing *a, const char *instance, nq_findings **findings)
{
    cli *c = a->c;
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

/* Of several sizes: the first clear one that is wrong, or else the last of the worst. */
static bool is_better_to_show(const nq_findings *next, const nq_findings *shown)
{
    if (!shown)
        return true;
    if (nq_findings_verdict(shown) == NQ_NO)
        return nq_findings_verdict(next) == NQ_NO &&
               nq_instance_size(nq_findings_instance(shown)) < CLEAREST_SIZE;
    return nq_findings_verdict(next) != NQ_YES || nq_findings_verdict(shown) == NQ_YES;
}

static void take(auditing *a, nq_findings *findings)
{
    cli *c = a->c;
    if (nq_findings_stop(findings) != NQ_OK)
        cli_say(
            c, "cut short: %s",
            cli_stop_reason(c->watchdog, nq_findings_stop(findings), nq_findings_note(findings)));
    if (a->shown)
        cli_join_answers(&a->answers, cli_answers_of(findings));
    else
        a->answers = cli_answers_of(findings);
    bool is_better = is_better_to_show(findings, a->shown);
    nq_findings_free(is_better ? a->shown : findings);
    if (is_better)
        a->shown = findings;
}

/* Returns whether to go on. */
static bool audit_size(auditing *a, uint64_t n)
{
    cli *c = a->c;
    nq_findings *findings = NULL;
    if (!audit_one(a, nq_format_count(n).text, &findings)) {
        nq_error_prefix(&c->error, "N=%s", nq_format_count(n).text);
        return false;
    }
    bool ok = cli_has(c, NQ_OPTION_JSON)
                  ? cli_print_findings_json(c, findings, cli_answers_of(findings))
                  : cli_tell_briefly(c, findings);
    bool is_cut_short = nq_findings_stop(findings) != NQ_OK;
    take(a, findings);
    return ok && cli_try(c, nq_output_flush(c->output)) && !is_cut_short;
}

static bool audit_range(auditing *a)
{
    cli *c = a->c;
    nq_numbers sizes = {0};
    bool goes_on = cli_numbers(c, NQ_OPTION_INSTANCE, &sizes);
    for (size_t i = 0; goes_on && i < sizes.count; i++)
        goes_on = audit_size(a, sizes.items[i]);
    free(sizes.items);

    /* A fault at one size stands, though time ran out at a later one. */
    if (a->shown && a->answers.verdict == NQ_NO && nq_status_is_stop(c->error.status)) {
        cli_say(c, "cut short: %s",
                cli_stop_reason(c->watchdog, c->error.status, c->error.message));
        nq_error_clear(&c->error);
    }
    if (!goes_on)
        cli_join_answers(&a->answers, (cli_answers){NQ_UNDECIDED, {NQ_UNDECIDED}, false});
    return nq_ok(&c->error) && (cli_has(c, NQ_OPTION_JSON) || cli_tell(c, "%s", ""));
}

static bool audit(auditing *a)
{
    const char *instance = cli_value(a->c, NQ_OPTION_INSTANCE);
    nq_findings *findings = NULL;
    if (is_range(instance))
        return audit_range(a);
    if (!audit_one(a, instance, &findings))
        return false;
    take(a, findings);
    return true;
}

static void name_subject(auditing *a)
{
    const char *encoder = cli_value(a->c, NQ_OPTION_ENCODER);
    if (encoder)
        nq_append(a->subject, sizeof a->subject, "The encoder '%s'",
                  nq_definition_in(encoder).name);
    else if (strcmp(a->c->operands.items[0], "-") == 0)
        nq_append(a->subject, sizeof a->subject, "The formula");
    else
        nq_append(a->subject, sizeof a->subject, "%s", a->c->operands.items[0]);
}

static int run(cli *c)
{
    auditing a = {.c = c};
    if (!check_flags(c) || !(cli_draws_findings(c) ? cli_open_output(c) : cli_open_text_output(c)))
        return CLI_ERROR;
    name_subject(&a);
    if (audit(&a) && (cli_has(c, NQ_OPTION_JSON) ? cli_print_findings_json(c, a.shown, a.answers)
                                                 : cli_tell_findings(c, a.subject, a.shown)))
        cli_commit_output(c);
    nq_findings_free(a.shown);

    if (c->error.status == NQ_ERROR_CLOSED) /* The verdict stands, read or not. */
        nq_error_clear(&c->error);
    if (a.answers.verdict == NQ_UNDECIDED)
        return CLI_UNKNOWN;
    return a.answers.verdict == NQ_YES ? CLI_DONE : CLI_NO;
}

static const cli_flag flags[] = {
    {.option = NQ_OPTION_INSTANCE,
     .is_main = true,
     .summary = "what the formula is for; with --encoder, also a range such as 1..10"},
    {.option = NQ_OPTION_ENCODER, .is_main = true},
    {.option = NQ_OPTION_MAP, .is_main = true},
    {.option = NQ_OPTION_FUNDAMENTAL, .is_main = true},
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
