/* The entries of the table in nqueens.bash.in, which says what the keys mean. */
#include "programs/manual/manual.h"

#include <ctype.h>
#include <string.h>

static const char any_file[] = " /";

/* The alternatives in a usage such as "on|off" or "list | encode NAME K". Capitals stand for
 * something else, so only an alternative that starts with a small letter or a digit is offered. */
static void put_alternatives(const char *usage, const char *prefix, FILE *stream)
{
    for (const char *at = usage; *at; at += strcspn(at, "|")) {
        at += strspn(at, "| ");
        if (islower((unsigned char)*at) || isdigit((unsigned char)*at))
            fprintf(stream, " %s%.*s", prefix, (int)strcspn(at, "| "), at);
    }
}

static bool names_file(const char *usage)
{
    static const char *const words[] = {"FILE",   "DIR",     "INSTANCE", "FORMULA",
                                        "BOARDS", "RESULTS", "COMMAND"};
    for (size_t i = 0; i < NQ_LENGTH(words); i++)
        if (strstr(usage, words[i]))
            return true;
    return false;
}

static void put_values(const nq_context *context, const cli_command *command, const cli_flag *flag,
                       const char *prefix, FILE *stream)
{
    size_t count = 0;
    for (nq_label choice; (choice = cli_choice_at(context, command, flag, count)).name; count++)
        fprintf(stream, " %s%s", prefix, choice.name);
    if (count == 0)
        put_alternatives(flag->argument, prefix, stream);
    if (names_file(flag->argument))
        fputs(any_file, stream);
}

static void put_settings(const nq_context *context, const cli_command *command, FILE *stream)
{
    fprintf(stream, "    ['%s --set']='", command->label.name);
    const cli_flag *flag = NULL;
    for (size_t i = 0; (flag = cli_flag_at(i)); i++) {
        if (!cli_is_setting(flag) || !cli_offers(command, flag))
            continue;
        char prefix[64] = "";
        nq_append(prefix, sizeof prefix, "%s=", flag->label.name);
        fprintf(stream, " %s", prefix);
        put_values(context, command, flag, prefix, stream);
    }
    fputs("'\n", stream);
}

/* --set is left to put_settings. */
static bool is_flag_of(const cli_command *command, const cli_flag *flag)
{
    return !cli_is_setting(flag) && cli_offers(command, flag);
}

static void put_command(const nq_context *context, const cli_command *command, FILE *stream)
{
    const char *name = command->label.name;
    fprintf(stream, "    ['%s']='", name);
    put_alternatives(command->usage, "", stream);
    fprintf(stream, "%s'\n    ['%s -']='", names_file(command->usage) ? any_file : "", name);

    const cli_flag *flag = NULL;
    bool has_settings = false;
    for (size_t i = 0; (flag = cli_flag_at(i)); i++) {
        has_settings |= cli_is_setting(flag) && cli_offers(command, flag);
        if (is_flag_of(command, flag))
            fprintf(stream, " --%s", flag->label.name);
    }
    fputs(has_settings ? " --set'\n" : "'\n", stream);
    if (has_settings)
        put_settings(context, command, stream);

    for (size_t i = 0; (flag = cli_flag_at(i)); i++) {
        if (!is_flag_of(command, flag) || !flag->argument)
            continue;
        fprintf(stream, "    ['%s --%s']='", name, flag->label.name);
        put_values(context, command, flag, "", stream);
        fputs("'\n", stream);
    }
}

void manual_put_completions(const nq_context *context, FILE *stream)
{
    fputs("    ['nqueens']='", stream);
    for (size_t i = 0; cli_command_at(i); i++)
        fprintf(stream, " %s", cli_command_at(i)->label.name);
    fprintf(stream, "%s'\n", any_file);

    for (size_t i = 0; cli_flag_at(i); i++)
        if (cli_flag_letter(cli_flag_at(i)))
            fprintf(stream, "    ['-%c']='--%s'\n", cli_flag_letter(cli_flag_at(i)),
                    cli_flag_at(i)->label.name);

    for (size_t i = 0; cli_command_at(i); i++)
        put_command(context, cli_command_at(i), stream);
}
