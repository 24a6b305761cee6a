#include "api/context.h"
#include "lab/evidence/certificate.h"
#include "lab/evidence/explain.h"

nq_status nq_certify(nq_context *context, const nq_instance *instance, const char *folder,
                     nq_result **result)
{
    nq_error *error = nq_begin(context);
    *result = NULL;
    if (NQ_REQUIRE(instance, error) && NQ_REQUIRE(folder, error))
        *result =
            nq_write_certificate(instance, &context->settings, folder, &context->budget, error);
    return nq_end_run(context, *result);
}

nq_status nq_verify(nq_context *context, const char *folder, nq_instance **instance,
                    nq_result **result)
{
    nq_error *error = nq_begin(context);
    *instance = NQ_REQUIRE(folder, error) ? NQ_NEW(nq_instance, 1, error) : NULL;
    *result = *instance ? nq_verify_certificate(folder, *instance, &context->budget, error) : NULL;
    NQ_DROP_ON_FAILURE(instance, nq_instance_free, error);
    return nq_end_run(context, *result);
}

nq_status nq_explain(nq_context *context, const nq_instance *instance, nq_instance **explanation,
                     bool *is_minimal)
{
    nq_error *error = nq_begin(context);
    *is_minimal = false;
    *explanation = NQ_REQUIRE(instance, error) ? NQ_NEW(nq_instance, 1, error) : NULL;
    if (*explanation &&
        nq_find_explanation(instance, &context->settings, *explanation, is_minimal,
                            &context->budget, error) &&
        !*is_minimal)
        context->budget.interrupted = false;
    NQ_DROP_ON_FAILURE(explanation, nq_instance_free, error);
    return nq_end(context);
}
