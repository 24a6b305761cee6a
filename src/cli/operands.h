/* From the operands of compare (sizes, ranges, files and folders) to the instances of a plan. */
#pragma once

#include "cli/cli.h"
#include "compare/plan.h"

bool cli_add_operands(cli *c, compare_plan *plan);
