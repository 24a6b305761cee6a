#include "run/settings.h"

#include "base/system.h"

nq_settings nq_default_settings(void)
{
    return (nq_settings){
        .amo = nq_amo_default(&nq_amo_auto, false),
        .model = &nq_direct_model,
        .patience = 5,
        .audit = true,
        .cubes = 64,
        .steps = 2000,
        .backend = &nq_picosat,
    };
}

int nq_thread_count(const nq_settings *settings)
{
    return settings->threads ? settings->threads : nq_available_cores();
}

static nq_amo amo_for(const nq_settings *settings, nq_amo special)
{
    nq_amo amo = special.kind ? special : settings->amo;
    amo.count_preserving = settings->count_preserving;
    return amo;
}

bool nq_settings_encoding(const nq_settings *settings, const nq_instance *instance,
                          nq_numbering numbering, nq_encoding *encoding, nq_error *error)
{
    if (settings->textbook)
        numbering = NQ_NUMBERING_ROWS;
    *encoding = (nq_encoding){
        .rows = amo_for(settings, settings->amo_rows),
        .columns = amo_for(settings, settings->amo_columns),
        .diagonals = amo_for(settings, settings->amo_diagonals),
        .model = settings->model,
        .numbering = settings->has_numbering ? settings->numbering : numbering,
        .seed = settings->seed,
        .breaking = settings->fundamental ? NQ_BREAK_FULL : settings->breaking,
    };
    if (settings->amo_rows.kind && settings->model->constrain)
        return NQ_FAIL(error, NQ_ERROR_USAGE,
                       "--amo-rows has no use with --model %s, whose rows need no encoding",
                       settings->model->label.name);
    return nq_encoding_fit(encoding, instance, error);
}
