#include "base/number.h"
#include "base/os/system.h"
#include "programs/cli/cli.h"

static void print_choices(cli *c, const char *title, const char *option)
{
    cli_print(c, "%-11s", title);
    const char *name = NULL;
    for (size_t i = 0; (name = nq_choice_name(c->context, option, i)); i++)
        cli_print(c, "%s %s", i ? "," : "", name);
    cli_print(c, "\n");
}

static int run(cli *c)
{
    if (!cli_open_text_output(c))
        return CLI_ERROR;
    const char *kernel = cli_value(c, NQ_OPTION_KERNEL);
    cli_print(c, "nqueens     %s\n", nq_version());
    cli_print(c, "solvers     picosat %s (built in)", nq_solver_version());
    const char *solver = NULL;
    for (size_t i = 1; (solver = nq_choice_name(c->context, "solver", i)); i++)
        if (nq_solver_is_installed(solver))
            cli_print(c, ", %s", solver);
    cli_print(c, "\n");
    print_choices(c, "engines", "engine");
    cli_print(c, "kernel      %s\n", kernel ? kernel : nq_choice_name(c->context, "kernel", 0));
    print_choices(c, "kernels", "kernel");
    cli_print(c, "cores       %d\n", nq_available_cores());
    cli_print(c, "memory      %s\n", nq_format_bytes(nq_memory_limit(c->context)).text);
    cli_print(c,
              "limits      N up to %d, and up to %d to count the empty board;\n"
              "            %d variables in a formula; 2 GiB of input\n",
              NQ_MAX_SIZE, NQ_MAX_COUNT_SIZE, NQ_MAX_VARIABLES);
    return cli_commit_output(c) ? CLI_DONE : CLI_ERROR;
}

static const cli_flag flags[] = {
    {.option = NQ_OPTION_MEMORY},
    {.option = NQ_OPTION_KERNEL},
    {0},
};

const cli_command cli_info = {
    .label = {"info", "the version, solver, kernel and limits"},
    .usage = "",
    .description = "Says what this build and this machine offer.\n",
    .examples = "  nqueens info\n",
    .flags = flags,
    .run = run,
};
