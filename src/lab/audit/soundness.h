/* Soundness: no model of the formula is a non-solution. It holds if every breach is refuted.
 *
 * Some are hard for any solver. If each row needs a queen and no column has two, then no row has
 * two either, but resolution takes exponential time to see that (Haken 1985). So the audit makes
 * that argument by counting. And since one kind of condition may be hard while another has an easy
 * counter-example, the solver goes round the kinds with a growing effort. */
#pragma once

#include "lab/audit/findings.h"
#include "lab/audit/subject.h"

typedef struct nq_soundness {
    nq_subject *subject;
    nq_findings *findings;
    bool is_met[NQ_CONDITION_KINDS];
    int anchors[NQ_CONDITION_KINDS]; /* all before these are refuted */
    int round;
    uint64_t effort;

    bool wants_better_board; /* the counter-example so far has several faults */
    int untidy_boards;
} nq_soundness;

/* Settles what propagation and counting can, and with that the topic of propagation. */
bool nq_soundness_begin(nq_soundness *soundness, nq_subject *subject, nq_findings *findings);

/* Asks the solver about what is left, until every kind is settled or `rounds` have been made in
 * all. Another call goes on from there. */
bool nq_soundness_go_on(nq_soundness *soundness, int rounds);
