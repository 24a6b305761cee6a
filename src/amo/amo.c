#include "amo/amo.h"

void nq_amo_encode(nq_sink *sink, const nq_lit *inputs, size_t count, const nq_amo *amo)
{
    if (count < 2 || !nq_ok(sink->error))
        return;
    amo->kind->encode(sink, inputs, count, amo);
    nq_sink_drop_scratch(sink);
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
