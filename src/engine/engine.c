#include "engine/engine.h"

static const nq_engine *const engines[] = {
    &nq_sat_engine,
    &nq_backtrack_engine,
    &nq_mrv_engine,
    &nq_bitboard_engine,
};

const nq_engine *nq_engine_at(size_t index)
{
    return index < NQ_LENGTH(engines) ? engines[index] : NULL;
}

static bool accepts(const nq_engine *engine, const nq_instance *instance, nq_error *error)
{
    return !engine->accepts || engine->accepts(instance, error);
}

static const nq_engine *automatic(const nq_instance *instance, const nq_settings *settings,
                                  nq_task task)
{
    if (task != NQ_TASK_COUNT || settings->sat_option)
        return &nq_sat_engine;

    /* Where most squares are blocked, choosing the right line beats raw speed. */
    nq_error ignored = {0};
    bool is_tight = 2 * instance->blocked.count > (size_t)instance->n * (size_t)instance->n;
    bool suits_bitboard = !is_tight && accepts(&nq_bitboard_engine, instance, &ignored);
    return suits_bitboard || settings->counter_option ? &nq_bitboard_engine : &nq_mrv_engine;
}

static bool can_do(const nq_engine *engine, const nq_instance *instance,
                   const nq_settings *settings, nq_task task, nq_error *error)
{
    const char *name = engine->label.name;
    if (settings->sat_option && engine != &nq_sat_engine)
        return NQ_FAIL(error, NQ_ERROR_USAGE, "%s is for --engine sat, not %s",
                       settings->sat_option, name);
    if (settings->counter_option && !engine->is_counter)
        return NQ_FAIL(error, NQ_ERROR_USAGE,
                       "%s is for counters such as --engine bitboard, not %s",
                       settings->counter_option, name);
    if (engine->is_counter && task != NQ_TASK_COUNT)
        return NQ_FAIL(error, NQ_ERROR_USAGE,
                       "--engine %s only counts; use 'count', or --engine sat to get boards", name);
    if (task == NQ_TASK_COUNT && instance->n > NQ_MAX_COUNT_SIZE &&
        !nq_instance_has_givens(instance))
        return NQ_FAIL(error, NQ_ERROR_LIMIT, "counting the empty board is limited to %d rows",
                       NQ_MAX_COUNT_SIZE);
    return accepts(engine, instance, error);
}

const nq_engine *nq_choose_engine(const nq_instance *instance, const nq_settings *settings,
                                  nq_task task, nq_error *error)
{
    const nq_engine *engine =
        settings->engine ? settings->engine : automatic(instance, settings, task);
    return can_do(engine, instance, settings, task, error) ? engine : NULL;
}
