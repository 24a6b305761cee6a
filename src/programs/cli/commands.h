/* The table of commands, and the options as each sees them. To add a command, write its cli_command
 * in a file, and a row here. */
#pragma once

#include "programs/cli/cli.h"

#define CLI_COMMANDS(ROW)                                                                          \
    ROW(cli_solve)                                                                                 \
    ROW(cli_count)                                                                                 \
    ROW(cli_encode)                                                                                \
    ROW(cli_decode)                                                                                \
    ROW(cli_check)                                                                                 \
    ROW(cli_audit)                                                                                 \
    ROW(cli_show)                                                                                  \
    ROW(cli_trace)                                                                                 \
    ROW(cli_generate)                                                                              \
    ROW(cli_compare)                                                                               \
    ROW(cli_report)                                                                                \
    ROW(cli_certify)                                                                               \
    ROW(cli_verify)                                                                                \
    ROW(cli_amo)                                                                                   \
    ROW(cli_info)

#define CLI_DECLARE_COMMAND(command) extern const cli_command command;
CLI_COMMANDS(CLI_DECLARE_COMMAND)

/* NULL past the end, or if there is none of that name. */
const cli_command *cli_command_at(size_t index);
const cli_command *cli_command_named(const char *name);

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

/* The text of -h, which fits one screen, or of --help. With NULL, it is that of the program. */
void cli_put_help(nq_writer *text, const cli_command *command, bool is_short);
