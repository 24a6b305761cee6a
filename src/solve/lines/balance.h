/* The search that chooses the lines first: for each selection that obeys the identities
 * (selection.h), it looks for the boards that cover it (cover.h). Every solution covers exactly one
 * selection, so the search is complete, and counts.
 *
 * It works in rounds: one thread selects, and then all cover. To find a solution, each cover gets a
 * limit, and one that reaches it starts afresh in the next round. Each round then also takes one
 * selection from a random start, as those that follow each other are much alike. */
#pragma once

#include "solve/lines/grid.h"
#include "solve/search/mrv.h"

enum {
    NQ_BALANCE_RULES = NQ_RULE_TORUS | NQ_RULE_LEAPS | NQ_RULE_FEWER_QUEENS /* that it takes */
};

/* As nq_mrv_search. */
bool nq_balance_search(nq_mrv_task *task, nq_budget *budget, nq_error *error);
