/* The commands and the flags, in roff with the `man` macros. */
#include "programs/manual/manual.h"

#include <string.h>

/* Escapes what roff would obey, or would set so that it cannot be pasted into a shell. */
static void put_text(const char *text, FILE *stream)
{
    static const char *const escapes[] = {
        ['\\'] = "\\e",  ['-'] = "\\-",   ['\''] = "\\(aq", ['"'] = "\\(dq",
        ['`'] = "\\(ga", ['^'] = "\\(ha", ['~'] = "\\(ti",
    };
    for (const char *at = text; *at; at++) {
        unsigned char byte = (unsigned char)*at;
        if (byte == '.' && (at == text || at[-1] == '\n'))
            fputs("\\&", stream);
        if (byte < NQ_LENGTH(escapes) && escapes[byte])
            fputs(escapes[byte], stream);
        else
            fputc(byte, stream);
    }
}

static void put_between(const char *before, const char *text, const char *after, FILE *stream)
{
    fputs(before, stream);
    put_text(text, stream);
    fputs(after, stream);
}

static void put_flag_name(const cli_flag *flag, FILE *stream)
{
    put_between(cli_is_setting(flag) ? "\\fB\\-\\-set\\ " : "\\fB\\-\\-", flag->label.name, "\\fR",
                stream);
}

static void put_flag(const cli_command *command, const cli_flag *flag, FILE *stream)
{
    cli_flag_text text = cli_describe_flag(command, flag);
    fputs(".TP\n", stream);
    if (cli_flag_letter(flag))
        fprintf(stream, "\\fB\\-%c\\fR, ", cli_flag_letter(flag));
    put_flag_name(flag, stream);
    if (text.argument)
        put_between(cli_is_setting(flag) ? "=\\fI" : " \\fI", text.argument, "\\fR", stream);
    put_between("\n", text.summary, "\n", stream);
}

static void put_choices(const nq_context *context, const cli_command *command, const cli_flag *flag,
                        FILE *stream)
{
    if (!cli_choice_at(context, command, flag, 0).name)
        return;
    fputs(".RS\n.PD 0\n", stream);
    nq_label choice;
    for (size_t i = 0; (choice = cli_choice_at(context, command, flag, i)).name; i++) {
        put_between(".TP 21\n.B ", choice.name, "\n", stream);
        put_between("", choice.summary, "\n", stream);
    }
    fputs(".PD\n.RE\n", stream);
}

/* Names those with their usual meaning, and describes the others. */
static void put_flags_taken(const nq_context *context, const cli_command *command, FILE *stream)
{
    const char *heading = ".PP\nFlags:\n";
    const cli_flag *flag = NULL;
    for (size_t i = 0; (flag = cli_flag_at(i)); i++) {
        if (!cli_offers(command, flag) || cli_own_flag_of(command, flag->label.name) ||
            flag->group == NQ_GROUP_COMMON)
            continue;
        fputs(heading, stream);
        heading = "";
        put_flag_name(flag, stream);
        fputc('\n', stream);
    }
    for (size_t i = 0; (flag = cli_flag_at(i)); i++) {
        const cli_own_flag *own = cli_own_flag_of(command, flag->label.name);
        if (own)
            put_flag(command, flag, stream);
        if (own && own->choices)
            put_choices(context, command, flag, stream);
    }
}

void manual_put_commands(const nq_context *context, FILE *stream)
{
    const cli_command *command = NULL;
    for (size_t i = 0; (command = cli_command_at(i)); i++) {
        put_between(".SS \"", command->label.name, *command->usage ? " " : "", stream);
        put_between("", command->usage, "\"\n", stream);
        put_text(command->description, stream);
        put_between(".PP\n.EX\n", command->examples, ".EE\n", stream);
        put_flags_taken(context, command, stream);
    }
}

void manual_put_flags(const nq_context *context, FILE *stream)
{
    for (nq_group_of_options group = 0; group < NQ_GROUPS; group++) {
        fprintf(stream, ".SS %s\n", nq_groups_of_options[group].summary);
        const cli_flag *flag = NULL;
        for (size_t i = 0; (flag = cli_flag_at(i)); i++) {
            if (flag->group != group)
                continue;
            put_flag(NULL, flag, stream);
            /* These take the encodings that --amo has listed. */
            if (strncmp(flag->label.name, "amo-", strlen("amo-")) != 0)
                put_choices(context, NULL, flag, stream);
        }
    }
}
