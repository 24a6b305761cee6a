#include "lab/audit/ways.h"

#include "lab/audit/tuning.h"

#include <string.h>

typedef struct input {
    int square;
    nq_lit literal;  /* "a queen stands there", in the cluster's own numbers */
    size_t line_end; /* the first input of the next line */
    bool has_queen;
} input;

typedef struct trial {
    nq_ways *ways;
    NQ_VECTOR(input) inputs;
    unsigned whole_line; /* its kind as a bit, if the inputs are all the squares of one */
    nq_oracle oracle;
    size_t plain_ways; /* with one queen, who rules out the other inputs by propagation */
    bool has_failed, has_stopped;
} trial;

/* Returns false if it has a variable of the board that is no square. */
static bool cut_out(trial *t, nq_cluster cluster, nq_ints *clauses, int *variables)
{
    const nq_subject *s = t->ways->subject;
    int *renamed = t->ways->renamed;
    bool has_squares = true;
    for (size_t i = 0; i < cluster.count; i++) {
        for (const nq_lit *literal = cluster.clauses[i].literals; *literal; literal++) {
            int variable = abs(*literal);
            if (!renamed[variable]) {
                renamed[variable] = ++*variables;
                input added = {s->squares[variable], .literal = *variables};
                if (added.square != NQ_NOWHERE)
                    (void)NQ_PUSH(&t->inputs, added, s->job.error);
                else if (s->slots[variable] != NQ_NOWHERE)
                    has_squares = false;
            }
            (void)NQ_PUSH(clauses, *literal > 0 ? renamed[variable] : -renamed[variable],
                          s->job.error);
        }
        (void)NQ_PUSH(clauses, 0, s->job.error);
    }
    for (size_t i = 0; i < cluster.count; i++)
        for (const nq_lit *literal = cluster.clauses[i].literals; *literal; literal++)
            renamed[abs(*literal)] = 0;
    return has_squares && nq_ok(s->job.error);
}

/* Puts behind the input at `first` the later ones on its fullest line, and returns their end. */
static size_t gather_line(trial *t, size_t first)
{
    const nq_conditions *conditions = &t->ways->subject->conditions;
    input *inputs = t->inputs.items;
    size_t counts[NQ_LINE_KINDS] = {0};
    nq_condition_kind best = 0;
    for (size_t i = first + 1; i < t->inputs.count; i++) {
        unsigned shared = nq_shared_lines(conditions, inputs[first].square, inputs[i].square);
        for (nq_condition_kind kind = 0; kind < NQ_LINE_KINDS; kind++)
            if (shared & 1U << kind && ++counts[kind] > counts[best])
                best = kind;
    }
    size_t end = first + 1;
    for (size_t i = end; i < t->inputs.count; i++) {
        input moved = inputs[i];
        if (nq_shared_lines(conditions, inputs[first].square, moved.square) & 1U << best) {
            inputs[i] = inputs[end];
            inputs[end++] = moved;
        }
    }
    for (size_t i = first; i < end; i++)
        inputs[i].line_end = end;
    if (end - first == t->inputs.count && best != NQ_PAIR_IN_REGION &&
        end == (size_t)nq_list_rivals(conditions, best, inputs[first].square))
        t->whole_line = 1U << best;
    return end;
}

/* Where the queens are forbidden by themselves, the other squares do not matter. */
static void fail(trial *t, bool needs_empty_squares)
{
    nq_ways *ways = t->ways;
    t->has_failed = true;
    ways->empty.count = 0;
    for (size_t i = 0; needs_empty_squares && i < t->inputs.count; i++)
        if (!t->inputs.items[i].has_queen)
            (void)NQ_PUSH(&ways->empty, t->inputs.items[i].square, t->oracle.error);
    t->has_stopped = !nq_ok(t->oracle.error) || !ways->on_failure(ways);
}

