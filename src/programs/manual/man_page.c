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

static void put_flag_name(const nq_option *flag, FILE *stream)
{
    put_between(flag->is_setting ? "\\fB\\-\\-set\\ " : "\\fB\\-\\-", flag->label.name, "\\fR",
                stream);
}

static void put_flag(const cli_command *command, const nq_option *flag, FILE *stream)
{
    cli_flag_text text = cli_describe_flag(command, flag);
    fputs(".TP\n", stream);
    if (flag->letter)
        fprintf(stream, "\\fB\\-%c\\fR, ", flag->letter);
    put_flag_name(flag, stream);
    if (text.argument)
        put_between(flag->is_setting ? "=\\fI" : " \\fI", text.argument, "\\fR", stream);
    put_between("\n", text.summary, "\n", stream);
}

static void put_choices(const cli_command *command, const nq_option *flag, FILE *stream)
{
    if (!cli_choice_at(command, flag, 0))
        return;
    fputs(".RS\n.PD 0\n", stream);
    const nq_label *choice = NULL;
    for (size_t i = 0; (choice = cli_choice_at(command, flag, i)); i++) {
        put_between(".TP 21\n.B ", choice->name, "\n", stream);
        put_between("", choice->summary, "\n", stream);
    }
    fputs(".PD\n.RE\n", stream);
}

static bool has_own_meaning(const cli_command *command, const nq_option *option)
{
    cli_flag flag = cli_flag_of(command, option->id);
    return flag.summary || flag.choices;
}

/* Names those with their usual meaning, and describes the others. */
static void put_flags_taken(const cli_command *command, FILE *stream)
{
    const char *heading = ".PP\nFlags:\n";
    const nq_option *flag = NULL;
    for (size_t i = 0; (flag = nq_option_at(i)); i++) {
        if (!cli_takes(command, flag) || has_own_meaning(command, flag) ||
            flag->group == NQ_GROUP_COMMON)
            continue;
        fputs(heading, stream);
        heading = "";
        put_flag_name(flag, stream);
        fputc('\n', stream);
    }
    for (size_t i = 0; (flag = nq_option_at(i)); i++) {
        if (has_own_meaning(command, flag))
            put_flag(command, flag, stream);
        if (cli_flag_of(command, flag->id).choices)
            put_choices(command, flag, stream);
    }
}

void manual_put_commands(FILE *stream)
{
    const cli_command *command = NULL;
    for (size_t i = 0; (command = cli_command_at(i)); i++) {
        put_between(".SS \"", command->label.name, *command->usage ? " " : "", stream);
        put_between("", command->usage, "\"\n", stream);
        put_text(command->description, stream);
        put_between(".PP\n.EX\n", command->examples, ".EE\n", stream);
        put_flags_taken(command, stream);
    }
}

void manual_put_flags(FILE *stream)
{
    for (nq_group_of_options group = 0; group < NQ_GROUPS; group++) {
        fprintf(stream, ".SS %s\n", nq_groups_of_options[group].summary);
        const nq_option *flag = NULL;
        for (size_t i = 0; (flag = nq_option_at(i)); i++) {
            if (flag->group != group)
                continue;
            put_flag(NULL, flag, stream);
            /* These take the encodings that --amo has listed. */
            if (flag->choices != nq_amo_label || flag->id == NQ_OPTION_AMO)
                put_choices(NULL, flag, stream);
        }
    }
}
