#include "logic/amo/audit.h"

#include "logic/amo/probing.h"
#include "logic/sat/oracle.h"

#define REPORT(subject, property, ...)                                                             \
    nq_append((subject)->audit->remarks[property], sizeof(subject)->audit->remarks[property],      \
              __VA_ARGS__)

enum {
    /* How far a user's encoding is audited before its first use. */
    AUDITED_INPUTS = 64,
    AUDITED_BOUND = 4, /* of a cardinality encoding, with fewer inputs: */
    AUDITED_COUNTED_INPUTS = 10,

    PROBING_WORK = 1 << 26, /* clauses and literals looked at, over all sizes: about a second */
    MOST_SHOWN = 40         /* literals of a model */
};

/* The encoding of one number of inputs, which are variables 1 to `inputs`. */
typedef struct subject {
    nq_audit *audit;
    int inputs, bound;
    nq_ints chosen; /* the case at hand: these inputs are assumed true, in rising order */
    nq_ints clauses;
    nq_oracle oracle;
} subject;

static bool holds(const subject *s, nq_property property)
{
    return !s->audit->has_failed[property];
}

static bool goes_on(const subject *s)
{
    return nq_ok(s->oracle.error) && holds(s, NQ_CORRECT) &&
           nq_budget_check(s->oracle.budget, s->oracle.error);
}

/* Starts a counter-example with the chosen inputs, which follow the words `before`. */
static void refute(subject *s, nq_property property, const char *before)
{
    s->audit->has_failed[property] = true;
    *s->audit->remarks[property] = '\0';
    REPORT(s, property, "with %d input%s%s", s->inputs, s->inputs == 1 ? "" : "s", before);
    for (size_t i = 0; i < s->chosen.count; i++)
        REPORT(s, property, "%sx%d", i ? ", " : "", s->chosen.items[i]);
}

/* With the chosen inputs true, and all others false. */
static void check_allows(subject *s, bool is_consistent)
{
    nq_propagator *p = &s->oracle.propagator;
    const char *only = s->chosen.count > 0 ? " and only " : " and none of them";
    size_t next = 0;
    for (int input = 1; is_consistent && input <= s->inputs; input++) {
        if (next < s->chosen.count && s->chosen.items[next] == input)
            next++;
        else
            is_consistent = nq_propagator_assume(p, -input);
    }
    if (!is_consistent || !nq_oracle_has_model(&s->oracle)) {
        refute(s, NQ_CORRECT, only);
        REPORT(s, NQ_CORRECT, " true, the clauses cannot be satisfied: they forbid too much");
        return;
    }
    nq_lit loose = holds(s, NQ_COUNT_PRESERVING) ? nq_oracle_free_variable(&s->oracle) : 0;
    if (loose) {
        refute(s, NQ_COUNT_PRESERVING, only);
        REPORT(s, NQ_COUNT_PRESERVING, " true, the auxiliary variable %d can be true or false",
               loose);
    }
}

static void check_excludes(subject *s, int other)
{
    nq_propagator *p = &s->oracle.propagator;
    size_t assigned = p->assigned;
    if (nq_propagator_assume(p, other) && nq_oracle_has_model(&s->oracle)) {
        refute(s, NQ_CORRECT, ", ");
        REPORT(s, NQ_CORRECT, " and x%d can %s be true: this satisfies every clause:", other,
               s->bound == 1 ? "both" : "all");
        for (nq_lit variable = 1; variable <= NQ_MIN(p->variables, MOST_SHOWN); variable++)
            REPORT(s, NQ_CORRECT, " %d",
                   nq_holds(s->oracle.model, variable) ? variable : -variable);
        REPORT(s, NQ_CORRECT, "%s", p->variables > MOST_SHOWN ? " ..." : "");
    } else if (holds(s, NQ_PROPAGATING)) {
        refute(s, NQ_PROPAGATING, " and ");
        REPORT(s, NQ_PROPAGATING, " true, unit propagation does not make x%d false", other);
    }
    nq_propagator_undo(p, assigned);
}

static void check_excludes_others(subject *s, bool is_consistent)
{
    for (int other = 1, next = 0; is_consistent && other <= s->inputs && holds(s, NQ_CORRECT);
         other++) {
        if (next < s->bound && s->chosen.items[next] == other)
            next++;
        else if (nq_propagator_value(&s->oracle.propagator, other) >= 0)
            check_excludes(s, other);
    }
}

/* Checks every way to choose `more` inputs after those chosen so far. */
static void check_choices(subject *s, int more, bool is_consistent, void (*check)(subject *, bool))
{
    nq_propagator *p = &s->oracle.propagator;
    size_t assigned = p->assigned;
    size_t at = s->chosen.count;
    if (more == 0)
        check(s, is_consistent);
    for (int input = at ? s->chosen.items[at - 1] + 1 : 1;
         more > 0 && input + more - 1 <= s->inputs && goes_on(s); input++) {
        if (NQ_PUSH(&s->chosen, input, p->error))
            check_choices(s, more - 1, is_consistent && nq_propagator_assume(p, input), check);
        s->chosen.count = at;
        nq_propagator_undo(p, assigned);
    }
    nq_propagator_undo(p, assigned);
}

