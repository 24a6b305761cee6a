/* The parts that several counting encodings are built from. */
#pragma once

#include "logic/amo/amo.h"

/* The clause of those of the literals that are not 0. */
static inline void nq_clause_of(nq_sink *sink, nq_lit a, nq_lit b, nq_lit c, nq_lit d)
{
    size_t count = (size_t)(a != 0) + (b != 0) + (c != 0) + (d != 0);
    nq_lit *next = nq_sink_claim(sink, count + 1);
    const nq_lit literals[] = {a, b, c, d};
#pragma GCC unroll 4
    for (size_t i = 0; i < NQ_LENGTH(literals); i++) {
        *next = literals[i];
        next += literals[i] != 0;
    }
    *next = 0;
    sink->size.literals += count;
    sink->size.clauses++;
}

/* A number in unary: consecutive variables for "at least 1" up to "at least `digits`". */
typedef struct nq_unary {
    nq_lit first;
    size_t digits;
} nq_unary;

static inline nq_unary nq_unary_new(nq_sink *sink, size_t digits)
{
    return (nq_unary){nq_sink_new_vars(sink, digits), digits};
}

/* 0 where a clause needs no literal: "at least 0" as a premise, which always holds, and a value
 * past the digits as a conclusion, which never does. */
static inline nq_lit nq_at_least(nq_unary number, size_t value)
{
    return value == 0 || value > number.digits ? 0 : number.first + (nq_lit)value - 1;
}

/* If left + right is at least `total`, then a or b. */
static inline void nq_if_sum_reaches(nq_sink *sink, nq_unary left, nq_unary right, size_t total,
                                     nq_lit a, nq_lit b)
{
    for (size_t i = total > right.digits ? total - right.digits : 1; i < total && i <= left.digits;
         i++)
        nq_clause_of(sink, -nq_at_least(left, i), -nq_at_least(right, total - i), a, b);
    if (total <= left.digits)
        nq_clause_of(sink, -nq_at_least(left, total), 0, a, b);
    if (total > 0 && total <= right.digits)
        nq_clause_of(sink, -nq_at_least(right, total), 0, a, b);
}

/* If left + right is below `total`, then a or b. */
static inline void nq_if_sum_is_below(nq_sink *sink, nq_unary left, nq_unary right, size_t total,
                                      nq_lit a, nq_lit b)
{
    if (total == 0)
        return;
    size_t most = NQ_MIN(total - 1, left.digits + right.digits);
    for (size_t i = most > right.digits ? most - right.digits : 0; i <= NQ_MIN(most, left.digits);
         i++)
        nq_clause_of(sink, a, b, nq_at_least(left, i + 1), nq_at_least(right, most - i + 1));
}

/* Replaces *high by "either" and *low by "both". An upper bound needs only the three clauses that
 * carry truth from the inputs to the outputs. */
static inline void nq_comparator_gate(nq_sink *sink, nq_lit *high, nq_lit *low, const nq_amo *amo)
{
    nq_lit a = *high;
    nq_lit b = *low;
    nq_lit either = *high = nq_sink_new_vars(sink, 2);
    nq_lit both = *low = either + 1;

    nq_sink_binary(sink, -a, either);
    nq_sink_binary(sink, -b, either);
    nq_sink_ternary(sink, -a, -b, both);
    if (amo->count_preserving) {
        nq_sink_ternary(sink, -either, a, b);
        nq_sink_binary(sink, -both, a);
        nq_sink_binary(sink, -both, b);
    }
}
