#include "solve/run/run.h"

#include "base/os/system.h"
#include "solve/run/engine.h"

#include <assert.h>
#include <string.h>

int *nq_run_own_board(nq_run *run, uint64_t more_bytes)
{
    int n = run->instance->n;
    nq_board *board = &run->result->first;
    bool ok = nq_budget_afford(run->budget, (uint64_t)n * sizeof(int) + more_bytes, "the board",
                               run->error) &&
              nq_board_init(board, n, run->error);
    return ok ? board->columns : NULL;
}

/* A listing or a count waits for the first of each class to come by. A search for a few boards
 * could wait for ever, so it takes any board as the first of its class. Returns NULL to pass over
 * the board, as after an error. */
static const int *board_to_show(nq_run *run, const int *columns, nq_error *error)
{
    if (run->request.task != NQ_TASK_FIND)
        return nq_classes_admit(&run->classes, columns) ? columns : NULL;
    if (run->classes.group == NQ_TRIVIAL_GROUP)
        return columns;
    const int *first = nq_classes_first(&run->classes, columns);
    bool is_new = true;
    if (run->request.limit > 1 && !nq_collection_add_new(&run->seen, first, &is_new, error))
        return NULL;
    return is_new ? first : NULL;
}

nq_flow nq_run_deliver(nq_run *run, const int *columns, nq_error *error)
{
    assert(!run->has_enough);
    const nq_request *request = &run->request;
    nq_board board = {.n = run->instance->n, .columns = (int *)columns};
    if (!nq_require_solution(run->instance, &board, "the engine's board", error))
        return NQ_FAILED;
    columns = board_to_show(run, columns, error);
    if (!columns)
        return nq_go_on_if(nq_ok(error));
    if (run->found == 0 && board.columns == run->result->first.columns && columns != board.columns)
        memcpy(board.columns, columns, (size_t)board.n * sizeof *columns);
    board.columns = (int *)columns;
    if (request->task == NQ_TASK_LIST &&
        !nq_cross_checker_compare(&run->cross_checker, columns, error))
        return NQ_FAILED;
    if (request->task != NQ_TASK_COUNT && !nq_result_offer(run->result, columns, error))
        return NQ_FAILED;

    run->found++;
    bool wants_more = !request->on_board || request->on_board(request->user, &board);
    run->has_enough =
        !wants_more || (request->task == NQ_TASK_FIND && run->found == request->limit);
    return run->has_enough ? NQ_STOP : NQ_GO_ON;
}

/* Givens that break a rule need no search, and the note then names them. */
static bool note_clash(nq_run *run)
{
    nq_flaw flaw;
    if (!nq_find_flaw_in_givens(run->instance, &flaw, run->error))
        return false;
    if (*flaw.text && !nq_engine_can(run->engine, NQ_REFUTES))
        return NQ_FAIL(run->error, NQ_ERROR_GAVE_UP, "%s", flaw.text);
    nq_append(run->result->note, sizeof run->result->note, "%s", flaw.text);
    return true;
}

/* The solutions are those with the optimal number of queens, so that comes first. */
static bool search_optimal_boards(nq_run *run, nq_search_fn search)
{
    nq_optimum *optimum = &run->result->optimum;
    *optimum = nq_optimum_of(run->instance);
    if (!run->engine->optimise(run))
        return false;
    assert(nq_optimum_is_proved(optimum));
    if (!optimum->best.columns)
        return true;

    if (!nq_cross_checker_confirm_optimum(&run->cross_checker, run->error))
        return false;
    run->instance = run->cross_checker.instance;
    if (run->request.task == NQ_TASK_FIND && run->request.limit == 1)
        return nq_run_deliver(run, optimum->best.columns, run->error) == NQ_GO_ON;
    return search(run);
}

static bool exhaust(nq_run *run, nq_search_fn search)
{
    if (!note_clash(run))
        return false;
    if (*run->result->note)
        return true;
    return nq_seeks_optimum(&run->instance->rules) ? search_optimal_boards(run, search)
                                                   : search(run);
}

static bool reach_verdict(nq_run *run, nq_search_fn search)
{
    nq_group group = NQ_TRIVIAL_GROUP;
    if (run->settings->run.fundamental && !nq_instance_group(run->instance, &group, run->error))
        return false;
    if (!nq_classes_init(&run->classes, run->instance->n, group, run->error))
        return false;

    double start = nq_now();
    bool exhausted = exhaust(run, search);
    nq_result_add(run->result, NQ_STAT_SECONDS, nq_now() - start - run->cross_checker.seconds);
    if (exhausted) {
        nq_result_set_count(run->result, run->found);
    } else if (nq_ok(run->error)) {
        assert(run->has_enough);
        run->result->verdict = NQ_SATISFIABLE;
    }
    return nq_ok(run->error);
}

/* An nq_recount_fn. */
static nq_result *recount(void *user, nq_error *error)
{
    const nq_run *first = user;
    nq_settings settings = nq_settings_to_recount(first->settings);
    settings.encoding = first->settings->encoding;
    settings.solver = first->settings->solver;
    nq_run run = {
        .instance = first->instance,
        .settings = &settings,
        .request = {.task = first->result->has_count ? NQ_TASK_COUNT : NQ_TASK_FIND, .limit = 1},
        .budget = first->budget,
        .error = error,
        .engine = first->second_engine};
    return nq_run_search(&run, run.engine->search);
}

/* A count that is refuted must not come back from its checkpoint, with no second opinion. */
static void drop_refuted_count(nq_run *run)
{
    const char *path = run->settings->run.checkpoint;
    if (!run->is_in_checkpoint || run->error->status != NQ_ERROR_DISAGREEMENT)
        return;
    nq_result *result = run->result;
    *result->remark = *result->checkpoint_error = '\0';
    nq_result_remark_on(result, "checkpoint: %s held the refuted count, %s", path,
                        nq_checkpoint_remove(path) ? "and is removed" : "so remove it");
}

nq_result *nq_run_search(nq_run *run, nq_search_fn search)
{
    run->result = nq_result_new(run->instance->n, run->engine->label.name, run->error);
    if (!run->result)
        return NULL;

    nq_cross_checker *checker = &run->cross_checker;
    *checker = (nq_cross_checker){.instance = run->instance,
                                  .classes = &run->classes,
                                  .budget = run->budget,
                                  .result = run->result,
                                  .recount = run->second_engine ? recount : NULL,
                                  .user = run};
    checker->recount_prunes = run->second_engine && nq_engine_can(run->second_engine, NQ_FINDS) &&
                              run->second_engine->searcher != NQ_THE_REFERENCE;
    nq_cross_checker_begin(checker, run->settings->run.cross_check, run->engine->searcher);
    run->seen = nq_collection_empty(run->instance->n, run->budget);
    if (reach_verdict(run, search) && !nq_cross_checker_conclude(checker, run->error))
        drop_refuted_count(run);
    nq_cross_checker_release(checker);
    nq_collection_release(&run->seen);
    nq_classes_release(&run->classes);
    return nq_result_finish(run->result, run->error);
}
