/* Unit propagation settles nearly every question, and the solver is asked only for the rest. */
#include "logic/amo/audit.h"

#include "logic/cnf/propagate.h"
#include "logic/sat/solver.h"

#include <string.h>

#define REPORT(subject, property, ...)                                                             \
    nq_append((subject)->audit->counter_example[property],                                         \
              sizeof(subject)->audit->counter_example[property], __VA_ARGS__)

/* How far a user's encoding is audited before its first use. */
enum {
    AUDITED_INPUTS = 64,
    AUDITED_BOUND = 4, /* of a cardinality encoding, with fewer inputs: */
    AUDITED_COUNTED_INPUTS = 10
};

/* The encoding of one number of inputs, which are variables 1 to `inputs`. */
typedef struct subject {
    nq_audit *audit;
    int inputs, bound, variables;
    nq_lit *chosen; /* the case at hand: these inputs are true, in rising order */
    int true_inputs;
    nq_budget *budget;
    nq_error *error;
    nq_ints clauses;
    nq_propagator propagator;
    nq_solver solver; /* loaded when first needed */
    nq_lit *assumptions;
    nq_truth *model;
} subject;

static bool holds(const subject *s, nq_property property)
{
    return s->audit->counter_example[property][0] == '\0';
}

static bool is_satisfiable(subject *s, size_t assumption_count)
{
    if (!s->solver.model) {
        nq_solver_setup setup = {&nq_picosat, NQ_STYLE_GREEDY, .model_variables = s->variables};
        if (!nq_solver_init(&s->solver, &setup, s->budget, s->error))
            return false;
        nq_picosat.consumer->clauses(&s->solver.sink, s->clauses.items, s->clauses.count);
    }
    nq_question question = {s->assumptions, .assumption_count = assumption_count};
    nq_verdict verdict = NQ_UNKNOWN;
    return nq_solver_solve(&s->solver, &question, &verdict) && verdict == NQ_SATISFIABLE;
}

static void report_chosen(subject *s, nq_property property)
{
    for (int i = 0; i < s->true_inputs; i++)
        REPORT(s, property, "%sx%d", i ? ", " : "", s->chosen[i]);
}

static void report_case(subject *s, nq_property property)
{
    REPORT(s, property, "with %d input%s and %s", s->inputs, s->inputs == 1 ? "" : "s",
           s->true_inputs ? "only " : "none of them");
    report_chosen(s, property);
    REPORT(s, property, " true, ");
}

/* Having found a model for the assumptions, looks for a second. The clause that rules the first
 * out speaks of this case alone, which is not asked about again. */
static void check_model_is_unique(subject *s)
{
    memcpy(s->model, s->solver.model, (size_t)s->variables + 1);
    for (nq_lit variable = 1; variable <= s->variables; variable++)
        nq_sink_literal(&s->solver.sink, nq_holds(s->model, variable) ? -variable : variable);
    nq_sink_end(&s->solver.sink);
    if (!is_satisfiable(s, (size_t)s->inputs))
        return;

    nq_lit loose = s->inputs + 1;
    while (loose < s->variables && nq_holds(s->model, loose) == nq_holds(s->solver.model, loose))
        loose++;
    report_case(s, NQ_COUNT_PRESERVING);
    REPORT(s, NQ_COUNT_PRESERVING, "the auxiliary variable %d can be true or false", loose);
}

static void check_allows(subject *s)
{
    nq_propagator *propagator = &s->propagator;
    size_t before = propagator->assigned;
    bool consistent = !propagator->refuted;
    for (int input = 1, next = 0; input <= s->inputs; input++) {
        bool is_chosen = next < s->true_inputs && s->chosen[next] == input;
        if (is_chosen)
            next++;
        s->assumptions[input - 1] = is_chosen ? input : -input;
        consistent = consistent && nq_propagator_assume(propagator, s->assumptions[input - 1]);
    }
    bool settled = consistent && propagator->assigned == (size_t)s->variables;
    nq_propagator_undo(propagator, before);
    if (settled)
        return;

    if (!consistent || !is_satisfiable(s, (size_t)s->inputs)) {
        report_case(s, NQ_CORRECT);
        REPORT(s, NQ_CORRECT, "the clauses cannot be satisfied: they forbid too much");
    } else if (holds(s, NQ_COUNT_PRESERVING)) {
        check_model_is_unique(s);
    }
}

static void check_one_more(subject *s, int other)
{
    memcpy(s->assumptions, s->chosen, (size_t)s->bound * sizeof *s->chosen);
    s->assumptions[s->bound] = other;
    if (is_satisfiable(s, (size_t)s->bound + 1)) {
        REPORT(s, NQ_CORRECT, "with %d inputs, ", s->inputs);
        report_chosen(s, NQ_CORRECT);
        REPORT(s, NQ_CORRECT, " and x%d can %s be true: this satisfies every clause:", other,
               s->bound == 1 ? "both" : "all");
        for (nq_lit variable = 1; variable <= NQ_MIN(s->variables, 40); variable++)
            REPORT(s, NQ_CORRECT, " %d",
                   nq_holds(s->solver.model, variable) ? variable : -variable);
        REPORT(s, NQ_CORRECT, "%s", s->variables > 40 ? " ..." : "");
    } else if (holds(s, NQ_PROPAGATING)) {
        REPORT(s, NQ_PROPAGATING, "with %d inputs and ", s->inputs);
        report_chosen(s, NQ_PROPAGATING);
        REPORT(s, NQ_PROPAGATING, " true, unit propagation does not make x%d false", other);
    }
}

