/* Sequential counter (Sinz 2005).
 *
 * Walking along the inputs, a unary number records how many true ones have been passed; once it
 * has reached the bound, no other may be true. For k inputs and a bound of one: k - 1 variables,
 * 3k - 4 clauses. */
#include "logic/amo/gates.h"

static void encode(nq_sink *sink, const nq_lit *inputs, size_t count, const nq_amo *amo)
{
    nq_unary before = {0};
    for (size_t i = 0; i < count && nq_ok(sink->error); i++) {
        /* Nothing follows the last input, so it needs no count. */
        nq_unary after = nq_unary_new(sink, i + 1 < count ? NQ_MIN(i + 1, amo->bound) : 0);
        for (size_t value = 1; value <= after.digits; value++) {
            nq_lit reached = nq_at_least(after, value);
            nq_clause_of(sink, -nq_at_least(before, value - 1), -inputs[i], reached, 0);
            if (value <= before.digits)
                nq_sink_binary(sink, -nq_at_least(before, value), reached);
        }
        if (before.digits == amo->bound)
            nq_sink_binary(sink, -nq_at_least(before, amo->bound), -inputs[i]);

        for (size_t value = 1; amo->count_preserving && value <= after.digits; value++) {
            nq_lit reached = nq_at_least(after, value);
            nq_clause_of(sink, -reached, nq_at_least(before, value), inputs[i], 0);
            if (value > 1)
                nq_sink_binary(sink, -reached, nq_at_least(before, value - 1));
        }
        before = after;
    }
}

const nq_amo_kind nq_amo_sequential = {
    .label = {"sequential", "a running count along the inputs (Sinz 2005)"},
    .scope = NQ_ANY_BOUND,
    .encode = encode,
};
