#include "api/context.h"

#include "base/os/system.h"
#include "logic/sat/table.h"

const char *nq_version(void)
{
    return NQ_VERSION;
}

const char *nq_solver_version(void)
{
    return nq_picosat_version();
}

bool nq_solver_is_installed(const char *name)
{
    for (size_t i = 0; name && nq_backend_at(i); i++)
        if (strcmp(nq_backend_at(i)->label.name, name) == 0)
            return nq_backend_is_installed(nq_backend_at(i));
    return false;
}

nq_status nq_chosen_solver_version(nq_context *context, const char **version)
{
    nq_error *error = nq_begin(context);
    *version = context->solver_version.text;
    nq_find_version(nq_chosen_solver(&context->settings.solver).backend, &context->solver_version,
                    &context->budget, error);
    return nq_end(context);
}

const char *nq_error_message(const nq_context *context)
{
    return context->last_failure.message;
}

nq_failure_cause nq_error_cause(const nq_context *context)
{
    return context->last_failure.cause;
}

const char *nq_running_engine(const nq_context *context)
{
    return context->budget.engine;
}

void nq_interrupt(nq_context *context)
{
    context->budget.interrupted = true;
}

void nq_on_log(nq_context *context, nq_log_fn on_log, void *user)
{
    context->budget.on_log = on_log;
    context->budget.log_user = user;
}

void nq_on_progress(nq_context *context, nq_progress_fn on_progress, void *user)
{
    context->budget.on_progress = on_progress;
    context->budget.progress_user = user;
}

uint64_t nq_memory_limit(const nq_context *context)
{
    return context->budget.memory_limit;
}

nq_error *nq_begin(nq_context *context)
{
    context->budget.deadline =
        context->settings.timeout > 0 ? nq_now() + context->settings.timeout : 0;
    nq_error_clear(&context->error);
    return &context->error;
}

nq_status nq_end(nq_context *context)
{
    if (context->error.status == NQ_ERROR_INTERRUPTED)
        context->budget.interrupted = false;
    return nq_end_short(context, &context->error);
}

nq_status nq_end_short(nq_context *context, const nq_error *error)
{
    if (!nq_ok(error))
        context->last_failure = *error;
    return error->status;
}
