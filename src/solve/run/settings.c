#include "solve/run/settings.h"

#include "base/os/system.h"
#include "logic/amo/audit.h"
#include "logic/sat/table.h"
#include "solve/run/own_implied.h"

const nq_demand *nq_demand_for(const nq_settings *settings, unsigned abilities)
{
    for (size_t i = 0; i < NQ_OPTION_IDS; i++)
        if (settings->values[i].demand.ability & abilities)
            return &settings->values[i].demand;
    return NULL;
}

nq_settings nq_settings_to_recount(const nq_settings *settings)
{
    nq_settings recount = {.run = settings->run};
    for (size_t i = 0; i < NQ_OPTION_IDS; i++)
        recount.values[i].number = settings->values[i].number;
    recount.run.checkpoint = NULL;
    recount.run.cross_check = NQ_OFF;
    return recount;
}

int nq_thread_count(const nq_settings *settings)
{
    if (settings->run.threads)
        return settings->run.threads;
    const nq_backend *library = settings->solver.library;
    return library && library->may_fail_on_threads ? 1 : nq_available_cores();
}

nq_solver_setup nq_chosen_solver(const nq_solver_options *options)
{
    if (options->library)
        return (nq_solver_setup){.backend = options->library};
    return (nq_solver_setup){.backend = options->command ? &nq_any_program : options->named,
                             .command = options->command};
}

static nq_amo amo_for(const nq_encoding_options *options, nq_amo special)
{
    nq_amo amo = special.kind ? special : options->amo;
    amo.count_preserving = options->count_preserving;
    return amo;
}

/* The user's commands are used unless the option says otherwise. */
static nq_implied implied_for(const nq_encoding_options *options)
{
    nq_implied implied = {.set = options->implied,
                          .code = &options->implied_code,
                          .must_preserve_counts = options->count_preserving};
    for (size_t place = 0; !options->implied && place < implied.code->count; place++)
        if (implied.code->items[place].command)
            implied.set |= nq_own_implied(place);
    return implied;
}

bool nq_settings_encoding(const nq_settings *settings, const nq_instance *instance,
                          nq_numbering numbering, nq_encoding *encoding, nq_error *error)
{
    const nq_encoding_options *options = &settings->encoding;
    if (options->numbering)
        numbering = (nq_numbering)(options->numbering - nq_numberings);
    else if (settings->solver.textbook)
        numbering = NQ_NUMBERING_ROWS;
    nq_breaking breaking =
        options->breaking ? (nq_breaking)(options->breaking - nq_breakings) : NQ_BREAK_NONE;
    *encoding = (nq_encoding){
        .rows = amo_for(options, options->amo_rows),
        .columns = amo_for(options, options->amo_columns),
        .diagonals = amo_for(options, options->amo_diagonals),
        .cardinality = amo_for(options, options->cardinality),
        .model = options->model,
        .numbering = numbering,
        .counted = options->counted,
        .seed = settings->run.seed,
        .breaking = settings->run.fundamental ? NQ_BREAK_FULL : breaking,
        .at_least_one = options->at_least_one,
        .order = options->order,
        .projection = options->projection,
        .implied = implied_for(options),
    };
    if (options->amo_rows.kind && options->model->constrain)
        return NQ_FAIL(error, NQ_ERROR_USAGE,
                       "--amo-rows has no use with --model %s, whose rows need no encoding",
                       options->model->label.name);
    return nq_encoding_fit(encoding, instance, error);
}

/* An option that shapes only our encoder's formula, and has been given a value; or NULL. */
static const char *option_of_our_encoder(const nq_encoding *encoding)
{
    for (nq_direction direction = 0; direction < NQ_DIRECTIONS; direction++)
        if (nq_encoding_along(encoding, direction)->kind != &nq_amo_auto)
            return "--amo";
    if (encoding->at_least_one != NQ_IN_ROWS_AND_COLUMNS)
        return "--set at-least-one";
    if (encoding->order != NQ_ORDER_NATURAL)
        return "--set order";
    if (encoding->implied.set)
        return "--implied";
    if (encoding->rows.count_preserving)
        return "--count-preserving";
    return encoding->model == &nq_direct_model ? NULL : "--model";
}

bool nq_settings_pipeline(const nq_settings *settings, nq_encoding *encoding, nq_error *error)
{
    const nq_solver_options *options = &settings->solver;
    encoding->pipeline = options->pipeline;
    encoding->pipeline.patience = settings->encoding.patience;
    encoding->pipeline.seed = settings->run.seed;
    bool has_parts =
        options->widen == NQ_ON || options->split == NQ_ON || options->restart == NQ_ON;
    if (has_parts && nq_pipeline_has_stages(&options->pipeline))
        return NQ_FAIL(error, NQ_ERROR_USAGE,
                       "with --encoder or --preprocess one solver gets the whole formula, so the "
                       "settings widen, split and restart cannot be on");
    if (!nq_stage_is_set(&options->pipeline.encoder))
        return true;
    const char *useless = option_of_our_encoder(encoding);
    return !useless ||
           NQ_FAIL(error, NQ_ERROR_USAGE,
                   "%s has no use with --encoder, which writes the whole formula", useless);
}

bool nq_audit_before_use(const nq_encoding_options *options, const nq_encoding *encoding,
                         const nq_instance *instance, nq_budget *budget, nq_error *error)
{
    if (!options->audit)
        return true;
    size_t longest = instance->rules.regions ? SIZE_MAX : (size_t)instance->n;
    for (nq_direction direction = 0; direction < NQ_DIRECTIONS; direction++)
        if (!nq_audit_if_own(&options->own, nq_encoding_along(encoding, direction), longest, budget,
                             error))
            return false;
    return nq_audit_if_own(&options->own, &encoding->cardinality, SIZE_MAX, budget, error) &&
           nq_audit_own_implied(encoding, instance, budget, error);
}
