/* Pairwise, or binomial (folklore).
 *
 * One clause forbids each pair. For k inputs: no variables, k(k - 1)/2 clauses. */
#include "logic/amo/amo.h"

static void encode(nq_sink *sink, const nq_lit *inputs, size_t count, const nq_amo *amo)
{
    (void)amo;
    nq_sink_exclude_pairs(sink, inputs, count);
}

const nq_amo_kind nq_amo_pairwise = {
    .label = {"pairwise", "one clause for each pair of inputs"},
    .encode = encode,
};
