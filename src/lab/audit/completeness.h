/* Completeness: the formula keeps every solution.
 *
 * On a small board each solution is tried. Otherwise a solution is sought for each doubt, and if
 * there is none and no other doubts remain, that is a proof. Failing that, a seeded sample of
 * solutions is tried, which can find a fault but proves nothing. */
#pragma once

#include "lab/audit/doubts.h"
#include "lab/audit/findings.h"

/* Settles the topics of completeness and of counts, as far as they can be. */
bool nq_examine_completeness(nq_subject *subject, const nq_doubts *doubts, nq_findings *findings);
