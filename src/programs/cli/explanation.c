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

bool cli_outcome_explanation(cli_outcome *outcome)
{
    cli *c = outcome->c;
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
    if (outcome->json)
        cli_set(c, NQ_OPTION_FORMAT, "json");
    if (cli_draw(c, c->output, explanation, NULL) && needs_sketch(c, explanation))
        cli_remark_with_sketch(c, explanation, NULL);
    nq_instance_free(explanation);
    return nq_ok(&c->error);
}
