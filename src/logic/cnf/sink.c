#include "logic/cnf/sink.h"

#include <string.h>

enum {
    BATCH_SIZE = 4096
};

void nq_record(nq_ints *recording, const nq_lit *batch, size_t size, nq_error *error)
{
    if (NQ_RESERVE(recording, size, error)) {
        memcpy(recording->items + recording->count, batch, size * sizeof *batch);
        recording->count += size;
    }
}

static void record(nq_sink *sink, const nq_lit *batch, size_t size)
{
    const nq_ints *recording = sink->user;
    if (nq_budget_afford(sink->budget, 2 * (recording->count + size) * sizeof *batch, "the formula",
                         sink->error))
        nq_record(sink->user, batch, size, sink->error);
}

const nq_consumer nq_counter = {0};
const nq_consumer nq_recorder = {.clauses = record};

bool nq_sink_init(nq_sink *sink, const nq_consumer *consumer, void *user, nq_budget *budget,
                  nq_error *error)
{
    *sink = (nq_sink){.consumer = consumer, .user = user, .budget = budget, .error = error};
    sink->only_counts = consumer == &nq_counter;
    sink->batch = sink->next = NQ_NEW(nq_lit, BATCH_SIZE, error);
    if (!sink->batch)
        return false;
    sink->end = sink->batch + BATCH_SIZE;
    return true;
}

void nq_sink_release(nq_sink *sink)
{
    nq_sink_drop_scratch(sink);
    free(sink->scratch.items);
    free(sink->batch);
    *sink = (nq_sink){0};
}

bool nq_sink_flush(nq_sink *sink)
{
    nq_lit *unfinished = sink->next;
    while (unfinished > sink->batch && unfinished[-1] != 0)
        unfinished--;
    if (unfinished > sink->batch && nq_ok(sink->error) &&
        nq_budget_check(sink->budget, sink->error) && !sink->only_counts)
        sink->consumer->clauses(sink, sink->batch, (size_t)(unfinished - sink->batch));

    if (sink->expected_clauses > 0)
        nq_budget_report(sink->budget, "encoding", sink->size.clauses, sink->expected_clauses);

    size_t kept = nq_ok(sink->error) ? (size_t)(sink->next - unfinished) : 0;
    memmove(sink->batch, unfinished, kept * sizeof(nq_lit));
    sink->next = sink->batch + kept;
    return nq_ok(sink->error);
}

void nq_sink_make_room(nq_sink *sink)
{
    nq_sink_flush(sink);
    if (sink->end - sink->next >= NQ_SINK_ROOM)
        return;

    /* One clause fills the whole batch. */
    size_t used = (size_t)(sink->next - sink->batch);
    size_t capacity = (size_t)(sink->end - sink->batch);
    if (!nq_budget_afford(sink->budget, 2 * capacity * sizeof(nq_lit), "one clause", sink->error) ||
        !nq_grow(&sink->batch, &capacity, 2 * capacity, sizeof(nq_lit), sink->error))
        used = 0;
    sink->next = sink->batch + used;
    sink->end = sink->batch + capacity;
}

bool nq_fail_too_many_variables(nq_error *error)
{
    return NQ_FAIL(error, NQ_ERROR_LIMIT,
                   "the formula would be past the limit of %d (2^30) variables", NQ_MAX_VARIABLES);
}

nq_lit nq_sink_new_vars(nq_sink *sink, size_t count)
{
    if (count > NQ_MAX_VARIABLES - sink->size.variables) {
        nq_fail_too_many_variables(sink->error);
        return 1;
    }
    sink->size.variables += count;
    return (nq_lit)(sink->size.variables - count + 1);
}

nq_lit *nq_sink_scratch(nq_sink *sink, size_t count)
{
    if (!NQ_RESERVE(&sink->scratch, 1, sink->error))
        return NULL;
    return sink->scratch.items[sink->scratch.count++] = NQ_NEW(nq_lit, count, sink->error);
}

nq_lit *nq_sink_new_var_list(nq_sink *sink, size_t count)
{
    nq_lit *list = nq_sink_scratch(sink, count);
    nq_lit first = nq_sink_new_vars(sink, count);
    for (size_t i = 0; list && i < count; i++)
        list[i] = first + (nq_lit)i;
    return list;
}

void nq_sink_drop_scratch(nq_sink *sink)
{
    while (sink->scratch.count > 0)
        free(sink->scratch.items[--sink->scratch.count]);
}

void nq_sink_clause(nq_sink *sink, const nq_lit *literals, size_t count)
{
    for (size_t i = 0; i < count; i++)
        nq_sink_literal(sink, literals[i]);
    nq_sink_end(sink);
}

void nq_sink_implies_any(nq_sink *sink, nq_lit premise, const nq_lit *literals, size_t count)
{
    nq_sink_literal(sink, -premise);
    nq_sink_clause(sink, literals, count);
}

void nq_sink_exclude_pairs(nq_sink *sink, const nq_lit *literals, size_t count)
{
    enum {
        WORTH_A_FLUSH = 12
    };
    if (count >= WORTH_A_FLUSH && (sink->consumer->pairs || sink->only_counts)) {
        sink->size.clauses += count * (count - 1) / 2;
        sink->size.literals += count * (count - 1);
        if (nq_sink_flush(sink) && !sink->only_counts)
            sink->consumer->pairs(sink, literals, count);
        return;
    }
    for (size_t i = 0; i < count && nq_ok(sink->error); i++)
        for (size_t j = i + 1; j < count; j++)
            nq_sink_binary(sink, -literals[i], -literals[j]);
}

static void add_constraint(nq_sink *sink, const nq_lit *literals, size_t count,
                           nq_relation relation, size_t bound)
{
    sink->size.clauses++;
    sink->size.literals += count;
    sink->size.equalities += relation == NQ_EXACTLY;
    if (nq_sink_flush(sink) && nq_budget_check(sink->budget, sink->error) && !sink->only_counts)
        sink->consumer->cardinality(sink, literals, count, relation, bound);
}

void nq_sink_cardinality(nq_sink *sink, const nq_lit *literals, size_t count, nq_relation relation,
                         size_t bound)
{
    if (relation != NQ_EXACTLY || sink->consumer->has_equality) {
        add_constraint(sink, literals, count, relation, bound);
        return;
    }
    if (bound > 0)
        add_constraint(sink, literals, count, NQ_AT_LEAST, bound);
    if (bound < count)
        add_constraint(sink, literals, count, NQ_AT_MOST, bound);
}

void nq_sink_objective(nq_sink *sink, const nq_objective *objective)
{
    for (int group = 0; sink->consumer->has_soft_clauses && group < objective->groups; group++) {
        int size = objective->starts[group + 1] - objective->starts[group];
        sink->size.clauses += (uint64_t)(objective->seeks_most ? NQ_MIN(size, 1) : size);
    }
    if (nq_ok(sink->error) && !sink->only_counts)
        sink->consumer->objective(sink, objective);
}
