#include "solve/engine/auto.h"

#include "solve/engine/fitness.h"
#include "solve/engine/torus.h"

#include <assert.h>

enum {
    LARGEST_FOR_SAT = 2000,            /* free rows */
    LARGEST_TORUS_FOR_SAT = 16,        /* from where a torus is hard for any search */
    LARGEST_LISTING_BY_SAT = 10,       /* rows of an empty board */
    MOST_QUEENS_BY_SAT = 5000,         /* on all the boards asked for, if it is larger */
    LARGEST_FEWER_BY_SAT = 7,          /* free rows, to count boards with fewer queens */
    LARGEST_ONE_OF_FEWER_BY_SAT = 200, /* and to find one */
    LARGEST_SMALL_FORMULA = 100,       /* free rows, up to which any engine starts at once */
    LARGEST_QUICK_COUNT = 16           /* a counter takes a moment, whatever the givens */
};

/* Allowances. SAT's is some tenths of a second on a tight instance, and grows with the board so
 * that the largest has a few attempts. */
enum {
    SAT_WORK = 600000,
    SAT_WORK_PER_ROW = 4000,
    GLANCE_WORK = 1000000,
    GLANCE_WORK_PER_SQUARE = 20,
    MOST_DOUBLINGS = 7 /* of a glance, before a count that would take long */
};

static int64_t free_rows(const nq_instance *instance)
{
    return NQ_MAX(instance->n - (int64_t)instance->queens.count, (int64_t)0);
}

static void add_turn(nq_turns *turns, const nq_engine *engine, uint64_t allowance,
                     const char *reason)
{
    assert(turns->count < NQ_LENGTH(turns->items));
    turns->items[turns->count++] = (nq_turn){engine, allowance, reason};
}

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
            !nq_afford_workers(engine, n, nq_threads_to_count(engine, run), run->budget, &ignored))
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

/* Boards then abound, and plain backtracking meets hardly a dead end. */
static bool has_rows_to_spare(const nq_run *run)
{
    const nq_instance *instance = run->instance;
    const nq_rules *rules = &instance->rules;
    return rules->goal == NQ_PLACE_EXACTLY && !rules->dominating && !rules->regions &&
           free_rows(instance) > LARGEST_FEWER_BY_SAT && nq_is_fit(&nq_backtrack_engine, run);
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
    if (has_rows_to_spare(run) && !nq_instance_has_givens(run->instance))
        return &nq_backtrack_engine;
    return nq_demand_for(run->settings, NQ_HAS_KERNELS) ? &nq_bitboard_engine : &nq_sat_engine;
}

/* The counters fill row after row, so a few blocked squares can hide a dead end from them for
 * hours. mrv looks first, for a small part of the time that they would take. */
static void add_turns_to_count(nq_turns *turns, const nq_run *run)
{
    const nq_engine *engine = engine_to_count(run);
    int64_t excess = free_rows(run->instance) - LARGEST_QUICK_COUNT;
    if (excess > 0 && engine->fastest_from > 0 && nq_instance_has_givens(run->instance) &&
        nq_is_fit(&nq_mrv_engine, run))
        add_turn(turns, &nq_mrv_engine,
                 (uint64_t)GLANCE_WORK << NQ_MIN(excess - 1, (int64_t)MOST_DOUBLINGS), NULL);
    add_turn(turns, engine, 0, NULL);
}

/* Engines that find a board at once on instances of some shape, or else give up. */
static void add_shortcuts(nq_turns *turns, const nq_run *run)
{
    const nq_instance *instance = run->instance;
    if (instance->rules.toroidal && instance->n > LARGEST_TORUS_FOR_SAT) {
        const nq_engine *engine =
            nq_is_fit(&nq_construct_engine, run) ? &nq_construct_engine : &nq_torus_lines;
        if (nq_is_fit(engine, run))
            add_turn(turns, engine, 0, "a torus is hard to search");
    } else if (free_rows(instance) > LARGEST_FOR_SAT && nq_is_fit(&nq_local_engine, run)) {
        add_turn(turns, &nq_local_engine, 0, "the board is large and mostly free");
    }
}

/* Large, but still SAT's. */
static bool is_middling(const nq_instance *instance)
{
    return free_rows(instance) > LARGEST_SMALL_FORMULA && free_rows(instance) <= LARGEST_FOR_SAT;
}

/* With no work allowed, mrv only looks for a row or column with no free square. SAT would first
 * write large formulas, and local search would try in vain. */
static void add_look_for_dead_line(nq_turns *turns, const nq_run *run)
{
    if (is_middling(run->instance) && nq_instance_has_givens(run->instance) &&
        nq_is_fit(&nq_mrv_engine, run))
        add_turn(turns, &nq_mrv_engine, 1, "a row or column has no free square");
}

