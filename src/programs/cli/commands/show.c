#include "programs/cli/cli.h"

static bool show(void *c, nq_instance *instance)
{
    return cli_apply_instance_flags(c, instance) && cli_draw(c, instance, NULL);
}

static bool show_all(cli *c, const char *operand)
{
    if (cli_means_size(operand))
        return cli_load_instance(c, operand) && cli_draw(c, c->instance, NULL);
    nq_input *input = NULL;
    if (cli_open_input(c, operand, &input))
        cli_try(c, nq_read_instances(c->context, input, show, c));
    if (nq_ok(&c->error))
        cli_remark_on_other_lines(c, input);
    nq_input_free(input);
    return nq_ok(&c->error);
}

static int run(cli *c)
{
    if (cli_open_printer(c) && show_all(c, c->operands.items[0]))
        cli_try(c, nq_printer_finish(c->printer, true));
    return cli_commit_output(c) ? CLI_DONE : CLI_ERROR;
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
    .usage = "BOARDS|INSTANCE",
    .description =
        "Reads boards or an instance in any known form, and writes them as --format or the\n"
        "name given to -o says. A format that cannot hold all of an instance is refused.\n",
    .examples = "  echo 2 4 1 3 | nqueens show - --format unicode\n"
                "  nqueens show 8 --place b4 --place d5 --block 1,1 -o puzzle.json\n"
                "  nqueens show puzzle.json\n",
    .groups = CLI_GROUP(INSTANCE) | CLI_GROUP(RESOURCES),
    .flags = flags,
    CLI_ONE_INPUT,
    .run = run,
};
