#include "compare/plan.h"

#include "compare/configurations.h"

#include <string.h>

void compare_plan_release(compare_plan *plan)
{
    for (size_t i = 0; i < plan->instances.count; i++)
        nq_instance_free(plan->instances.items[i]);
    for (size_t i = 0; i < plan->configurations.count; i++)
        free(plan->configurations.items[i].options.items);
    free(plan->instances.items);
    free(plan->configurations.items);
    free(plan->choices.items);
    compare_strings_release(&plan->strings);
    nq_context_free(plan->sat_context);
    *plan = (compare_plan){0};
}

/* Its JSON form has the givens sorted, so equal instances give equal text. Free the text. */
static char *describe(const nq_instance *instance)
{
    char *text = NULL;
    size_t size = 0;
    FILE *stream = open_memstream(&text, &size);
    nq_context *context = nq_context_new();
    nq_output *output = NULL;
    nq_printer *printer = NULL;
    bool ok = stream && context && nq_set_option(context, "format", "json") == NQ_OK &&
              nq_output_from_stream(context, "memory", stream, &output) == NQ_OK &&
              nq_printer_new(context, output, &printer) == NQ_OK &&
              nq_printer_add_instance(printer, instance) == NQ_OK &&
              nq_output_commit(output) == NQ_OK;
    nq_printer_free(printer);
    nq_output_free(output);
    nq_context_free(context);
    if (stream && fclose(stream) == 0 && ok)
        return text;
    free(text);
    return NULL;
}

bool compare_plan_add_instance(compare_plan *plan, const char *name, nq_instance *instance,
                               nq_error *error)
{
    char *description = describe(instance);
    size_t index = 0;
    if (plan->instances.count == COMPARE_MOST_INSTANCES) {
        nq_error_set(error, NQ_ERROR_LIMIT, "a comparison is limited to %d instances",
                     COMPARE_MOST_INSTANCES);
    } else if (description || NQ_OUT_OF_MEMORY(error)) {
        compare_hash hash = compare_hash_of(description, plan->fundamental ? "fundamental" : "");
        compare_instance entry = {name, hash.digits, nq_instance_size(instance),
                                  .givens = (int64_t)(nq_instance_queens(instance) +
                                                      nq_instance_blocked(instance) +
                                                      nq_instance_excluded(instance))};
        compare_enter_instance(plan->results, entry, &index, error);
    }
    free(description);
    if (!nq_ok(error) || index < plan->instances.count ||
        !NQ_PUSH(&plan->instances, instance, error))
        nq_instance_free(instance);
    return nq_ok(error);
}

bool compare_plan_finish(compare_plan *plan, nq_error *error)
{
    return compare_make_configurations(plan, error) &&
           (compare_plan_size(plan) <= COMPARE_MOST_RUNS ||
            NQ_FAIL(error, NQ_ERROR_LIMIT, "that is %zu runs; a comparison is limited to %d",
                    compare_plan_size(plan), COMPARE_MOST_RUNS));
}

/* What is wrong with one instance or configuration will be a row. A wrong encoding is an error. */
static bool prepare(const compare_plan *plan, size_t configuration, nq_error *error)
{
    nq_context *context = compare_plan_context(plan, configuration, error);
    for (size_t i = 0; context && i < plan->instances.count; i++) {
        uint64_t variables = 0;
        uint64_t clauses = 0;
        nq_status status = nq_encode_size(context, plan->instances.items[i], &variables, &clauses);
        if (status == NQ_ERROR_INPUT || status == NQ_ERROR_IO)
            return NQ_FAIL(error, status, "%s", nq_error_message(context));
    }
    return context != NULL;
}

bool compare_plan_prepare(compare_plan *plan, nq_error *error)
{
    for (size_t i = 0; i < plan->configurations.count; i++)
        if (compare_uses_own_encoding(&plan->configurations.items[i]) && !prepare(plan, i, error))
            return false;
    return true;
}

size_t compare_plan_size(const compare_plan *plan)
{
    return plan->seeds * plan->instances.count * plan->configurations.count;
}

compare_run compare_plan_run(const compare_plan *plan, size_t number)
{
    size_t configurations = plan->configurations.count;
    return (compare_run){
        .configuration = number % configurations,
        .instance = number / configurations % plan->instances.count,
        .seed = plan->first_seed + number / configurations / plan->instances.count,
    };
}

size_t compare_plan_number(const compare_plan *plan, const compare_run *run)
{
    size_t configurations = plan->configurations.count;
    uint64_t round = run->seed - plan->first_seed;
    if (run->seed < plan->first_seed || round >= plan->seeds ||
        run->instance >= plan->instances.count || run->configuration >= configurations)
        return compare_plan_size(plan);
    return (round * plan->instances.count + run->instance) * configurations + run->configuration;
}
