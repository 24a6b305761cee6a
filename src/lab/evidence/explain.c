/* Givens are dropped for as long as the rest still have no solution. Where the reason is evident, a
 * glance at each smaller instance decides, and no solver starts. Otherwise one solver holds the
 * empty board, and the givens are a core. */
#include "lab/evidence/explain.h"

#include "lab/evidence/core.h"
#include "solve/engine/relay.h"
#include "solve/engine/table.h"
#include "solve/lines/weighing.h"
#include "solve/strategy/session.h"

#include <string.h>

/* Givens are numbered: the queens, then the blocked squares, then the diagonals. */
typedef struct explainer {
    const nq_instance *instance;
    nq_session session;
    nq_core core;
} explainer;

static nq_lit literal_of(const explainer *e, nq_square square)
{
    nq_lit literals[NQ_LONGEST_CONJUNCTION];
    nq_layout_conjunction(&e->session.encoder.layout, square, literals);
    return literals[0];
}

static nq_lit exclude(explainer *e, nq_diagonal diagonal)
{
    nq_sink *sink = &e->session.solver.sink;
    int n = e->instance->n;
    nq_lit is_excluded = nq_sink_new_var(sink);
    for (int row = 0; row < n; row++) {
        int column = nq_column_on(n, diagonal, row);
        if (column >= 0 && column < n)
            nq_sink_binary(sink, -is_excluded, -literal_of(e, (nq_square){row, column}));
    }
    return is_excluded;
}

static void name_givens(explainer *e)
{
    const nq_instance *instance = e->instance;
    nq_lit *next = e->core.literals;
    for (size_t i = 0; i < instance->queens.count; i++)
        *next++ = literal_of(e, instance->queens.items[i]);
    for (size_t i = 0; i < instance->blocked.count; i++)
        *next++ = -literal_of(e, instance->blocked.items[i]);
    for (size_t i = 0; i < instance->excluded.count; i++)
        *next++ = exclude(e, instance->excluded.items[i]);
}

/* The explanation does not depend on the encoding, so the user's is not needed. */
static bool search(explainer *e, uint64_t seed, nq_budget *budget, nq_error *error)
{
    nq_amo amo = nq_amo_default(&nq_amo_auto, false);
    nq_encoding encoding = {
        amo, amo, amo, &nq_direct_model, NQ_NUMBERING_SHUFFLED, seed, .broken = NQ_TRIVIAL_GROUP};
    encoding.cardinality = nq_amo_default(&nq_amo_totalizer, false);
    if (nq_seeks_optimum(&e->instance->rules)) /* Any board would do. */
        encoding.cost_to_beat = e->instance->n + 1;
    nq_instance empty = {.n = e->instance->n, .rules = e->instance->rules};
    nq_solver_setup solver = {.backend = &nq_picosat, .style = NQ_STYLE_GREEDY};
    if (nq_session_begin(&e->session, &empty, NULL, &encoding, solver, budget, error)) {
        name_givens(e);
        if (nq_shrink_core(&e->core, &e->session.solver, SIZE_MAX) == NQ_SATISFIABLE)
            nq_error_set(error, NQ_ERROR_USAGE,
                         "the instance has a solution, so there is nothing to explain");
    }
    nq_session_end(&e->session);
    return nq_ok(error);
}

/* Adds the kept givens to an instance, but for `skipped` of the undecided ones. */
static bool collect(const explainer *e, size_t skipped, nq_instance *explanation, nq_error *error)
{
    const nq_instance *instance = e->instance;
    size_t first_blocked = instance->queens.count;
    size_t first_excluded = first_blocked + instance->blocked.count;
    bool ok = true;
    for (size_t i = 0; ok && i < e->core.count; i++) {
        size_t given = e->core.kept[i];
        if (i >= e->core.needed && i < e->core.needed + skipped)
            continue;
        if (given < first_blocked)
            ok = NQ_PUSH(&explanation->queens, instance->queens.items[given], error);
        else if (given < first_excluded)
            ok = NQ_PUSH(&explanation->blocked, instance->blocked.items[given - first_blocked],
                         error);
        else
            ok = NQ_PUSH(&explanation->excluded, instance->excluded.items[given - first_excluded],
                         error);
    }
    return ok;
}

static bool glance_without(const explainer *e, size_t skipped, uint64_t seed, nq_verdict *verdict,
                           nq_budget *budget, nq_error *error)
{
    nq_instance rest = {.n = e->instance->n};
    bool ok = nq_rules_copy(&rest.rules, &e->instance->rules, rest.n, error) &&
              collect(e, skipped, &rest, error) && nq_glance(&rest, seed, verdict, budget, error);
    nq_instance_release(&rest);
    return ok;
}

/* Tries to drop a stretch of givens at a time: twice as many after a success, and half as many
 * after a failure. Returns whether that has led to a minimal set. */
static bool minimise_by_glances(explainer *e, uint64_t seed, nq_budget *budget, nq_error *error)
{
    nq_verdict verdict = NQ_UNKNOWN;
    if (!glance_without(e, 0, seed, &verdict, budget, error) || verdict != NQ_UNSATISFIABLE)
        return false;
    for (size_t stretch = e->core.count; e->core.needed < e->core.count;) {
        size_t undecided = e->core.count - e->core.needed;
        stretch = NQ_MIN(stretch, undecided);
        nq_budget_report(budget, "explaining", e->core.needed, e->core.count);
        if (!glance_without(e, stretch, seed, &verdict, budget, error))
            return false;
        if (verdict == NQ_UNSATISFIABLE) {
            size_t *dropped = e->core.kept + e->core.needed;
            memmove(dropped, dropped + stretch, (undecided - stretch) * sizeof *dropped);
            e->core.count -= stretch;
            stretch *= 2;
        } else if (stretch > 1) {
            stretch /= 2;
        } else if (verdict == NQ_SATISFIABLE) {
            e->core.needed++;
        } else {
            e->core.needed = 0;
            return false;
        }
    }
    return true;
}

bool nq_find_explanation(const nq_instance *instance, const nq_settings *settings,
                         nq_instance *explanation, bool *is_minimal, nq_budget *budget,
                         nq_error *error)
{
    size_t count = instance->queens.count + instance->blocked.count + instance->excluded.count;
    explainer e = {.instance = instance};
    *explanation = (nq_instance){.n = instance->n};
    bool ok = nq_core_init(&e.core, count, error) &&
              nq_rules_copy(&explanation->rules, &instance->rules, instance->n, error);

    nq_error stop = {0};
    *is_minimal = ok && (minimise_by_glances(&e, settings->run.seed, budget, &stop) ||
                         (nq_ok(&stop) && search(&e, settings->run.seed, budget, &stop)));
    if (stop.status == NQ_ERROR_USAGE)
        *error = stop;
    ok = ok && nq_ok(error) && collect(&e, 0, explanation, error);
    nq_core_release(&e.core);
    return ok;
}

bool nq_find_weighting(const nq_instance *instance, const nq_settings *settings,
                       nq_weighting *weighting, nq_budget *budget, nq_error *error)
{
    *weighting = (nq_weighting){0};
    if (!nq_require_rules(&instance->rules, NQ_WEIGHTING_RULES, "a weighting", error))
        return false;
    nq_verdict verdict = NQ_UNKNOWN;
    if (settings->run.engine != &nq_weights_engine &&
        !nq_glance(instance, settings->run.seed, &verdict, budget, error))
        return false;
    if (verdict != NQ_UNKNOWN)
        return NQ_FAIL(error, NQ_ERROR_GAVE_UP, "the instance needs no weighting");
    return nq_weigh_lines(instance, true, weighting, budget, error);
}
