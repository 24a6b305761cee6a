/* The audit of a whole formula: are its models, seen on the board, exactly the solutions?
 * soundness.h and completeness.h each answer one half, and diagnosis.h explains a fault. */
#pragma once

#include "base/io/reader.h"
#include "lab/audit/findings.h"
#include "solve/run/settings.h"

/* Both return NULL on an error. With no `instance`, the formula's header must give it. */
nq_findings *nq_audit_file(nq_reader *reader, const nq_instance *instance,
                           const nq_settings *settings);
nq_findings *nq_audit_own_encoder(const nq_instance *instance, const nq_settings *settings,
                                  nq_budget *budget, nq_error *error);
