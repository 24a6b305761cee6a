#include "api/context.h"
#include "logic/amo/audit.h"
#include "solve/formula/export.h"

nq_status nq_amo_register(nq_context *context, const char *name, nq_amo_fn encode, void *user)
{
    nq_error error = {0};
    if (NQ_REQUIRE(name, &error) && NQ_REQUIRE(encode, &error))
        nq_amo_table_add_function(&context->settings.encoding.own, name,
                                  (nq_own_function){.amo = encode}, user, &error);
    return nq_end_short(context, &error);
}

nq_status nq_cardinality_register(nq_context *context, const char *name, nq_cardinality_fn encode,
                                  void *user)
{
    nq_error error = {0};
    if (NQ_REQUIRE(name, &error) && NQ_REQUIRE(encode, &error))
        nq_amo_table_add_function(&context->settings.encoding.own, name,
                                  (nq_own_function){.cardinality = encode}, user, &error);
    return nq_end_short(context, &error);
}

nq_status nq_encoder_register(nq_context *context, const char *name, nq_encoder_fn encode,
                              void *user)
{
    nq_error error = {0};
    nq_stage stage;
    if (NQ_REQUIRE(name, &error) && NQ_REQUIRE(encode, &error) &&
        nq_stage_of_function(&stage, "encoder", name, encode, user, &error))
        nq_stage_register(&context->settings.encoding.encoders, &stage, &error);
    return nq_end_short(context, &error);
}

nq_status nq_implied_register(nq_context *context, const char *name, nq_encoder_fn encode,
                              void *user)
{
    nq_error error = {0};
    nq_stage stage;
    if (NQ_REQUIRE(name, &error) && NQ_REQUIRE(encode, &error) &&
        nq_stage_of_function(&stage, NQ_IMPLIED_ROLE, name, encode, user, &error))
        nq_implied_add(&context->settings.encoding.implied_code, &stage, &error);
    return nq_end_short(context, &error);
}

nq_lit nq_sink_add_variable(nq_sink *sink)
{
    return nq_sink_new_var(sink);
}

nq_lit nq_sink_variables(const nq_sink *sink)
{
    return (nq_lit)sink->size.variables;
}

void nq_sink_fail(nq_sink *sink, const char *message)
{
    if (NQ_REQUIRE(message, sink->error))
        nq_error_set(sink->error, NQ_ERROR_INPUT, "%s", message);
}

void nq_sink_add_clause(nq_sink *sink, const nq_lit *literals, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        if (literals[i] == 0 || (uint64_t)llabs(literals[i]) > sink->size.variables) {
            nq_error_set(sink->error, NQ_ERROR_USAGE,
                         "an encoding used the literal %d, which is neither an input nor from "
                         "nq_sink_add_variable",
                         literals[i]);
            return;
        }
    }
    nq_sink_clause(sink, literals, count);
}

static bool choose(nq_context *context, const char *encoding, size_t inputs, nq_amo *amo)
{
    nq_error *error = nq_begin(context);
    const nq_encoding_options *options = &context->settings.encoding;
    nq_label_fn among = options->bound == 1 ? nq_any_encoding_label : nq_cardinality_label;
    if (!NQ_REQUIRE(encoding, error) || !nq_amo_parse(&options->own, among, encoding, amo, error))
        return false;
    amo->count_preserving = options->count_preserving;
    amo->bound = options->bound;
    return inputs <= NQ_MAX_SIZE ||
           NQ_FAIL(error, NQ_ERROR_LIMIT, "an encoding is limited to %d inputs", NQ_MAX_SIZE);
}

nq_status nq_amo_write(nq_context *context, const char *encoding, size_t inputs, nq_output *output)
{
    nq_amo amo;
    nq_error *error = &context->error;
    if (choose(context, encoding, inputs, &amo) && nq_require_writable(output, error) &&
        (!amo.count_preserving || !context->settings.encoding.audit ||
         nq_audit_if_own(&context->settings.encoding.own, &amo, inputs, &context->budget, error)))
        nq_export_amo(&amo, inputs, &output->writer, &context->budget, error);
    return nq_end(context);
}

nq_status nq_amo_audit(nq_context *context, const char *encoding, size_t least, size_t most,
                       nq_audit **audit)
{
    nq_amo amo;
    *audit = NULL;
    if (choose(context, encoding, most, &amo) &&
        (least <= most ||
         NQ_FAIL(&context->error, NQ_ERROR_USAGE, "the range %zu..%zu is empty", least, most)))
        *audit = NQ_NEW(nq_audit, 1, &context->error);
    if (*audit && !nq_audit_sizes(*audit, &amo, least, most, &context->budget, &context->error)) {
        free(*audit);
        *audit = NULL;
    }
    return nq_end(context);
}

void nq_audit_free(nq_audit *audit)
{
    free(audit);
}

const char *nq_audit_counter_example(const nq_audit *audit, nq_property property)
{
    if ((unsigned)property >= NQ_PROPERTIES)
        return "this release does not audit that property";
    return *audit->remarks[property] ? audit->remarks[property] : NULL;
}

nq_answer nq_audit_answer(const nq_audit *audit, nq_property property)
{
    if ((unsigned)property < NQ_PROPERTIES && audit->has_failed[property])
        return NQ_NO;
    return nq_audit_counter_example(audit, property) ? NQ_UNDECIDED : NQ_YES;
}
