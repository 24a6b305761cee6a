/* Bimander (Nguyen and Mai 2015).
 *
 * The inputs form m groups: pairwise within a group, bitwise between groups. One group is the
 * pairwise encoding, and k groups the bitwise one. With b = ceil(log2 m): b variables, and kb
 * clauses besides the pairs. */
#include "logic/amo/amo.h"
#include "logic/amo/bits.h"

static void encode(nq_sink *sink, const nq_lit *inputs, size_t count, const nq_amo *amo)
{
    size_t groups = amo->parameter ? NQ_MIN(amo->parameter, count) : (count + 1) / 2;
    for (size_t group = 0, start = 0; group < groups; group++) {
        size_t end = nq_group_start(count, groups, group + 1);
        nq_sink_exclude_pairs(sink, inputs + start, end - start);
        start = end;
    }
    nq_amo_spell_group(sink, inputs, count, groups, amo->count_preserving);
}

const nq_amo_kind nq_amo_bimander = {
    .label = {"bimander", "pairwise within groups=k/2, bitwise between them (Nguyen and Mai 2015)"},
    .parameter = {"groups", 1, NQ_MAX_SIZE, 0},
    .encode = encode,
};
