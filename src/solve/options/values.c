#include "solve/options/values.h"

#include "base/io/command.h"
#include "logic/amo/command.h"
#include "logic/sat/library.h"
#include "solve/engine/table.h"

#include <assert.h>
#include <inttypes.h>

/* Every parser has the same parameters, and few need them all. */
#pragma GCC diagnostic ignored "-Wunused-parameter"
/* NOLINTBEGIN(misc-unused-parameters) */

const nq_label *nq_choice_at(const nq_option *option, const nq_settings *settings, size_t index)
{
    static const nq_amo_table none;
    if (option->labels)
        return nq_label_in_array(option->labels, index);
    if (!option->choices)
        return NULL;
    return option->choices(settings ? &settings->encoding.own : &none, index);
}

static const nq_label *choice_label(const void *option, size_t index)
{
    return nq_choice_at(option, NULL, index);
}

/* The field may be of any type of integer, or absent. */
static void store_number(const nq_option *option, nq_settings *settings, void *field,
                         uint64_t number)
{
    uint32_t narrow = (uint32_t)number;
    assert(option->size == 0 || option->size == sizeof narrow || option->size == sizeof number);
    memcpy(field, option->size == sizeof narrow ? (void *)&narrow : (void *)&number, option->size);
    settings->values[option->id].number = number;
}

static NQ_PARSER(parse_switch)
{
    static const nq_label positions[] = {{"off", ""}, {"on", ""}, {NULL, NULL}};
    size_t is_on = 0;
    if (!nq_find_name(nq_label_in_array, positions, "value", text, &is_on, error))
        return false;
    if (option->size == sizeof(bool))
        *(bool *)field = is_on;
    else if (option->size == sizeof(nq_switch))
        *(nq_switch *)field = is_on ? NQ_ON : NQ_OFF;
    settings->values[option->id].number = is_on;
    return true;
}

static NQ_PARSER(parse_number)
{
    uint64_t number = 0;
    if (!nq_parse_unsigned(text, &number) || number < option->least || number > option->most)
        return NQ_FAIL(error, NQ_ERROR_USAGE,
                       "expected a whole number from %" PRIu64 " to %" PRIu64 ", not '%.80s'",
                       option->least, option->most, text);
    store_number(option, settings, field, number);
    return true;
}

static NQ_PARSER(parse_choice)
{
    size_t index = 0;
    if (!choice_label(option, 0)) /* The command has the choices, and checks the name. */
        return true;
    if (!nq_find_name(choice_label, option, "value", text, &index, error))
        return false;
    store_number(option, settings, field, index);
    return true;
}

/* A row starts with its label, so the label's address is the row's. */
static void store_row(void *field, const void *row)
{
    memcpy(field, &row, sizeof row);
}

NQ_PARSER(nq_parse_row)
{
    size_t index = 0;
    if (!nq_find_name(choice_label, option, "value", text, &index, error))
        return false;
    store_row(field, choice_label(option, index));
    return true;
}

NQ_PARSER(nq_parse_engine)
{
    const nq_engine *engine = nq_engine_named(text);
    size_t index = 0;
    if (!engine && !nq_find_name(choice_label, option, "value", text, &index, error))
        return false;
    store_row(field, engine);
    return true;
}

static NQ_PARSER(parse_seconds)
{
    double seconds = 0;
    assert(option->size == sizeof seconds);
    if (!nq_parse_seconds(text, &seconds) || seconds <= 0)
        return NQ_FAIL(error, NQ_ERROR_USAGE, "expected a time such as 0.5, 90 or 10m, not '%.80s'",
                       text);
    *(double *)field = seconds;
    return true;
}

NQ_PARSER(nq_parse_timeout)
{
    if (strcmp(text, "none") != 0)
        return parse_seconds(option, settings, field, text, error);
    *(double *)field = 0;
    return true;
}

static NQ_PARSER(parse_bytes)
{
    uint64_t bytes = 0;
    if (!nq_parse_bytes(text, &bytes) || bytes == 0)
        return NQ_FAIL(error, NQ_ERROR_USAGE, "expected a size such as 512M or 4G, not '%.80s'",
                       text);
    store_number(option, settings, field, bytes);
    return true;
}

/* With no field, the text stays with the program. */
NQ_PARSER(nq_parse_string)
{
    if (option->size == 0)
        return true;
    char *copy = nq_copy_string(text, error);
    if (!copy)
        return false;
    nq_restore_string(settings, field);
    *(char **)field = copy;
    return true;
}

