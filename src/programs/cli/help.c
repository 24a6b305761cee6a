#include "programs/cli/help.h"

#include "programs/cli/commands.h"
#include "programs/cli/flags.h"

#include <string.h>

enum {
    WIDTH = 80,
    SUMMARY_COLUMN = 26
};

/* Writes words from `column` on, and goes on at `indent` where a line is full. */
static void print_words(const char *text, size_t column, size_t indent, FILE *stream)
{
    for (bool is_first = true; *(text += strspn(text, " \n")); is_first = false) {
        size_t length = strcspn(text, " \n");
        if (!is_first && column + 1 + length > WIDTH) {
            fprintf(stream, "\n%*s", (int)indent, "");
            column = indent;
        } else if (!is_first) {
            fputc(' ', stream);
            column++;
        }
        column += fwrite(text, 1, length, stream);
        text += length;
    }
    fputc('\n', stream);
}

static void print_entry(const char *name, const char *summary, size_t indent, FILE *stream)
{
    if (2 + strlen(name) + 2 > indent)
        fprintf(stream, "  %s\n%*s", name, (int)indent, "");
    else
        fprintf(stream, "  %-*s", (int)indent - 2, name);
    print_words(summary, indent, indent, stream);
}

static void print_overview(FILE *stream)
{
    fputs("nqueens: N-Queens as SAT, cross-checked by backtracking\n\n"
          "Usage: nqueens COMMAND [ARGUMENTS] [FLAGS]\n"
          "       nqueens INSTANCE [FLAGS]      the same as solve\n"
          "An INSTANCE is a board size, a file in any known form, or - for standard input.\n\n"
          "Commands:\n",
          stream);
    for (size_t i = 0; cli_command_at(i); i++)
        print_entry(cli_command_at(i)->label.name, cli_command_at(i)->label.summary, 12, stream);
    fputs("\n'nqueens COMMAND --help' gives a command's flags and examples.\n\n"
          "Examples:\n"
          "  nqueens 8\n"
          "  nqueens count 14\n"
          "  nqueens encode 30 | picosat | nqueens decode 30\n\n"
          "Exit status: 0 done, 1 no solution or invalid, 2 error, 3 unknown,\n"
          "4 two opinions disagree.\n",
          stream);
}

static const char *dashes_of(const cli_flag *flag)
{
    return cli_is_setting(flag) ? "--set " : "--";
}

static void print_flag(const cli_command *command, const cli_flag *flag, FILE *stream)
{
    cli_flag_text text = cli_describe_flag(command, flag);
    char name[64] = "";
    if (cli_flag_letter(flag))
        nq_append(name, sizeof name, "-%c, ", cli_flag_letter(flag));
    nq_append(name, sizeof name, "%s%s", dashes_of(flag), flag->label.name);
    if (text.argument)
        nq_append(name, sizeof name, "%c%s", cli_is_setting(flag) ? '=' : ' ', text.argument);
    print_entry(name, text.summary, SUMMARY_COLUMN, stream);
}

/* The at-most-one encodings have a command of their own. */
static nq_label choice_at(const cli *c, const cli_flag *flag, size_t index)
{
    if (strncmp(flag->label.name, "amo", strlen("amo")) == 0)
        return (nq_label){NULL, NULL};
    return cli_choice_at(c->context, c->command, flag, index);
}

static void print_main_flags(const cli_command *command, FILE *stream)
{
    const char *title = "\nMain flags:\n";
    const cli_flag *flag = NULL;
    for (size_t i = 0; (flag = cli_flag_at(i)); i++) {
        if (!cli_offers(command, flag) || !(flag->main_for & command->use))
            continue;
        fputs(title, stream);
        title = "";
        print_flag(command, flag, stream);
    }
}

/* A main flag comes again only to list its choices. */
static void print_group(const cli *c, nq_group_of_options group, FILE *stream)
{
    const char *title = nq_groups_of_options[group].summary;
    const cli_flag *flag = NULL;
    for (size_t i = 0; (flag = cli_flag_at(i)); i++) {
        if (!cli_offers(c->command, flag) || flag->group != group ||
            (flag->main_for & c->command->use && !choice_at(c, flag, 0).name))
            continue;
        if (title)
            fprintf(stream, "\n%s:\n", title);
        title = NULL;
        print_flag(c->command, flag, stream);
        nq_label choice;
        for (size_t k = 0; (choice = choice_at(c, flag, k)).name; k++) {
            char name[64] = "    ";
            nq_append(name, sizeof name, "%s", choice.name);
            print_entry(name, choice.summary, SUMMARY_COLUMN + 2, stream);
        }
    }
}

void cli_print_help(const cli *c, FILE *stream)
{
    const cli_command *command = c->command;
    if (!command) {
        print_overview(stream);
        return;
    }
    fprintf(stream, "Usage: %s %s %s\n\n", command->program ? command->program : "nqueens",
            command->label.name, command->usage);
    print_words(command->description, 0, 0, stream);
    fprintf(stream, "\nExamples:\n%s", command->examples);
    print_main_flags(command, stream);
    for (nq_group_of_options group = 0; group < NQ_GROUPS; group++)
        print_group(c, group, stream);
}
