/* Modulo totalizer (Ogawa et al. 2013), cut off at the bound (Morgado et al. 2015).
 *
 * Each node of a binary tree counts the true inputs below it as a remainder, in unary, and a
 * quotient, which a carry feeds. A bound of one needs only "the quotient is not zero".
 * For k inputs and modulus 2: 3k - 3 variables, 5k - 5 clauses. */
#include "amo/amo.h"

typedef struct tally {
    int digits; /* "the remainder is at least i" is variable first + i - 1 */
    nq_lit first;
    nq_lit quotient; /* 0 where there are fewer inputs than the modulus */
} tally;

static nq_lit at_least(tally node, int remainder)
{
    return remainder == 0 ? 0 : node.first + remainder - 1;
}

/* (a and b) implies (c or d), where 0 stands for a part that is absent. */
static void imply(nq_sink *sink, nq_lit a, nq_lit b, nq_lit c, nq_lit d)
{
    const nq_lit clause[] = {-a, -b, c, d};
    for (size_t i = 0; i < NQ_LENGTH(clause); i++)
        if (clause[i])
            nq_sink_literal(sink, clause[i]);
    nq_sink_end(sink);
}

static void add_remainders(nq_sink *sink, tally left, tally right, tally sum, nq_lit carry,
                           int modulus)
{
    for (int i = 0; i <= left.digits; i++) {
        for (int j = i == 0; j <= right.digits; j++) {
            nq_lit a = at_least(left, i);
            nq_lit b = at_least(right, j);
            if (i + j < modulus)
                imply(sink, a, b, at_least(sum, i + j), carry);
            else
                imply(sink, a, b, carry, 0);
            if (i + j > modulus)
                imply(sink, a, b, at_least(sum, i + j - modulus), 0);
        }
    }
}

static tally count_inputs(nq_sink *sink, const nq_lit *inputs, size_t count, const nq_amo *amo)
{
    if (count == 1)
        return (tally){1, inputs[0], 0};

    tally left = count_inputs(sink, inputs, count / 2, amo);
    tally right = count_inputs(sink, inputs + count / 2, count - count / 2, amo);
    size_t digits = NQ_MIN(count, amo->parameter - 1);
    tally sum = {(int)digits, nq_sink_new_vars(sink, digits), 0};

    nq_lit carry = 0;
    if (count >= amo->parameter) {
        carry = nq_sink_new_var(sink);
        sum.quotient = nq_sink_new_var(sink);
        const nq_lit causes[] = {carry, left.quotient, right.quotient};
        for (size_t i = 0; i < NQ_LENGTH(causes); i++)
            if (causes[i])
                nq_sink_binary(sink, -causes[i], sum.quotient);
    }
    add_remainders(sink, left, right, sum, carry, (int)amo->parameter);

    /* Carries, quotients and higher digits are all false already, because the root's are. */
    if (amo->count_preserving)
        nq_sink_ternary(sink, -sum.first, left.first, right.first);
    return sum;
}

static void encode(nq_sink *sink, const nq_lit *inputs, size_t count, const nq_amo *amo)
{
    tally root = count_inputs(sink, inputs, count, amo);
    if (root.quotient)
        nq_sink_unit(sink, -root.quotient);
    for (int remainder = 2; remainder <= root.digits; remainder++)
        nq_sink_unit(sink, -at_least(root, remainder));
}

const nq_amo_kind nq_amo_modulo_totalizer = {
    {"modulo-totalizer", "a tree of counters with modulus=2 (Ogawa et al. 2013)"},
    {"modulus", 2, 64, 2},
    encode,
};
