/* The table of commands. To add one, write its cli_command in a file, and a row here. */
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

/* NULL past the end. */
const cli_command *cli_command_at(size_t index);
