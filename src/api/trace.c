#include "lab/trace/trace.h"

#include "api/context.h"

static const nq_trace_format *choose_format(nq_context *context, const char *path)
{
    size_t index = 0;
    const char *name = context->settings.format;
    if (name)
        nq_find_name(nq_trace_format_label, NULL, "trace format", name, &index, &context->error);
    else if (nq_has_extension(path, ".html"))
        return &nq_trace_page;
    else
        nq_require_plain_name(path, &context->error);
    return (const nq_trace_format *)nq_trace_format_label(NULL, index);
}

nq_status nq_trace(nq_context *context, const nq_instance *instance, uint64_t limit,
                   nq_output *output, nq_result **result)
{
    nq_error *error = nq_begin(context);
    *result = NULL;
    if (limit == 0)
        nq_error_set(error, NQ_ERROR_USAGE, "the limit must be at least 1");
    if (!NQ_REQUIRE(instance, error) || !nq_require_writable(output, error))
        return nq_end(context);
    nq_tracer tracer = {.instance = instance,
                        .settings = &context->settings,
                        .limit = limit,
                        .format = choose_format(context, output->name),
                        .writer = &output->writer,
                        .budget = &context->budget,
                        .error = error};
    if (nq_ok(error))
        *result = nq_write_trace(&tracer);
    return nq_end_run(context, *result);
}
