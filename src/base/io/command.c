#include "base/io/command.h"

#include "base/io/writer.h"

#include <unistd.h>

static const char blanks[] = " \t\n";

bool nq_command_add(nq_command *command, const char *word, nq_error *error)
{
    if (!NQ_RESERVE(command, 2, error))
        return false;
    command->items[command->count] = nq_copy_string(word, error);
    if (!command->items[command->count])
        return false;
    command->items[++command->count] = NULL;
    return true;
}

static bool refuse_shell_syntax(const char *syntax, nq_error *error)
{
    int length = *syntax == '$' ? 2 : (int)strspn(syntax, "|&;<>`");
    return NQ_FAIL(error, NQ_ERROR_USAGE,
                   "the command runs without a shell, so '%.*s' would be an argument; write "
                   "sh -c \"COMMAND\", or put that argument in quotes",
                   length, syntax);
}

/* Copies the word at *rest, and moves past it. */
static bool take_word(const char **rest, char *word, nq_error *error)
{
    char quote = '\0';
    const char *at = *rest;
    for (; *at && (quote || !strchr(blanks, *at)); at++) {
        bool escapes = *at == '\\' && at[1] && (!quote || (quote == '"' && at[1] == '"'));
        if (escapes)
            *word++ = *++at;
        else if (*at == quote)
            quote = '\0';
        else if (!quote && (*at == '"' || *at == '\''))
            quote = *at;
        else if (!quote && (strchr("|&;<>`", *at) || strncmp(at, "$(", 2) == 0))
            return refuse_shell_syntax(at, error);
        else
            *word++ = *at;
    }
    if (quote)
        return NQ_FAIL(error, NQ_ERROR_USAGE, "a quote is not closed in: %s", *rest);
    *word = '\0';
    *rest = at + strspn(at, blanks);
    return true;
}

bool nq_command_split(nq_command *command, const char *line, nq_error *error)
{
    const char *rest = line + strspn(line, blanks);
    if (!*rest)
        return NQ_FAIL(error, NQ_ERROR_USAGE, "the command is empty");
    char *word = NQ_NEW(char, strlen(rest) + 1, error);
    bool ok = word != NULL;
    while (ok && *rest)
        ok = take_word(&rest, word, error) && nq_command_add(command, word, error);
    free(word);
    return ok;
}

bool nq_is_command(const char *line, nq_error *error)
{
    nq_command words = {0};
    bool ok = nq_command_split(&words, line, error);
    nq_command_release(&words);
    return ok;
}

bool nq_command_mentions(const nq_command *command, const char *placeholder)
{
    for (size_t i = 0; i < command->count; i++)
        if (strstr(command->items[i], placeholder))
            return true;
    return false;
}

bool nq_command_replace(nq_command *command, const char *placeholder, const char *text,
                        nq_error *error)
{
    for (size_t i = 0; i < command->count; i++) {
        const char *rest = command->items[i];
        if (!strstr(rest, placeholder))
            continue;
        nq_writer word = {.error = error};
        for (const char *at = strstr(rest, placeholder); at; at = strstr(rest, placeholder)) {
            nq_put_format(&word, "%.*s%s", (int)(at - rest), rest, text);
            rest = at + strlen(placeholder);
        }
        nq_put(&word, rest);
        char *replaced = word.failure ? NULL : nq_copy_string(nq_writer_text(&word), error);
        nq_writer_release(&word);
        if (!replaced)
            return false;
        free(command->items[i]);
        command->items[i] = replaced;
    }
    return true;
}

void nq_command_release(nq_command *command)
{
    for (size_t i = 0; i < command->count; i++)
        free(command->items[i]);
    free(command->items);
    *command = (nq_command){0};
}

bool nq_find_on_path(const char *program, char path[PATH_MAX])
{
    const char *folders = getenv("PATH");
    for (folders = folders ? folders : "/bin:/usr/bin";; folders++) {
        int length = (int)strcspn(folders, ":");
        snprintf(path, PATH_MAX, "%.*s%s/%s", length, folders, length ? "" : ".", program);
        if (access(path, X_OK) == 0)
            return true;
        folders += length;
        if (!*folders)
            return false;
    }
}

nq_definition nq_definition_in(const char *text)
{
    nq_definition definition = {.command = text};
    size_t length = strcspn(text, "= \t\n");
    bool is_path = text[strspn(text, ".")] == '/';
    if (text[length] == '=' && length > 0 && !is_path) {
        snprintf(definition.name, sizeof definition.name, "%.*s", (int)length, text);
        definition.command = text + length + 1;
    }
    return definition;
}

bool nq_definition_parse(nq_definition *definition, const char *text, nq_error *error)
{
    *definition = nq_definition_in(text);
    if (!*definition->name)
        return NQ_FAIL(error, NQ_ERROR_USAGE, "expected NAME=COMMAND, such as 'mine=%.80s'",
                       text + strspn(text, "="));
    if (definition->command != text + strlen(definition->name) + 1)
        return NQ_FAIL(error, NQ_ERROR_USAGE, "the name '%s...' is too long", definition->name);
    return nq_is_command(definition->command, error);
}
