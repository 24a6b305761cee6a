/* Cardinality network (Asin, Nieuwenhuis, Oliveras and Rodriguez-Carbonell 2009).
 *
 * A sorting network that keeps only the outputs that matter: here two. Each pair of inputs is
 * sorted and merged into the best two so far. For even k: 4k - 6 variables, 6k - 8 clauses. */
#include "amo/comparator.h"

static void encode(nq_sink *sink, const nq_lit *inputs, size_t count, const nq_amo *amo)
{
    nq_lit first = inputs[0];
    nq_lit second = inputs[1];
    nq_comparator_gate(sink, &first, &second, amo);

    for (size_t i = 2; i < count; i += 2) {
        nq_lit high = inputs[i];
        if (i + 1 < count) {
            nq_lit low = inputs[i + 1];
            nq_comparator_gate(sink, &high, &low, amo);
            nq_comparator_gate(sink, &second, &low, amo);
        }
        nq_comparator_gate(sink, &first, &high, amo);
        nq_comparator_gate(sink, &second, &high, amo);
    }
    nq_sink_unit(sink, -second);
}

const nq_amo_kind nq_amo_cardinality_network = {
    .label = {"cardinality-network", "a sorting network cut to two outputs (Asin et al. 2009)"},
    .encode = encode,
};
