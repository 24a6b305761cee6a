/* From the values that were chosen for each option to all their combinations. */
#pragma once

#include "compare/plan.h"

/* An option that starts so holds the command of the user's encoding whose name follows. */
#define COMPARE_OWN_ENCODING "amo-command:"
#define COMPARE_OWN_CLAUSES ":clauses" /* after that and the name, for a hash of them */

/* Fills in plan->configurations and plan->sat_context. */
bool compare_make_configurations(compare_plan *plan, nq_error *error);

bool compare_uses_own_encoding(const json_t *configuration);
