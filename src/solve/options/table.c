#include "solve/options/table.h"

#include "board/read/read.h"
#include "logic/amo/command.h"
#include "logic/sat/library.h"
#include "logic/sat/table.h"
#include "solve/engine/table.h"

#include <assert.h>
#include <stddef.h>

const nq_label nq_groups_of_options[NQ_GROUPS] = {
    [NQ_GROUP_TASK] = {"task", "Task"},
    [NQ_GROUP_COMPARISON] = {"task", "Comparison"},
    [NQ_GROUP_REPORT] = {"output", "Report"},
    [NQ_GROUP_INSTANCE] = {"instance", "Instance"},
    [NQ_GROUP_ENGINE] = {"engine", "Engine"},
    [NQ_GROUP_ENCODING] = {"encoding", "Encoding"},
    [NQ_GROUP_OWN_CODE] = {"encoding", "Your own code"},
    [NQ_GROUP_SOLVER] = {"solver", "Solver"},
    [NQ_GROUP_OUTPUT] = {"output", "Output"},
    [NQ_GROUP_RESOURCES] = {"resources", "Resources"},
    [NQ_GROUP_COMMON] = {"common", "General"},
};

/* ---- Choices ---- */

static const nq_label exit_codes[] = {{"sat", "satisfiable, unsatisfiable, unknown"}, {NULL, NULL}};

const nq_label *nq_engine_label(const void *unused, size_t index)
{
    static const nq_label automatic = {
        "auto", "to solve, SAT first and then what suits the board; to count, the fastest"};
    (void)unused;
    return index == 0 ? &automatic : (const nq_label *)nq_engine_at(index - 1);
}

unsigned nq_abilities_of_engine(const char *name)
{
    return nq_engine_named(name) ? nq_engine_named(name)->abilities : 0;
}

static const nq_label *kernel_label(const void *unused, size_t index)
{
    (void)unused;
    return (const nq_label *)nq_kernel_at(index);
}

static const nq_label *solver_label(const void *unused, size_t index)
{
    (void)unused;
    return (const nq_label *)nq_backend_at(index);
}

/* ---- The values that no kind describes. Each function is an nq_setter. ---- */

static bool set_engine(nq_settings *settings, const char *text, nq_error *error)
{
    const nq_engine *engine = text ? nq_engine_named(text) : NULL;
    if (text && !engine && !nq_find_name(nq_engine_label, NULL, "value", text, &(size_t){0}, error))
        return false;
    settings->run.engine = engine;
    return true;
}

static bool set_library(nq_settings *settings, const char *text, nq_error *error)
{
    nq_backend *library = text ? nq_library_load(text, error) : NULL;
    if (text && !library)
        return false;
    nq_library_unload(settings->solver.library);
    settings->solver.library = library;
    return true;
}

/* Nothing may be left pointing at a command that is dropped, so a built-in encoding stands in. */
static bool set_commands(nq_encoding_options *o, nq_amo_scope scope, const char *text,
                         nq_error *error)
{
    nq_definition own;
    if (text)
        return nq_definition_parse(&own, text, error) &&
               nq_amo_table_add_command(&o->own, own.name, scope, own.command, &o->patience, error);
    nq_amo *const users[] = {&o->amo, &o->amo_rows, &o->amo_columns, &o->amo_diagonals,
                             &o->cardinality};
    for (size_t i = 0; i < NQ_LENGTH(users); i++)
        if (nq_amo_is_command(&o->own, users[i]->kind, scope))
            *users[i] =
                nq_amo_default(scope == NQ_AMO_ONLY ? &nq_amo_auto : &nq_amo_totalizer, false);
    nq_amo_table_drop_commands(&o->own, scope);
    return true;
}

static bool set_amo_command(nq_settings *settings, const char *text, nq_error *error)
{
    return set_commands(&settings->encoding, NQ_AMO_ONLY, text, error);
}

static bool set_cardinality_command(nq_settings *settings, const char *text, nq_error *error)
{
    return set_commands(&settings->encoding, NQ_CARDINALITY_ONLY, text, error);
}

static bool set_implied(nq_settings *settings, const char *text, nq_error *error)
{
    nq_implied implied = {.code = &settings->encoding.implied_code};
    if (text && !nq_implied_parse(&implied, text, error))
        return false;
    settings->encoding.implied = implied.set;
    return true;
}

