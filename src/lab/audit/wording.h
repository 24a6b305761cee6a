/* A clause as it is written, and in words. Long ones are cut short. */
#pragma once

#include "lab/audit/findings.h"
#include "lab/audit/subject.h"

/* "-2 -9 0" */
nq_paragraph nq_quote_clause(const nq_lit *clause);

/* "if 1,2 has a queen, then 2,1 has none" */
nq_paragraph nq_word_clause(const nq_subject *subject, const nq_lit *clause);
