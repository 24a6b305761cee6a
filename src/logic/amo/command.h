/* An encoding written in any language.
 *
 * `COMMAND K` prints DIMACS in which variables 1 to K are the inputs and higher ones auxiliary.
 * A cardinality encoding is run as `COMMAND K B`, with the bound. It runs once for each size; its
 * clauses are kept as a template and renumbered for every line. If the command has {k}, the
 * encoding has the parameter k. */
#pragma once

#include "logic/amo/table.h"

/* A run that takes longer than *patience seconds counts as hanging; 0 is the usual patience. */
bool nq_amo_table_add_command(nq_amo_table *table, const char *name, nq_amo_scope scope,
                              const char *command, const double *patience, nq_error *error);