static NQ_PARSER(parse_path)
{
    if (!*text)
        return NQ_FAIL(error, NQ_ERROR_USAGE, "expected the name of a file");
    return nq_parse_string(option, settings, field, text, error);
}

static NQ_PARSER(parse_command)
{
    return nq_is_command(nq_definition_in(text).command, error) &&
           nq_parse_string(option, settings, field, text, error);
}

NQ_PARSER(nq_parse_library)
{
    nq_backend *loaded = nq_library_load(text, error);
    if (loaded) {
        nq_restore_library(settings, field);
        *(nq_backend **)field = loaded;
    }
    return loaded != NULL;
}

static NQ_PARSER(parse_encoding)
{
    return nq_amo_parse(&settings->encoding.own, option->choices, text, field, error);
}

static bool add_command(nq_settings *settings, nq_amo_scope scope, const char *text,
                        nq_error *error)
{
    nq_definition own;
    if (!nq_definition_parse(&own, text, error))
        return false;
    nq_encoding_options *options = &settings->encoding;
    return nq_amo_table_add_command(&options->own, own.name, scope, own.command, &options->patience,
                                    error);
}

NQ_PARSER(nq_parse_amo_command)
{
    return add_command(settings, NQ_AMO_ONLY, text, error);
}

NQ_PARSER(nq_parse_cardinality_command)
{
    return add_command(settings, NQ_CARDINALITY_ONLY, text, error);
}

NQ_PARSER(nq_parse_encoder)
{
    nq_stage stage;
    if (!nq_stage_parse(&stage, "encoder", text, &settings->encoding.encoders, error))
        return false;
    nq_stage_release(field);
    *(nq_stage *)field = stage;
    return true;
}

NQ_PARSER(nq_parse_stage)
{
    nq_stages *stages = field;
    if (NQ_RESERVE(stages, 1, error) &&
        nq_stage_parse(&stages->items[stages->count], "preprocessor", text, NULL, error))
        stages->count++;
    return nq_ok(error);
}

NQ_PARSER(nq_parse_implied)
{
    nq_implied implied = {.code = &settings->encoding.implied_code};
    if (!nq_implied_parse(&implied, text, error))
        return false;
    *(uint64_t *)field = implied.set;
    return true;
}

NQ_PARSER(nq_parse_implied_command)
{
    nq_stage stage;
    return nq_stage_parse(&stage, NQ_IMPLIED_ROLE, text, NULL, error) &&
           nq_implied_add(field, &stage, error);
}

NQ_PARSER(nq_parse_map)
{
    nq_map map;
    nq_budget untimed = {.memory_limit = settings->memory};
    if (!nq_map_parse(&map, text, &untimed, error))
        return false;
    nq_map_release(field);
    *(nq_map *)field = map;
    return true;
}

NQ_PARSER(nq_parse_glyphs)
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

void nq_restore_string(nq_settings *settings, void *field)
{
    free(*(char **)field);
    *(char **)field = NULL;
}

void nq_restore_stage(nq_settings *settings, void *field)
{
    nq_stage_release(field);
}

void nq_restore_stages(nq_settings *settings, void *field)
{
    nq_stages *stages = field;
    for (size_t i = 0; i < stages->count; i++)
        nq_stage_release(&stages->items[i]);
    free(stages->items);
    *stages = (nq_stages){0};
}

void nq_restore_map(nq_settings *settings, void *field)
{
    nq_map_release(field);
}

void nq_restore_library(nq_settings *settings, void *field)
{
    nq_library_unload(*(nq_backend **)field);
    *(nq_backend **)field = NULL;
}

/* NOLINTEND(misc-unused-parameters) */

bool nq_store_value(const nq_option *option, nq_settings *settings, const char *text,
                    nq_error *error)
{
    static const nq_parse_fn by_kind[] = {
        [NQ_KIND_SWITCH] = parse_switch,   [NQ_KIND_NUMBER] = parse_number,
        [NQ_KIND_SECONDS] = parse_seconds, [NQ_KIND_BYTES] = parse_bytes,
        [NQ_KIND_CHOICE] = parse_choice,   [NQ_KIND_ENCODING] = parse_encoding,
        [NQ_KIND_COMMAND] = parse_command, [NQ_KIND_NAMED_COMMAND] = nq_parse_string,
        [NQ_KIND_INPUT] = parse_path,      [NQ_KIND_OUTPUT] = parse_path,
        [NQ_KIND_TEXT] = nq_parse_string,
    };
    nq_parse_fn parse = option->parse ? option->parse : by_kind[option->kind];
    return parse(option, settings, (char *)settings + option->offset, text, error);
}
