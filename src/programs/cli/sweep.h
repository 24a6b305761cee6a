/* The random instances of a comparison. */
#pragma once

#include "lab/compare/plan.h"
#include "programs/cli/cli.h"

/* For --generate: adds some samples for each of the sizes and each count. `suffix` ends their
 * names. */
bool cli_add_samples(cli *c, compare_plan *plan, const nq_numbers *sizes, const char *suffix);
