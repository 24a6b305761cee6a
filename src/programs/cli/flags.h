/* The options as a command sees them: which it takes, and what they mean to it. */
#pragma once

#include "programs/cli/cli.h"

bool cli_takes(const cli_command *command, const nq_option *option);

/* What the command says about the option; all zero if nothing, or if the command is NULL. */
cli_flag cli_flag_of(const cli_command *command, nq_option_id id);

/* A flag's argument and summary, with its default. */
typedef struct cli_flag_text {
    const char *argument; /* NULL for a switch */
    char summary[256];
} cli_flag_text;

/* These two tell of an option as a command means it, or with NULL as any does. */
cli_flag_text cli_describe_flag(const cli_command *command, const nq_option *option);

/* NULL past the end. */
const nq_label *cli_choice_at(const cli_command *command, const nq_option *option, size_t index);
