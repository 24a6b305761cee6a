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

/* A command writes either boards or formulas. */
bool cli_offers(const cli_command *command, const char *flag, const char *choice)
{
    if (strcmp(flag, "format") != 0)
        return true;
    bool is_formula = strstr("dimacs icnf opb", choice) != NULL;
    return is_formula == (command == &cli_encode);
}

/* Encodings have a command of their own. */
static bool is_worth_listing(const cli *c, const char *flag, const char *choice)
{
    return strncmp(flag, "amo", strlen("amo")) != 0 && cli_offers(c->command, flag, choice);
}

static void print_choice(const char *name, const char *summary, FILE *stream)
{
    fprintf(stream, "      %-*s%s\n", NAME_WIDTH - 2, name, summary);
}

static void print_flag(const cli *c, cli_flag flag, FILE *stream)
{
    const cli_own_flag *own = cli_own_flag_of(c->command, flag.name);
    if (own) {
        flag.argument = own->argument;
        flag.summary = own->summary;
    }
    bool is_setting = strcmp(flag.group, "setting") == 0;
    char name[64] = "";
    nq_append(name, sizeof name, "%s%s%s", strcmp(flag.name, "output") == 0 ? "-o, " : "",
              is_setting ? "--set " : "--", flag.name);
    if (flag.argument)
        nq_append(name, sizeof name, "%c%s", is_setting ? '=' : ' ', flag.argument);
    fprintf(stream, "  %-*s%s\n", NAME_WIDTH, name, flag.summary);

    if (own && own->choices) {
        for (size_t i = 0; own->choices(NULL, i); i++)
            print_choice(own->choices(NULL, i)->name, own->choices(NULL, i)->summary, stream);
        return;
    }
    const char *choice = NULL;
    for (size_t i = 0; (choice = nq_choice_name(c->context, flag.name, i)); i++)
        if (is_worth_listing(c, flag.name, choice))
            print_choice(choice, nq_choice_summary(c->context, flag.name, i), stream);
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
        print_flag(c, flag, stream);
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
    fprintf(stream, "Usage: nqueens %s %s\n\n%s\nExamples:\n%s", command->label.name,
            command->usage, command->description, command->examples);
    for (size_t i = 0; i < NQ_LENGTH(groups); i++)
        print_group(c, groups[i][0], groups[i][1], stream);
}
