/* Sequential counter (Sinz 2005).
 *
 * Walking along the inputs, a variable records whether a true one has been passed; once it has,
 * no other may be true. For k inputs: k - 1 variables, 3k - 4 clauses. */
#include "amo/amo.h"

static void encode(nq_sink *sink, const nq_lit *inputs, size_t count, const nq_amo *amo)
{
    nq_lit passed = nq_sink_new_vars(sink, count - 1);
    nq_sink_binary(sink, -inputs[0], passed);
    if (amo->count_preserving)
        nq_sink_binary(sink, -passed, inputs[0]);

    for (size_t i = 1; i + 1 < count; i++) {
        nq_lit before = passed++;
        nq_sink_binary(sink, -inputs[i], passed);
        nq_sink_binary(sink, -before, passed);
        nq_sink_binary(sink, -before, -inputs[i]);
        if (amo->count_preserving)
            nq_sink_ternary(sink, -passed, before, inputs[i]);
    }
    nq_sink_binary(sink, -passed, -inputs[count - 1]);
}

const nq_amo_kind nq_amo_sequential = {
    .label = {"sequential", "a running flag along the inputs (Sinz 2005)"},
    .encode = encode,
};
