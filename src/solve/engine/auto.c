#include "solve/engine/auto.h"

#include "solve/engine/table.h"
#include "solve/engine/tuning.h"
#include "solve/lines/grid.h"

static uint64_t empty_rows(const nq_run *run)
{
    size_t n = (size_t)run->instance->n;
    return n - NQ_MIN(run->instance->queens.count, n);
}

/* ---- Conditions ---- */

static bool is_impossible_torus(const nq_run *run)
{
    return nq_is_impossible_torus(run->instance);
}

static bool is_large_torus(const nq_run *run)
{
    return run->instance->rules.toroidal && run->instance->n > LARGEST_EASY_TORUS;
}

static bool is_large(const nq_run *run)
{
    return empty_rows(run) > LARGEST_FOR_SAT;
}

static bool is_middling(const nq_run *run)
{
    return empty_rows(run) > LARGEST_SMALL && !is_large(run);
}

static bool is_middling_with_givens(const nq_run *run)
{
    return is_middling(run) && nq_instance_has_givens(run->instance);
}

/* Boards then abound, and plain backtracking meets hardly a dead end. */
static bool has_rows_to_spare(const nq_run *run)
{
    const nq_rules *rules = &run->instance->rules;
    return rules->goal == NQ_PLACE_EXACTLY && !rules->dominating && !rules->regions;
}

static bool is_large_with_spare_rows(const nq_run *run)
{
    return has_rows_to_spare(run) && empty_rows(run) > LARGEST_FEWER_BY_SAT &&
           run->request.task == NQ_TASK_FIND;
}

static bool is_bare_with_spare_rows(const nq_run *run)
{
    return has_rows_to_spare(run) && empty_rows(run) > LARGEST_FEWER_COUNT_BY_SAT &&
           !nq_instance_has_givens(run->instance);
}

static bool wants_many_boards(const nq_run *run)
{
    const nq_instance *instance = run->instance;
    if (instance->n <= LARGEST_SAT_LISTING || instance->rules.regions)
        return false;
    if (run->request.task == NQ_TASK_LIST)
        return !nq_instance_has_givens(instance);
    return run->request.limit > MOST_QUEENS_BY_SAT / NQ_MAX(empty_rows(run), 1);
}

static bool mrv_can_take_over(const nq_run *run)
{
    return nq_is_fit(&nq_mrv_engine, run);
}

static bool is_no_torus(const nq_run *run)
{
    return !run->instance->rules.toroidal;
}

static bool is_mostly_blocked(const nq_run *run)
{
    size_t n = (size_t)run->instance->n;
    return 2 * run->instance->blocked.count > n * n;
}

/* bitboard fills row after row, so a few givens can hide a dead end from it for hours. */
static bool may_hide_dead_end(const nq_run *run)
{
    return empty_rows(run) > LARGEST_QUICK_COUNT && nq_instance_has_givens(run->instance) &&
           nq_is_fit(&nq_bitboard_engine, run);
}

/* Smaller boards are soon searched, and on larger ones a look at every square is itself a cost. */
static bool may_hide_pigeonhole(const nq_run *run)
{
    return nq_instance_has_givens(run->instance) && empty_rows(run) > LARGEST_QUICK_COUNT &&
           empty_rows(run) <= LARGEST_WEIGHED_FIRST;
}

static bool has_givens(const nq_run *run)
{
    return nq_instance_has_givens(run->instance);
}

/* Few diagonals are to spare on a torus, and where givens have taken some. */
static bool may_lack_diagonals(const nq_run *run)
{
    const nq_instance *instance = run->instance;
    if (empty_rows(run) <= LARGEST_QUICK_COUNT || empty_rows(run) > LARGEST_FOR_BALANCE ||
        !nq_fills_every_row(&instance->rules))
        return false;
    return instance->rules.toroidal || instance->queens.count + instance->excluded.count > 0;
}

static bool has_scarce_diagonals(const nq_run *run)
{
    if (!may_lack_diagonals(run) || run->instance->rules.toroidal ||
        !nq_is_fit(&nq_balance_engine, run))
        return false;
    nq_grid grid;
    nq_error ignored = {0};
    bool are_scarce = nq_grid_init(&grid, run->instance, run->budget, &ignored) &&
                      100 * nq_room_on_diagonals(&grid) < SCARCE_PERCENT;
    nq_grid_release(&grid);
    return are_scarce;
}

