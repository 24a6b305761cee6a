#include "base/io/codec.h"
#include "base/number.h"
#include "programs/cli/watchdog.h"

#include <string.h>

enum {
    DEFAULT_INPUTS = 64,
    DEFAULT_COUNTED_INPUTS = 12 /* under a higher bound, which has many more cases */
};

static int list(cli *c)
{
    bool counts = cli_has(c, NQ_OPTION_BOUND) || cli_has(c, NQ_OPTION_CARDINALITY_COMMAND);
    const char *option = counts ? "cardinality" : "amo";
    const char *name = NULL;
    for (size_t i = 0; (name = nq_choice_name(c->context, option, i)); i++)
        if (strcmp(name, "auto") != 0)
            cli_print(c, "%-20s %s\n", name, nq_choice_summary(c->context, option, i));
    return CLI_DONE;
}

static int encode(cli *c)
{
    uint64_t inputs = 0;
    cli_before_output(c->watchdog);
    if (nq_parse_unsigned(c->operands.items[2], &inputs))
        cli_try(c, nq_amo_write(c->context, c->operands.items[1], inputs, c->output));
    else
        (void)CLI_FAIL(c, "K is a whole number of inputs, not '%s'", c->operands.items[2]);
    return CLI_DONE;
}

static bool parse_range(cli *c, uint64_t *least, uint64_t *most)
{
    const char *text = cli_value(c, NQ_OPTION_INPUTS);
    const char *rest = text;
    if (!text)
        return true;
    nq_range range;
    if (!nq_scan_range(&rest, &range) || *rest || range.step != 1)
        return CLI_FAIL(c, "--inputs takes a number or a range such as 0..100, not '%s'", text);
    *least = range.first;
    *most = range.last;
    return true;
}

static const char *const properties[] = {
    [NQ_CORRECT] = "correct",
    [NQ_PROPAGATING] = "propagation",
    [NQ_COUNT_PRESERVING] = "count-preserving",
    [NQ_PROPAGATION_COMPLETE] = "propagation-complete",
};
static const char *const answers[] = {
    [NQ_UNDECIDED] = "undecided: ", [NQ_YES] = "yes", [NQ_NO] = "no: "};

static int verify(cli *c)
{
    uint64_t least = 0;
    uint64_t bound = cli_number(c, NQ_OPTION_BOUND);
    uint64_t most =
        bound < 2 ? DEFAULT_INPUTS : NQ_MAX(bound + 2, (uint64_t)DEFAULT_COUNTED_INPUTS);
    nq_audit *audit = NULL;
    if (!parse_range(c, &least, &most) ||
        !cli_try(c, nq_amo_audit(c->context, c->operands.items[1], least, most, &audit)))
        return CLI_ERROR;

    bool is_correct = !nq_audit_counter_example(audit, NQ_CORRECT);
    cli_print(c, "%s, for ", c->operands.items[1]);
    if (bound != 1)
        cli_print(c, "at most %zu of ", (size_t)bound);
    cli_print(c, "%zu to %zu inputs\n", (size_t)least, (size_t)most);
    for (nq_property property = 0; property < (is_correct ? NQ_LENGTH(properties) : 1);
         property++) {
        const char *remark = nq_audit_counter_example(audit, property);
        cli_print(c, "%-17s %s%s\n", properties[property],
                  answers[nq_audit_answer(audit, property)], remark ? remark : "");
    }
    nq_audit_free(audit);
    return is_correct ? CLI_DONE : CLI_NO;
}

static const struct action {
    nq_label label; /* with its usage */
    size_t operands;
    int (*run)(cli *c);
} actions[] = {
    {{"list", ""}, 1, list},
    {{"encode", " NAME K"}, 3, encode},
    {{"verify", " NAME"}, 2, verify},
};

static const nq_label *action_label(const void *unused, size_t index)
{
    (void)unused;
    return index < NQ_LENGTH(actions) ? &actions[index].label : NULL;
}

static bool fits(cli *c, const struct action *action)
{
    if (cli_has(c, NQ_OPTION_INPUTS) && action->run != verify)
        return CLI_FAIL(c, "--inputs is for 'amo verify'");
    if (cli_has(c, NQ_OPTION_COUNT_PRESERVING) && action->run == list)
        return CLI_FAIL(c, "--count-preserving is for 'amo encode' and 'amo verify'");
    if (c->operands.count != action->operands)
        return CLI_FAIL(c, "usage: nqueens amo %s%s", action->label.name, action->label.summary);
    return true;
}

static bool open_output(cli *c, const struct action *action)
{
    const char *path = cli_value(c, NQ_OPTION_OUTPUT);
    if (action->run == encode && path && nq_has_extension(path, ".cnf"))
        return cli_open_output(c);
    return cli_open_text_output(c);
}

static int run(cli *c)
{
    size_t index = 0;
    if (!nq_find_name(action_label, NULL, "action", c->operands.items[0], &index, &c->error) ||
        !fits(c, &actions[index]) || !open_output(c, &actions[index]))
        return CLI_ERROR;
    int status = actions[index].run(c);
    return nq_ok(&c->error) && cli_commit_output(c) ? status : CLI_ERROR;
}

static const cli_flag flags[] = {
    {.option = NQ_OPTION_INPUTS, .is_main = true},
    {.option = NQ_OPTION_BOUND, .is_main = true},
    {.option = NQ_OPTION_COUNT_PRESERVING, .is_main = true},
    {.option = NQ_OPTION_AMO_COMMAND, .is_main = true},
    {.option = NQ_OPTION_CARDINALITY_COMMAND},
    {.option = NQ_OPTION_AUDIT},
    {.option = NQ_OPTION_PATIENCE},
    {.option = NQ_OPTION_SEED, .is_refused = true},
    {0},
};

const cli_command cli_amo = {
    .label = {"amo", "list, print and audit at-most-one and at-most-K encodings"},
    .usage = "list | encode NAME K | verify NAME",
    .description =
        "'list' names the encodings, with each one's parameter and its default. 'encode'\n"
        "writes one as DIMACS over the inputs 1 to K. 'verify' establishes whether one is\n"
        "correct, propagates, preserves counts and is propagation-complete; only the first\n"
        "decides the exit status. With --bound B, they are about \"at most B are true\".\n",
    .examples = "  nqueens amo list\n"
                "  nqueens amo encode commander:group=2 5\n"
                "  nqueens amo verify sequential --count-preserving --inputs 0..100\n"
                "  nqueens amo verify totalizer --bound 3\n"
                "  nqueens amo verify split --amo-command 'split=sh examples/split.sh'\n",
    .groups = CLI_GROUP(RESOURCES),
    .flags = flags,
    .least_operands = 1,
    .most_operands = 3,
    .run = run,
};