static bool set_implied_command(nq_settings *settings, const char *text, nq_error *error)
{
    nq_stages *code = &settings->encoding.implied_code;
    nq_stage stage;
    if (text)
        return nq_stage_parse(&stage, NQ_IMPLIED_ROLE, text, NULL, error) &&
               nq_implied_add(code, &stage, error);
    for (size_t place = 0; place < code->count; place++) {
        if (!code->items[place].command)
            continue;
        nq_stage_release(&code->items[place]);
        settings->encoding.implied &= ~nq_own_implied(place);
    }
    return true;
}

static bool set_encoder(nq_settings *settings, const char *text, nq_error *error)
{
    nq_stage stage = {0};
    if (text && !nq_stage_parse(&stage, "encoder", text, &settings->encoding.encoders, error))
        return false;
    nq_stage_release(&settings->solver.pipeline.encoder);
    settings->solver.pipeline.encoder = stage;
    return true;
}

static bool set_preprocessor(nq_settings *settings, const char *text, nq_error *error)
{
    nq_stages *stages = &settings->solver.pipeline.preprocessors;
    nq_stage stage;
    if (text)
        return NQ_RESERVE(stages, 1, error) &&
               nq_stage_parse(&stage, "preprocessor", text, NULL, error) &&
               NQ_PUSH(stages, stage, error);
    while (stages->count > 0)
        nq_stage_release(&stages->items[--stages->count]);
    free(stages->items);
    *stages = (nq_stages){0};
    return true;
}

static bool set_map(nq_settings *settings, const char *text, nq_error *error)
{
    nq_map map = {0};
    nq_budget untimed = {.memory_limit = settings->memory};
    if (text && !nq_map_parse(&map, text, &untimed, error))
        return false;
    nq_map_release(&settings->solver.pipeline.map);
    settings->solver.pipeline.map = map;
    return true;
}

static bool set_glyphs(nq_settings *settings, const char *typed, nq_error *error)
{
    const char *text = typed ? typed : "Q.";
    size_t queen = nq_character_length(text);
    size_t empty = nq_character_length(text + queen);
    bool visible = (unsigned char)text[0] > ' ' && (unsigned char)text[queen] > ' ';
    if (!visible || text[queen + empty] ||
        (queen == empty && memcmp(text, text + queen, queen) == 0))
        return NQ_FAIL(error, NQ_ERROR_USAGE,
                       "expected two different visible characters, for a queen and an empty "
                       "square, such as 'q-', not '%.80s'",
                       text);
    snprintf(settings->forms.queen, NQ_GLYPH_SIZE, "%.*s", (int)queen, text);
    snprintf(settings->forms.empty, NQ_GLYPH_SIZE, "%.*s", (int)empty, text + queen);
    settings->forms.has_glyphs = typed != NULL;
    return true;
}

/* ---- The rows ---- */

#define ROW(ID, key, GROUP, KIND, value, ...)                                                      \
    [NQ_OPTION_##ID] = {.id = NQ_OPTION_##ID,                                                      \
                        .label.name = (key),                                                       \
                        .group = NQ_GROUP_##GROUP,                                                 \
                        .kind = NQ_KIND_##KIND,                                                    \
                        .argument = (value),                                                       \
                        .label.summary = __VA_ARGS__},
#define OPTION(ID, key, ...) ROW(ID, key, __VA_ARGS__, .as_typed = "--" key)
#define SETTING(ID, key, ...)                                                                      \
    ROW(ID, key, __VA_ARGS__, .as_typed = "--set " key, .is_setting = true)
#define FLAG(ID, key, ...) ROW(ID, key, __VA_ARGS__, .as_typed = "--" key, .is_for_program = true)

#define FIELD(field)                                                                               \
    .offset = offsetof(nq_settings, field), .size = sizeof(__typeof__(((nq_settings *)NULL)->field))
#define SAT_AXIS .needs = NQ_USES_SAT, .part = NQ_AXIS
#define ENCODER_AXIS SAT_AXIS, .is_for_our_encoder = true
#define SAT_DEFINITION .needs = NQ_USES_SAT, .part = NQ_DEFINITION

static const nq_option options[NQ_OPTION_IDS] = {
#include "solve/options/rows.h"
};

const nq_option *nq_option_at(size_t index)
{
    return index < NQ_OPTION_IDS - 1 ? &options[index + 1] : NULL;
}

const nq_option *nq_option_of(nq_option_id id)
{
    assert(id < NQ_OPTION_IDS);
    return id == NQ_NO_OPTION ? NULL : &options[id];
}

const nq_option *nq_option_named(const char *name)
{
    for (size_t i = 0; name && nq_option_at(i); i++)
        if (strcmp(nq_option_at(i)->label.name, name) == 0)
            return nq_option_at(i);
    return NULL;
}
