/* The files that a command line reads and writes. */
#pragma once

#include "programs/cli/cli.h"

/* Fails if an output would replace an input or another output, by any path or link. */
bool cli_check_files(cli *c);
