/* A command as a user types it. It is split into words as a shell would split it, but no shell
 * runs it. */
#pragma once

#include "base/alloc.h"

#include <limits.h>

/* The words, each allocated, with a NULL after the last. */
typedef NQ_VECTOR(char *) nq_command;

/* Splits at blanks, honouring quotes and backslashes, and appends the words. Refuses what only a
 * shell could obey, such as a bare | or >. */
bool nq_command_split(nq_command *command, const char *line, nq_error *error);
bool nq_is_command(const char *line, nq_error *error);

bool nq_command_add(nq_command *command, const char *word, nq_error *error);
bool nq_command_mentions(const nq_command *command, const char *placeholder);
bool nq_command_replace(nq_command *command, const char *placeholder, const char *text,
                        nq_error *error);
void nq_command_release(nq_command *command);

bool nq_find_on_path(const char *program, char path[PATH_MAX]);

/* NAME=COMMAND */
typedef struct nq_definition {
    char name[64];       /* "" if the text is a command alone */
    const char *command; /* points into the text */
} nq_definition;

/* A name has no blank, and does not start like a path. */
nq_definition nq_definition_in(const char *text);

/* The same, but fails unless there is a name and a command that can be split. */
bool nq_definition_parse(nq_definition *definition, const char *text, nq_error *error);
