#include "lab/compare/definitions.h"

#include "base/io/code.h"
#include "base/io/process.h"
#include "lab/compare/choices.h"

#include <unistd.h>

/* ---- Versions ---- */

static bool can_start(const char *program, nq_error *error)
{
    bool is_path = strchr(program, '/') != NULL;
    if (is_path ? access(program, X_OK) == 0 : nq_find_on_path(program, (char[PATH_MAX]){0}))
        return true;
    if (access(program, F_OK) == 0)
        return NQ_FAIL(error, NQ_ERROR_USAGE, "cannot start %s: %s, or put its interpreter first",
                       program, is_path ? "make it executable" : "write ./ before it");
    return NQ_FAIL(error, NQ_ERROR_USAGE, "cannot start %s: there is no such program", program);
}

bool compare_check_command(const char *command, compare_hash *version, nq_error *error)
{
    nq_command words = {0};
    nq_writer code = {.error = error};
    if (nq_command_split(&words, command, error) && can_start(words.items[0], error))
        nq_put_code(&code, words.items);
    *version = nq_writer_length(&code) > 0 ? compare_hash_of(nq_writer_text(&code), "")
                                           : (compare_hash){""};
    nq_writer_release(&code);
    nq_command_release(&words);
    return nq_ok(error);
}

/* Of what the encoding writes for a few lengths of line. */
static compare_hash hash_of_clauses(nq_context *context, const char *encoding, nq_error *error)
{
    static const size_t lengths[] = {2, 3, 4, 5, 6, 7, 8, 13, 16, 31, 64};
    char *clauses = NULL;
    size_t size = 0;
    FILE *stream = open_memstream(&clauses, &size);
    nq_output *output = NULL;
    nq_status status = stream ? nq_output_from_stream(context, "memory", stream, &output) : NQ_OK;
    for (size_t i = 0; output && status == NQ_OK && i < NQ_LENGTH(lengths); i++)
        status = nq_amo_write(context, encoding, lengths[i], output);
    if (output && status == NQ_OK)
        status = nq_output_commit(output);
    compare_try(context, status, error);
    nq_output_free(output);

    bool is_written = (stream && fclose(stream) == 0) || NQ_OUT_OF_MEMORY(error);
    compare_hash hash = compare_hash_of(is_written ? clauses : "", "");
    free(clauses);
    return hash;
}

/* ---- Options ---- */

typedef struct recorder {
    compare_plan *plan;
    compare_settings *options;
    nq_error *error;
} recorder;

/* Unless the value is empty, or the options have one already. */
static void record(recorder r, const char *name, const char *ending, const char *value)
{
    nq_writer key = {.error = r.error};
    nq_put_format(&key, "%s%s", name, ending);
    compare_setting option = {compare_keep(&r.plan->strings, nq_writer_text(&key), r.error),
                              compare_keep(&r.plan->strings, value ? value : "", r.error)};
    if (*option.value && !compare_value_of(r.options, option.name))
        (void)NQ_PUSH(r.options, option, r.error);
    nq_writer_release(&key);
}

/* The definition is NAME=COMMAND, as the library has found. */
static void record_definition(recorder r, const char *option, const char *definition)
{
    const char *command = strchr(definition, '=') + 1;
    char key[160] = "";
    nq_append(key, sizeof key, "%s:%.*s", option, (int)(command - 1 - definition), definition);
    record(r, key, "", command);
    compare_hash code;
    if (compare_starts_with(key, COMPARE_OWN_ENCODING))
        record(r, key, COMPARE_OWN_CLAUSES,
               hash_of_clauses(r.plan->sat_context, strchr(key, ':') + 1, r.error).digits);
    else if (compare_check_command(command, &code, r.error))
        record(r, key, COMPARE_OWN_CODE, code.digits);
    if (strcmp(option, "encoder") == 0)
        record(r, key, ":map", compare_value_of(&r.plan->choices, "map"));
}

void compare_add_value(compare_plan *plan, compare_settings *options, compare_setting value,
                       nq_error *error)
{
    recorder r = {plan, options, error};
    if (compare_is_stage(nq_option_named(value.name))) {
        record(r, value.name, "", compare_name_in(value.value).text);
        record_definition(r, value.name, value.value);
        return;
    }
    record(r, value.name, "", value.value);
    for (size_t i = 0; i < plan->choices.count; i++) {
        compare_setting choice = plan->choices.items[i];
        const nq_option *row = nq_option_named(choice.name);
        if (row && row->part == NQ_DEFINITION && row->adds_to &&
            compare_starts_with(value.name, nq_option_of(row->adds_to)->label.name) &&
            strcmp(compare_name_in(choice.value).text, value.value) == 0)
            record_definition(r, choice.name, choice.value);
    }
}

bool compare_set_value(nq_context *context, const compare_settings *options, compare_setting value,
                       nq_error *error)
{
    if (compare_is_definition(value.name))
        return true;
    nq_writer text = {.error = error};
    nq_put_format(&text, "%s", value.value);
    if (compare_is_stage(nq_option_named(value.name))) {
        char key[160] = "";
        nq_append(key, sizeof key, "%s:%s", value.name, value.value);
        nq_put_format(&text, "=%s", compare_value_of(options, key));
    }
    compare_try(context, nq_set_option(context, value.name, nq_writer_text(&text)), error);
    nq_writer_release(&text);
    return nq_ok(error);
}

bool compare_has_stage(const compare_settings *options)
{
    for (size_t i = 0; i < options->count; i++) {
        const nq_option *row = nq_option_named(options->items[i].name);
        if (row && compare_is_stage(row))
            return true;
    }
    return false;
}
