#include "logic/cnf/propagate.h"

#include "logic/cnf/clauses.h"

bool nq_propagator_init(nq_propagator *propagator, int variables, nq_error *error)
{
    size_t literals = 2 * (size_t)variables + 1;
    nq_watches *watches = NQ_NEW(nq_watches, literals, error);
    nq_truth *values = NQ_NEW(nq_truth, literals, error);
    nq_lit *trail = NQ_NEW(nq_lit, variables, error);
    *propagator = (nq_propagator){.variables = variables, .error = error};
    if (!watches || !values || !trail) {
        free(watches);
        free(values);
        free(trail);
        return false;
    }
    propagator->watches = watches + variables;
    propagator->values = values + variables;
    propagator->trail = trail;
    return true;
}

void nq_propagator_release(nq_propagator *propagator)
{
    int variables = propagator->variables;
    if (propagator->watches) {
        for (nq_lit literal = -variables; literal <= variables; literal++)
            free(propagator->watches[literal].items);
        free(propagator->watches - variables);
        free(propagator->values - variables);
    }
    free(propagator->literals.items);
    free(propagator->trail);
    *propagator = (nq_propagator){0};
}

static bool watch(nq_propagator *propagator, nq_lit literal, nq_lit other, size_t clause)
{
    nq_watch entry = {other, (uint32_t)clause};
    return NQ_PUSH(&propagator->watches[literal], entry, propagator->error);
}

/* Returns false if the literal is false already. */
static bool assign(nq_propagator *propagator, nq_lit literal)
{
    int value = nq_propagator_value(propagator, literal);
    if (value == 0) {
        propagator->values[literal] = 1;
        propagator->values[-literal] = -1;
        propagator->trail[propagator->assigned++] = literal;
    }
    return value >= 0;
}

/* Tries to watch another literal in place of `falsified`, and makes entry->other the second
 * watched literal. */
static bool move_watch(nq_propagator *propagator, nq_lit falsified, nq_watch *entry)
{
    nq_lit *clause = propagator->literals.items + entry->clause;
    entry->other = clause[0] ^ clause[1] ^ falsified;
    if (nq_propagator_value(propagator, entry->other) > 0)
        return false;

    /* The search goes round from where the last one ended (Gent 2013). From the start each time, it
     * would take time quadratic in the length of a clause. */
    nq_lit *resumed = clause + clause[-1];
    nq_lit *candidate = resumed;
    while (*candidate && nq_propagator_value(propagator, *candidate) < 0)
        candidate++;
    if (!*candidate) {
        candidate = clause + 2;
        while (candidate < resumed && nq_propagator_value(propagator, *candidate) < 0)
            candidate++;
        if (candidate == resumed)
            return false;
    }

    clause[-1] = (int)(candidate - clause);
    clause[0] = entry->other;
    clause[1] = *candidate;
    *candidate = falsified;
    watch(propagator, clause[1], clause[0], entry->clause);
    return true;
}

static bool visit_watches(nq_propagator *propagator, nq_lit falsified)
{
    nq_watches *watches = &propagator->watches[falsified];
    bool consistent = true;
    size_t kept = 0;
    for (size_t i = 0; i < watches->count; i++) {
        nq_watch entry = watches->items[i];
        if (consistent && nq_propagator_value(propagator, entry.other) <= 0) {
            if (entry.clause && move_watch(propagator, falsified, &entry))
                continue;
            consistent = assign(propagator, entry.other);
        }
        watches->items[kept++] = entry;
    }
    watches->count = kept;
    return consistent;
}

static bool propagate(nq_propagator *propagator)
{
    bool consistent = true;
    while (consistent && propagator->propagated < propagator->assigned)
        consistent = visit_watches(propagator, -propagator->trail[propagator->propagated++]);
    return consistent;
}

bool nq_propagator_assume(nq_propagator *propagator, nq_lit literal)
{
    return !propagator->refuted && assign(propagator, literal) && propagate(propagator);
}

bool nq_propagator_implies(nq_propagator *propagator, const nq_lit *clause, size_t count)
{
    size_t assigned = propagator->assigned;
    bool consistent = !propagator->refuted;
    for (size_t i = 0; consistent && i < count; i++)
        consistent = assign(propagator, -clause[i]);
    consistent = consistent && propagate(propagator);
    nq_propagator_undo(propagator, assigned);
    return !consistent;
}

void nq_propagator_undo(nq_propagator *propagator, size_t assigned)
{
    while (propagator->assigned > assigned) {
        nq_lit literal = propagator->trail[--propagator->assigned];
        propagator->values[literal] = propagator->values[-literal] = 0;
    }
    propagator->propagated = assigned;
}

/* Stores what is left of the clause under the present assignment, without repeats. Assigning each
 * kept literal false for a moment finds both repeats and tautologies. */
static bool add_clause(nq_propagator *propagator, const nq_lit *clause, size_t count)
{
    nq_ints *literals = &propagator->literals;
    if (literals->count >= UINT32_MAX)
        return NQ_FAIL(propagator->error, NQ_ERROR_LIMIT,
                       "the clauses are past the limit of 2^32 literals");
    if (!NQ_RESERVE(literals, count + 2, propagator->error))
        return false;

    nq_lit *kept = literals->items + literals->count + 1;
    size_t length = 0;
    size_t assigned = propagator->assigned;
    bool satisfied = false;
    for (size_t i = 0; i < count && !satisfied; i++) {
        if (nq_propagator_value(propagator, clause[i]) == 0)
            kept[length++] = clause[i];
        satisfied = !assign(propagator, -clause[i]);
    }
    nq_propagator_undo(propagator, assigned);

    if (satisfied)
        return true;
    if (length < 2) {
        propagator->refuted = length == 0 || !nq_propagator_assume(propagator, kept[0]);
        return nq_ok(propagator->error);
    }
    size_t start = length > 2 ? literals->count + 1 : 0;
    kept[-1] = 2;
    kept[length] = 0;
    literals->count += length + 2;
    propagator->clauses++;
    return watch(propagator, kept[0], kept[1], start) && watch(propagator, kept[1], kept[0], start);
}

bool nq_propagator_add(nq_propagator *propagator, const nq_lit *batch, size_t size)
{
    size_t start = 0;
    for (size_t i = 0; i < size && !propagator->refuted; i++) {
        if (batch[i] != 0)
            continue;
        if (!add_clause(propagator, batch + start, i - start))
            return false;
        start = i + 1;
    }
    return true;
}

const nq_lit *nq_propagator_next_clause(const nq_propagator *propagator, const nq_lit *clause)
{
    const nq_ints *literals = &propagator->literals;
    size_t start = clause ? (size_t)(nq_next_clause(clause) - literals->items) : 0;
    return start < literals->count ? literals->items + start + 1 : NULL;
}
