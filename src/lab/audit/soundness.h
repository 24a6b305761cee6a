/* Soundness: no model of the formula is a non-solution. It holds if every breach is refuted.
 *
 * Some are hard for any solver. If each row needs a queen and no column has two, then no row has
 * two either, but resolution takes exponential time to see that (Haken 1985). So the audit makes
 * that argument by counting. And since one kind of condition may be hard while another has an easy
 * counter-example, the solver goes round the kinds with a growing effort. */
#pragma once

#include "lab/audit/findings.h"
#include "lab/audit/subject.h"

typedef enum nq_thoroughness {
    NQ_TO_FIRST_FAULT, /* a short search, for the answer alone */
    NQ_SHORT_SEARCH,
    NQ_FULL_SEARCH
} nq_thoroughness;

/* Settles the topics of soundness and of propagation. */
bool nq_examine_soundness(nq_subject *subject, nq_findings *findings, nq_thoroughness thoroughness);
