/* Totalizer (Bailleux and Boufkhad 2003).
 *
 * Each node of a binary tree counts the true inputs below it in unary. Counting stops at one more
 * than the bound, which the root may not reach. For k inputs and a bound of one: 2k - 2 variables,
 * 4k - 4 clauses. */
#include "logic/amo/gates.h"

static nq_unary count_inputs(nq_sink *sink, const nq_lit *inputs, size_t count, const nq_amo *amo)
{
    if (count == 1)
        return (nq_unary){inputs[0], 1};

    nq_unary left = count_inputs(sink, inputs, count / 2, amo);
    nq_unary right = count_inputs(sink, inputs + count / 2, count - count / 2, amo);
    nq_unary sum = nq_unary_new(sink, NQ_MIN(count, amo->bound + 1));
    for (size_t total = 1; total <= sum.digits && nq_ok(sink->error); total++)
        nq_if_sum_reaches(sink, left, right, total, nq_at_least(sum, total), 0);

    /* A digit past the bound is false already, because the root's is. */
    size_t defined = amo->count_preserving ? NQ_MIN(sum.digits, amo->bound) : 0;
    for (size_t total = 1; total <= defined && nq_ok(sink->error); total++)
        nq_if_sum_is_below(sink, left, right, total, -nq_at_least(sum, total), 0);
    return sum;
}

static void encode(nq_sink *sink, const nq_lit *inputs, size_t count, const nq_amo *amo)
{
    nq_sink_unit(sink, -nq_at_least(count_inputs(sink, inputs, count, amo), amo->bound + 1));
}

const nq_amo_kind nq_amo_totalizer = {
    .label = {"totalizer", "a tree of unary counters (Bailleux and Boufkhad 2003)"},
    .scope = NQ_ANY_BOUND,
    .encode = encode,
};
