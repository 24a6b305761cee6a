/* Nested (folklore, often named after Heule).
 *
 * A few inputs and a new variable, "none of these", are pairwise. Its negation then stands in for
 * them among the rest. For k inputs in groups of three: about k/2 variables, 3k - 6 clauses. */
#include "logic/amo/amo.h"

#include <string.h>

static void encode(nq_sink *sink, const nq_lit *inputs, size_t count, const nq_amo *amo)
{
    size_t size = NQ_MIN(amo->parameter, count);
    nq_lit *group = nq_sink_scratch(sink, size + 1);
    if (!group)
        return;

    group[0] = inputs[0];
    size_t used = 1;
    for (; count - used > size; used += size - 1) {
        memcpy(group + 1, inputs + used, (size - 1) * sizeof *group);
        group[size] = nq_sink_new_var(sink);
        nq_sink_exclude_pairs(sink, group, size + 1);
        if (amo->count_preserving)
            nq_sink_clause(sink, group, size + 1);
        group[0] = -group[size];
    }
    memcpy(group + 1, inputs + used, (count - used) * sizeof *group);
    nq_sink_exclude_pairs(sink, group, 1 + count - used);
}

const nq_amo_kind nq_amo_nested = {
    .label = {"nested", "a chain of pairwise constraints on group=3 and a link (Heule)"},
    .parameter = {"group", .least = 2, .most = NQ_MAX_SIZE, .fallback = 3},
    .encode = encode,
};
