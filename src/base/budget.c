#include "base/budget.h"

#include "base/number.h"
#include "base/os/system.h"
#include "base/printable.h"

#include <assert.h>
#include <stdio.h>

bool nq_budget_check(nq_budget *budget, nq_error *error)
{
    if (budget->deadline > 0 && nq_now() >= budget->deadline)
        return NQ_FAIL(error, NQ_ERROR_TIMEOUT, "time ran out");
    if (budget->interrupted || budget->cancelled)
        return NQ_FAIL(error, NQ_ERROR_INTERRUPTED, "interrupted");
    return !budget->parent || nq_budget_check(budget->parent, error);
}

bool nq_budget_take(nq_budget *budget, uint64_t bytes, nq_error *error)
{
    uint64_t used = atomic_fetch_add(&budget->memory_used, bytes) + bytes;
    if (budget->memory_limit == 0 || used <= budget->memory_limit)
        return true;
    nq_budget_give_back(budget, bytes);
    return NQ_FAIL(error, NQ_ERROR_MEMORY, "memory ran out at the limit of %s; raise --memory",
                   nq_format_bytes(budget->memory_limit).text);
}

void nq_budget_give_back(nq_budget *budget, uint64_t bytes)
{
    assert(bytes <= budget->memory_used);
    atomic_fetch_sub(&budget->memory_used, bytes);
}

void nq_budget_allow(nq_budget *budget, uint64_t work)
{
    budget->allowance = work;
    budget->work_done = 0;
}

bool nq_budget_spend(nq_budget *budget, uint64_t work, nq_error *error)
{
    if (budget->allowance == 0)
        return !budget->parent || nq_budget_spend(budget->parent, work, error);
    if (atomic_fetch_add(&budget->work_done, work) + work < budget->allowance)
        return true;
    return NQ_FAIL(error, NQ_ERROR_GAVE_UP, "the allowance of work is used up");
}

uint64_t nq_budget_work_left(const nq_budget *budget)
{
    if (budget->allowance == 0)
        return budget->parent ? nq_budget_work_left(budget->parent) : 0;
    uint64_t done = budget->work_done;
    return done < budget->allowance ? budget->allowance - done : 1;
}

bool nq_budget_afford(const nq_budget *budget, uint64_t bytes, const char *what, nq_error *error)
{
    if (budget->memory_limit == 0 || bytes <= budget->memory_limit)
        return true;
    return NQ_FAIL_BECAUSE(
        error, NQ_ERROR_LIMIT, NQ_CAUSE_MEMORY_LIMIT,
        "%s needs about %s or more, above the memory limit of %s; raise --memory", what,
        nq_format_bytes(bytes).text, nq_format_bytes(budget->memory_limit).text);
}

void nq_budget_report(const nq_budget *budget, const char *phase, uint64_t done, uint64_t total)
{
    if (budget->on_progress)
        budget->on_progress(budget->progress_user, phase, done, total);
}

void nq_budget_log(const nq_budget *budget, nq_log_level level, const char *format, ...)
{
    if (!budget->on_log)
        return;
    char text[NQ_MESSAGE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    nq_make_printable(text);
    budget->on_log(budget->log_user, level, text);
}
