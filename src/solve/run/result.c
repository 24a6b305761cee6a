#include "solve/run/result.h"

#include <string.h>

nq_result *nq_result_new(int n, const char *engine, nq_error *error)
{
    nq_result *result = NQ_NEW(nq_result, 1, error);
    if (result) {
        result->n = n;
        result->engine = engine;
    }
    return result;
}

void nq_result_delete(nq_result *result)
{
    if (!result)
        return;
    nq_board_release(&result->first);
    nq_board_release(&result->rejected);
    nq_board_release(&result->optimum.best);
    free(result->statistics.items);
    free(result);
}

/* A new one starts at 0. NULL if memory ran out. */
static nq_statistic *statistic_named(nq_result *result, const char *name)
{
    for (size_t i = 0; i < result->statistics.count; i++)
        if (strcmp(result->statistics.items[i].name, name) == 0)
            return &result->statistics.items[i];
    nq_error error = {0};
    if (NQ_PUSH(&result->statistics, ((nq_statistic){.name = name}), &error))
        return &result->statistics.items[result->statistics.count - 1];
    result->lacks_statistic = true;
    return NULL;
}

void nq_result_add(nq_result *result, const char *statistic, double value)
{
    nq_statistic *sum = statistic_named(result, statistic);
    if (sum)
        sum->value += value;
}

void nq_result_raise(nq_result *result, const char *statistic, double value)
{
    nq_statistic *largest = statistic_named(result, statistic);
    if (largest)
        *largest = (nq_statistic){statistic, NQ_MAX(largest->value, value), .is_peak = true};
}

void nq_result_set_count(nq_result *result, nq_uint128 count)
{
    result->has_count = true;
    result->count = count;
    result->count_text = nq_format_count(count);
    result->verdict = count > 0 ? NQ_SATISFIABLE : NQ_UNSATISFIABLE;
}

bool nq_result_offer(nq_result *result, const int *columns, nq_error *error)
{
    if (result->first.columns)
        return true;
    if (!nq_board_init(&result->first, result->n, error))
        return false;
    memcpy(result->first.columns, columns, (size_t)result->n * sizeof *columns);
    return true;
}

nq_result *nq_result_finish(nq_result *result, nq_error *error)
{
    if (result && result->optimum.best.columns && nq_optimum_is_proved(&result->optimum))
        nq_result_add(result, "placed", nq_cost_of(&result->optimum, result->optimum.cost));
    if (result && result->lacks_statistic)
        (void)NQ_OUT_OF_MEMORY(error);
    if (!result || nq_ok(error))
        return result;
    if (error->status == NQ_ERROR_DISAGREEMENT) {
        result->cross_check = NQ_CROSS_CHECK_DISAGREED;
        nq_board_release(&result->optimum.best);
        result->optimum = (nq_optimum){0};
    } else if (!nq_status_is_stop(error->status)) {
        nq_result_delete(result);
        return NULL;
    }

    result->verdict = NQ_UNKNOWN;
    result->has_count = false;
    result->stop = error->status;
    memcpy(result->note, error->message, sizeof result->note);
    nq_board_release(&result->first);
    nq_error_clear(error);
    return result;
}
