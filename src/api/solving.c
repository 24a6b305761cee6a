#include "api/context.h"
#include "solve/engine/relay.h"

#include <math.h>

nq_status nq_end_run(nq_context *context, const nq_result *result)
{
    if (result && result->stop == NQ_ERROR_INTERRUPTED)
        context->budget.interrupted = false;
    return nq_end(context);
}

static nq_status run(nq_context *context, const nq_instance *instance, nq_request request,
                     nq_result **result)
{
    nq_error *error = nq_begin(context);
    *result = NULL;
    if (request.task == NQ_TASK_FIND && request.limit == 0)
        nq_error_set(error, NQ_ERROR_USAGE, "the limit must be at least 1");
    else if (NQ_REQUIRE(instance, error))
        *result = nq_run_request(instance, &context->settings, request, &context->budget, error);
    return nq_end_run(context, *result);
}

nq_status nq_solve(nq_context *context, const nq_instance *instance, nq_result **result)
{
    return nq_solve_some(context, instance, 1, NULL, NULL, result);
}

nq_status nq_solve_some(nq_context *context, const nq_instance *instance, uint64_t limit,
                        nq_board_fn on_board, void *user, nq_result **result)
{
    return run(context, instance, (nq_request){NQ_TASK_FIND, limit, on_board, user, false}, result);
}

nq_status nq_solve_all(nq_context *context, const nq_instance *instance, nq_board_fn on_board,
                       void *user, nq_result **result)
{
    return run(context, instance, (nq_request){NQ_TASK_LIST, 0, on_board, user, false}, result);
}

nq_status nq_count(nq_context *context, const nq_instance *instance, nq_result **result)
{
    return run(context, instance, (nq_request){.task = NQ_TASK_COUNT}, result);
}

void nq_result_free(nq_result *result)
{
    nq_result_delete(result);
}

nq_verdict nq_result_verdict(const nq_result *result)
{
    return result->verdict;
}

const char *nq_result_engine(const nq_result *result)
{
    return result->engine;
}

const nq_board *nq_result_board(const nq_result *result)
{
    if (result->verdict == NQ_UNKNOWN && result->optimum.best.columns)
        return &result->optimum.best;
    return result->first.columns ? &result->first : NULL;
}

int nq_result_placed(const nq_result *result)
{
    const nq_optimum *optimum = &result->optimum;
    return optimum->best.columns ? nq_cost_of(optimum, optimum->cost) : -1;
}

bool nq_result_bounds(const nq_result *result, int *lower, int *upper)
{
    const nq_optimum *optimum = &result->optimum;
    if (optimum->goal == NQ_PLACE_ALL || result->verdict == NQ_UNSATISFIABLE)
        return false;
    int reached = nq_cost_of(optimum, NQ_MIN(optimum->cost, optimum->n));
    int possible = nq_cost_of(optimum, NQ_MIN(optimum->floor, optimum->n));
    *lower = NQ_MIN(reached, possible);
    *upper = NQ_MAX(reached, possible);
    return true;
}

const nq_board *nq_result_rejected(const nq_result *result)
{
    return result->rejected.columns ? &result->rejected : NULL;
}

const char *nq_result_count(const nq_result *result)
{
    return result->has_count ? result->count_text.text : NULL;
}

nq_status nq_result_stop(const nq_result *result)
{
    return result->stop;
}

const char *nq_result_note(const nq_result *result)
{
    return result->note;
}

const char *nq_result_engine_note(const nq_result *result)
{
    return result->engine_note;
}

const char *nq_result_solver_version(const nq_result *result)
{
    return result->solver_version.text;
}

nq_skip_reason nq_result_skip_reason(const nq_result *result)
{
    return result->skip_reason;
}

nq_cross_check nq_result_cross_check(const nq_result *result)
{
    return result->cross_check;
}

const char *nq_result_cross_checker(const nq_result *result)
{
    return result->cross_checker;
}

const char *nq_result_remark(const nq_result *result)
{
    return result->remark;
}

const char *nq_result_checkpoint_error(const nq_result *result)
{
    return result->checkpoint_error;
}

/* The index counts only those that the result has. NQ_STATISTICS past the end. */
static nq_statistic statistic_at(const nq_result *result, size_t index)
{
    for (nq_statistic statistic = 0; statistic < NQ_STATISTICS; statistic++) {
        if (isnan(result->statistics[statistic]))
            continue;
        if (index == 0)
            return statistic;
        index--;
    }
    return NQ_STATISTICS;
}

const char *nq_result_statistic_name(const nq_result *result, size_t index)
{
    nq_statistic statistic = statistic_at(result, index);
    return statistic < NQ_STATISTICS ? nq_statistics[statistic].name : NULL;
}

double nq_result_statistic_value(const nq_result *result, size_t index)
{
    nq_statistic statistic = statistic_at(result, index);
    return statistic < NQ_STATISTICS ? result->statistics[statistic] : 0;
}