static bool wants_many_boards(const nq_run *run)
{
    const nq_instance *instance = run->instance;
    if (instance->n <= LARGEST_LISTING_BY_SAT || instance->rules.regions)
        return false;
    return run->request.task == NQ_TASK_LIST
               ? !nq_instance_has_givens(instance)
               : run->request.limit >
                     MOST_QUEENS_BY_SAT / (uint64_t)NQ_MAX(free_rows(instance), (int64_t)1);
}

static void add_turns_to_solve(nq_turns *turns, const nq_run *run)
{
    int64_t rows = free_rows(run->instance);
    if (nq_demand_for(run->settings, NQ_HAS_KERNELS)) {
        add_turn(turns, &nq_mrv_engine, 0, NULL);
        return;
    }
    add_shortcuts(turns, run);
    add_look_for_dead_line(turns, run);
    if (has_rows_to_spare(run) && rows > LARGEST_ONE_OF_FEWER_BY_SAT &&
        run->request.task == NQ_TASK_FIND) {
        uint64_t squares = (uint64_t)rows * (uint64_t)run->instance->rules.queens;
        add_turn(turns, &nq_backtrack_engine, GLANCE_WORK + 2 * squares,
                 "the board is large and has rows to spare");
    }
    if (!nq_is_fit(&nq_mrv_engine, run)) {
        add_turn(turns, &nq_sat_engine, 0, NULL);
    } else if (rows > LARGEST_FOR_SAT) {
        add_turn(turns, &nq_mrv_engine, 0, "the board is large");
    } else if (wants_many_boards(run)) {
        add_turn(turns, &nq_mrv_engine, 0, "it finds many boards far sooner");
    } else {
        add_turn(turns, &nq_sat_engine, SAT_WORK + SAT_WORK_PER_ROW * (uint64_t)rows, NULL);
        add_turn(turns, &nq_mrv_engine, 0, "SAT did not finish in the work that it is allowed");
    }
}

static bool is_settled_by_theorem(const nq_run *run)
{
    unsigned abilities = nq_abilities(&nq_torus_theorem);
    return nq_is_impossible_torus(run->instance) && !nq_demand_for(run->settings, ~abilities) &&
           !(nq_abilities_needed(run) & ~abilities);
}

nq_turns nq_turns_for(const nq_run *run)
{
    nq_turns turns = {.count = 0};
    if (run->settings->run.engine)
        add_turn(&turns, run->settings->run.engine, 0, NULL);
    else if (nq_demand_for(run->settings, NQ_USES_SAT))
        add_turn(&turns, &nq_sat_engine, 0, NULL);
    else if (is_settled_by_theorem(run))
        add_turn(&turns, &nq_torus_theorem, 0, "a theorem of Polya's settles this torus");
    else if (run->request.task == NQ_TASK_COUNT)
        add_turns_to_count(&turns, run);
    else
        add_turns_to_solve(&turns, run);
    return turns;
}

nq_turns nq_turns_for_a_glance(const nq_run *run)
{
    nq_turns turns = {.count = 0};
    uint64_t rows = (uint64_t)NQ_MIN(run->instance->n, (int)LARGEST_FOR_SAT);
    if (is_settled_by_theorem(run))
        add_turn(&turns, &nq_torus_theorem, 0, NULL);
    else
        add_shortcuts(&turns, run);
    add_look_for_dead_line(&turns, run);
    if (is_middling(run->instance) && nq_is_fit(&nq_local_engine, run))
        add_turn(&turns, &nq_local_engine, 0, NULL);
    if (nq_is_fit(&nq_mrv_engine, run))
        add_turn(&turns, &nq_mrv_engine, GLANCE_WORK + GLANCE_WORK_PER_SQUARE * rows * rows, NULL);
    return turns;
}

bool nq_may_fill_the_board(const nq_run *run)
{
    return run->instance->rules.goal == NQ_PLACE_MOST && !run->settings->run.engine &&
           !nq_demand_for(run->settings, NQ_USES_SAT) &&
           free_rows(run->instance) > LARGEST_LISTING_BY_SAT;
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
    const nq_engine *counter = fastest_counter(&recount, run->engine);
    if (counter || run->engine != &nq_sat_engine)
        return counter;

    /* Under rules that no counter takes, a backtracker may still be far faster than SAT. */
    const nq_engine *backtracker = engine_to_count(&recount);
    return is_quick && backtracker != &nq_sat_engine ? backtracker : NULL;
}

bool nq_assign_engine(nq_run *run, const nq_engine *engine)
{
    run->engine = engine;
    run->second_counter = second_counter(run);
    run->budget->engine = engine->label.name;
    return engine == &nq_torus_theorem || nq_require_fit(engine, run, run->error);
}
