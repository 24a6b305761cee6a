/* The audit of a whole formula: are its models, seen on the board, exactly the solutions?
 * soundness.h and completeness.h each answer one half, and diagnosis.h explains a fault. */
#pragma once

#include "lab/audit/findings.h"
#include "lab/audit/subject.h"

/* Fills in findings that start all zero, but for their instance. Work that is cut short has not
 * failed: what it left open stays undecided. */
bool nq_run_audit(const nq_audit_job *job, nq_findings *findings);
