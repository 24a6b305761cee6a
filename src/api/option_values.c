#include "api/option_values.h"

#include "base/io/process.h"
#include "logic/amo/command.h"
#include "logic/sat/library.h"
#include "solve/engine/table.h"

#include <assert.h>
#include <inttypes.h>

/* Every parser has the same parameters, and few need them all. */
#pragma GCC diagnostic ignored "-Wunused-parameter"
/* NOLINTBEGIN(misc-unused-parameters) */

static bool is_on(const char *text, bool *on, nq_error *error)
{
    static const nq_label positions[] = {{"off", ""}, {"on", ""}, {NULL, NULL}};
    size_t index = 0;
    bool ok = nq_find_name(nq_label_in_array, positions, "value", text, &index, error);
    *on = index == 1;
    return ok;
}

NQ_PARSER(nq_option_bool)
{
    bool on = false;
    if (!is_on(text, &on, error))
        return false;
    *(bool *)field = on;
    return true;
}

NQ_PARSER(nq_option_switch)
{
    bool on = false;
    if (!is_on(text, &on, error))
        return false;
    *(nq_switch *)field = on ? NQ_ON : NQ_OFF;
    return true;
}

static void store_integer(const nq_option *option, void *field, uint64_t number)
{
    uint32_t narrow = (uint32_t)number;
    assert(option->size == sizeof narrow || option->size == sizeof number);
    memcpy(field, option->size == sizeof narrow ? (void *)&narrow : (void *)&number, option->size);
}

NQ_PARSER(nq_option_number)
{
    uint64_t number = 0;
    if (!nq_parse_unsigned(text, &number) || number < option->least || number > option->most)
        return NQ_FAIL(error, NQ_ERROR_USAGE,
                       "expected a whole number from %" PRIu64 " to %" PRIu64 ", not '%.80s'",
                       option->least, option->most, text);
    store_integer(option, field, number);
    return true;
}

NQ_PARSER(nq_option_index)
{
    size_t index = 0;
    if (!nq_find_name(option->choices, NULL, "value", text, &index, error))
        return false;
    store_integer(option, field, index);
    return true;
}

/* A row starts with its label, so the label's address is the row's. */
static void store_row(void *field, const void *row)
{
    memcpy(field, &row, sizeof row);
}

NQ_PARSER(nq_option_choice)
{
    size_t index = 0;
    if (!nq_find_name(option->choices, NULL, "value", text, &index, error))
        return false;
    store_row(field, option->choices(NULL, index));
    return true;
}

NQ_PARSER(nq_option_engine)
{
    const nq_engine *engine = nq_engine_named(text);
    size_t index = 0;
    if (!engine && !nq_find_name(option->choices, NULL, "value", text, &index, error))
        return false;
    store_row(field, engine);
    return true;
}

NQ_PARSER(nq_option_seconds)
{
    double seconds = 0;
    if (!nq_parse_seconds(text, &seconds) || seconds <= 0)
        return NQ_FAIL(error, NQ_ERROR_USAGE, "expected a time such as 0.5, 90 or 10m, not '%.80s'",
                       text);
    *(double *)field = seconds;
    return true;
}

NQ_PARSER(nq_option_timeout)
{
    if (strcmp(text, "none") != 0)
        return nq_option_seconds(option, context, field, text, error);
    *(double *)field = 0;
    return true;
}

NQ_PARSER(nq_option_bytes)
{
    uint64_t bytes = 0;
    if (!nq_parse_bytes(text, &bytes) || bytes == 0)
        return NQ_FAIL(error, NQ_ERROR_USAGE, "expected a size such as 512M or 4G, not '%.80s'",
                       text);
    *(uint64_t *)field = bytes;
    return true;
}

static bool store_string(char **field, const char *text, nq_error *error)
{
    char *copy = nq_copy_string(text, error);
    if (!copy)
        return false;
    free(*field);
    *field = copy;
    return true;
}

NQ_PARSER(nq_option_path)
{
    if (!*text)
        return NQ_FAIL(error, NQ_ERROR_USAGE, "expected the name of a file");
    return store_string(field, text, error);
}

NQ_PARSER(nq_option_command)
{
    return nq_is_command(text, error) && store_string(field, text, error);
}

NQ_PARSER(nq_option_library)
{
    nq_backend *loaded = nq_library_load(text, error);
    if (loaded) {
        nq_restore_library(context, field);
        *(nq_backend **)field = loaded;
    }
    return loaded != NULL;
}

NQ_PARSER(nq_option_amo)
{
    return nq_amo_parse(&context->settings.encoding.own, option->choices, text, field, error);
}

static bool add_command(nq_context *context, nq_amo_scope scope, const char *text, nq_error *error)
{
    const char *equals = strchr(text, '=');
    if (!equals)
        return NQ_FAIL(error, NQ_ERROR_USAGE, "expected NAME=COMMAND, not '%.80s'", text);
    char name[80] = "";
    nq_append(name, sizeof name, "%.*s", (int)(equals - text), text);
    nq_encoding_options *options = &context->settings.encoding;
    return nq_amo_table_add_command(&options->own, name, scope, equals + 1, &options->patience,
                                    error);
}

NQ_PARSER(nq_option_amo_command)
{
    return add_command(context, NQ_AMO_ONLY, text, error);
}

NQ_PARSER(nq_option_cardinality_command)
{
    return add_command(context, NQ_CARDINALITY_ONLY, text, error);
}

static bool store_stage(nq_stage *field, const char *text, const nq_stages *registered,
                        nq_error *error)
{
    nq_stage stage;
    if (!nq_stage_parse(&stage, text, registered, error))
        return false;
    nq_stage_release(field);
    *field = stage;
    return true;
}

NQ_PARSER(nq_option_encoder)
{
    return store_stage(field, text, &context->settings.encoding.encoders, error);
}

NQ_PARSER(nq_option_stage)
{
    return store_stage(field, text, NULL, error);
}

NQ_PARSER(nq_option_map)
{
    nq_map map;
    nq_budget untimed = {.memory_limit = context->budget.memory_limit};
    if (!nq_map_parse(&map, text, &untimed, error))
        return false;
    nq_map_release(field);
    *(nq_map *)field = map;
    return true;
}

NQ_PARSER(nq_option_glyphs)
{
    size_t queen = nq_character_length(text);
    size_t empty = nq_character_length(text + queen);
    bool visible = (unsigned char)text[0] > ' ' && (unsigned char)text[queen] > ' ';
    if (!visible || text[queen + empty] ||
        (queen == empty && memcmp(text, text + queen, queen) == 0))
        return NQ_FAIL(error, NQ_ERROR_USAGE,
                       "expected two different visible characters, for a queen and an empty "
                       "square, such as 'q-', not '%.80s'",
                       text);
    nq_format_options *options = field;
    snprintf(options->queen, NQ_GLYPH_SIZE, "%.*s", (int)queen, text);
    snprintf(options->empty, NQ_GLYPH_SIZE, "%.*s", (int)empty, text + queen);
    options->has_glyphs = true;
    return true;
}

void nq_restore_string(nq_context *context, void *field)
{
    free(*(char **)field);
    *(char **)field = NULL;
}

void nq_restore_stage(nq_context *context, void *field)
{
    nq_stage_release(field);
}

void nq_restore_map(nq_context *context, void *field)
{
    nq_map_release(field);
}

void nq_restore_library(nq_context *context, void *field)
{
    nq_library_unload(*(nq_backend **)field);
    *(nq_backend **)field = NULL;
}

/* NOLINTEND(misc-unused-parameters) */
