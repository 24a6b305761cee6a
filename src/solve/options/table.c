#include "logic/sat/table.h"
#include "base/os/system.h"
#include "board/read/read.h"
#include "solve/engine/table.h"
#include "solve/options/values.h"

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

/* ---- Defaults that no text can give ---- */

static void restore_memory(nq_settings *settings, void *field)
{
    (void)settings;
    *(uint64_t *)field = nq_available_memory() / 2;
}

static void restore_base(nq_settings *settings, void *field)
{
    (void)field;
    settings->forms.base = NQ_NOT_SET;
}

static void restore_diagonals(nq_settings *settings, void *field)
{
    (void)field;
    settings->forms.diagonals = NQ_NOT_SET;
}

static void restore_glyphs(nq_settings *settings, void *field)
{
    nq_format_options usual = nq_default_format_options();
    nq_format_options *options = field;
    (void)settings;
    options->has_glyphs = false;
    memcpy(options->queen, usual.queen, NQ_GLYPH_SIZE);
    memcpy(options->empty, usual.empty, NQ_GLYPH_SIZE);
}

/* Nothing may be left pointing at a command that is gone. Auto stands in for it. */
static void restore_amo_commands(nq_settings *settings, void *field)
{
    nq_encoding_options *o = &settings->encoding;
    nq_amo *const users[] = {&o->amo, &o->amo_rows, &o->amo_columns, &o->amo_diagonals};
    for (size_t i = 0; i < NQ_LENGTH(users); i++)
        if (nq_amo_is_command(field, users[i]->kind, NQ_AMO_ONLY))
            *users[i] = nq_amo_default(&nq_amo_auto, false);
    nq_amo_table_drop_commands(field, NQ_AMO_ONLY);
}

static void restore_cardinality_commands(nq_settings *settings, void *field)
{
    nq_amo *user = &settings->encoding.cardinality;
    if (nq_amo_is_command(field, user->kind, NQ_CARDINALITY_ONLY))
        *user = nq_amo_default(&nq_amo_totalizer, false);
    nq_amo_table_drop_commands(field, NQ_CARDINALITY_ONLY);
}

static void restore_implied_commands(nq_settings *settings, void *field)
{
    const nq_stages *code = field;
    for (size_t place = 0; place < code->count; place++) {
        if (!code->items[place].command)
            continue;
        nq_stage_release(&code->items[place]);
        settings->encoding.implied &= ~nq_own_implied(place);
    }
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

/* ---- Setting them ---- */

static void restore(nq_settings *settings, const nq_option *option)
{
    void *field = (char *)settings + option->offset;
    nq_error error = {0};
    settings->values[option->id] = (nq_value){0};
    if (option->restore)
        option->restore(settings, field);
    else if (option->usual)
        nq_store_value(option, settings, option->usual, &error);
    else
        memset(field, 0, option->size);
    assert(nq_ok(&error));
}

static void restore_all(nq_settings *settings)
{
    for (size_t i = 0; nq_option_at(i); i++)
        restore(settings, nq_option_at(i));
}

void nq_settings_init(nq_settings *settings)
{
    *settings = (nq_settings){0};
    restore_all(settings);
}

void nq_settings_release(nq_settings *settings)
{
    restore_all(settings); /* which frees what the values own */
    nq_amo_table_release(&settings->encoding.own);
    free(settings->encoding.encoders.items);
    free(settings->encoding.implied_code.items);
}

bool nq_settings_set(nq_settings *settings, nq_option_id id, const char *text, nq_error *error)
{
    const nq_option *option = nq_option_of(id);
    if (!text) {
        restore(settings, option);
        return true;
    }
    if (!nq_store_value(option, settings, text, error)) {
        nq_error_prefix(error, "%s", option->as_typed);
        return false;
    }
    settings->values[id].demand = (nq_demand){option->needs, option->as_typed};
    for (size_t i = 0; i < NQ_LENGTH(option->rivals) && option->rivals[i]; i++)
        restore(settings, nq_option_of(option->rivals[i]));
    return true;
}
