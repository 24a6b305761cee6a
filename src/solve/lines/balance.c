#include "solve/lines/balance.h"

#include "base/pool.h"
#include "base/random.h"
#include "board/collection.h"
#include "solve/lines/cover.h"
#include "solve/lines/scaling.h"
#include "solve/lines/selection.h"
#include "solve/lines/tuning.h"

/* A selection that waits to be covered. */
typedef struct slot {
    nq_errand errand;
    struct balance *balance;
    nq_mrv_task task;
    nq_ints held; /* solutions, until the errand has the turn */
    nq_flow flow; /* what came of showing some */
    bool is_waiting, is_exhausted;
    bool *is_selected;
} slot;

typedef struct balance {
    nq_mrv_task *task;
    nq_budget *budget;
    nq_error *error;
    nq_grid grid;
    nq_random random;
    double *chances;      /* that each line holds a queen */
    nq_selector *ordered; /* goes through all selections */
    nq_selector *sampler; /* starts again for each; NULL until it is needed */
    bool has_selected_all;
    nq_collection seen; /* where covers start afresh */

    size_t slot_count; /* for the ordered selections; as many more are for samples */
    size_t samples;    /* taken so far */
    slot *slots;
    slot **round; /* those that are covered in this round */
    bool *flags;  /* of all the slots */
} balance;

static nq_flow show(balance *b, const int *columns, nq_error *error)
{
    bool is_new = true;
    if (b->task->restarts && !nq_collection_add_new(&b->seen, columns, &is_new, error))
        return NQ_FAILED;
    return is_new ? b->task->on_solution(b->task->user, columns, error) : NQ_GO_ON;
}

static nq_flow show_held(slot *s, nq_error *error)
{
    size_t n = (size_t)s->task.instance->n;
    nq_flow flow = NQ_GO_ON;
    for (size_t first = 0; first < s->held.count && flow == NQ_GO_ON; first += n)
        flow = show(s->balance, s->held.items + first, error);
    s->held.count = 0;
    return flow;
}

static nq_flow hold(void *user, const int *columns, nq_error *error)
{
    slot *s = user;
    if (!NQ_RESERVE(&s->held, (size_t)s->task.instance->n, error))
        return NQ_FAILED;
    for (int row = 0; row < s->task.instance->n; row++)
        s->held.items[s->held.count++] = columns[row];

    /* A solution that is wanted at once may be the only one that is wanted at all. */
    if (s->task.restarts || s->held.count >= HELD_COLUMNS)
        s->flow = nq_await_turn(&s->errand) ? show_held(s, error) : NQ_STOP;
    return s->flow;
}

static nq_errand *make_errand(void *user, size_t number, nq_error *error)
{
    (void)error;
    return &((balance *)user)->round[number]->errand;
}

static void count_work(balance *b, const slot *s)
{
    b->task->nodes += s->task.nodes;
    b->task->work += s->task.work;
}

static nq_flow cover(void *user, nq_errand *errand, nq_error *error)
{
    balance *b = user;
    slot *s = (slot *)errand;
    s->is_exhausted = nq_cover(&b->grid, s->is_selected, &s->task, b->budget, error);
    if (!nq_ok(error))
        return NQ_FAILED;
    if (s->flow == NQ_STOP && nq_has_turn(errand))
        count_work(b, s);
    return s->flow;
}

static nq_flow take_results(void *user, nq_errand *errand, nq_error *error)
{
    balance *b = user;
    slot *s = (slot *)errand;
    count_work(b, s);
    s->is_waiting = !s->is_exhausted;
    nq_flow flow = show_held(s, error);
    return flow == NQ_GO_ON && nq_mrv_is_out_of_work(b->task) ? NQ_STOP : flow;
}

/* A slot outlives its errand. */
static void keep_slot(void *user, nq_errand *errand)
{
    (void)user;
    (void)errand;
}

/* `round` counts from 1. The limit doubles in every second round, again in every fourth, and so on,
 * so that each limit gets an equal part of the work. */
static bool cover_all(balance *b, uint64_t round)
{
    size_t count = 0;
    for (slot *s = b->slots; s < b->slots + 2 * b->slot_count; s++)
        if (s->is_waiting)
            b->round[count++] = s;

    /* A few covers to count may be long ones, so they take the threads in turn. */
    int threads = nq_affordable_threads(b->task->threads, nq_cover_bytes(&b->grid), b->budget);
    bool shares_each = !b->task->restarts && count < 2 * (size_t)threads;
    for (size_t i = 0; i < count; i++) {
        slot *s = b->round[i];
        s->errand = (nq_errand){0};
        s->task = (nq_mrv_task){.instance = b->task->instance,
                                .seed = nq_random_next(&b->random),
                                .restarts = b->task->restarts,
                                .work_limit = b->task->work_limit,
                                .on_solution = hold,
                                .user = s,
                                .threads = shares_each ? threads : 1,
                                .kernel = b->task->kernel};
        if (b->task->restarts)
            s->task.work_limit = FIRST_COVER_WORK * (round & -round);
    }
    nq_errands errands = {.user = b,
                          .count = count,
                          .threads = shares_each ? 1 : threads,
                          .lead = COVERS_AHEAD,
                          .make = make_errand,
                          .run = cover,
                          .commit = take_results,
                          .release = keep_slot};
    return nq_pool_run(&errands, b->budget, b->error) == NQ_GO_ON;
}

