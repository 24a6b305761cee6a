/* Totalizer (Bailleux and Boufkhad 2003).
 *
 * Each node of a binary tree counts the true inputs below it in unary. Counting stops at two,
 * which the root may not reach. For k inputs: 2k - 2 variables, 4k - 4 clauses. */
#include "amo/amo.h"

typedef struct tally {
    nq_lit one, two; /* "at least one", "at least two"; 0 for never */
} tally;

static tally count_inputs(nq_sink *sink, const nq_lit *inputs, size_t count, const nq_amo *amo)
{
    if (count == 1)
        return (tally){inputs[0], 0};

    tally left = count_inputs(sink, inputs, count / 2, amo);
    tally right = count_inputs(sink, inputs + count / 2, count - count / 2, amo);
    nq_lit first = nq_sink_new_vars(sink, 2);
    tally sum = {first, first + 1};

    nq_sink_binary(sink, -left.one, sum.one);
    nq_sink_binary(sink, -right.one, sum.one);
    nq_sink_ternary(sink, -left.one, -right.one, sum.two);
    if (left.two)
        nq_sink_binary(sink, -left.two, sum.two);
    if (right.two)
        nq_sink_binary(sink, -right.two, sum.two);

    /* Every `two` is false already, because the root's is. */
    if (amo->count_preserving)
        nq_sink_ternary(sink, -sum.one, left.one, right.one);
    return sum;
}

static void encode(nq_sink *sink, const nq_lit *inputs, size_t count, const nq_amo *amo)
{
    nq_sink_unit(sink, -count_inputs(sink, inputs, count, amo).two);
}

const nq_amo_kind nq_amo_totalizer = {
    .label = {"totalizer", "a tree of unary counters (Bailleux and Boufkhad 2003)"},
    .encode = encode,
};
