/* The diagnosis: from a counter-example to what its author got wrong. Nothing here changes a
 * verdict. */
#pragma once

#include "lab/audit/findings.h"
#include "lab/audit/subject.h"

typedef struct nq_diagnosis {
    nq_subject *subject;
    nq_findings *findings;

    /* The formula without its demands for a queen. What follows in it from a queen is what its
     * author says that she attacks, with no reasoning about the rest of the board mixed in. */
    nq_propagator prohibitions;

    /* One slip explains every fault, so that describing them further would only mislead. */
    bool is_explained;
} nq_diagnosis;

/* Hints at a numbering that differs from the one assumed (numbering.c). */
bool nq_diagnose_numbering(nq_diagnosis *diagnosis);

/* Hints at clauses that were meant as "at most one" and say something else (signs.c). */
void nq_diagnose_signs(nq_diagnosis *diagnosis);

/* Says in general what the formula fails to forbid (gaps.c). */
bool nq_diagnose_gaps(nq_diagnosis *diagnosis);

/* Hints at a gap in a right formula, which may be harmless at this size alone (gaps.c). */
bool nq_diagnose_lucky_gap(nq_diagnosis *diagnosis);

/* Quotes the clauses that rule out the lost solution, and says what they have in common
 * (excess.c). */
bool nq_diagnose_excess(nq_diagnosis *diagnosis);
