/* The entries of the table in nqueens.bash.in, which says what the keys mean. */
#include "programs/manual/manual.h"

#include <ctype.h>

static const char any_file[] = " /";

/* The alternatives in a usage such as "on|off" or "list | encode NAME K". Capitals stand for
 * something else, so only an alternative that starts with a small letter or a digit is offered. */
static void put_alternatives(const char *usage, const char *prefix)
{
    for (const char *at = usage; *at; at += strcspn(at, "|")) {
        at += strspn(at, "| ");
        if (islower((unsigned char)*at) || isdigit((unsigned char)*at))
            printf(" %s%.*s", prefix, (int)strcspn(at, "| "), at);
    }
}

static bool may_name_file(const nq_option *flag)
{
    return flag->kind == NQ_KIND_INPUT || flag->kind == NQ_KIND_OUTPUT ||
           flag->kind == NQ_KIND_COMMAND || flag->kind == NQ_KIND_NAMED_COMMAND;
}

static void put_values(const cli_command *command, const nq_option *flag, const char *prefix)
{
    size_t count = 0;
    for (const nq_label *choice; (choice = cli_choice_at(command, flag, count)); count++)
        printf(" %s%s", prefix, choice->name);
    if (count == 0)
        put_alternatives(flag->argument, prefix);
    if (may_name_file(flag))
        fputs(any_file, stdout);
}

static void put_settings(const cli_command *command)
{
    printf("    ['%s --set']='", command->label.name);
    const nq_option *flag = NULL;
    for (size_t i = 0; (flag = nq_option_at(i)); i++) {
        if (!flag->is_setting || !cli_takes(command, flag))
            continue;
        char prefix[64] = "";
        nq_append(prefix, sizeof prefix, "%s=", flag->label.name);
        printf(" %s", prefix);
        put_values(command, flag, prefix);
    }
    fputs("'\n", stdout);
}

/* --set is left to put_settings. */
static bool is_flag_of(const cli_command *command, const nq_option *flag)
{
    return !flag->is_setting && cli_takes(command, flag);
}

static void put_command(const cli_command *command)
{
    const char *name = command->label.name;
    printf("    ['%s']='", name);
    put_alternatives(command->usage, "");
    printf("%s'\n    ['%s -']='", command->reads_operands ? any_file : "", name);

    const nq_option *flag = NULL;
    bool has_settings = false;
    for (size_t i = 0; (flag = nq_option_at(i)); i++) {
        has_settings |= flag->is_setting && cli_takes(command, flag);
        if (is_flag_of(command, flag))
            printf(" --%s", flag->label.name);
    }
    fputs(has_settings ? " --set'\n" : "'\n", stdout);
    if (has_settings)
        put_settings(command);

    for (size_t i = 0; (flag = nq_option_at(i)); i++) {
        if (!is_flag_of(command, flag) || !flag->argument)
            continue;
        printf("    ['%s --%s']='", name, flag->label.name);
        put_values(command, flag, "");
        fputs("'\n", stdout);
    }
}

void manual_put_completions(void)
{
    fputs("    ['nqueens']='", stdout);
    for (size_t i = 0; cli_command_at(i); i++)
        printf(" %s", cli_command_at(i)->label.name);
    printf("%s'\n", any_file);

    for (size_t i = 0; nq_option_at(i); i++)
        if (nq_option_at(i)->letter)
            printf("    ['-%c']='--%s'\n", nq_option_at(i)->letter, nq_option_at(i)->label.name);

    for (size_t i = 0; cli_command_at(i); i++)
        put_command(cli_command_at(i));
}
