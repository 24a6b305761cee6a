#include "engine/auto.h"

#include "engine/fitness.h"

enum {
    LARGEST_FOR_SAT = 2000,
    LARGEST_QUICK_COUNT = 16 /* a counter takes a moment, whatever the givens */
};

/* A count goes on as it began, whatever would be fastest on this machine. */
static const nq_engine *engine_of_checkpoint(const nq_run *run)
{
    const char *path = run->settings->run.checkpoint;
    nq_count_identity stored;
    const nq_engine *engine =
        path && nq_checkpoint_peek(path, &stored) ? nq_engine_named(stored.engine) : NULL;
    return engine && nq_is_fit(engine, run) ? engine : NULL;
}

/* NULL if no counter but `other_than` is fit and has the memory. */
static const nq_engine *fastest_counter(const nq_run *run, const nq_engine *other_than)
{
    int n = run->instance->n;
    const nq_engine *best = NULL;
    const nq_engine *engine = NULL;
    for (size_t i = 0; (engine = nq_engine_at(i)); i++) {
        nq_error ignored = {0};
        if (engine->fastest_from == 0 || engine == other_than || !nq_is_fit(engine, run) ||
            !nq_afford_workers(engine, n, nq_thread_count(run->settings), run->budget, &ignored))
            continue;
        if (!best || engine->fastest_from <= n)
            best = engine;
    }
    return best;
}

/* Where most squares are blocked, choosing the right line beats raw speed. */
static bool is_mostly_blocked(const nq_instance *instance)
{
    return 2 * instance->blocked.count > (size_t)instance->n * (size_t)instance->n;
}

static const nq_engine *engine_to_count(const nq_run *run)
{
    const nq_engine *earlier = engine_of_checkpoint(run);
    if (earlier)
        return earlier;
    const nq_engine *counter = fastest_counter(run, NULL);
    if (nq_is_fit(&nq_mrv_engine, run) && (!counter || is_mostly_blocked(run->instance)))
        return &nq_mrv_engine;
    if (counter)
        return counter;
    return nq_demand_for(run->settings, NQ_HAS_KERNELS) ? &nq_bitboard_engine : &nq_sat_engine;
}

static const nq_engine *automatic(const nq_run *run)
{
    if (nq_demand_for(run->settings, NQ_USES_SAT))
        return &nq_sat_engine;
    if (run->request.task == NQ_TASK_COUNT)
        return engine_to_count(run);
    bool is_huge = run->instance->n > LARGEST_FOR_SAT && !nq_instance_has_givens(run->instance);
    return is_huge && nq_is_fit(&nq_local_engine, run) ? &nq_local_engine : &nq_sat_engine;
}

/* Unasked, only a count that is far slower than a counter's is made again. */
static const nq_engine *second_counter(const nq_run *run)
{
    const nq_instance *instance = run->instance;
    bool is_quick = instance->n <= LARGEST_QUICK_COUNT;
    bool is_wanted = run->settings->run.cross_check == NQ_ON
                         ? is_quick || instance->blocked.count + instance->excluded.count == 0
                         : is_quick && run->engine->fastest_from == 0;
    if (run->request.task != NQ_TASK_COUNT || !is_wanted)
        return NULL;
    nq_settings settings = nq_settings_to_recount(run->settings);
    nq_run recount = {instance, &settings, {.task = NQ_TASK_COUNT}, .budget = run->budget};
    return fastest_counter(&recount, run->engine);
}

bool nq_choose_engine(nq_run *run)
{
    const nq_engine *named = run->settings->run.engine;
    run->engine = named ? named : automatic(run);
    run->second_counter = second_counter(run);
    run->budget->engine = run->engine->label.name;
    return nq_require_fit(run->engine, run, run->error);
}

nq_result *nq_run_request(const nq_instance *instance, const nq_settings *settings,
                          nq_request request, nq_budget *budget, nq_error *error)
{
    nq_run run = {instance, settings, request, budget, error, .result = NULL};
    nq_result *result = nq_choose_engine(&run) ? nq_run_search(&run, run.engine->search) : NULL;
    if (result && !settings->run.engine && run.engine == &nq_local_engine)
        nq_append(result->engine_note, sizeof result->engine_note,
                  "local search, as the board is large and empty (--engine sat insists on SAT)");
    return result;
}
