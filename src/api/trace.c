#include "lab/trace/trace.h"

#include "api/context.h"

static bool choose_format(const nq_context *context, const char *path, nq_trace_job *job)
{
    size_t index = 0;
    if (context->settings.format) {
        bool ok = nq_find_name(nq_trace_format_label, NULL, "trace format",
                               context->settings.format, &index, job->error);
        job->format = nq_trace_format_at(index);
        return ok;
    }
    for (; nq_trace_format_at(index); index++)
        if (nq_has_extension(path, nq_trace_format_at(index)->extension)) {
            job->format = nq_trace_format_at(index);
            return true;
        }
    return nq_require_plain_name(path, job->error);
}

nq_status nq_trace(nq_context *context, const nq_instance *instance, uint64_t limit,
                   nq_output *output, nq_result **result)
{
    nq_error *error = nq_begin(context);
    nq_trace_job job = {instance, &context->settings, limit, &nq_trace_text,
                        NULL,     &context->budget,   error};
    *result = NULL;
    if (limit == 0)
        nq_error_set(error, NQ_ERROR_USAGE, "the limit must be at least 1");
    else if (NQ_REQUIRE(instance, error) && nq_require_writable(output, error) &&
             choose_format(context, output->name, &job)) {
        job.writer = &output->writer;
        *result = nq_write_trace(&job);
    }
    return nq_end_run(context, *result);
}
