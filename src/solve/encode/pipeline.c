#include "solve/encode/pipeline.h"

#include "base/os/system.h"
#include "base/random.h"
#include "solve/encode/breaking.h"

#include <assert.h>

static bool record_ours(nq_encoder *encoder, nq_cnf *cnf, nq_budget *budget, nq_error *error)
{
    const nq_encoding *encoding = encoder->encoding;
    if (encoding->pipeline.preprocessors.count > 0) { /* They must see the rows' numbering. */
        nq_layout_release(&encoder->layout);
        if (!nq_layout_init(&encoder->layout, encoder->instance->n, encoding->model, NULL, error))
            return false;
    }
    nq_sink sink;
    bool ok = nq_cnf_begin_recording(cnf, &sink, budget, error) && nq_encoder_write(encoder, &sink);
    return nq_cnf_end_recording(cnf, &sink) && ok;
}

/* Our clauses against symmetry go with anybody's squares. */
static bool break_symmetries(const nq_encoder *encoder, nq_cnf *cnf, nq_budget *budget,
                             nq_error *error)
{
    const nq_domain *domain = encoder->domain;
    nq_lit *literals = NQ_NEW(nq_lit, domain->columns.count, error);
    if (!literals)
        return false;
    for (int row = 0; row < domain->n; row++)
        for (size_t i = domain->starts[row]; i < domain->starts[row + 1]; i++)
            literals[i] =
                nq_row_variable(nq_layout_row(&encoder->layout, row), domain->columns.items[i]);
    nq_sink sink;
    if (nq_cnf_begin_recording(cnf, &sink, budget, error))
        nq_break_symmetries(&sink, domain, literals, encoder->encoding->broken, NULL);
    free(literals);
    return nq_cnf_end_recording(cnf, &sink);
}

static bool record_theirs(nq_encoder *encoder, nq_cnf *cnf, nq_budget *budget, nq_error *error)
{
    const nq_pipeline *pipeline = &encoder->encoding->pipeline;
    nq_layout_release(&encoder->layout);
    if (!nq_layout_of_map(&encoder->layout, encoder->instance->n, &pipeline->map, budget, error))
        return false;

    int variables = nq_layout_variables(&encoder->layout);
    return nq_run_stage(&pipeline->encoder, pipeline, encoder->instance, variables, cnf, budget,
                        error) &&
           break_symmetries(encoder, cnf, budget, error);
}

/* Whether a variable of a row, in a layout of the whole board, is that of a square that is not
 * free. In the other models a variable speaks of several squares. */
static bool is_ruled_out(const nq_encoder *encoder, int row, int index)
{
    return encoder->layout.model == &nq_direct_model &&
           nq_domain_find(encoder->domain, (nq_square){row, index}) < 0;
}

/* Fills in the place of each of the board's variables in the encoding's numbering. The squares
 * that this leaves out come last, since a user's clauses may name them. */
static void choose_places(const nq_encoder *encoder, int *places, int *in_row)
{
    const nq_layout *layout = &encoder->layout;
    nq_random random = {encoder->encoding->seed};
    int first = 0;
    int last = nq_layout_slots(layout);
    for (int row = 0; row < layout->n; row++) {
        int start = layout->starts[row];
        int width = layout->starts[row + 1] - start;
        size_t count = 0;
        for (int i = 0; i < width; i++)
            if (!is_ruled_out(encoder, row, i))
                in_row[count++] = first++;
        if (encoder->encoding->numbering == NQ_NUMBERING_SHUFFLED)
            nq_shuffle(&random, in_row, count);
        for (int i = 0, next = 0; i < width; i++)
            places[start + i] = is_ruled_out(encoder, row, i) ? --last : in_row[next++];
    }
    assert(first == last);
}

/* Gives the formula that a user's program made the encoding's numbering. The board's variables
 * trade numbers among themselves, and all others keep theirs. */
static bool renumber(nq_encoder *encoder, nq_cnf *cnf, nq_error *error)
{
    nq_layout *layout = &encoder->layout;
    assert(!layout->squares);
    int largest = nq_layout_variables(layout);
    int *places = NQ_NEW(int, nq_layout_slots(layout), error);
    int *in_row = NQ_NEW(int, layout->starts[1], error);
    nq_lit *renamed = NQ_NEW(nq_lit, (size_t)largest + 1, error);
    if (places && in_row && renamed) {
        choose_places(encoder, places, in_row);
        for (int slot = 0; slot < nq_layout_slots(layout); slot++)
            renamed[nq_layout_variable(layout, slot)] = nq_layout_variable(layout, places[slot]);
        for (size_t i = 0; i < cnf->literals.count; i++) {
            nq_lit *literal = &cnf->literals.items[i];
            int variable = abs(*literal);
            if (variable <= largest && renamed[variable])
                *literal = *literal > 0 ? renamed[variable] : -renamed[variable];
        }
        nq_layout_rename(layout, renamed, error);
    }
    free(places);
    free(in_row);
    free(renamed);
    return nq_ok(error);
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
    if (ok && pipeline->preprocessors.count > 0) {
        start = nq_now();
        cpu_start = nq_children_seconds();
        ok = nq_run_preprocessors(pipeline, encoder->instance,
                                  nq_layout_variables(&encoder->layout), cnf, budget, error);
        costs->preprocess_seconds += nq_now() - start;
        costs->preprocess_cpu_seconds += nq_children_seconds() - cpu_start;
    }
    if (ok && nq_pipeline_has_stages(pipeline) && encoder->encoding->numbering != NQ_NUMBERING_ROWS)
        ok = renumber(encoder, cnf, error);
    if (ok && pipeline->scramble)
        ok = scramble(encoder, cnf, budget, error);
    return ok;
}
