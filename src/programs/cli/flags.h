/* The flags: the library's options, and the program's own. */
#pragma once

#include "programs/cli/cli.h"

typedef nq_option_row cli_flag;

/* NULL past the end, or if there is none of that name. */
const cli_flag *cli_flag_at(size_t index);
const cli_flag *cli_flag_named(const char *name);

/* Whether it is a key of --set. */
static inline bool cli_is_setting(const cli_flag *flag)
{
    return flag->group == NQ_GROUP_SETTING;
}

char cli_flag_letter(const cli_flag *flag); /* of its short form, or 0 */

/* Whether the command's help shows it. */
bool cli_offers(const cli_command *command, const cli_flag *flag);

/* NULL if the flag has its usual meaning. */
const cli_own_flag *cli_own_flag_of(const cli_command *command, const char *flag);

/* A flag's argument and summary, with its default. */
typedef struct cli_flag_text {
    const char *argument; /* NULL for a switch */
    char summary[256];
} cli_flag_text;

/* These two tell of a flag as a command means it, or with NULL as any does. */
cli_flag_text cli_describe_flag(const cli_command *command, const cli_flag *flag);

/* The name is NULL past the end. */
nq_label cli_choice_at(const nq_context *context, const cli_command *command, const cli_flag *flag,
                       size_t index);
