/* The audit of an encoding with its bound: for each number of inputs, is it correct, does it
 * propagate, and does it preserve the count? The first failure of each comes with a
 * counter-example. */
#pragma once

#include "logic/amo/table.h"

enum {
    NQ_PROPERTIES = 3
};

struct nq_audit {
    /* By property; empty where it holds. The audit ends at the first incorrect size. */
    char counter_example[NQ_PROPERTIES][320];
};

/* Adds to an audit, which starts all zero, what holds for `least` to `most` inputs. */
bool nq_audit_sizes(nq_audit *audit, const nq_amo *amo, size_t least, size_t most,
                    nq_budget *budget, nq_error *error);

/* Fails if an encoding is a user's own and is not fit for use. Each is audited once. */
bool nq_audit_if_own(const nq_amo_table *table, const nq_amo *amo, nq_budget *budget,
                     nq_error *error);
