/* The gate that sorting and cardinality networks are built from. */
#pragma once

#include "amo/amo.h"

/* Replaces *high by "either" and *low by "both". An upper bound needs only the three clauses that
 * carry truth from the inputs to the outputs. */
static inline void nq_comparator_gate(nq_sink *sink, nq_lit *high, nq_lit *low, const nq_amo *amo)
{
    nq_lit a = *high;
    nq_lit b = *low;
    nq_lit either = *high = nq_sink_new_vars(sink, 2);
    nq_lit both = *low = either + 1;

    nq_sink_binary(sink, -a, either);
    nq_sink_binary(sink, -b, either);
    nq_sink_ternary(sink, -a, -b, both);
    if (amo->count_preserving) {
        nq_sink_ternary(sink, -either, a, b);
        nq_sink_binary(sink, -both, a);
        nq_sink_binary(sink, -both, b);
    }
}
