/* A clause as it is written, and in words. Long ones are cut short. */
#pragma once

#include "lab/audit/findings.h"
#include "lab/audit/subject.h"

/* "-2 -9 0" */
nq_paragraph nq_quote_clause(const nq_lit *clause);

/* "if 1,2 has a queen, then 2,1 has none" */
nq_paragraph nq_word_clause(const nq_subject *subject, const nq_lit *clause);

/* Whether a clause only asks for a queen on one of some squares, all of which lie on a line of the
 * kind: a row, a column or a diagonal. */
bool nq_asks_for_queen_on(const nq_subject *subject, const nq_lit *clause, nq_condition_kind kind);

/* Which line of that kind a square is on, from 0 and below 2n. */
int nq_line_of(const nq_conditions *conditions, nq_condition_kind kind, int square);