static void try_with_rest_empty(trial *t)
{
    nq_ways *ways = t->ways;
    nq_propagator *p = &t->oracle.propagator;
    size_t assigned = p->assigned;
    bool fits = !p->refuted;
    for (size_t i = 0; fits && i < t->inputs.count; i++) {
        const input *in = &t->inputs.items[i];
        if (!in->has_queen && nq_propagator_value(p, in->literal) >= 0)
            fits = nq_propagator_assume(p, -in->literal);
    }
    t->plain_ways += p->assigned == assigned && ways->queens.count == 1;
    if (!fits || !nq_oracle_has_model(&t->oracle))
        fail(t, true);
    else if (!ways->has_free_variable)
        ways->has_free_variable = nq_oracle_free_variable(&t->oracle) != 0;
    nq_propagator_undo(p, assigned);
}

static bool can_stand(const nq_ways *ways, int square)
{
    const nq_conditions *conditions = &ways->subject->conditions;
    for (size_t i = 0; i < ways->queens.count; i++)
        if (nq_attack_each_other(conditions, ways->queens.items[i], square))
            return false;
    return conditions->is_open[square];
}

/* Tries the queens so far, and them with every choice of more from `first` on. */
static void try_from(trial *t, size_t first)
{
    nq_ways *ways = t->ways;
    nq_propagator *p = &t->oracle.propagator;
    size_t assigned = p->assigned;
    try_with_rest_empty(t);
    for (size_t i = first; i < t->inputs.count && !t->has_stopped; i++) {
        input *in = &t->inputs.items[i];
        if (!can_stand(ways, in->square) || !NQ_PUSH(&ways->queens, in->square, p->error))
            continue;
        in->has_queen = true;
        if (nq_propagator_assume(p, in->literal))
            try_from(t, in->line_end);
        else
            fail(t, false);
        in->has_queen = false;
        ways->queens.count--;
        nq_propagator_undo(p, assigned);
    }
}

/* Lines of one length mostly have the same clauses, so the last that passed is remembered. */
static void try_all(trial *t, nq_ints *clauses, int variables)
{
    const nq_subject *s = t->ways->subject;
    nq_ints *passed = &t->ways->passed[t->whole_line ? t->inputs.count : 0];
    size_t size = clauses->count;
    for (size_t i = 0; i < t->inputs.count; i++)
        (void)NQ_PUSH(clauses, t->inputs.items[i].literal, s->job.error);
    bool is_known = t->whole_line && passed->count == clauses->count &&
                    memcmp(passed->items, clauses->items, clauses->count * sizeof(nq_lit)) == 0;
    if (!is_known && nq_oracle_init(&t->oracle, variables, s->job.budget, s->job.error) &&
        nq_oracle_add(&t->oracle, &(nq_ints){clauses->items, size, size}))
        try_from(t, 0);
    if (!is_known && (t->has_failed || t->plain_ways < t->inputs.count))
        return;
    for (size_t i = 0; i < t->inputs.count; i++)
        s->propagating[t->inputs.items[i].square] |= (unsigned char)t->whole_line;
    free(passed->items);
    *passed = *clauses;
    *clauses = (nq_ints){0};
}

bool nq_try_ways(nq_ways *ways, nq_cluster cluster)
{
    const nq_audit_job *job = &ways->subject->job;
    trial t = {.ways = ways};
    nq_ints clauses = {0};
    int variables = 0;
    t.has_stopped = !cut_out(&t, cluster, &clauses, &variables);
    uint64_t work = (uint64_t)variables;
    for (size_t first = 0, end = 0; first < t.inputs.count && !t.has_stopped; first = end) {
        end = gather_line(&t, first);
        work *= end - first + 1;
        t.has_stopped = work > MOST_CLUSTER_WORK;
    }
    ways->queens.count = 0;
    if (!t.has_stopped)
        try_all(&t, &clauses, variables);
    nq_oracle_release(&t.oracle);
    free(t.inputs.items);
    free(clauses.items);
    return !t.has_stopped && nq_ok(job->error);
}
