/* The flags: the library's options, and the program's own. */
#pragma once

#include "cli/cli.h"

typedef struct cli_flag {
    const char *group, *name;
    const char *argument; /* NULL for a switch */
    const char *summary;
    bool is_option; /* of the library */
} cli_flag;

/* The name is NULL past the end. Those in the group "setting" are the keys of --set. */
cli_flag cli_flag_at(size_t index);

bool cli_is_setting(cli_flag flag);
char cli_flag_letter(cli_flag flag); /* of its short form, or 0 */

bool cli_takes(const cli_command *command, cli_flag flag);

/* The flag as that command means it. */
cli_flag cli_flag_for(const cli_command *command, cli_flag flag);

/* A flag's choices for a command, or with NULL for any. The name is NULL past the end. */
nq_label cli_choice_at(const nq_context *context, const cli_command *command, cli_flag flag,
                       size_t index);

/* Fills in the command, the operands and the flags. The command stays NULL if none is implied. */
bool cli_parse(cli *c, int argc, char **argv);

/* Hands the options to the library. */
bool cli_configure(cli *c);

void cli_print_help(cli *c, FILE *stream);
