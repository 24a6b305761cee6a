/* Bitwise, or binary (Frisch, Peugniez, Doggett and Nightingale 2005; Prestwich 2007).
 *
 * A true input spells its own number in b = ceil(log2 k) bits, and the bits can spell only one.
 * For k inputs: b variables, kb clauses. */
#include "logic/amo/amo.h"
#include "logic/amo/bits.h"

static void encode(nq_sink *sink, const nq_lit *inputs, size_t count, const nq_amo *amo)
{
    nq_amo_spell_group(sink, inputs, count, count, amo->count_preserving);
}

const nq_amo_kind nq_amo_bitwise = {
    .label = {"bitwise", "the true input spells its number in binary (Frisch et al. 2005)"},
    .encode = encode,
};
