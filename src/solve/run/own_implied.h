/* The audit of a user's implied constraints: do they keep the reference's solutions? */
#pragma once

#include "solve/encode/encoding.h"

/* Tries each piece of code in the encoding's set on small empty boards under the instance's rules,
 * and on the first solutions of the instance itself. It does so once for the same rules. */
bool nq_audit_own_implied(const nq_encoding *encoding, const nq_instance *instance,
                          nq_budget *budget, nq_error *error);