/* Next to no row of a torus stays empty, so the identities leave few choices of lines. */
static bool is_crowded_torus(const nq_run *run)
{
    const nq_instance *instance = run->instance;
    const nq_rules *rules = &instance->rules;
    bool is_crowded = rules->goal == NQ_PLACE_MOST || rules->queens + 2 >= instance->n;
    return rules->toroidal && is_crowded && empty_rows(run) > LARGEST_TORUS_BY_SAT &&
           empty_rows(run) <= LARGEST_FOR_BALANCE && run->request.task == NQ_TASK_FIND;
}

/* Givens speed up a backtracker far more than they do colour. */
static bool suits_colour(const nq_run *run)
{
    nq_masks masks;
    if (run->instance->n > NQ_MASK_BITS || !nq_masks_of_instance(&masks, run->instance))
        return false;
    int rows = __builtin_popcount(masks.free_rows);
    int percent = NQ_MAX(COLOUR_PERCENT - 2 * (rows - COLOUR_WINS_FROM), LEAST_COLOUR_PERCENT);
    return rows + nq_instance_has_givens(run->instance) >= COLOUR_WINS_FROM &&
           100 * nq_masks_free_squares(&masks) >= percent * rows * rows;
}

/* With many rows and few to spare, givens can hide a dead end from it. */
static bool suits_sparse(const nq_run *run)
{
    const nq_instance *instance = run->instance;
    uint64_t spare_rows = (uint64_t)(instance->n - instance->rules.queens);
    bool is_tight = nq_instance_has_givens(instance) && empty_rows(run) > LARGEST_TIGHT_BY_SPARSE &&
                    2 * spare_rows < empty_rows(run);
    return has_rows_to_spare(run) && !is_tight;
}

static bool suits_join(const nq_run *run)
{
    return run->instance->n >= JOIN_WINS_FROM;
}

/* ---- Allowances ---- */

/* For an engine that gives up by itself. */
static uint64_t own_patience(const nq_run *run)
{
    (void)run;
    return 0;
}

/* With this, mrv only looks for a row or column with no free square. */
static uint64_t no_search(const nq_run *run)
{
    (void)run;
    return 1;
}

static uint64_t few_descents(const nq_run *run)
{
    uint64_t rows = (uint64_t)NQ_MIN(run->instance->n, (int)LARGEST_FOR_SAT);
    return BRIEF_WORK + MRV_WORK_PER_SQUARE * rows * rows;
}

static uint64_t sat_work(const nq_run *run)
{
    return SAT_WORK + SAT_WORK_PER_ROW * empty_rows(run);
}

static uint64_t sat_work_to_fill(const nq_run *run)
{
    return SAT_WORK_PER_ROW_TO_FILL * empty_rows(run);
}

static uint64_t few_sweeps(const nq_run *run)
{
    (void)run;
    return FEW_SWEEPS;
}

static uint64_t more_sweeps(const nq_run *run)
{
    return FEW_SWEEPS + SQUARES_TO_SWEEP / (empty_rows(run) * empty_rows(run) + 1);
}

static uint64_t balance_work(const nq_run *run)
{
    uint64_t squares = empty_rows(run) * empty_rows(run);
    return BALANCE_WORK + BALANCE_WORK_PER_PAIR * squares * squares;
}

static uint64_t share_of_count(const nq_run *run)
{
    uint64_t doublings = empty_rows(run) - LARGEST_QUICK_COUNT - 1;
    return (uint64_t)BRIEF_WORK << NQ_MIN(doublings, (uint64_t)MOST_DOUBLINGS);
}

/* ---- The table ---- */

enum {
    SOLVE = NQ_TO_SOLVE,
    COUNT = NQ_TO_COUNT,
    FILL = NQ_TO_FILL,
    GLANCE = NQ_TO_GLANCE
};

/* A row has its turn if it is for the purpose, its condition holds, and its engine is fit for the
 * run and has the memory. The first turn that has no allowance is the last. */
