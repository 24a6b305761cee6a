#include "lab/compare/definitions.h"

#include "api/context.h"
#include "base/io/code.h"
#include "base/io/command.h"
#include "lab/compare/axes.h"
#include "solve/formula/export.h"

#include <unistd.h>

/* ---- Hashes ---- */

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

compare_hash compare_hash_of_code(const char *command, nq_error *error)
{
    nq_command words = {0};
    nq_writer code = {.error = error};
    compare_hash hash = {""};
    if (nq_command_split(&words, command, error) && can_start(words.items[0], error))
        nq_put_code(&code, words.items);
    if (nq_writer_length(&code) > 0)
        hash = compare_hash_of(nq_writer_text(&code));
    nq_writer_release(&code);
    nq_command_release(&words);
    return hash;
}

/* Of what the encoding writes for a few lengths of line. */
static compare_hash hash_of_clauses(nq_context *context, const char *encoding, nq_error *error)
{
    static const size_t lengths[] = {2, 3, 4, 5, 6, 7, 8, 13, 16, 31, 64};
    nq_writer clauses = {.error = error};
    bool ok = nq_settings_set(&context->settings, NQ_OPTION_AMO, encoding, error);
    nq_amo amo = context->settings.encoding.amo;
    for (size_t i = 0; ok && i < NQ_LENGTH(lengths); i++)
        ok = nq_export_amo(&amo, lengths[i], &clauses, &context->budget, error);
    compare_hash hash = compare_hash_of(nq_writer_text(&clauses));
    nq_writer_release(&clauses);
    return hash;
}

/* ---- Options ---- */

/* Whether the flag defines the setup's value along that axis. */
static bool defines(nq_flag flag, const compare_setup *setup, const nq_option *axis)
{
    const char *value = setup->values[axis->id];
    if (value && flag.option == NQ_OPTION_IMPLIED_COMMAND && axis->id == NQ_OPTION_IMPLIED)
        return nq_implied_names(value, nq_definition_in(flag.value).name);
    return value && compare_defines_for(nq_option_of(flag.option), axis) &&
           nq_amo_is_named(value, nq_definition_in(flag.value).name);
}

bool compare_is_used_by(nq_flag flag, const compare_setup *setup)
{
    for (size_t i = 0; nq_option_at(i); i++)
        if (defines(flag, setup, nq_option_at(i)))
            return true;
    return false;
}

bool compare_uses_own_encoding(const compare_plan *plan, const compare_setup *setup)
{
    for (size_t i = 0; i < plan->flags->count; i++)
        if (compare_is_used_by(plan->flags->items[i], setup))
            return true;
    return false;
}

typedef struct recorder {
    compare_plan *plan;
    compare_settings options;
    nq_error *error;
} recorder;

/* Unless the value is NULL or empty, or the options have one already. */
static void record(recorder *r, const char *name, const char *ending, const char *value)
{
    char key[NQ_MESSAGE_SIZE] = "";
    nq_append(key, sizeof key, "%s%s", name, ending);
    if (!value || !*value || compare_value_of(&r->options, key))
        return;
    compare_setting option = {.name = compare_keep(&r->plan->strings, key, r->error),
                              .value = compare_keep(&r->plan->strings, value, r->error)};
    (void)NQ_PUSH(&r->options, option, r->error);
}

static void record_definition(recorder *r, nq_flag flag, const char *value)
{
    nq_definition own = nq_definition_in(flag.value);
    char key[NQ_MESSAGE_SIZE] = "";
    nq_append(key, sizeof key, "%s:%s", nq_option_of(flag.option)->label.name, own.name);
    record(r, key, "", own.command);
    if (flag.option == NQ_OPTION_AMO_COMMAND)
        record(r, key, COMPARE_OWN_CLAUSES,
               hash_of_clauses(r->plan->context, value, r->error).digits);
    else
        record(r, key, COMPARE_OWN_CODE, compare_hash_of_code(own.command, r->error).digits);
    if (flag.option == NQ_OPTION_ENCODER)
        record(r, key, ":map", nq_flag_value(r->plan->flags, NQ_OPTION_MAP));
}

compare_settings compare_options_of(compare_plan *plan, const compare_setup *setup, nq_error *error)
{
    recorder r = {.plan = plan, .error = error};
    const nq_option *option = NULL;
    for (size_t i = 0; nq_ok(error) && (option = nq_option_at(i)); i++) {
        const char *value = setup->values[option->id];
        if (!value || option->id == NQ_OPTION_ENGINE)
            continue;
        bool is_named = option->id == NQ_OPTION_SOLVER_COMMAND && *nq_definition_in(value).name;
        if (compare_is_stage(option) || is_named) {
            record(&r, option->label.name, "", nq_definition_in(value).name);
            record_definition(&r, (nq_flag){.option = option->id, .value = value}, value);
            continue;
        }
        record(&r, option->label.name, "", value);
        for (size_t j = 0; j < plan->flags->count; j++)
            if (defines(plan->flags->items[j], setup, option))
                record_definition(&r, plan->flags->items[j], value);
    }
    /* Read in another way, the same output is another result. */
    static const nq_option_id of_answers[] = {NQ_OPTION_COUNT_PATTERN, NQ_OPTION_NONE_PATTERN,
                                              NQ_OPTION_GLYPHS};
    for (size_t i = 0; setup->values[NQ_OPTION_PROGRAM] && i < NQ_LENGTH(of_answers); i++)
        record(&r, COMPARE_PROGRAM ":", nq_option_of(of_answers[i])->label.name,
               nq_flag_value(plan->flags, of_answers[i]));
    return r.options;
}

/* ---- Replay ---- */

/* Whether a flag of the comparison holds for the setup just as it was typed. */
static bool holds_for(const compare_plan *plan, nq_flag flag, const compare_setup *setup)
{
    const nq_option *option = nq_option_of(flag.option);
    if (option->adds_to)
        return compare_is_used_by(flag, setup);
    if (flag.option == NQ_OPTION_MAP)
        return setup->values[NQ_OPTION_ENCODER] != NULL;
    if (flag.option == NQ_OPTION_AUDIT)
        return compare_uses_own_encoding(plan, setup);
    if (flag.option == NQ_OPTION_PATIENCE)
        return compare_uses_own_encoding(plan, setup) || setup->values[NQ_OPTION_ENCODER] ||
               setup->values[NQ_OPTION_PREPROCESS];
    return option->part != NQ_AXIS && flag.option != NQ_OPTION_DIAGONALS;
}

void compare_put_replay(nq_writer *text, const compare_plan *plan, const compare_run *run,
                        nq_replay replay)
{
    const compare_setup *setup = &plan->setups.items[run->configuration];
    if (nq_flag_value(plan->flags, NQ_OPTION_DIAGONALS))
        nq_put_format(text, "--diagonals %zu",
                      plan->subjects.items[run->instance].instance.excluded.count);
    nq_flags flags = {0};
    for (size_t i = 0; i < plan->flags->count; i++)
        if (holds_for(plan, plan->flags->items[i], setup))
            (void)NQ_PUSH(&flags, plan->flags->items[i], text->error);
    for (nq_option_id id = 0; id < NQ_OPTION_IDS; id++)
        if (setup->values[id])
            (void)NQ_PUSH(&flags, ((nq_flag){.option = id, .value = setup->values[id]}),
                          text->error);
    nq_put_replay(text, &flags, replay);
    free(flags.items);
}
