/* Bimander (Nguyen and Mai 2015), and bitwise, or binary (Frisch, Peugniez, Doggett and Nightingale
 * 2005; Prestwich 2007).
 *
 * The inputs form m groups, with pairwise clauses within each. A true input spells the number of
 * its group in b = ceil(log2 m) bits, which can spell only one. For k inputs: b variables, and kb
 * clauses besides the pairs. One group is the pairwise encoding, and k groups the bitwise one. */
#include "base/number.h"
#include "logic/amo/amo.h"

/* The groups are runs of nearly equal length. */
static size_t group_start(size_t count, size_t groups, size_t group)
{
    return groups == count ? group : (group * count + groups - 1) / groups;
}

static void spell_group(nq_sink *sink, const nq_lit *inputs, size_t count, size_t groups,
                        bool count_preserving)
{
    int bits = nq_ceil_log2(groups);
    nq_lit first_bit = nq_sink_new_vars(sink, (size_t)bits);

    for (size_t group = 0, i = 0; group < groups; group++)
        for (size_t end = group_start(count, groups, group + 1); i < end; i++)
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

static void encode_bitwise(nq_sink *sink, const nq_lit *inputs, size_t count, const nq_amo *amo)
{
    spell_group(sink, inputs, count, count, amo->count_preserving);
}

static void encode_bimander(nq_sink *sink, const nq_lit *inputs, size_t count, const nq_amo *amo)
{
    size_t groups = amo->parameter ? NQ_MIN(amo->parameter, count) : (count + 1) / 2;
    for (size_t group = 0, start = 0; group < groups; group++) {
        size_t end = group_start(count, groups, group + 1);
        nq_sink_exclude_pairs(sink, inputs + start, end - start);
        start = end;
    }
    spell_group(sink, inputs, count, groups, amo->count_preserving);
}

const nq_amo_kind nq_amo_bitwise = {
    .label = {"bitwise", "the true input spells its number in binary (Frisch et al. 2005)"},
    .encode = encode_bitwise,
};

const nq_amo_kind nq_amo_bimander = {
    .label = {"bimander", "pairwise within groups=k/2, bitwise between them (Nguyen and Mai 2015)"},
    .parameter = {"groups", .least = 1, .most = NQ_MAX_SIZE, .fallback = 0},
    .encode = encode_bimander,
};