static const struct choice {
    unsigned purposes;
    bool (*condition)(const nq_run *run); /* NULL for always */
    const nq_engine *engine;
    uint64_t (*allowance)(const nq_run *run);
    const char *reason;
} table[] = {
    /* clang-format off */
    {SOLVE | COUNT | GLANCE, is_impossible_torus, &nq_construct_engine, NULL, "a theorem of Polya's settles this torus"},
    {SOLVE | GLANCE, is_large_torus,           &nq_construct_engine, own_patience,     "a torus is hard to search"},
    {SOLVE | GLANCE, is_large,                 &nq_local_engine,     own_patience,     "the board is large and mostly free"},
    {SOLVE | GLANCE, is_middling_with_givens,  &nq_mrv_engine,       no_search,        "it sees at once if a row or column has no free square"},

    {GLANCE,         is_middling,              &nq_local_engine,     own_patience,     "it fills a roomy board at once"},
    {GLANCE,         NULL,                     &nq_mrv_engine,       few_descents,     "a short search may settle it"},
    {FILL,           is_no_torus,              &nq_sat_engine,       sat_work_to_fill, "a full board takes a far smaller formula"},

    {SOLVE | COUNT,  may_hide_pigeonhole,      &nq_weights_engine,   few_sweeps,       "the givens may hide a pigeonhole"},
    {SOLVE,          has_scarce_diagonals,     &nq_balance_engine,   balance_work,     "the givens leave few diagonals to choose from"},
    {SOLVE,          is_crowded_torus,         &nq_balance_engine,   balance_work,     "a torus leaves few lines to choose from"},

    {SOLVE,          is_large_with_spare_rows, &nq_local_engine,     own_patience,     "the board is large and has rows to spare"},
    {SOLVE,          is_large,                 &nq_mrv_engine,       NULL,             "the board is large"},
    {SOLVE,          wants_many_boards,        &nq_mrv_engine,       NULL,             "it finds many boards far sooner"},
    {SOLVE,          mrv_can_take_over,        &nq_sat_engine,       sat_work,         "SAT comes first"},
    {SOLVE,          may_lack_diagonals,       &nq_mrv_engine,       few_descents,     "SAT did not finish in the work that it is allowed"},
    {SOLVE,          may_lack_diagonals,       &nq_balance_engine,   balance_work,     "neither SAT nor mrv finished in its work"},
    {SOLVE,          has_givens,               &nq_weights_engine,   more_sweeps,      "the givens may hide a pigeonhole"},
    {SOLVE,          NULL,                     &nq_mrv_engine,       NULL,             "SAT did not finish in the work that it is allowed"},

    {COUNT,          is_mostly_blocked,        &nq_mrv_engine,       NULL,             "most squares are blocked, so the choice of line beats speed"},
    {COUNT,          may_hide_dead_end,        &nq_mrv_engine,       share_of_count,   "the givens may hide a dead end from a counter"},
    {COUNT,          has_scarce_diagonals,     &nq_balance_engine,   NULL,             "the givens leave few diagonals to choose from"},
    {COUNT,          suits_colour,             &nq_colour_engine,    NULL,             "it is the fastest counter of a large and mostly free board"},
    {COUNT,          suits_join,               &nq_join_engine,      NULL,             "colour would not fit the memory"},
    {COUNT,          NULL,                     &nq_bitboard_engine,  NULL,             "it is the fastest counter that fits"},
    {COUNT,          NULL,                     &nq_join_engine,      NULL,             "it is the second opinion on bitboard"},
    {COUNT,          suits_sparse,             &nq_sparse_engine,    NULL,             "it is the counter for fewer queens"},
    {COUNT,          NULL,                     &nq_mrv_engine,       NULL,             "no counter takes this instance"},
    {COUNT,          is_bare_with_spare_rows,  &nq_backtrack_engine, NULL,             "boards with so few queens abound"},

    {SOLVE | COUNT,  NULL,                     &nq_sat_engine,       NULL,             "it takes every rule"},
    /* clang-format on */
};

static bool has_turn(const struct choice *row, const nq_run *run, nq_purpose purpose)
{
    if (!(row->purposes & purpose))
        return false;
    if (row->condition && !row->condition(run))
        return false;
    nq_error ignored = {0};
    return nq_is_fit(row->engine, run) &&
           nq_afford_workers(row->engine, run, nq_threads_to_count(row->engine, run), &ignored);
}

static nq_turn only_turn(const nq_engine *engine, const char *reason)
{
    return (nq_turn){.engine = engine, .reason = reason, .is_last = true};
}

/* The turn that the options leave no choice of; or one with no engine. */
static nq_turn forced_turn(const nq_run *run)
{
    const nq_settings *settings = run->settings;
    if (settings->run.engine)
        return only_turn(settings->run.engine, "--engine names it");
    if (nq_demand_for(settings, NQ_USES_SAT))
        return only_turn(&nq_sat_engine, "an option is for SAT");
    if (run->request.task != NQ_TASK_COUNT)
        return only_turn(nq_demand_for(settings, NQ_HAS_KERNELS) ? &nq_mrv_engine : NULL,
                         "an option is for it");

    nq_count_identity stored;
    if (!settings->run.checkpoint || !nq_checkpoint_peek(settings->run.checkpoint, &stored))
        return (nq_turn){0};
    const nq_engine *engine = nq_engine_named(stored.engine);
    if (!engine || !nq_is_fit(engine, run))
        return (nq_turn){0};
    return only_turn(engine, "it began the count in the checkpoint");
}

