/* From the operands of compare to its instances. */
#pragma once

#include "lab/compare/plan.h"
#include "programs/cli/cli.h"

/* An operand is a size, a range of sizes, a file or a folder. */
bool cli_add_operands(cli *c, compare_plan *plan);
