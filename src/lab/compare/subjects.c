#include "lab/compare/subjects.h"

void compare_subjects_release(compare_subjects *subjects)
{
    for (size_t i = 0; i < subjects->count; i++)
        free(subjects->items[i].text);
    free(subjects->items);
    *subjects = (compare_subjects){0};
}

/* The form has the givens sorted, so equal instances give equal text. */
char *compare_describe(nq_context *context, const nq_instance *instance, nq_error *error)
{
    char *text = NULL;
    size_t size = 0;
    FILE *stream = open_memstream(&text, &size);
    nq_output *output = NULL;
    nq_printer *printer = NULL;
    bool ok =
        (stream || NQ_OUT_OF_MEMORY(error)) &&
        compare_try(context, nq_set_option(context, "format", "json"), error) &&
        compare_try(context, nq_output_from_stream(context, "memory", stream, &output), error) &&
        compare_try(context, nq_printer_new(context, output, &printer), error) &&
        compare_try(context, nq_printer_add_instance(printer, instance), error) &&
        compare_try(context, nq_output_commit(output), error);
    nq_printer_free(printer);
    nq_output_free(output);
    if ((stream && fclose(stream) == 0 && ok) || NQ_OUT_OF_MEMORY(error))
        return text;
    free(text);
    return NULL;
}

bool compare_try(const nq_context *context, nq_status status, nq_error *error)
{
    return status == NQ_OK ||
           NQ_FAIL_BECAUSE(error, status, nq_error_cause(context), "%s", nq_error_message(context));
}

nq_instance *compare_instance_of(nq_context *context, const char *text, const char *diagonals,
                                 nq_error *error)
{
    nq_input *input = NULL;
    nq_instance *instance = NULL;
    if (compare_try(context, nq_set_option(context, "diagonals", diagonals), error) &&
        compare_try(context, nq_input_from_memory(context, "instance", text, strlen(text), &input),
                    error))
        compare_try(context, nq_instance_read(context, input, &instance), error);
    nq_input_free(input);
    return instance;
}

uint64_t compare_givens_of(const nq_instance *instance)
{
    return nq_instance_queens(instance) + nq_instance_blocked(instance) +
           nq_instance_excluded(instance);
}

bool compare_has_room(size_t instances, nq_error *error)
{
    return instances < COMPARE_MOST_INSTANCES ||
           NQ_FAIL(error, NQ_ERROR_LIMIT, "a comparison is limited to %d instances",
                   COMPARE_MOST_INSTANCES);
}

/* Takes over the subject's text. */
static bool add_subject(compare_subjects *subjects, compare_results *results,
                        compare_instance entry, compare_subject subject, nq_error *error)
{
    size_t index = 0;
    if (!compare_has_room(subjects->count, error) ||
        !compare_enter_instance(results, entry, &index, error) || index < subjects->count ||
        !NQ_PUSH(subjects, subject, error))
        free(subject.text);
    return nq_ok(error);
}

bool compare_add_instance(compare_subjects *subjects, compare_results *results,
                          compare_instance entry, const nq_instance *instance, nq_error *error)
{
    compare_subject subject = {.text = compare_describe(subjects->context, instance, error)};
    if (!subject.text)
        return false;
    compare_hash hash = compare_hash_of(subject.text, subjects->fundamental ? "fundamental" : "");
    entry.hash = hash.digits;
    entry.n = nq_instance_size(instance);
    entry.givens = (int64_t)compare_givens_of(instance);
    return add_subject(subjects, results, entry, subject, error);
}

/* Its name says how to make it, and that gives the same instance in every release. */
bool compare_add_recipe(compare_subjects *subjects, compare_results *results,
                        compare_instance entry, compare_recipe recipe, nq_error *error)
{
    compare_hash hash = compare_hash_of(entry.name, "");
    entry.hash = hash.digits;
    entry.n = (int)recipe.n;
    return add_subject(subjects, results, entry, (compare_subject){.recipe = recipe}, error);
}

char *compare_subject_text(const compare_subjects *subjects, size_t index, nq_error *error)
{
    const compare_subject *subject = &subjects->items[index];
    if (subject->text)
        return nq_copy_string(subject->text, error);
    nq_instance *instance = subjects->generate(subjects->user, subject->recipe);
    char *text = instance ? compare_describe(subjects->context, instance, error) : NULL;
    nq_instance_free(instance);
    return text;
}
