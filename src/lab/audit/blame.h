/* Blame: the few clauses that rule out a solution.
 *
 * A clause that the board makes false does that alone. If there is none, several do it together,
 * through auxiliary variables. Then each clause gets a switch, and the switches are a core. */
#pragma once

#include "lab/audit/subject.h"

typedef struct nq_blame {
    nq_clauses clauses; /* in the formula's order; none if a queen has no variable */
    bool is_joint;      /* or else each suffices */
} nq_blame;

/* The formula must not keep the solution. Free the clauses even after a failure. */
bool nq_find_blame(const nq_subject *subject, const int *columns, nq_blame *blame);
