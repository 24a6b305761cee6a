/* Completeness: the formula keeps every solution.
 *
 * Where the solutions can be listed, each is tried. Otherwise each clause over the board's
 * variables is asked whether a solution breaks it, which settles a formula that has no others. For
 * the rest, a seeded sample of solutions is tried, which can find a fault but proves nothing. */
#pragma once

#include "lab/audit/findings.h"
#include "lab/audit/subject.h"

/* Settles the topics of completeness and of counts, as far as they can be. */
bool nq_examine_completeness(nq_subject *subject, nq_findings *findings);
