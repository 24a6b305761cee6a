#include "cli/flags.h"

#include <string.h>

enum {
    NAME_WIDTH = 28
};

static void print_overview(FILE *stream)
{
    fputs("nqueens: N-Queens as SAT, cross-checked by backtracking\n\n"
          "Usage: nqueens COMMAND [ARGUMENTS] [FLAGS]\n"
          "       nqueens INSTANCE [FLAGS]      the same as solve\n\n"
          "An INSTANCE is a board size, a file in any known form, or - for standard input.\n\n"
          "Commands:\n",
          stream);
    for (size_t i = 0; cli_command_at(i); i++)
        fprintf(stream, "  %-8s %s\n", cli_command_at(i)->label.name,
                cli_command_at(i)->label.summary);
    fputs("\nExamples:\n"
          "  nqueens 8\n"
          "  nqueens count 14\n"
          "  nqueens encode 30 | picosat | nqueens decode 30\n\n"
          "Exit status: 0 done, 1 no solution or invalid, 2 error, 3 unknown, 4 disagreement.\n"
          "'nqueens COMMAND --help' gives a command's flags and examples.\n",
          stream);
}

/* A command writes boards, formulas or traces. */
static bool offers(const cli_command *command, const char *flag, const char *choice)
{
    if (strcmp(flag, "format") != 0)
        return true;
    bool is_formula = strstr("dimacs icnf opb", choice) != NULL;
    bool is_trace = strstr("text html", choice) != NULL;
    return is_formula == (command == &cli_encode) && is_trace == (command == &cli_trace);
}

nq_label cli_choice_at(const nq_context *context, const cli_command *command, cli_flag flag,
                       size_t index)
{
    const cli_own_flag *own = command ? cli_own_flag_of(command, flag.name) : NULL;
    if (own && own->choices)
        return own->choices(NULL, index) ? *own->choices(NULL, index) : (nq_label){NULL, NULL};

    const char *name = NULL;
    for (size_t i = 0; (name = nq_choice_name(context, flag.name, i)); i++)
        if ((!command || offers(command, flag.name, name)) && index-- == 0)
            return (nq_label){name, nq_choice_summary(context, flag.name, i)};
    return (nq_label){NULL, NULL};
}

cli_flag cli_flag_for(const cli_command *command, cli_flag flag)
{
    const cli_own_flag *own = cli_own_flag_of(command, flag.name);
    if (own) {
        flag.argument = own->argument;
        flag.summary = own->summary;
    }
    return flag;
}

static void print_flag(const cli *c, cli_flag flag, FILE *stream)
{
    bool is_setting = cli_is_setting(flag);
    char name[64] = "";
    nq_append(name, sizeof name, "%s%s%s", strcmp(flag.name, "output") == 0 ? "-o, " : "",
              is_setting ? "--set " : "--", flag.name);
    if (flag.argument)
        nq_append(name, sizeof name, "%c%s", is_setting ? '=' : ' ', flag.argument);
    fprintf(stream, "  %-*s%s\n", NAME_WIDTH, name, flag.summary);

    /* Encodings have a command of their own. */
    if (strncmp(flag.name, "amo", strlen("amo")) == 0)
        return;
    nq_label choice;
    for (size_t i = 0; (choice = cli_choice_at(c->context, c->command, flag, i)).name; i++)
        fprintf(stream, "      %-*s%s\n", NAME_WIDTH - 2, choice.name, choice.summary);
}

static void print_group(const cli *c, const char *group, const char *title, FILE *stream)
{
    cli_flag flag;
    for (size_t i = 0; (flag = cli_flag_at(i)).name; i++) {
        if (strcmp(flag.group, group) != 0 || !cli_takes(c->command, flag) ||
            strcmp(flag.name, "set") == 0)
            continue;
        if (title)
            fprintf(stream, "\n%s:\n", title);
        title = NULL;
        print_flag(c, cli_flag_for(c->command, flag), stream);
    }
}

void cli_print_help(cli *c, FILE *stream)
{
    static const char *const groups[][2] = {
        {"task", "Task"},         {"instance", "Instance"},   {"engine", "Engine"},
        {"encoding", "Encoding"}, {"solver", "Solver"},       {"setting", "Settings"},
        {"output", "Output"},     {"resources", "Resources"}, {"common", "General"},
    };
    const cli_command *command = c->command;
    if (!command) {
        print_overview(stream);
        return;
    }
    fprintf(stream, "Usage: %s %s %s\n\n%s\nExamples:\n%s",
            command->program ? command->program : "nqueens", command->label.name, command->usage,
            command->description, command->examples);
    for (size_t i = 0; i < NQ_LENGTH(groups); i++)
        print_group(c, groups[i][0], groups[i][1], stream);
}
