#include "solve/run/result.h"

#include "base/names.h"
#include "base/printable.h"

#include <assert.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

#define STATISTIC_ROW(identifier, name, kind, heading) {name, kind, heading},
const nq_statistic_row nq_statistics[NQ_STATISTICS] = {NQ_STATISTIC_ROWS(STATISTIC_ROW)};

nq_result *nq_result_new(int n, const char *engine, nq_error *error)
{
    nq_result *result = NQ_NEW(nq_result, 1, error);
    if (!result)
        return NULL;
    result->n = n;
    result->engine = engine;
    for (nq_statistic statistic = 0; statistic < NQ_STATISTICS; statistic++)
        result->statistics[statistic] = NAN;
    return result;
}

void nq_result_delete(nq_result *result)
{
    if (!result)
        return;
    nq_board_release(&result->first);
    nq_board_release(&result->rejected);
    nq_board_release(&result->optimum.best);
    free(result);
}

void nq_result_add(nq_result *result, nq_statistic statistic, double part)
{
    assert(statistic < NQ_STATISTICS);
    double *value = &result->statistics[statistic];
    if (isnan(part))
        return;
    if (isnan(*value))
        *value = part;
    else if (nq_statistics[statistic].kind == NQ_PEAK)
        *value = NQ_MAX(*value, part);
    else
        *value += part;
}

void nq_result_remark_on(nq_result *result, const char *format, ...)
{
    char clause[NQ_MESSAGE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(clause, sizeof clause, format, arguments);
    va_end(arguments);
    nq_append(result->remark, sizeof result->remark, "%s%s", *result->remark ? "; " : "", clause);
    nq_make_printable(result->remark);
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
        nq_result_add(result, NQ_STAT_PLACED, nq_cost_of(&result->optimum, result->optimum.cost));
    if (!result || nq_ok(error))
        return result;
    if (error->status == NQ_ERROR_DISAGREEMENT) {
        result->cross_check = NQ_CROSS_CHECK_DISAGREED;
        nq_board_release(&result->optimum.best);
        result->optimum = (nq_optimum){0};
    } else if (!nq_status_is_stop(error->status)) {
        nq_result_delete(result);
        return NULL;
    } else if (result->has_count) {
        nq_result_remark_on(result, "%s counted %s before the cross-check was cut short",
                            result->engine, result->count_text.text);
    }

    result->verdict = NQ_UNKNOWN;
    result->has_count = false;
    result->stop = error->status;
    memcpy(result->note, error->message, sizeof result->note);
    nq_board_release(&result->first);
    nq_error_clear(error);
    return result;
}