nq_turn nq_next_turn(const nq_run *run, nq_purpose purpose, nq_turn previous)
{
    if (previous.is_last)
        return (nq_turn){0};
    nq_turn forced = purpose & (GLANCE | FILL) ? (nq_turn){0} : forced_turn(run);
    if (forced.engine)
        return forced;

    for (size_t i = previous.next_row; i < NQ_LENGTH(table); i++) {
        const struct choice *row = &table[i];
        if (has_turn(row, run, purpose))
            return (nq_turn){
                .engine = row->engine,
                .allowance = row->allowance ? row->allowance(run) : 0,
                .reason = row->reason,
                .is_last = !row->allowance,
                .may_surprise = row->purposes & SOLVE && row->engine != &nq_sat_engine,
                .next_row = i + 1,
            };
    }
    if (purpose & (GLANCE | FILL))
        return (nq_turn){0};

    /* No engine is fit. The one that comes nearest says why. */
    bool wants_kernel = nq_demand_for(run->settings, NQ_HAS_KERNELS);
    return only_turn(wants_kernel ? &nq_bitboard_engine : &nq_sat_engine, "no engine does better");
}

bool nq_may_fill_the_board(const nq_run *run)
{
    return run->instance->rules.goal == NQ_PLACE_MOST && empty_rows(run) >= LEAST_TO_FILL &&
           !run->settings->run.engine && !nq_demand_for(run->settings, NQ_USES_SAT);
}

static bool is_counter(const nq_engine *engine)
{
    return !nq_engine_can(engine, NQ_FINDS);
}

/* The engine that repeats a count for the cross-check, or NULL: the table's first other counter. If
 * no counter takes the instance, a backtracker may still be far faster than SAT. */
static const nq_engine *second_counter(const nq_run *run)
{
    const nq_instance *instance = run->instance;
    bool is_quick = instance->n <= LARGEST_QUICK_COUNT;
    bool is_wanted = is_quick && !is_counter(run->engine);
    if (run->settings->run.cross_check == NQ_ON)
        is_wanted = is_quick || run->engine == &nq_colour_engine ||
                    instance->blocked.count + instance->excluded.count == 0;
    if (run->request.task != NQ_TASK_COUNT || !is_wanted)
        return NULL;

    nq_settings settings = nq_settings_to_recount(run->settings);
    nq_run recount = {instance, &settings, {.task = NQ_TASK_COUNT}, .budget = run->budget};
    const nq_engine *backtracker = NULL;
    for (const struct choice *row = table; row < table + NQ_LENGTH(table); row++) {
        if (row->allowance || row->engine == run->engine || !has_turn(row, &recount, NQ_TO_COUNT))
            continue;
        if (is_counter(row->engine))
            return row->engine;
        if (!backtracker && row->engine->searcher != NQ_ANOTHER_SEARCHER)
            backtracker = row->engine;
    }
    return is_quick && run->engine == &nq_sat_engine ? backtracker : NULL;
}

/* Where the diagonals are scarce, only balance and SAT with the identities finish. They share no
 * code, so each is the other's second opinion. */
static const nq_engine *second_engine(const nq_run *run)
{
    bool insists = run->settings->run.cross_check == NQ_ON && run->request.task != NQ_TASK_LIST &&
                   !nq_seeks_optimum(&run->instance->rules);
    if (insists && run->engine == &nq_balance_engine && empty_rows(run) > LARGEST_QUICK_COUNT)
        return &nq_sat_engine;
    if (insists && run->engine == &nq_sat_engine) {
        nq_settings settings = nq_settings_to_recount(run->settings);
        nq_run again = *run;
        again.settings = &settings;
        if (has_scarce_diagonals(&again))
            return &nq_balance_engine;
    }
    return second_counter(run);
}

bool nq_assign_engine(nq_run *run, const nq_engine *engine)
{
    run->engine = engine;
    run->second_engine = second_engine(run);
    run->budget->engine = engine->label.name;
    return nq_require_fit(engine, run, run->error);
}