/* Returns whether some ordered selection waits. */
static bool select_in_order(balance *b)
{
    int64_t steps = STEPS_PER_ROUND;
    bool has_waiting = false;
    for (slot *s = b->slots; s < b->slots + b->slot_count; s++) {
        if (!s->is_waiting && !b->has_selected_all) {
            nq_selecting outcome = nq_select_next(b->ordered, s->is_selected, &steps);
            s->is_waiting = outcome == NQ_SELECTED;
            b->task->selections += s->is_waiting;
            b->has_selected_all = outcome == NQ_NO_MORE_SELECTIONS;
        }
        has_waiting |= s->is_waiting;
    }
    b->task->work += (uint64_t)(STEPS_PER_ROUND - steps) * WORK_PER_STEP;
    return has_waiting;
}

/* A new sample takes the place of the oldest. */
static bool select_sample(balance *b)
{
    if (!b->sampler)
        b->sampler = nq_selector_new(&b->grid, b->error);
    if (!b->sampler)
        return false;
    slot *s = &b->slots[b->slot_count + b->samples % b->slot_count];
    int64_t steps = STEPS_PER_ROUND;
    nq_selector_start(b->sampler, b->chances, nq_random_next(&b->random));
    if (nq_select_next(b->sampler, s->is_selected, &steps) == NQ_SELECTED) {
        s->is_waiting = true;
        b->samples++;
        b->task->selections++;
    }
    b->task->work += (uint64_t)(STEPS_PER_ROUND - steps) * WORK_PER_STEP;
    return true;
}

static bool run_rounds(balance *b)
{
    nq_selector_start(b->ordered, b->chances, nq_random_next(&b->random));
    for (uint64_t round = 1; select_in_order(b) || !b->has_selected_all; round++) {
        if (nq_mrv_is_out_of_work(b->task) || !nq_budget_check(b->budget, b->error))
            return false;
        bool takes_sample = b->task->restarts && round > 1 && !b->has_selected_all;
        if (takes_sample && !select_sample(b))
            return false;
        if (!cover_all(b, round))
            return false;
    }
    return true;
}

static bool estimate_chances(balance *b)
{
    const nq_grid *grid = &b->grid;
    nq_scaling scaling;
    bool ok = nq_scaling_init(&scaling, grid, b->error);
    for (int i = 0; ok && i < FIRST_SWEEPS; i++) {
        nq_scale(&scaling, grid->squares.items, grid->squares.count, grid->queens);
        ok = nq_budget_check(b->budget, b->error);
    }
    for (size_t i = 0; ok && i < grid->squares.count; i++) {
        const nq_free_square *square = &grid->squares.items[i];
        for (nq_family family = 0; family < NQ_FAMILIES; family++)
            b->chances[square->lines[family]] += nq_share_of(&scaling, square);
    }
    nq_scaling_release(&scaling);
    return ok;
}

static bool prepare(balance *b)
{
    const nq_grid *grid = &b->grid;
    size_t lines = (size_t)nq_grid_lines(grid);
    size_t slots = 2 * b->slot_count;
    uint64_t bytes = 2 * (nq_selector_bytes(grid) + nq_cover_bytes(grid)) + slots * lines;
    if (!nq_budget_afford(b->budget, bytes, "the search", b->error))
        return false;
    b->chances = NQ_NEW(double, lines, b->error);
    b->ordered = nq_selector_new(grid, b->error);
    b->slots = NQ_NEW(slot, slots, b->error);
    b->round = NQ_NEW(slot *, slots, b->error);
    b->flags = nq_alloc(slots, lines * sizeof(bool), b->error);
    if (!nq_ok(b->error))
        return false;
    for (size_t i = 0; i < slots; i++)
        b->slots[i] = (slot){.balance = b, .is_selected = b->flags + i * lines};
    return estimate_chances(b);
}

static bool search_grid(balance *b)
{
    const nq_grid *grid = &b->grid;
    if (grid->board.is_hopeless || grid->queens < 0 || nq_short_family(grid) != NQ_FAMILIES)
        return true;
    if (grid->queens == 0)
        return show(b, grid->board.columns, b->error) == NQ_GO_ON;
    return prepare(b) && run_rounds(b);
}

bool nq_balance_search(nq_mrv_task *task, nq_budget *budget, nq_error *error)
{
    balance b = {.task = task,
                 .budget = budget,
                 .error = error,
                 .random = {task->seed},
                 .seen = nq_collection_empty(task->instance->n, budget),
                 .slot_count = task->restarts ? COVERS_TO_FIND : COVERS_TO_COUNT};
    bool exhausted = nq_grid_init(&b.grid, task->instance, budget, error) && search_grid(&b);
    for (size_t i = 0; b.slots && i < 2 * b.slot_count; i++)
        free(b.slots[i].held.items);
    free(b.slots);
    free(b.round);
    free(b.flags);
    free(b.chances);
    nq_selector_free(b.ordered);
    nq_selector_free(b.sampler);
    nq_collection_release(&b.seen);
    nq_grid_release(&b.grid);
    return exhausted;
}