static void check_excludes_others(subject *s)
{
    size_t before = s->propagator.assigned;
    bool consistent = true;
    for (int i = 0; consistent && i < s->bound; i++)
        consistent = nq_propagator_assume(&s->propagator, s->chosen[i]);
    for (int other = 1, next = 0; consistent && other <= s->inputs && holds(s, NQ_CORRECT);
         other++) {
        if (next < s->bound && s->chosen[next] == other)
            next++;
        else if (nq_propagator_value(&s->propagator, other) >= 0)
            check_one_more(s, other);
    }
    nq_propagator_undo(&s->propagator, before);
}

static bool load(subject *s, const nq_amo *amo)
{
    nq_sink sink;
    bool ok = nq_sink_init(&sink, &nq_recorder, &s->clauses, s->budget, s->error) &&
              nq_amo_encode_alone(&sink, (size_t)s->inputs, amo);
    s->variables = (int)sink.size.variables;
    ok = ok && nq_budget_afford(s->budget, 2 * nq_picosat.estimate_bytes(sink.size), "the audit",
                                s->error);
    nq_sink_release(&sink);
    if (!ok)
        return false;
    s->assumptions = NQ_NEW(nq_lit, s->inputs, s->error);
    s->chosen = NQ_NEW(nq_lit, s->inputs, s->error);
    s->model = NQ_NEW(nq_truth, s->variables + 1, s->error);
    return nq_ok(s->error) && nq_propagator_init(&s->propagator, s->variables, s->error) &&
           nq_propagator_add(&s->propagator, s->clauses.items, s->clauses.count);
}

static bool goes_on(const subject *s)
{
    return nq_ok(s->error) && holds(s, NQ_CORRECT) && nq_budget_check(s->budget, s->error);
}

/* Checks every way to choose `count` inputs, with those chosen so far. */
static void check_choices(subject *s, int count, void (*check)(subject *s))
{
    int at = s->true_inputs;
    if (at == count) {
        check(s);
        return;
    }
    s->true_inputs++;
    int last = s->inputs - (count - s->true_inputs);
    for (int input = at ? s->chosen[at - 1] + 1 : 1; input <= last && goes_on(s); input++) {
        s->chosen[at] = input;
        check_choices(s, count, check);
    }
    s->true_inputs--;
}

/* The cases grow as the inputs to the power of the bound. */
static bool is_feasible(size_t inputs, size_t bound, nq_error *error)
{
    const double most_cases = 2e7;
    double ways = 1;
    double cases = 1;
    for (size_t count = 1; count <= NQ_MIN(bound, inputs) && cases <= most_cases; count++)
        cases += ways *= (double)(inputs - count + 1) / (double)count;
    return bound < 2 || cases <= most_cases ||
           NQ_FAIL(error, NQ_ERROR_LIMIT,
                   "an audit tries every case, and at most %zu of %zu inputs are over 20 million; "
                   "lower --bound or --inputs",
                   bound, inputs);
}

bool nq_audit_sizes(nq_audit *audit, const nq_amo *amo, size_t least, size_t most,
                    nq_budget *budget, nq_error *error)
{
    if (!is_feasible(most, amo->bound, error))
        return false;
    for (size_t inputs = least; inputs <= most; inputs++) {
        subject s = {.audit = audit,
                     .inputs = (int)inputs,
                     .bound = (int)NQ_MIN(amo->bound, inputs),
                     .budget = budget,
                     .error = error};
        if (!goes_on(&s))
            break;
        load(&s, amo);
        if (s.bound < s.inputs && goes_on(&s))
            check_choices(&s, s.bound, check_excludes_others);
        for (int count = 0; count <= s.bound && goes_on(&s); count++)
            check_choices(&s, count, check_allows);

        nq_solver_release(&s.solver);
        nq_propagator_release(&s.propagator);
        free(s.clauses.items);
        free(s.assumptions);
        free(s.chosen);
        free(s.model);
    }
    return nq_ok(error);
}

bool nq_audit_if_own(const nq_amo_table *table, const nq_amo *amo, nq_budget *budget,
                     nq_error *error)
{
    nq_own_amo *own = nq_amo_find_own(table, amo->kind);
    if (!own)
        return true;
    for (size_t i = 0; i < own->audited.count; i++)
        if (own->audited.items[i].parameter == amo->parameter &&
            own->audited.items[i].count_preserving == amo->count_preserving)
            return true;

    nq_audit audit = {0};
    nq_budget_report(budget, "auditing", 0, 0);
    bool takes_bound = amo->kind->scope != NQ_AMO_ONLY;
    nq_amo tried = *amo;
    for (tried.bound = 1; tried.bound <= (takes_bound ? AUDITED_BOUND : 1); tried.bound++) {
        if (!nq_audit_sizes(&audit, &tried, 0,
                            takes_bound ? AUDITED_COUNTED_INPUTS : AUDITED_INPUTS, budget, error))
            return false;
        if (*audit.counter_example[NQ_CORRECT])
            return NQ_FAIL(
                error, NQ_ERROR_INPUT, "the encoding '%s' is wrong: %s (the bound is %zu)",
                nq_amo_describe(amo).text, audit.counter_example[NQ_CORRECT], tried.bound);
    }
    if (amo->count_preserving && *audit.counter_example[NQ_COUNT_PRESERVING])
        return NQ_FAIL(error, NQ_ERROR_USAGE,
                       "the encoding '%s' cannot serve --count-preserving: %s", own->name,
                       audit.counter_example[NQ_COUNT_PRESERVING]);
    return NQ_PUSH(&own->audited, *amo, error);
}
