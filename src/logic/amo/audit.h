/* The audit of an encoding with its bound: for each number of inputs, does it have each
 * nq_property? The first failure of each comes with a counter-example. */
#pragma once

#include "logic/amo/table.h"

enum {
    NQ_PROPERTIES = NQ_PROPAGATION_COMPLETE + 1
};

/* By property. The audit ends at the first incorrect size. */
struct nq_audit {
    bool has_failed[NQ_PROPERTIES];
    char remarks[NQ_PROPERTIES][320]; /* a counter-example, why it is undecided, or "" */
};

/* Adds to an audit, which starts all zero, what holds for `least` to `most` inputs. */
bool nq_audit_sizes(nq_audit *audit, const nq_amo *amo, size_t least, size_t most,
                    nq_budget *budget, nq_error *error);

/* Fails if an encoding is a user's own and is not fit for so many inputs. Each size is audited
 * once, and costs a command a run. */
bool nq_audit_if_own(const nq_amo_table *table, const nq_amo *amo, size_t most_inputs,
                     nq_budget *budget, nq_error *error);
