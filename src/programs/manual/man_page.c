/* The commands and the flags, in roff with the `man` macros. */
#include "programs/manual/manual.h"

/* Escapes what roff would obey, or would set so that it cannot be pasted into a shell. */
static void put_text(const char *text)
{
    static const char *const escapes[] = {
        ['\\'] = "\\e",  ['-'] = "\\-",   ['\''] = "\\(aq", ['"'] = "\\(dq",
        ['`'] = "\\(ga", ['^'] = "\\(ha", ['~'] = "\\(ti",
    };
    for (const char *at = text; *at; at++) {
        unsigned char byte = (unsigned char)*at;
        if (byte == '.' && (at == text || at[-1] == '\n'))
            fputs("\\&", stdout);
        if (byte < NQ_LENGTH(escapes) && escapes[byte])
            fputs(escapes[byte], stdout);
        else
            putchar(byte);
    }
}

static void put_between(const char *before, const char *text, const char *after)
{
    fputs(before, stdout);
    put_text(text);
    fputs(after, stdout);
}

static void put_flag_name(const nq_option *flag)
{
    put_between(flag->is_setting ? "\\fB\\-\\-set\\ " : "\\fB\\-\\-", flag->label.name, "\\fR");
}

static void put_flag(const cli_command *command, const nq_option *flag)
{
    cli_flag_text text = cli_describe_flag(command, flag);
    fputs(".TP\n", stdout);
    if (flag->letter)
        printf("\\fB\\-%c\\fR, ", flag->letter);
    put_flag_name(flag);
    if (text.argument)
        put_between(flag->is_setting ? "=\\fI" : " \\fI", text.argument, "\\fR");
    put_between("\n", text.summary, "\n");
}

static void put_choices(const cli_command *command, const nq_option *flag)
{
    if (!cli_choice_at(command, flag, 0))
        return;
    fputs(".RS\n.PD 0\n", stdout);
    const nq_label *choice = NULL;
    for (size_t i = 0; (choice = cli_choice_at(command, flag, i)); i++) {
        put_between(".TP 21\n.B ", choice->name, "\n");
        put_between("", choice->summary, "\n");
    }
    fputs(".PD\n.RE\n", stdout);
}

static bool has_own_meaning(const cli_command *command, const nq_option *option)
{
    cli_flag flag = cli_flag_of(command, option->id);
    return flag.summary || flag.choices;
}

/* Names those with their usual meaning, and describes the others. */
static void put_flags_taken(const cli_command *command)
{
    const char *heading = ".PP\nFlags:\n";
    const nq_option *flag = NULL;
    for (size_t i = 0; (flag = nq_option_at(i)); i++) {
        if (!cli_takes(command, flag) || has_own_meaning(command, flag) ||
            flag->group == NQ_GROUP_COMMON)
            continue;
        fputs(heading, stdout);
        heading = "";
        put_flag_name(flag);
        putchar('\n');
    }
    for (size_t i = 0; (flag = nq_option_at(i)); i++) {
        if (has_own_meaning(command, flag))
            put_flag(command, flag);
        if (cli_flag_of(command, flag->id).choices)
            put_choices(command, flag);
    }
}

void manual_put_commands(void)
{
    const cli_command *command = NULL;
    for (size_t i = 0; (command = cli_command_at(i)); i++) {
        put_between(".SS \"", command->label.name, *command->usage ? " " : "");
        put_between("", command->usage, "\"\n");
        put_text(command->description);
        put_between(".PP\n.EX\n", command->examples, ".EE\n");
        put_flags_taken(command);
    }
}

void manual_put_flags(void)
{
    for (nq_group_of_options group = 0; group < NQ_GROUPS; group++) {
        printf(".SS %s\n", nq_groups_of_options[group].summary);
        const nq_option *flag = NULL;
        for (size_t i = 0; (flag = nq_option_at(i)); i++) {
            if (flag->group != group)
                continue;
            put_flag(NULL, flag);
            /* These take the encodings that --amo has listed. */
            if (flag->choices != nq_amo_label || flag->id == NQ_OPTION_AMO)
                put_choices(NULL, flag);
        }
    }
}
