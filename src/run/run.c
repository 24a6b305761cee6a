#include "run/run.h"

#include "base/system.h"
#include "board/checker.h"
#include "run/engine.h"

bool nq_require_solution(const nq_instance *instance, const nq_board *board, const char *source,
                         nq_error *error)
{
    nq_flaw flaw;
    return nq_find_flaw(instance, board, &flaw, error) &&
           (!flaw.text[0] ||
            NQ_FAIL(error, NQ_ERROR_DISAGREEMENT, "%s is no solution: %s", source, flaw.text));
}

int *nq_run_own_board(nq_run *run, uint64_t more_bytes)
{
    int n = run->instance->n;
    nq_board *board = &run->result->first;
    bool ok = nq_budget_afford(run->budget, (uint64_t)n * sizeof(int) + more_bytes, "the board",
                               run->error) &&
              nq_board_init(board, n, run->error);
    return ok ? board->columns : NULL;
}

bool nq_run_deliver(nq_run *run, const int *columns, nq_error *error)
{
    const nq_request *request = &run->request;
    const nq_board board = {.n = run->instance->n, .columns = (int *)columns};
    if (!nq_require_solution(run->instance, &board, "the engine's board", error))
        return false;
    if (!nq_classes_admit(&run->classes, columns))
        return true;
    if (request->task == NQ_TASK_LIST &&
        !nq_cross_checker_compare(&run->cross_checker, columns, error))
        return false;
    if (request->task != NQ_TASK_COUNT && !nq_result_offer(run->result, columns, error))
        return false;

    run->found++;
    run->has_enough = (request->on_board && !request->on_board(request->user, &board)) ||
                      (request->task == NQ_TASK_FIND && run->found == request->limit);
    return !run->has_enough || NQ_FAIL(error, NQ_ERROR_INTERRUPTED, "enough solutions");
}

/* Givens that break a rule need no search, and the note then names them. */
static bool note_clash(nq_run *run)
{
    nq_flaw flaw;
    if (!nq_find_flaw_in_givens(run->instance, &flaw, run->error))
        return false;
    if (*flaw.text && run->engine->never_refutes)
        return NQ_FAIL(run->error, NQ_ERROR_GAVE_UP, "%s", flaw.text);
    nq_append(run->result->note, sizeof run->result->note, "%s", flaw.text);
    return true;
}

static bool reach_verdict(nq_run *run, nq_search_fn search)
{
    nq_group group = NQ_TRIVIAL_GROUP;
    if (run->settings->fundamental && !nq_instance_group(run->instance, &group, run->error))
        return false;
    if (!nq_classes_init(&run->classes, run->instance->n, group, run->error))
        return false;

    double start = nq_now();
    bool exhausted = note_clash(run) && (*run->result->note || search(run));
    nq_result_add(run->result, "seconds", nq_now() - start - run->cross_checker.seconds);
    if (exhausted) {
        nq_result_set_count(run->result, run->found);
    } else if (run->has_enough) {
        nq_error_clear(run->error);
        run->result->verdict = NQ_SATISFIABLE;
    }
    return nq_ok(run->error);
}

nq_result *nq_run_search(nq_run *run, nq_search_fn search)
{
    run->result = nq_result_new(run->instance->n, run->engine->label.name, run->error);
    if (!run->result)
        return NULL;

    run->cross_checker = nq_cross_checker_of(run->instance, &run->classes,
                                             run->settings->cross_check, run->budget, run->result);
    if (reach_verdict(run, search))
        nq_cross_checker_conclude(&run->cross_checker, run->error);
    nq_cross_checker_release(&run->cross_checker);
    nq_classes_release(&run->classes);
    return nq_result_finish(run->result, run->error);
}

nq_result *nq_run_request(const nq_instance *instance, const nq_settings *settings,
                          nq_request request, nq_budget *budget, nq_error *error)
{
    nq_run run = {instance, settings, request, budget, error, .result = NULL};
    return nq_choose_engine(&run) ? nq_run_search(&run, run.engine->search) : NULL;
}
