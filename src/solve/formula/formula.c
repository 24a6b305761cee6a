#include "solve/encode/pipeline.h"
#include "solve/encode/size.h"
#include "solve/formula/header.h"

static bool list_free_squares(nq_formula *formula, const nq_encoding *encoding, nq_budget *budget,
                              nq_error *error)
{
    nq_measure measure;
    return nq_measure_instance(&formula->instance, encoding, true, &measure, budget, error) &&
           nq_budget_afford(budget, nq_encoder_bytes(measure.squares), "the formula", error) &&
           nq_domain_of_instance(&formula->squares, &formula->instance, budget, error);
}

/* Where a variable ends up depends on how many there are, so the formula must be made. */
static bool follow_scrambling(nq_formula *formula, const nq_encoding *encoding, nq_budget *budget,
                              nq_error *error)
{
    nq_encoder encoder = {0};
    nq_cnf cnf = {0};
    nq_pipeline_costs costs = {0};
    bool ok = nq_encoder_init(&encoder, &formula->instance, encoding, &formula->squares, error) &&
              nq_pipeline_run(&encoder, &cnf, &costs, budget, error);
    formula->layout = encoder.layout;
    encoder.layout = (nq_layout){0};
    nq_encoder_release(&encoder);
    nq_cnf_release(&cnf);
    return ok;
}

bool nq_formula_of_encoding(nq_formula *formula, const nq_instance *instance,
                            const nq_encoding *encoding, nq_budget *budget, nq_error *error)
{
    *formula = (nq_formula){0};
    if (!nq_instance_copy(&formula->instance, instance, error))
        return false;
    if (nq_map_is_given(&encoding->pipeline.map) && encoding->model != &nq_direct_model)
        return NQ_FAIL(error, NQ_ERROR_USAGE,
                       "--map names a variable for each square, so it takes no --model");
    if (encoding->pipeline.scramble)
        return list_free_squares(formula, encoding, budget, error) &&
               follow_scrambling(formula, encoding, budget, error);
    if (nq_map_is_given(&encoding->pipeline.map))
        return nq_layout_of_map(&formula->layout, instance->n, &encoding->pipeline.map, budget,
                                error);
    if (encoding->numbering == NQ_NUMBERING_ROWS)
        return nq_layout_init(&formula->layout, instance->n, encoding->model, NULL, error);
    return list_free_squares(formula, encoding, budget, error) &&
           nq_layout_of_encoding(&formula->layout, encoding, &formula->squares, error);
}

void nq_formula_release(nq_formula *formula)
{
    nq_layout_release(&formula->layout);
    nq_domain_release(&formula->squares);
    nq_instance_release(&formula->instance);
}
