#include "logic/amo/amo.h"

#include <assert.h>

void nq_amo_encode(nq_sink *sink, const nq_lit *inputs, size_t count, const nq_amo *amo)
{
    assert(amo->bound == 1 || amo->kind->scope != NQ_AMO_ONLY);
    if (count <= amo->bound || !nq_ok(sink->error))
        return;
    if (amo->bound > 0)
        amo->kind->encode(sink, inputs, count, amo);
    else
        for (size_t i = 0; i < count; i++)
            nq_sink_unit(sink, -inputs[i]);
    nq_sink_drop_scratch(sink);
}

void nq_cardinality_encode(nq_sink *sink, const nq_lit *inputs, size_t count, size_t bound,
                           const nq_amo *cardinality)
{
    nq_amo bounded = *cardinality;
    bounded.bound = bound;
    nq_amo_encode(sink, inputs, count, &bounded);
}

bool nq_amo_encode_alone(nq_sink *sink, size_t count, const nq_amo *amo)
{
    const nq_lit *inputs =
        nq_budget_afford(sink->budget, count * sizeof *inputs, "the encoding", sink->error)
            ? nq_sink_new_var_list(sink, count)
            : NULL;
    if (inputs)
        nq_amo_encode(sink, inputs, count, amo);
    return nq_sink_flush(sink);
}
