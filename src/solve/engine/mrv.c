/* The two engines that search in mrv's lanes. */
#include "solve/search/mrv.h"
#include "board/collection.h"
#include "solve/engine/table.h"
#include "solve/engine/tuning.h"
#include "solve/lines/balance.h"

typedef bool search_fn(nq_mrv_task *task, nq_budget *budget, nq_error *error);

typedef struct listing {
    nq_run *run;
    search_fn *search;
    nq_mrv_task task;
    nq_instance part; /* the instance, with queens added in its first rows */
    nq_collection held;
    uint64_t shown;
} listing;

static nq_flow deliver(void *run, const int *columns, nq_error *error)
{
    return nq_run_deliver(run, columns, error);
}

static nq_flow hold(void *user, const int *columns, nq_error *error)
{
    listing *l = user;
    bool has_room = l->held.count < FIRST_HELD + HELD_PER_SHOWN * l->shown &&
                    l->held.columns.count < MOST_HELD_COLUMNS;
    if (!has_room && l->held.count >= 2)
        return NQ_STOP;
    return nq_go_on_if(nq_collection_add(&l->held, columns, error));
}

static int first_row_without_queen(const nq_instance *instance, nq_error *error)
{
    nq_board givens;
    int row = 0;
    if (nq_board_of_givens(&givens, instance, error))
        while (givens.columns[row] != NQ_NO_QUEEN)
            row++;
    nq_board_release(&givens);
    return row;
}

/* The search finds solutions in no order. Few enough are sorted; more are listed part by part. */
static bool list_part(listing *l)
{
    nq_error *error = l->run->error;
    bool is_whole = l->search(&l->task, l->run->budget, error);
    if (is_whole) {
        nq_collection_sort(&l->held);
        l->shown += l->held.count;
    }
    nq_flow flow = nq_go_on_if(nq_ok(error));
    for (size_t i = 0; is_whole && i < l->held.count && flow == NQ_GO_ON; i++)
        flow = nq_run_deliver(l->run, nq_collection_at(&l->held, i), error);
    nq_collection_release(&l->held);
    if (is_whole || flow != NQ_GO_ON || nq_mrv_is_out_of_work(&l->task))
        return is_whole && flow == NQ_GO_ON;

    /* The progress of a part says nothing of the whole. */
    nq_budget_report(l->run->budget, "listing", 0, 0);
    l->task.phase = NULL;
    int row = first_row_without_queen(&l->part, error);
    for (int column = 0; column < l->part.n; column++) {
        if (!nq_ok(error) || !nq_instance_add_queen(&l->part, row, column, error) || !list_part(l))
            return false;
        l->part.queens.count--;
    }
    return true;
}

static nq_mrv_task task_of(nq_run *run)
{
    return (nq_mrv_task){.instance = run->instance,
                         .seed = run->settings->run.seed,
                         .restarts = run->request.task != NQ_TASK_COUNT,
                         .wants_few = run->request.task == NQ_TASK_FIND && run->request.limit > 0 &&
                                      run->request.limit <= FEW_SOLUTIONS,
                         .work_limit = nq_budget_work_left(run->budget),
                         .on_solution = deliver,
                         .user = run,
                         .threads = nq_thread_count(run->settings),
                         .kernel = nq_kernel_of(run->settings)->label.name,
                         .phase = "backtracking"};
}

static void add_statistics(nq_run *run, const nq_mrv_task *task)
{
    nq_result_add(run->result, NQ_STAT_NODES, (double)task->nodes);
    if (run->engine == &nq_balance_engine)
        nq_result_add(run->result, NQ_STAT_SELECTIONS, (double)task->selections);
}

static bool search_with(search_fn *search, nq_run *run)
{
    listing l = {.run = run,
                 .search = search,
                 .task = task_of(run),
                 .held = nq_collection_empty(run->instance->n, run->budget)};
    nq_budget_report(run->budget, "backtracking", 0, 0);

    bool exhausted = false;
    if (run->request.task == NQ_TASK_LIST) {
        l.task.instance = &l.part;
        l.task.on_solution = hold;
        l.task.user = &l;
        exhausted = nq_instance_copy(&l.part, run->instance, run->error) && list_part(&l);
        nq_instance_release(&l.part);
    } else {
        exhausted = search(&l.task, run->budget, run->error);
    }
    if (!exhausted && !run->has_enough)
        nq_budget_spend(run->budget, l.task.work, run->error);
    add_statistics(run, &l.task);
    return exhausted;
}

static bool search_by_mrv(nq_run *run)
{
    return search_with(nq_mrv_search, run);
}

const nq_engine nq_mrv_engine = {
    .label = {"mrv", "backtracks on the row or column with the fewest free squares first"},
    .abilities = NQ_SEARCHES_FULLY | NQ_HAS_KERNELS,
    .rules = NQ_MRV_RULES,
    .searcher = NQ_THE_MRV,
    .search = search_by_mrv,
};

static bool search_by_balance(nq_run *run)
{
    return search_with(nq_balance_search, run);
}

static nq_flow offer(void *user, const int *columns, nq_error *error)
{
    nq_run *run = user;
    nq_board board = {.n = run->instance->n, .columns = (int *)columns};
    if (!nq_optimum_offer(&run->result->optimum, run->instance, &board, "the engine's board",
                          error))
        return NQ_FAILED;
    return NQ_STOP;
}

/* Asks for one queen fewer each time, so the first board is the best. */
static bool optimise_by_balance(nq_run *run)
{
    nq_optimum *optimum = &run->result->optimum;
    nq_mrv_task task = task_of(run);
    task.restarts = true;
    task.on_solution = offer;
    for (; !nq_optimum_is_proved(optimum); optimum->floor++) {
        nq_instance fewer =
            nq_instance_with_queens(run->instance, nq_cost_of(optimum, optimum->floor));
        task.instance = &fewer;
        if (!nq_balance_search(&task, run->budget, run->error))
            break;
    }
    if (!nq_optimum_is_proved(optimum))
        nq_budget_spend(run->budget, task.work, run->error);
    add_statistics(run, &task);
    return nq_optimum_is_proved(optimum) && nq_ok(run->error);
}

/* A long listing is split on a row's queen, which an empty row has not. */
static void adapt_balance(nq_engine *engine, const nq_instance *instance)
{
    if (nq_fills_every_row(&instance->rules))
        engine->abilities |= NQ_LISTS;
    if (instance->rules.goal == NQ_PLACE_MOST)
        engine->rules |= NQ_RULE_OPTIMUM;
}

const nq_engine nq_balance_engine = {
    .label = {"balance", "chooses which diagonals hold a queen, and then places the queens"},
    .abilities = (NQ_SEARCHES_FULLY & ~NQ_LISTS) | NQ_HAS_KERNELS,
    .rules = NQ_BALANCE_RULES,
    .most_rows = NQ_LARGEST_GRID,
    .searcher = NQ_THE_MRV, /* with which it shares the lanes */
    .adapt = adapt_balance,
    .search = search_by_balance,
    .optimise = optimise_by_balance,
};
