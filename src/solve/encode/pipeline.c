#include "solve/encode/pipeline.h"

#include "base/os/system.h"
#include "solve/encode/breaking.h"

static bool record_ours(const nq_encoder *encoder, nq_cnf *cnf, nq_budget *budget, nq_error *error)
{
    nq_sink sink;
    bool ok = nq_cnf_begin_recording(cnf, &sink, budget, error) && nq_encoder_write(encoder, &sink);
    return nq_cnf_end_recording(cnf, &sink) && ok;
}

/* Our clauses against symmetry go with anybody's squares. */
static bool break_symmetries(const nq_encoder *encoder, nq_cnf *cnf, nq_budget *budget,
                             nq_error *error)
{
    const nq_domain *live = encoder->live;
    nq_lit *literals = NQ_NEW(nq_lit, live->columns.count, error);
    if (!literals)
        return false;
    for (int row = 0; row < live->n; row++)
        for (size_t i = live->starts[row]; i < live->starts[row + 1]; i++)
            literals[i] =
                nq_row_variable(nq_layout_row(&encoder->layout, row), live->columns.items[i]);
    nq_sink sink;
    if (nq_cnf_begin_recording(cnf, &sink, budget, error))
        nq_break_symmetries(&sink, live, literals, encoder->encoding->broken, NULL);
    free(literals);
    return nq_cnf_end_recording(cnf, &sink);
}

static bool record_theirs(nq_encoder *encoder, nq_cnf *cnf, nq_budget *budget, nq_error *error)
{
    const nq_pipeline *pipeline = &encoder->encoding->pipeline;
    nq_layout_release(&encoder->layout);
    if (!nq_layout_of_map(&encoder->layout, encoder->instance->n, &pipeline->map, budget, error))
        return false;

    nq_cnf_notes notes;
    int variables = nq_layout_variables(&encoder->layout);
    bool ok =
        nq_run_own_encoder(pipeline, encoder->instance, variables, cnf, &notes, budget, error);
    free(notes.lines.items);
    if (ok && notes.zero_line)
        return NQ_FAIL(error, NQ_ERROR_INPUT,
                       "the encoder '%s' uses 0 as a variable (output:%zu:%zu), but 0 ends a "
                       "clause; number the variables from 1",
                       pipeline->encoder.name, notes.zero_line, notes.zero_column);
    return ok && break_symmetries(encoder, cnf, budget, error);
}

static bool preprocess(const nq_encoder *encoder, nq_cnf *cnf, nq_budget *budget, nq_error *error)
{
    bool ok =
        nq_run_preprocessor(&encoder->encoding->pipeline, encoder->instance->n, cnf, budget, error);
    uint64_t board = (uint64_t)nq_layout_variables(&encoder->layout);
    cnf->size.variables = NQ_MAX(cnf->size.variables, board);
    return ok;
}

static bool scramble(nq_encoder *encoder, nq_cnf *cnf, nq_budget *budget, nq_error *error)
{
    nq_lit *renamed = nq_cnf_scramble(cnf, encoder->encoding->seed, budget, error);
    bool ok = renamed && nq_layout_rename(&encoder->layout, renamed, error);
    free(renamed);
    return ok;
}

bool nq_pipeline_run(nq_encoder *encoder, nq_cnf *cnf, nq_pipeline_costs *costs, nq_budget *budget,
                     nq_error *error)
{
    const nq_pipeline *pipeline = &encoder->encoding->pipeline;
    *cnf = (nq_cnf){0};
    double start = nq_now();
    double cpu_start = nq_children_seconds();
    bool ok = nq_stage_is_set(&pipeline->encoder) ? record_theirs(encoder, cnf, budget, error)
                                                  : record_ours(encoder, cnf, budget, error);
    if (nq_stage_is_set(&pipeline->encoder)) {
        costs->encoder_seconds += nq_now() - start;
        costs->encoder_cpu_seconds += nq_children_seconds() - cpu_start;
    }
    if (ok && nq_stage_is_set(&pipeline->preprocessor)) {
        start = nq_now();
        cpu_start = nq_children_seconds();
        ok = preprocess(encoder, cnf, budget, error);
        costs->preprocess_seconds += nq_now() - start;
        costs->preprocess_cpu_seconds += nq_children_seconds() - cpu_start;
    }
    return ok && (!pipeline->scramble || scramble(encoder, cnf, budget, error));
}
