/* The default: pairwise on short lines, where it propagates in one step and needs no variables,
 * and product on long ones, where pairwise would be quadratic. */
#include "logic/amo/amo.h"

bool nq_amo_is_pairwise(const nq_amo *amo, size_t count)
{
    return amo->kind == &nq_amo_pairwise || (amo->kind == &nq_amo_auto && count <= amo->parameter);
}

static void encode(nq_sink *sink, const nq_lit *inputs, size_t count, const nq_amo *amo)
{
    const nq_amo_kind *kind = nq_amo_is_pairwise(amo, count) ? &nq_amo_pairwise : &nq_amo_product;
    nq_amo chosen = nq_amo_default(kind, amo->count_preserving);
    kind->encode(sink, inputs, count, &chosen);
}

const nq_amo_kind nq_amo_auto = {
    .label = {"auto", "pairwise up to short=24 inputs, product above"},
    .parameter = {"short", .least = 1, .most = NQ_MAX_SIZE, .fallback = 24},
    .encode = encode,
};
