/* Flags whose values are whole numbers. Each function leaves its result alone if the flag is
 * absent. */
#pragma once

#include "lab/compare/numbers.h"
#include "programs/cli/cli.h"

bool cli_parse_number(cli *c, nq_option_id flag, uint64_t least, uint64_t most, uint64_t *number);

/* A list with ranges, such as 1,4..12:2. The flag may repeat. */
bool cli_parse_numbers(cli *c, nq_option_id flag, compare_numbers *numbers);
