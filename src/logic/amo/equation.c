#include "logic/amo/equation.h"

#include "logic/amo/gates.h"

#include <limits.h>

enum {
    ALWAYS = INT_MAX, /* in the place of a literal */
    NEVER = -ALWAYS
};

typedef struct range {
    int64_t least, most;
} range;

typedef struct level {
    range sums;
    int64_t modulus;
    nq_lit *literals; /* by sum; at first NEVER or ALWAYS, for whether it has a node */
} level;

static range widened(range sums, int64_t weight)
{
    return (range){sums.least + NQ_MIN(weight, 0), sums.most + NQ_MAX(weight, 0)};
}

static range range_of(const nq_equation *equation)
{
    range all = {0, 0};
    for (size_t i = 0; i < equation->count; i++)
        all = widened(all, equation->terms[i].weight);
    return all;
}

/* Returns how many sums the levels span. With `room` for those, it sets the levels. */
static uint64_t lay_out(const nq_equation *equation, level *levels, nq_lit *room)
{
    range all = range_of(equation);
    range before = {0, 0};
    uint64_t used = 0;
    for (size_t i = 0; i <= equation->count; i++) {
        range sums = {NQ_MAX(before.least, equation->total - (all.most - before.most)),
                      NQ_MIN(before.most, equation->total - (all.least - before.least))};
        if (equation->modulus)
            sums = (range){0, equation->modulus - 1};
        if (room)
            levels[i] = (level){sums, equation->modulus, room + used};
        used += (uint64_t)NQ_MIN(NQ_MAX(sums.most - sums.least + 1, 0), NQ_MAX_VARIABLES);
        if (i < equation->count)
            before = widened(before, equation->terms[i].weight);
    }
    return used;
}

uint64_t nq_equation_nodes(const nq_equation *equation)
{
    return lay_out(equation, NULL, NULL);
}

static nq_lit node_at(const level *at, int64_t sum)
{
    if (at->modulus)
        sum = (sum + at->modulus) % at->modulus;
    return sum < at->sums.least || sum > at->sums.most ? NEVER : at->literals[sum - at->sums.least];
}

static nq_lit at_least(const level *at, int64_t sum)
{
    return sum < at->sums.least ? ALWAYS : node_at(at, sum);
}

/* Takes away the nodes from which a term of this weight leads to no node of the other level. */
static void prune(const level *at, const level *other, int64_t weight)
{
    for (int64_t sum = at->sums.least; sum <= at->sums.most; sum++)
        if (node_at(other, sum) == NEVER && node_at(other, sum + weight) == NEVER)
            at->literals[sum - at->sums.least] = NEVER;
}

static void keep_only(const level *at, int64_t kept)
{
    for (int64_t sum = at->sums.least; sum <= at->sums.most; sum++)
        if (sum != kept)
            at->literals[sum - at->sums.least] = NEVER;
}

static void add_clause(nq_sink *sink, nq_lit a, nq_lit b, nq_lit c)
{
    if (a != ALWAYS && b != ALWAYS && c != ALWAYS)
        nq_clause_of(sink, a == NEVER ? 0 : a, b == NEVER ? 0 : b, c == NEVER ? 0 : c, 0);
}

/* A sum is at least its lowest node, and to reach a sum with no node is to reach the next. */
static void name_bounds(nq_sink *sink, const level *at)
{
    nq_lit *lowest = at->literals;
    while (*lowest == NEVER)
        *lowest++ = ALWAYS;
    nq_lit above = NEVER;
    for (nq_lit *node = at->literals + (at->sums.most - at->sums.least); node > lowest; node--) {
        *node = *node == NEVER ? above : nq_sink_new_var(sink);
        if (*node != above)
            add_clause(sink, -above, *node, NEVER);
        above = *node;
    }
}

static void name_residues(nq_sink *sink, const level *at)
{
    for (int64_t sum = 0; sum < at->modulus; sum++)
        if (at->literals[sum] != NEVER)
            at->literals[sum] = nq_sink_new_var(sink);
}

/* The clauses that lead from each node to the other level. */
static void connect(nq_sink *sink, const level *from, const level *to, int64_t weight, nq_lit term)
{
    for (int64_t sum = from->sums.least; sum <= from->sums.most; sum++) {
        nq_lit node = node_at(from, sum);
        if (from->modulus) {
            add_clause(sink, -node, -term, node_at(to, sum + weight));
            add_clause(sink, -node, term, node_at(to, sum));
            add_clause(sink, -node, node_at(to, sum), node_at(to, sum + weight));
        } else if (node != node_at(from, sum + 1)) {
            add_clause(sink, -node, NEVER, at_least(to, sum + NQ_MIN(weight, 0)));
            add_clause(sink, -node, weight > 0 ? -term : term,
                       at_least(to, sum + NQ_MAX(weight, 0)));
        }
    }
}

static void encode_diagram(nq_sink *sink, const nq_equation *equation, const level *levels)
{
    size_t count = equation->count;
    const nq_term *terms = equation->terms;
    keep_only(&levels[0], 0);
    keep_only(&levels[count], equation->total);
    for (size_t i = 0; i < count; i++)
        prune(&levels[i + 1], &levels[i], -terms[i].weight);
    for (size_t i = count; i-- > 0;)
        prune(&levels[i], &levels[i + 1], terms[i].weight);
    if (node_at(&levels[0], 0) == NEVER) {
        nq_sink_end(sink);
        return;
    }
    for (size_t i = 0; i < count && nq_ok(sink->error); i++) {
        if (!equation->modulus)
            name_bounds(sink, &levels[i + 1]);
        else if (i + 1 < count)
            name_residues(sink, &levels[i + 1]);
        connect(sink, &levels[i], &levels[i + 1], terms[i].weight, terms[i].variable);
        connect(sink, &levels[i + 1], &levels[i], -terms[i].weight, terms[i].variable);
    }
}

static void state_natively(nq_sink *sink, const nq_equation *equation)
{
    nq_equation whole = {NQ_NEW(nq_term, equation->count + 64, sink->error), 0, equation->total, 0};
    if (!whole.terms)
        return;
    for (; whole.count < equation->count; whole.count++)
        whole.terms[whole.count] = equation->terms[whole.count];
    int64_t most = range_of(equation).most;
    for (int64_t bit = equation->modulus; bit > 0 && bit <= most; bit *= 2)
        whole.terms[whole.count++] = (nq_term){-bit, nq_sink_new_var(sink)};

    range all = range_of(&whole);
    sink->size.heaviest =
        NQ_MAX(sink->size.heaviest, (uint64_t)(all.most - all.least + llabs(whole.total)));
    sink->size.clauses++;
    sink->size.equalities++;
    sink->size.literals += whole.count;
    if (nq_sink_flush(sink) && !sink->only_counts)
        sink->consumer->equation(sink, &whole);
    free(whole.terms);
}

void nq_equation_encode(nq_sink *sink, const nq_equation *equation)
{
    if (sink->consumer->equation && equation->count > 0) {
        state_natively(sink, equation);
        return;
    }
    uint64_t sums = nq_equation_nodes(equation);
    level *levels = NQ_NEW(level, equation->count + 1, sink->error);
    nq_lit *room = NQ_NEW(nq_lit, sums, sink->error);
    if (levels && room) {
        for (uint64_t i = 0; i < sums; i++)
            room[i] = ALWAYS;
        lay_out(equation, levels, room);
        encode_diagram(sink, equation, levels);
    }
    free(levels);
    free(room);
}