static void check_completeness(subject *s, int64_t *work)
{
    const nq_property property = NQ_PROPAGATION_COMPLETE;
    nq_ints setting = {0};
    nq_lit failed = nq_find_failed_literal(&s->clauses, s->oracle.propagator.variables, &setting,
                                           work, s->oracle.error);
    if (failed) {
        refute(s, property, " and ");
        REPORT(s, property, setting.count > 0 ? "the literals" : "nothing");
        for (size_t i = 0; i < setting.count; i++)
            REPORT(s, property, " %d", setting.items[i]);
        REPORT(s, property, " set, the clauses imply %d, but unit propagation does not find that",
               -failed);
    } else if (*work < 0) {
        REPORT(s, property, "no fault was found before the search became too long, at %d inputs",
               s->inputs);
    }
    free(setting.items);
}

static bool load(subject *s, const nq_amo *amo, nq_budget *budget, nq_error *error)
{
    nq_sink sink;
    bool ok =
        nq_sink_init(&sink, &nq_recorder, &s->clauses, budget, error) &&
        nq_amo_encode_alone(&sink, (size_t)s->inputs, amo) &&
        nq_budget_afford(budget, 2 * nq_picosat.estimate_bytes(sink.size), "the audit", error) &&
        nq_oracle_init(&s->oracle, (int)sink.size.variables, budget, error) &&
        nq_oracle_add(&s->oracle, &s->clauses);
    nq_sink_release(&sink);
    return ok;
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
    int64_t work = PROBING_WORK;
    bool ok = is_feasible(most, amo->bound, error);
    for (size_t inputs = least; ok && inputs <= most; inputs++) {
        subject s = {audit, .inputs = (int)inputs, .bound = (int)NQ_MIN(amo->bound, inputs)};
        ok = load(&s, amo, budget, error);
        bool is_consistent = !s.oracle.propagator.refuted;
        if (ok && s.bound < s.inputs)
            check_choices(&s, s.bound, is_consistent, check_excludes_others);
        for (int count = 0; ok && count <= s.bound && goes_on(&s); count++)
            check_choices(&s, count, is_consistent, check_allows);
        ok = ok && goes_on(&s);
        if (ok && work >= 0 && holds(&s, NQ_PROPAGATION_COMPLETE))
            check_completeness(&s, &work);
        nq_oracle_release(&s.oracle);
        free(s.clauses.items);
        free(s.chosen.items);
    }
    return nq_ok(error);
}

bool nq_audit_if_own(const nq_amo_table *table, const nq_amo *amo, size_t most_inputs,
                     nq_budget *budget, nq_error *error)
{
    nq_own_amo *own = nq_amo_find_own(table, amo->kind);
    if (!own)
        return true;
    bool takes_bound = amo->kind->scope != NQ_AMO_ONLY;
    size_t least = 0;
    size_t most = takes_bound ? AUDITED_COUNTED_INPUTS : NQ_MIN(most_inputs, AUDITED_INPUTS);
    for (size_t i = 0; i < own->audited.count; i++)
        if (own->audited.items[i].amo.parameter == amo->parameter &&
            own->audited.items[i].amo.count_preserving == amo->count_preserving)
            least = own->audited.items[i].inputs + 1;
    if (least > most)
        return true;

    /* Nothing hangs on propagation completeness here, so it is not looked for. */
    nq_audit audit = {.has_failed[NQ_PROPAGATION_COMPLETE] = true};
    nq_budget_report(budget, "auditing", 0, 0);
    nq_amo tried = *amo;
    for (tried.bound = 1; tried.bound <= (takes_bound ? AUDITED_BOUND : 1); tried.bound++) {
        if (!nq_audit_sizes(&audit, &tried, least, most, budget, error))
            return false;
        if (audit.has_failed[NQ_CORRECT])
            return NQ_FAIL(error, NQ_ERROR_INPUT,
                           "the encoding '%s' is wrong: %s (the bound is %zu)",
                           nq_amo_describe(amo).text, audit.remarks[NQ_CORRECT], tried.bound);
    }
    if (amo->count_preserving && audit.has_failed[NQ_COUNT_PRESERVING])
        return NQ_FAIL(error, NQ_ERROR_USAGE,
                       "the encoding '%s' cannot serve --count-preserving: %s", own->name,
                       audit.remarks[NQ_COUNT_PRESERVING]);
    return NQ_PUSH(&own->audited, ((nq_audited){*amo, most}), error);
}
