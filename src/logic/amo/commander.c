/* Commander (Klieber and Kwon 2007).
 *
 * Each small group is pairwise and has a commander, true exactly when a member is. The commanders
 * are then grouped in the same way, until one group is left. For k inputs in groups of three:
 * about k/2 variables and 3.5k clauses. */
#include "logic/amo/amo.h"

static nq_lit command(nq_sink *sink, const nq_lit *group, size_t size)
{
    if (size == 1)
        return group[0];

    nq_lit commander = nq_sink_new_var(sink);
    nq_sink_exclude_pairs(sink, group, size);
    for (size_t i = 0; i < size; i++)
        nq_sink_binary(sink, -group[i], commander);
    nq_sink_implies_any(sink, commander, group, size);
    return commander;
}

static void encode(nq_sink *sink, const nq_lit *inputs, size_t count, const nq_amo *amo)
{
    size_t group = amo->parameter;
    nq_lit *commanders = nq_sink_scratch(sink, count / group + 1);
    if (!commanders)
        return;

    while (count > group) {
        size_t groups = 0;
        for (size_t start = 0; start < count; start += group)
            commanders[groups++] = command(sink, inputs + start, NQ_MIN(group, count - start));
        inputs = commanders;
        count = groups;
    }
    nq_sink_exclude_pairs(sink, inputs, count);
}

const nq_amo_kind nq_amo_commander = {
    .label = {"commander", "a tree of commanders, each over group=3 (Klieber and Kwon 2007)"},
    .parameter = {"group", .least = 2, .most = NQ_MAX_SIZE, .fallback = 3},
    .encode = encode,
};
