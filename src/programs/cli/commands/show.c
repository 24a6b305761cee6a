#include "programs/cli/load.h"
#include "programs/cli/watchdog.h"

typedef struct showing {
    cli *c;
    nq_printer *printer;
} showing;

static bool show(void *user, nq_instance *instance)
{
    showing *s = user;
    return cli_apply_instance_flags(s->c, instance) &&
           cli_try(s->c, nq_printer_add_instance(s->printer, instance));
}

static int run(cli *c)
{
    const char *operand = c->operands.items[0];
    showing s = {c, NULL};
    nq_input *input = NULL;
    bool ok = cli_open_output(c) && cli_try(c, nq_printer_new(c->context, c->output, &s.printer));
    cli_before_output(c->watchdog);
    if (ok && cli_means_size(operand))
        ok = cli_load_instance(c, operand) &&
             cli_try(c, nq_printer_add_instance(s.printer, c->instance));
    else if (ok)
        ok = cli_open_input(c, operand, &input) &&
             cli_try(c, nq_read_instances(c->context, input, show, &s)) && nq_ok(&c->error);
    if (ok && input)
        cli_remark_on_other_lines(c, input);
    ok = ok && cli_try(c, nq_printer_finish(s.printer, true)) && cli_commit_output(c);
    nq_input_free(input);
    nq_printer_free(s.printer);
    return ok ? CLI_DONE : CLI_ERROR;
}

static const cli_flag flags[] = {
    {.option = NQ_OPTION_PLACE, .is_main = true},
    {.option = NQ_OPTION_FORMAT, .is_main = true},
    {.option = NQ_OPTION_OUTPUT, .is_main = true},
    {.option = NQ_OPTION_GLYPHS},
    {.option = NQ_OPTION_VERBOSE},
    {.option = NQ_OPTION_SEED, .is_refused = true},
    {0},
};

const cli_command cli_show = {
    .label = {"show", "write a board or an instance in another format"},
    .usage = "FILE",
    .description =
        "Reads boards or an instance in any known form, and writes them as --format or the\n"
        "name given to -o says. A format that cannot hold all of an instance is refused.\n",
    .examples = "  echo 2 4 1 3 | nqueens show - --format unicode\n"
                "  nqueens show 8 --place b4 --place d5 --block 1,1 -o puzzle.json\n"
                "  nqueens show puzzle.json\n",
    .groups = CLI_GROUP(INSTANCE) | CLI_GROUP(RESOURCES),
    .flags = flags,
    .reads_operands = true,
    .least_operands = 1,
    .most_operands = 1,
    .run = run,
};
