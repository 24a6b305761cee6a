/* Adder network (Warners 1998).
 *
 * Each node of a binary tree adds up the true inputs below it in binary, and the root's number is
 * compared with the bound. Its size is linear whatever the bound, but propagation is incomplete.
 * Every gate is defined both ways, so it always preserves counts. */
#include "logic/amo/gates.h"

typedef struct binary {
    nq_lit bit[32]; /* from the lowest; 0 past the highest */
} binary;

/* A variable that is true if an odd number of the terms are. */
static nq_lit parity_gate(nq_sink *sink, const nq_lit *terms, unsigned count)
{
    nq_lit odd = nq_sink_new_var(sink);
    for (unsigned values = 0; values < 1U << count; values++) {
        for (unsigned i = 0; i < count; i++)
            nq_sink_literal(sink, values >> i & 1 ? -terms[i] : terms[i]);
        nq_sink_unit(sink, __builtin_parity(values) ? odd : -odd);
    }
    return odd;
}

/* A variable that is true if two of the terms are. The third term may be 0. */
static nq_lit carry_gate(nq_sink *sink, const nq_lit terms[3])
{
    nq_lit carry = nq_sink_new_var(sink);
    for (int i = 0; i < 3; i++) {
        nq_lit a = terms[i];
        nq_lit b = terms[(i + 1) % 3];
        if (a && b)
            nq_sink_ternary(sink, -a, -b, carry);
        if (terms[2] || !a || !b)
            nq_clause_of(sink, a, b, -carry, 0);
    }
    return carry;
}

static binary count_inputs(nq_sink *sink, const nq_lit *inputs, size_t count)
{
    if (count == 1)
        return (binary){{inputs[0]}};

    binary left = count_inputs(sink, inputs, count / 2);
    binary right = count_inputs(sink, inputs + count / 2, count - count / 2);
    binary sum = {{0}};
    nq_lit carry = 0;
    for (unsigned place = 0; count >> place; place++) {
        const nq_lit column[] = {left.bit[place], right.bit[place], carry};
        nq_lit terms[3] = {0};
        unsigned present = 0;
        for (size_t i = 0; i < NQ_LENGTH(column); i++)
            if (column[i])
                terms[present++] = column[i];
        sum.bit[place] = present == 1 ? terms[0] : parity_gate(sink, terms, present);
        carry = present > 1 && count >> (place + 1) ? carry_gate(sink, terms) : 0;
    }
    return sum;
}

/* The sum is too large if it has a 1 where the bound has a 0, and all the bound's higher 1s. */
static void encode(nq_sink *sink, const nq_lit *inputs, size_t count, const nq_amo *amo)
{
    binary sum = count_inputs(sink, inputs, count);
    for (unsigned place = 0; count >> place; place++) {
        if (amo->bound >> place & 1)
            continue;
        for (unsigned higher = place + 1; amo->bound >> higher; higher++)
            if (amo->bound >> higher & 1)
                nq_sink_literal(sink, -sum.bit[higher]);
        nq_sink_unit(sink, -sum.bit[place]);
    }
}

const nq_amo_kind nq_amo_adder = {
    .label = {"adder", "a tree of binary adders (Warners 1998)"},
    .scope = NQ_CARDINALITY_ONLY,
    .encode = encode,
};
