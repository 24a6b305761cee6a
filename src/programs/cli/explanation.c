/* solve --explain: the explanation takes the place of the board. */
#include "programs/cli/outcome.h"
#include "programs/cli/watchdog.h"

enum {
    LARGEST_SKETCH = 100
};

static size_t count_givens(const nq_instance *instance)
{
    return nq_instance_queens(instance) + nq_instance_blocked(instance) +
           nq_instance_excluded(instance);
}

/* No form that reads back can draw diagonals, so a person gets a sketch beside it. */
static bool needs_sketch(const cli *c, const nq_instance *explanation)
{
    if (cli_has(c, NQ_OPTION_FORMAT) || cli_has(c, NQ_OPTION_GLYPHS) ||
        nq_instance_size(explanation) > LARGEST_SKETCH)
        return false;
    return nq_instance_excluded(explanation) > 0 || nq_instance_is_toroidal(explanation);
}

/* Returns false, with no error, if the givens are the better explanation. */
static bool explain_by_weights(cli_outcome *outcome)
{
    cli *c = outcome->c;
    nq_printer *printer = NULL;
    if (!cli_try(c, nq_printer_new(c->context, c->output, &printer)))
        return false;
    nq_status status = nq_printer_add_weighting(printer, c->instance);
    bool ok = status != NQ_ERROR_GAVE_UP && cli_try(c, status) &&
              cli_try(c, nq_printer_finish(printer, false));
    nq_printer_free(printer);
    return ok;
}

bool cli_outcome_explanation(cli_outcome *outcome)
{
    cli *c = outcome->c;
    if (outcome->json)
        cli_set(c, NQ_OPTION_FORMAT, "json");
    if (strcmp(nq_result_engine(outcome->result), "weights") == 0)
        outcome->is_explained = explain_by_weights(outcome);
    if (outcome->is_explained || !nq_ok(&c->error))
        return nq_ok(&c->error);

    nq_instance *explanation = NULL;
    if (!cli_try(c, nq_explain(c->context, c->instance, &explanation, &outcome->is_minimal)))
        return false;
    outcome->is_explained = true;
    cli_claim_ending(c->watchdog);

    char givens[200];
    cli_describe_instance(explanation, givens, sizeof givens);
    if (count_givens(explanation) == 0 && nq_instance_region(explanation, 0, 0) >= 0)
        cli_say(c, "no solution: these regions allow none, even with nothing placed or blocked");
    else if (count_givens(explanation) == 0)
        cli_say(c, "no solution: even the empty board has none");
    else
        cli_say(c, "no solution: %s is impossible already; %s", givens,
                outcome->is_minimal ? "no given can be dropped"
                                    : "time or memory ran out, so this is only the smallest found");
    if (cli_draw(c, c->output, explanation, NULL) && needs_sketch(c, explanation))
        cli_remark_with_sketch(c, explanation, NULL);
    nq_instance_free(explanation);
    return nq_ok(&c->error);
}
