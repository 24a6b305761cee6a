/* Doubts: what a formula forbids, though the rules do not plainly forbid it. A doubt is the boards
 * that have some queens and lack others.
 *
 * A clause over the board's variables fails on just such a set of boards. A cluster with auxiliary
 * variables mostly touches a line or a few, and is tried against every way to fill those. Failures
 * whose queens attack each other, or that leave a row no square, are no doubts. So a formula loses
 * no solution if none fits a doubt, however many solutions there are. */
#pragma once

#include "lab/audit/subject.h"

typedef struct nq_doubts {
    nq_ints squares;        /* each plus one, negative if it is empty; 0 ends a doubt. Free them. */
    bool are_all;           /* or else some cluster was too wide */
    bool has_free_variable; /* in some way to fill some cluster */
} nq_doubts;

/* It also fills in subject->propagating. */
bool nq_list_doubts(nq_subject *subject, nq_doubts *doubts);

/* With a queen assumed on `square`: the open square that a literal of the trail rules out, though
 * she does not attack it; or NQ_NOWHERE. */
int nq_wrongly_excluded(const nq_subject *subject, nq_lit literal, int square);
