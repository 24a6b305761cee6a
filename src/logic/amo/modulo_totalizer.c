/* Modulo totalizer (Ogawa et al. 2013), cut off at the bound (Morgado et al. 2015).
 *
 * Each node of a binary tree counts the true inputs below it as a remainder and a quotient, which
 * a carry feeds. Both are unary. Once the bound reaches the modulus, propagation is incomplete.
 * For k inputs, a bound of one and modulus 2: 3k - 3 variables, 5k - 5 clauses. */
#include "logic/amo/gates.h"

#include <assert.h>

typedef struct tally {
    nq_unary remainder;
    nq_lit carry;      /* 0 where there are fewer inputs than the modulus */
    nq_unary quotient; /* and this has no digits */
} tally;

static void add_remainders(nq_sink *sink, nq_unary left, nq_unary right, tally sum, size_t modulus)
{
    for (size_t i = 0; i <= left.digits; i++) {
        for (size_t j = i == 0; j <= right.digits; j++) {
            nq_lit a = -nq_at_least(left, i);
            nq_lit b = -nq_at_least(right, j);
            nq_clause_of(sink, a, b, nq_at_least(sum.remainder, i + j), sum.carry);
            if (i + j > modulus)
                nq_clause_of(sink, a, b, nq_at_least(sum.remainder, i + j - modulus), 0);
        }
    }
}

/* A carry may be true without need, so a quotient past the node's digits must be ruled out. */
static void add_quotients(nq_sink *sink, nq_unary left, nq_unary right, tally sum, size_t limit)
{
    size_t most = NQ_MIN(sum.quotient.digits + 1, limit);
    for (size_t total = 1; total <= most && nq_ok(sink->error); total++) {
        nq_lit reached = nq_at_least(sum.quotient, total);
        nq_if_sum_reaches(sink, left, right, total - 1, -sum.carry, reached);
        nq_if_sum_reaches(sink, left, right, total, reached, 0);
    }
}

/* What only a count past the bound could make true is false already, because the root's is. */
static void define_sum(nq_sink *sink, tally left, tally right, tally sum, const nq_amo *amo)
{
    size_t modulus = amo->parameter;
    for (size_t value = 1; value <= NQ_MIN(sum.remainder.digits, amo->bound); value++)
        nq_if_sum_is_below(sink, left.remainder, right.remainder, value,
                           -nq_at_least(sum.remainder, value), 0);
    if (!sum.carry || amo->bound < modulus)
        return;

    for (size_t value = 0; value <= sum.remainder.digits; value++)
        nq_if_sum_is_below(sink, left.remainder, right.remainder, modulus + value, -sum.carry,
                           -nq_at_least(sum.remainder, value));
    for (size_t value = 1; value <= NQ_MIN(sum.quotient.digits, amo->bound / modulus); value++) {
        nq_lit reached = nq_at_least(sum.quotient, value);
        nq_if_sum_is_below(sink, left.quotient, right.quotient, value, -reached, sum.carry);
        nq_if_sum_is_below(sink, left.quotient, right.quotient, value - 1, -reached, 0);
    }
}

static tally count_inputs(nq_sink *sink, const nq_lit *inputs, size_t count, const nq_amo *amo)
{
    if (count == 1)
        return (tally){.remainder = {inputs[0], 1}};

    tally left = count_inputs(sink, inputs, count / 2, amo);
    tally right = count_inputs(sink, inputs + count / 2, count - count / 2, amo);
    size_t modulus = amo->parameter;
    assert(modulus >= 2);
    tally sum = {.remainder = nq_unary_new(sink, NQ_MIN(count, modulus - 1))};
    if (count >= modulus) {
        size_t limit = amo->bound / modulus + 1;
        sum.carry = nq_sink_new_var(sink);
        sum.quotient = nq_unary_new(sink, NQ_MIN(count / modulus, limit));
        add_quotients(sink, left.quotient, right.quotient, sum, limit);
    }
    add_remainders(sink, left.remainder, right.remainder, sum, modulus);
    if (amo->count_preserving)
        define_sum(sink, left, right, sum, amo);
    return sum;
}

static void encode(nq_sink *sink, const nq_lit *inputs, size_t count, const nq_amo *amo)
{
    tally root = count_inputs(sink, inputs, count, amo);
    size_t quotient = amo->bound / amo->parameter;
    if (root.quotient.digits > quotient)
        nq_sink_unit(sink, -nq_at_least(root.quotient, quotient + 1));
    for (size_t value = amo->bound % amo->parameter + 1; value <= root.remainder.digits; value++)
        nq_clause_of(sink, -nq_at_least(root.quotient, quotient),
                     -nq_at_least(root.remainder, value), 0, 0);
}

const nq_amo_kind nq_amo_modulo_totalizer = {
    .label = {"modulo-totalizer", "a tree of counters with modulus=2 (Ogawa et al. 2013)"},
    .parameter = {"modulus", .least = 2, .most = 64, .fallback = 2},
    .scope = NQ_ANY_BOUND,
    .encode = encode,
};
