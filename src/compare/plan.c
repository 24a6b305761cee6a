#include "compare/plan.h"

#include "compare/configurations.h"

#include <string.h>

static void release_subject(compare_subject subject)
{
    nq_instance_free(subject.instance);
    json_decref(subject.fields);
}

void compare_plan_release(compare_plan *plan)
{
    for (size_t i = 0; i < plan->subjects.count; i++)
        release_subject(plan->subjects.items[i]);
    free(plan->subjects.items);
    json_decref(plan->choices);
    json_decref(plan->configurations);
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

static json_t *name_instance(const compare_plan *plan, const char *name,
                             const nq_instance *instance, nq_error *error)
{
    char *description = describe(instance);
    char *clean = nq_copy_string(name, error);
    json_t *fields = NULL;
    if (description && clean) {
        compare_hash hash = compare_hash_of(description, plan->fundamental ? "fundamental" : "");
        compare_clean(clean);
        fields = json_pack("{ss ss si}", "instance", clean, "instance_hash", hash.digits, "n",
                           nq_instance_size(instance));
    }
    free(description);
    free(clean);
    return fields;
}

bool compare_plan_add_instance(compare_plan *plan, const char *name, nq_instance *instance,
                               nq_error *error)
{
    compare_subject subject = {instance, name_instance(plan, name, instance, error)};
    if (plan->subjects.count == COMPARE_MOST_INSTANCES)
        nq_error_set(error, NQ_ERROR_LIMIT, "a comparison is limited to %d instances",
                     COMPARE_MOST_INSTANCES);
    else if ((subject.fields || NQ_OUT_OF_MEMORY(error)) &&
             NQ_PUSH(&plan->subjects, subject, error))
        return true;
    release_subject(subject);
    return false;
}

static void enter_instances(compare_plan *plan, compare_results *results, nq_error *error)
{
    size_t kept = 0;
    for (size_t i = 0; i < plan->subjects.count; i++) {
        compare_subject subject = plan->subjects.items[i];
        size_t index = 0;
        if (compare_find_instance(results, subject.fields, &index, error) && index == kept)
            plan->subjects.items[kept++] = subject;
        else
            release_subject(subject);
    }
    plan->subjects.count = kept;
}

bool compare_plan_finish(compare_plan *plan, compare_results *results, nq_error *error)
{
    if (!compare_make_configurations(plan, error))
        return false;
    for (size_t i = 0, index = 0; nq_ok(error) && i < json_array_size(plan->configurations);) {
        compare_find_configuration(results, json_array_get(plan->configurations, i), &index, error);
        if (index == i)
            i++;
        else
            json_array_remove(plan->configurations, i);
    }
    enter_instances(plan, results, error);
    return nq_ok(error) &&
           (compare_plan_size(plan) <= COMPARE_MOST_RUNS ||
            NQ_FAIL(error, NQ_ERROR_LIMIT, "that is %zu runs; a comparison is limited to %d",
                    compare_plan_size(plan), COMPARE_MOST_RUNS));
}

/* What is wrong with one instance or configuration will be a row. A wrong encoding is an error. */
static bool prepare(const compare_plan *plan, size_t configuration, nq_error *error)
{
    nq_context *context = compare_plan_context(plan, configuration, error);
    for (size_t i = 0; context && i < plan->subjects.count; i++) {
        uint64_t variables = 0;
        uint64_t clauses = 0;
        nq_status status =
            nq_encode_size(context, plan->subjects.items[i].instance, &variables, &clauses);
        if (status == NQ_ERROR_INPUT || status == NQ_ERROR_IO)
            return NQ_FAIL(error, status, "%s", nq_error_message(context));
    }
    return context != NULL;
}

bool compare_plan_prepare(compare_plan *plan, nq_error *error)
{
    for (size_t i = 0; i < json_array_size(plan->configurations); i++)
        if (compare_uses_own_encoding(json_array_get(plan->configurations, i)) &&
            !prepare(plan, i, error))
            return false;
    return true;
}

size_t compare_plan_size(const compare_plan *plan)
{
    return plan->seeds * plan->subjects.count * json_array_size(plan->configurations);
}

compare_run compare_plan_run(const compare_plan *plan, size_t number)
{
    size_t configurations = json_array_size(plan->configurations);
    return (compare_run){
        .configuration = number % configurations,
        .instance = number / configurations % plan->subjects.count,
        .seed = plan->first_seed + number / configurations / plan->subjects.count,
    };
}

size_t compare_plan_number(const compare_plan *plan, const compare_run *run)
{
    size_t configurations = json_array_size(plan->configurations);
    uint64_t round = run->seed - plan->first_seed;
    if (run->seed < plan->first_seed || round >= plan->seeds ||
        run->instance >= plan->subjects.count || run->configuration >= configurations)
        return compare_plan_size(plan);
    return (round * plan->subjects.count + run->instance) * configurations + run->configuration;
}
