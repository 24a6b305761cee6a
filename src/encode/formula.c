#include "encode/header.h"
#include "encode/size.h"

static bool list_live_squares(nq_formula *formula, const nq_encoding *encoding, nq_budget *budget,
                              nq_error *error)
{
    nq_measure measure;
    return nq_measure_instance(&formula->instance, encoding, true, &measure, budget, error) &&
           nq_budget_afford(budget, nq_encoder_bytes(measure.squares), "the formula", error) &&
           nq_domain_of_instance(&formula->squares, &formula->instance, budget, error);
}

bool nq_formula_of_encoding(nq_formula *formula, const nq_instance *instance,
                            const nq_encoding *encoding, nq_budget *budget, nq_error *error)
{
    *formula = (nq_formula){0};
    if (!nq_instance_copy(&formula->instance, instance, error))
        return false;
    if (encoding->numbering == NQ_NUMBERING_ROWS)
        return nq_layout_init(&formula->layout, instance->n, encoding->model, NULL, error);
    return list_live_squares(formula, encoding, budget, error) &&
           nq_layout_of_encoding(&formula->layout, encoding, &formula->squares, error);
}

void nq_formula_release(nq_formula *formula)
{
    nq_layout_release(&formula->layout);
    nq_domain_release(&formula->squares);
    nq_instance_release(&formula->instance);
}
