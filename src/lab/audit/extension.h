/* Whether a formula keeps a solution: whether the board's variables, set as it says, extend to a
 * model. With auxiliary variables that is a question of satisfiability, though nearly always one
 * that propagation and a greedy guess can answer. */
#pragma once

#include "lab/audit/subject.h"

typedef struct nq_extender {
    nq_subject *subject;
    nq_lit *literals; /* of the board, and then room for every other variable */
    nq_truth *model;

    /* A variable that takes both values with the same board, once one is found; or 0. */
    nq_lit free_variable;
} nq_extender;

/* Release it even after a failure. */
bool nq_extender_init(nq_extender *extender, nq_subject *subject);
void nq_extender_release(nq_extender *extender);

bool nq_extend(nq_extender *extender, const int *columns, bool *is_kept);
