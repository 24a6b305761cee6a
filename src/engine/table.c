#include "run/engine.h"

#include <string.h>

enum {
    LARGEST_FOR_SAT = 2000,
    SMALLEST_FOR_JOIN = 17
};

static const nq_engine *const engines[] = {
    &nq_sat_engine,  &nq_backtrack_engine, &nq_mrv_engine,       &nq_bitboard_engine,
    &nq_join_engine, &nq_local_engine,     &nq_construct_engine,
};

const nq_engine *nq_engine_at(size_t index)
{
    return index < NQ_LENGTH(engines) ? engines[index] : NULL;
}

static bool needs_jobs(const nq_run *run)
{
    return run->settings->checkpoint || run->request.is_job_by_job;
}

static bool can_do_task(const nq_engine *engine, const nq_run *run, nq_error *error)
{
    const char *name = engine->label.name;
    nq_task task = run->request.task;
    if (engine->reach == NQ_ONLY_COUNTS && task != NQ_TASK_COUNT)
        return NQ_FAIL(error, NQ_ERROR_USAGE,
                       "--engine %s only counts; use 'count', or --engine sat to get boards", name);
    if (engine->reach == NQ_ONLY_FINDS && (task != NQ_TASK_FIND || run->settings->fundamental))
        return NQ_FAIL(error, NQ_ERROR_USAGE,
                       "--engine %s only finds boards; to list or count them or their classes, use "
                       "another, such as sat",
                       name);
    if (task == NQ_TASK_COUNT && needs_jobs(run) && !engine->jobs)
        return NQ_FAIL(error, NQ_ERROR_USAGE,
                       "--engine %s has no jobs to save or share; use join, bitboard or sat", name);
    if (task == NQ_TASK_COUNT && run->instance->n > NQ_MAX_COUNT_SIZE &&
        !nq_instance_has_givens(run->instance))
        return NQ_FAIL(error, NQ_ERROR_LIMIT, "counting the empty board is limited to %d rows",
                       NQ_MAX_COUNT_SIZE);
    return true;
}

static bool can_do(const nq_engine *engine, const nq_run *run, nq_error *error)
{
    const nq_settings *settings = run->settings;
    if (settings->sat_option && engine != &nq_sat_engine)
        return NQ_FAIL(error, NQ_ERROR_USAGE, "%s is for --engine sat, not %s",
                       settings->sat_option, engine->label.name);
    if (settings->counter_option && engine->reach != NQ_ONLY_COUNTS)
        return NQ_FAIL(error, NQ_ERROR_USAGE, "%s is for --engine bitboard or join, not %s",
                       settings->counter_option, engine->label.name);
    return can_do_task(engine, run, error) &&
           (!engine->accepts || engine->accepts(run->instance, error));
}

static bool suits(const nq_engine *engine, const nq_run *run)
{
    nq_error ignored = {0};
    return can_do(engine, run, &ignored);
}

/* A count goes on as it began, whatever would be fastest on this machine. */
static const nq_engine *engine_of_checkpoint(const nq_run *run)
{
    nq_count_identity stored;
    if (run->settings->checkpoint && nq_checkpoint_peek(run->settings->checkpoint, &stored))
        for (size_t i = 0; i < NQ_LENGTH(engines); i++)
            if (strcmp(engines[i]->label.name, stored.engine) == 0 && suits(engines[i], run))
                return engines[i];
    return NULL;
}

static const nq_engine *fastest_counter(const nq_run *run)
{
    const nq_instance *instance = run->instance;
    nq_error ignored = {0};
    if (instance->n >= SMALLEST_FOR_JOIN && suits(&nq_join_engine, run) &&
        nq_join_afford(instance->n, nq_thread_count(run->settings), run->budget, &ignored))
        return &nq_join_engine;

    /* Where most squares are blocked, choosing the right line beats raw speed. */
    bool is_tight = 2 * instance->blocked.count > (size_t)instance->n * (size_t)instance->n;
    if (run->settings->counter_option ||
        (suits(&nq_bitboard_engine, run) && (!is_tight || needs_jobs(run))))
        return &nq_bitboard_engine;
    return needs_jobs(run) ? &nq_sat_engine : &nq_mrv_engine;
}

static const nq_engine *automatic(const nq_run *run)
{
    if (run->request.task == NQ_TASK_COUNT && !run->settings->sat_option) {
        const nq_engine *earlier = engine_of_checkpoint(run);
        return earlier ? earlier : fastest_counter(run);
    }
    bool is_huge = run->instance->n > LARGEST_FOR_SAT && !nq_instance_has_givens(run->instance);
    return is_huge && suits(&nq_local_engine, run) ? &nq_local_engine : &nq_sat_engine;
}

bool nq_choose_engine(nq_run *run)
{
    run->engine = run->settings->engine ? run->settings->engine : automatic(run);
    return can_do(run->engine, run, run->error);
}
