#include "solve/search/mrv.h"
#include "board/collection.h"
#include "solve/engine/tuning.h"
#include "solve/run/engine.h"

typedef struct listing {
    nq_run *run;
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
    bool is_whole = nq_mrv_search(&l->task, l->run->budget, error);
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

static bool search(nq_run *run)
{
    listing l = {.run = run, .held = nq_collection_empty(run->instance->n, run->budget)};
    l.task =
        (nq_mrv_task){.instance = run->instance,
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
    nq_budget_report(run->budget, "backtracking", 0, 0);

    bool exhausted = false;
    if (run->request.task == NQ_TASK_LIST) {
        l.task.instance = &l.part;
        l.task.on_solution = hold;
        l.task.user = &l;
        exhausted = nq_instance_copy(&l.part, run->instance, run->error) && list_part(&l);
        nq_instance_release(&l.part);
    } else {
        exhausted = nq_mrv_search(&l.task, run->budget, run->error);
    }
    if (!exhausted && !run->has_enough)
        nq_budget_spend(run->budget, l.task.work, run->error);
    nq_result_add(run->result, NQ_STAT_NODES, (double)l.task.nodes);
    return exhausted;
}

const nq_engine nq_mrv_engine = {
    .label = {"mrv", "backtracks on the row or column with the fewest free squares first"},
    .abilities = NQ_SEARCHES_FULLY | NQ_HAS_KERNELS,
    .rules = NQ_MRV_RULES,
    .searcher = NQ_THE_MRV,
    .search = search,
};
