#include "logic/amo/bits.h"

#include "base/number.h"

void nq_amo_spell_group(nq_sink *sink, const nq_lit *inputs, size_t count, size_t groups,
                        bool count_preserving)
{
    int bits = nq_ceil_log2(groups);
    nq_lit first_bit = nq_sink_new_vars(sink, (size_t)bits);

    for (size_t group = 0, i = 0; group < groups; group++)
        for (size_t end = nq_group_start(count, groups, group + 1); i < end; i++)
            for (int bit = 0; bit < bits; bit++)
                nq_sink_binary(sink, -inputs[i],
                               group >> bit & 1 ? first_bit + bit : -(first_bit + bit));

    /* With no true input, the bits spell 0. */
    for (int bit = 0; count_preserving && bit < bits; bit++) {
        nq_sink_literal(sink, -(first_bit + bit));
        for (size_t i = 0; i < count; i++)
            if (i * groups / count >> bit & 1)
                nq_sink_literal(sink, inputs[i]);
        nq_sink_end(sink);
    }
}
