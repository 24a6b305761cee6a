/* Twins are configurations that differ only in flags with no effect on them. Ranking them would
 * rank noise, so only the first is run. But a stored comparison goes on with those that it began.
 */
#include "api/context.h"
#include "base/io/command.h"
#include "lab/compare/definitions.h"
#include "lab/compare/setups.h"
#include "solve/strategy/strategies.h"
#include "solve/strategy/tuning.h"

static bool has_board_to_widen(const compare_plan *plan)
{
    const compare_results *results = plan->results;
    NQ_EACH (subject, plan->subjects)
        if (nq_has_lattices(&subject->instance))
            return true;
    for (size_t i = 0; i < results->instances.count; i++)
        if (results->instances.items[i].n >= FIRST_WIDTH * LEAST_ROWS_PER_WIDTH)
            return true;
    return false;
}

/* Why the setup's value for the option changes nothing, or NULL if it may. */
static const char *why_idle(const compare_plan *plan, const compare_setup *setup, nq_option_id id)
{
    if (id == NQ_OPTION_CARDINALITY || id == NQ_OPTION_COUNTED)
        return plan->subjects.has_fewer_queens ? NULL : "without --queens";
    if (id != NQ_OPTION_RESTART && id != NQ_OPTION_WIDEN)
        return NULL;
    if (compare_counts(plan->results))
        return "on a count";
    if (id == NQ_OPTION_WIDEN)
        return has_board_to_widen(plan) ? NULL : "on boards this small";
    if (!(setup->solver_capabilities & (NQ_OBEYS_LIMIT | NQ_OBEYS_CONFLICT_LIMIT)))
        return "with a solver that cannot be given a limit";
    const char *numbering = setup->values[NQ_OPTION_NUMBERING];
    return numbering && strcmp(numbering, "shuffled") == 0 ? NULL : "without --numbering shuffled";
}

/* The setup without its idle values. `reasons` gets why each of those is idle. */
static compare_setup effect_of(const compare_plan *plan, size_t index, const char **reasons)
{
    compare_setup setup = plan->setups.items[index];
    /* A stage with no numbering is only there for stored results, in place of the one before. */
    if (compare_has_stage(&setup) && !setup.values[NQ_OPTION_NUMBERING])
        return effect_of(plan, index - 1, reasons);
    for (nq_option_id id = 0; id < NQ_OPTION_IDS; id++) {
        const char *reason = setup.values[id] ? why_idle(plan, &setup, id) : NULL;
        if (!reason)
            continue;
        const char *usual = nq_option_of(id)->compared;
        if (!usual || strcmp(setup.values[id], usual) != 0)
            reasons[id] = reason;
        setup.values[id] = NULL;
    }
    return setup;
}

typedef struct candidate {
    compare_setup effect;
    bool has_runs;
} candidate;

static bool is_kept(const candidate *all, size_t count, size_t index)
{
    if (all[index].has_runs)
        return true;
    const compare_setup *effect = &all[index].effect;
    for (size_t other = 0; other < count; other++)
        if ((other < index || all[other].has_runs) &&
            memcmp(all[other].effect.values, effect->values, sizeof effect->values) == 0)
            return false;
    return true;
}

bool compare_drop_twins(compare_plan *plan, nq_error *error)
{
    compare_results *results = plan->results;
    size_t count = plan->setups.count;
    candidate *all = NQ_NEW(candidate, count, error);
    if (!all)
        return false;
    const char *reasons[NQ_OPTION_IDS] = {0};
    for (size_t i = 0; i < count; i++)
        all[i].effect = effect_of(plan, i, reasons);
    for (size_t i = 0; i < results->runs.count; i++)
        all[results->runs.items[i].configuration].has_runs = true;

    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        compare_configuration *c = &results->configurations.items[i];
        c->is_dropped = !is_kept(all, count, i);
        c->position = kept += !c->is_dropped;
    }
    free(all);

    for (nq_option_id id = 0; id < NQ_OPTION_IDS; id++)
        if (reasons[id])
            nq_budget_log(&plan->context->budget, NQ_LOG_WARNING,
                          "%s has no effect %s, so there it makes no separate configurations",
                          nq_option_of(id)->as_typed, reasons[id]);
    NQ_EACH (flag, *plan->flags) {
        bool is_used = nq_option_of(flag->option)->part != NQ_DEFINITION ||
                       !nq_option_of(flag->option)->adds_to;
        NQ_EACH (setup, plan->setups)
            is_used = is_used || compare_is_used_by(*flag, setup);
        if (!is_used)
            nq_budget_log(&plan->context->budget, NQ_LOG_WARNING,
                          "nothing uses the encoding '%s'; ask for it by name",
                          nq_definition_in(flag->value).name);
    }
    return true;
}
