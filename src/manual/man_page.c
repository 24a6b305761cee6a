/* The commands and the flags, in roff with the `man` macros. */
#include "manual/manual.h"

#include <ctype.h>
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

static void put_flag_name(cli_flag flag, FILE *stream)
{
    put_between(cli_is_setting(flag) ? "\\fB\\-\\-set\\ " : "\\fB\\-\\-", flag.name, "\\fR",
                stream);
}

static bool is_in_group(cli_flag flag, const char *group)
{
    return strcmp(flag.group, group) == 0;
}

static void put_flag(cli_flag flag, FILE *stream)
{
    fputs(".TP\n", stream);
    if (cli_flag_letter(flag))
        fprintf(stream, "\\fB\\-%c\\fR, ", cli_flag_letter(flag));
    put_flag_name(flag, stream);
    if (flag.argument)
        put_between(cli_is_setting(flag) ? "=\\fI" : " \\fI", flag.argument, "\\fR", stream);
    put_between("\n", flag.summary, "\n", stream);
}

static void put_choices(const nq_context *context, const cli_command *command, cli_flag flag,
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
    cli_flag flag;
    for (size_t i = 0; (flag = cli_flag_at(i)).name; i++) {
        if (!cli_takes(command, flag) || cli_own_flag_of(command, flag.name) ||
            is_in_group(flag, "common") || strcmp(flag.name, "set") == 0)
            continue;
        fputs(heading, stream);
        heading = "";
        put_flag_name(flag, stream);
        fputc('\n', stream);
    }
    for (size_t i = 0; (flag = cli_flag_at(i)).name; i++) {
        const cli_own_flag *own = cli_own_flag_of(command, flag.name);
        if (own)
            put_flag(cli_flag_for(command, flag), stream);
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

static bool opens_group(size_t index)
{
    for (size_t i = 0; i < index; i++)
        if (is_in_group(cli_flag_at(i), cli_flag_at(index).group))
            return false;
    return true;
}

void manual_put_flags(const nq_context *context, FILE *stream)
{
    for (size_t first = 0; cli_flag_at(first).name; first++) {
        const char *group = cli_flag_at(first).group;
        if (!opens_group(first))
            continue;
        fprintf(stream, ".SS %c%s\n", toupper((unsigned char)group[0]), group + 1);
        cli_flag flag;
        for (size_t i = first; (flag = cli_flag_at(i)).name; i++) {
            if (!is_in_group(flag, group))
                continue;
            put_flag(flag, stream);
            /* These take the encodings that --amo has listed. */
            if (strncmp(flag.name, "amo-", strlen("amo-")) != 0)
                put_choices(context, NULL, flag, stream);
        }
    }
}
