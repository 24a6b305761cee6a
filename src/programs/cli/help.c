#include "base/io/wrap.h"
#include "programs/cli/commands.h"

enum {
    WIDTH = 80,
    COMMAND_COLUMN = 12,
    SUMMARY_COLUMN = 26,
    SHORT_EXAMPLES = 3
};

static void put_entry(nq_writer *text, const char *name, const char *summary, size_t indent)
{
    if (2 + strlen(name) + 2 > indent)
        nq_put_format(text, "  %s\n%*s", name, (int)indent, "");
    else
        nq_put_format(text, "  %-*s", (int)indent - 2, name);
    nq_put_wrapped(text, summary, indent, WIDTH);
    nq_put(text, "\n");
}

static void put_overview(nq_writer *text, bool is_short)
{
    nq_put_format(
        text,
        "nqueens: N-Queens as SAT, cross-checked by backtracking\n"
        "Usage: nqueens COMMAND [ARGUMENTS] [FLAGS]\n"
        "       nqueens INSTANCE [FLAGS]      the same as solve, as in 'nqueens 8'\n"
        "An INSTANCE is a board size, a file in any known form, or - for standard input.\n\n");
    for (size_t i = 0; cli_command_at(i); i++) {
        nq_label label = cli_command_at(i)->label;
        put_entry(text, label.name, label.summary, COMMAND_COLUMN);
    }
    nq_put_format(text,
                  "\n'nqueens COMMAND -h' gives a command's main flags, and --help all of them.\n");
    if (is_short)
        return;
    nq_put_format(text, "\nExamples:\n"
                        "  nqueens 8\n"
                        "  nqueens count 14\n"
                        "  nqueens encode 30 | picosat | nqueens decode 30\n\n"
                        "Exit status: 0 done, 1 no solution or invalid, 2 error, 3 unknown,\n"
                        "4 two opinions disagree.\n");
}

static void put_flag(nq_writer *text, const cli_command *command, const nq_option *option)
{
    cli_flag_text flag = cli_describe_flag(command, option);
    char name[64] = "";
    if (option->letter)
        nq_append(name, sizeof name, "-%c, ", option->letter);
    nq_append(name, sizeof name, "%s", option->as_typed);
    if (flag.argument)
        nq_append(name, sizeof name, "%c%s", option->is_setting ? '=' : ' ', flag.argument);
    put_entry(text, name, flag.summary, SUMMARY_COLUMN);
}

static void put_choices(nq_writer *text, const cli_command *command, const nq_option *option)
{
    if (option->choices == nq_amo_label && option->id != NQ_OPTION_AMO) /* --amo has listed them. */
        return;
    const nq_label *choice = NULL;
    for (size_t i = 0; (choice = cli_choice_at(command, option, i)); i++) {
        char name[64] = "    ";
        nq_append(name, sizeof name, "%s", choice->name);
        put_entry(text, name, choice->summary, SUMMARY_COLUMN + 2);
    }
}

static void put_group(nq_writer *text, const cli_command *command, nq_group_of_options group)
{
    bool has_heading = false;
    const nq_option *option = NULL;
    for (size_t i = 0; (option = nq_option_at(i)); i++) {
        if (option->group != group || !cli_takes(command, option))
            continue;
        if (!has_heading)
            nq_put_format(text, "\n%s:\n", nq_groups_of_options[group].summary);
        has_heading = true;
        put_flag(text, command, option);
        put_choices(text, command, option);
    }
}

static void put_short_help(nq_writer *text, const cli_command *command)
{
    const char *end = command->examples;
    for (int i = 0; i < SHORT_EXAMPLES && *end; i++)
        end = strchr(end, '\n') + 1;
    nq_put_format(text, "\nExamples:\n%.*s\n", (int)(end - command->examples), command->examples);
    for (const cli_flag *flag = command->flags; flag->option; flag++)
        if (flag->is_main)
            put_flag(text, command, nq_option_of(flag->option));
    put_entry(text, "--help", "all the flags, and their choices", SUMMARY_COLUMN);
}

void cli_put_help(nq_writer *text, const cli_command *command, bool is_short)
{
    if (!command) {
        put_overview(text, is_short);
        return;
    }
    nq_put_format(text, "Usage: %s %s%s%s\n", command->program ? command->program : "nqueens",
                  command->label.name, *command->usage ? " " : "", command->usage);
    nq_put_wrapped(text, command->description, 0, WIDTH);
    nq_put(text, "\n");
    if (is_short) {
        put_short_help(text, command);
        return;
    }
    nq_put_format(text, "\nExamples:\n%s", command->examples);
    for (nq_group_of_options group = 0; group < NQ_GROUPS; group++)
        put_group(text, command, group);
}
