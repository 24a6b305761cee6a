/* The answers of an audit, without the diagnosis. */
#pragma once

#include "lab/audit/findings.h"
#include "lab/audit/subject.h"

/* Unless it is `thorough`, it gives up on a question of soundness that is hard. */
bool nq_reach_verdict(nq_subject *subject, nq_findings *findings, bool is_thorough);
