/* An instance in words. */
#pragma once

#include "programs/cli/cli.h"

/* Such as "the torus N=8 with 5 queens and 2 blocked squares". */
void cli_describe_instance(const nq_instance *instance, char *text, size_t size);
