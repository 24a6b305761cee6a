#include "programs/cli/commands.h"

#define ADDRESS(command) &(command),
static const cli_command *const commands[] = {CLI_COMMANDS(ADDRESS)};

const cli_command *cli_command_at(size_t index)
{
    return index < NQ_LENGTH(commands) ? commands[index] : NULL;
}
