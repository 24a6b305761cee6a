/* Ladder (Gent and Nightingale 2004).
 *
 * The rungs are true up to some height and false above it, and an input is true exactly when its
 * rung is the highest true one. The paper encodes "exactly one" with the first rung always true;
 * leaving that rung free allows none. For k inputs: k variables, 4k - 2 clauses. */
#include "logic/amo/amo.h"

static void encode(nq_sink *sink, const nq_lit *inputs, size_t count, const nq_amo *amo)
{
    (void)amo; /* The inputs determine the rungs as it is. */
    nq_lit rung = nq_sink_new_vars(sink, count);
    for (size_t i = 0; i + 1 < count; i++, rung++) {
        nq_lit above = rung + 1;
        nq_sink_binary(sink, -above, rung);
        nq_sink_binary(sink, -inputs[i], rung);
        nq_sink_binary(sink, -inputs[i], -above);
        nq_sink_ternary(sink, -rung, above, inputs[i]);
    }
    nq_sink_binary(sink, -inputs[count - 1], rung);
    nq_sink_binary(sink, -rung, inputs[count - 1]);
}

const nq_amo_kind nq_amo_ladder = {
    .label = {"ladder", "the true input is the top of a ladder (Gent and Nightingale 2004)"},
    .encode = encode,
};
