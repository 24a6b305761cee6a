/* Unit propagation settles nearly every question, and the solver is asked only for the rest. */
#include "amo/audit.h"

#include "cnf/propagate.h"
#include "sat/solver.h"

#include <string.h>

#define REPORT(subject, property, ...)                                                             \
    nq_append((subject)->audit->counter_example[property],                                         \
              sizeof(subject)->audit->counter_example[property], __VA_ARGS__)

/* The encoding of one number of inputs, which are variables 1 to `inputs`. */
typedef struct subject {
    nq_audit *audit;
    int inputs, variables;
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
    nq_question question = {s->assumptions, assumption_count, 0, NULL};
    nq_verdict verdict = NQ_UNKNOWN;
    return nq_solver_solve(&s->solver, &question, &verdict) && verdict == NQ_SATISFIABLE;
}

/* `only` is the one true input, or 0 for none. */
static void report_case(subject *s, nq_property property, int only)
{
    REPORT(s, property, "with %d input%s and ", s->inputs, s->inputs == 1 ? "" : "s");
    if (only == 0)
        REPORT(s, property, "none of them true, ");
    else
        REPORT(s, property, "only x%d true, ", only);
}

/* Having found a model for the assumptions, looks for a second. The clause that rules the first
 * out speaks of this case alone, which is not asked about again. */
static void check_model_is_unique(subject *s, int only)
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
    report_case(s, NQ_COUNT_PRESERVING, only);
    REPORT(s, NQ_COUNT_PRESERVING, "the auxiliary variable %d can be true or false", loose);
}

static void check_allows(subject *s, int only)
{
    nq_propagator *propagator = &s->propagator;
    size_t before = propagator->assigned;
    bool consistent = !propagator->refuted;
    for (int input = 1; input <= s->inputs; input++) {
        s->assumptions[input - 1] = input == only ? input : -input;
        consistent = consistent && nq_propagator_assume(propagator, s->assumptions[input - 1]);
    }
    bool settled = consistent && propagator->assigned == (size_t)s->variables;
    nq_propagator_undo(propagator, before);
    if (settled)
        return;

    if (!consistent || !is_satisfiable(s, (size_t)s->inputs)) {
        report_case(s, NQ_CORRECT, only);
        REPORT(s, NQ_CORRECT, "the clauses cannot be satisfied: they forbid too much");
    } else if (holds(s, NQ_COUNT_PRESERVING)) {
        check_model_is_unique(s, only);
    }
}

static void check_pair(subject *s, int first, int second)
{
    s->assumptions[0] = first;
    s->assumptions[1] = second;
    if (is_satisfiable(s, 2)) {
        REPORT(s, NQ_CORRECT,
               "with %d inputs, x%d and x%d can both be true: this satisfies every "
               "clause:",
               s->inputs, first, second);
        for (nq_lit variable = 1; variable <= NQ_MIN(s->variables, 40); variable++)
            REPORT(s, NQ_CORRECT, " %d",
                   nq_holds(s->solver.model, variable) ? variable : -variable);
        REPORT(s, NQ_CORRECT, "%s", s->variables > 40 ? " ..." : "");
    } else if (holds(s, NQ_PROPAGATING)) {
        REPORT(s, NQ_PROPAGATING,
               "with %d inputs and x%d true, unit propagation does not make x%d false", s->inputs,
               first, second);
    }
}

static void check_excludes_others(subject *s, int input)
{
    size_t before = s->propagator.assigned;
    bool consistent = nq_propagator_assume(&s->propagator, input);
    for (int other = 1; consistent && other <= s->inputs && holds(s, NQ_CORRECT); other++)
        if (other != input && nq_propagator_value(&s->propagator, other) >= 0)
            check_pair(s, input, other);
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
    s->model = NQ_NEW(nq_truth, s->variables + 1, s->error);
    return nq_ok(s->error) && nq_propagator_init(&s->propagator, s->variables, s->error) &&
           nq_propagator_add(&s->propagator, s->clauses.items, s->clauses.count);
}

static bool goes_on(const subject *s)
{
    return nq_ok(s->error) && holds(s, NQ_CORRECT) && nq_budget_check(s->budget, s->error);
}

bool nq_audit_sizes(nq_audit *audit, const nq_amo *amo, size_t least, size_t most,
                    nq_budget *budget, nq_error *error)
{
    for (size_t inputs = least; inputs <= most; inputs++) {
        subject s = {.audit = audit, .inputs = (int)inputs, .budget = budget, .error = error};
        if (!goes_on(&s))
            break;
        load(&s, amo);
        for (int input = 1; input <= s.inputs && goes_on(&s); input++)
            check_excludes_others(&s, input);
        for (int only = 0; only <= s.inputs && goes_on(&s); only++)
            check_allows(&s, only);

        nq_solver_release(&s.solver);
        nq_propagator_release(&s.propagator);
        free(s.clauses.items);
        free(s.assumptions);
        free(s.model);
    }
    return nq_ok(error);
}

bool nq_audit_if_own(const nq_amo_table *table, const nq_amo *amo, nq_budget *budget,
                     nq_error *error)
{
    nq_own_amo *own = nq_amo_find_own(table, amo->kind);
    if (!own || own->audited[amo->count_preserving])
        return true;

    nq_audit audit = {0};
    nq_budget_report(budget, "auditing", 0, 0);
    if (!nq_audit_sizes(&audit, amo, 0, NQ_AUDITED_INPUTS, budget, error))
        return false;
    if (*audit.counter_example[NQ_CORRECT])
        return NQ_FAIL(error, NQ_ERROR_INPUT, "the encoding '%s' is wrong: %s", own->name,
                       audit.counter_example[NQ_CORRECT]);
    if (amo->count_preserving && *audit.counter_example[NQ_COUNT_PRESERVING])
        return NQ_FAIL(error, NQ_ERROR_USAGE,
                       "the encoding '%s' cannot serve --count-preserving: %s", own->name,
                       audit.counter_example[NQ_COUNT_PRESERVING]);
    own->audited[amo->count_preserving] = true;
    return true;
}
