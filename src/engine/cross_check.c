#include "engine/cross_check.h"

#include "base/system.h"
#include "engine/classes.h"

enum {
    NODES_PER_CHECK = 1 << 20
};

static const char reference[] = "backtrack";

bool nq_backtrack_on(nq_backtracker *search, uint64_t node_limit, nq_step *step, nq_budget *budget,
                     nq_error *error)
{
    do {
        if (!nq_budget_check(budget, error))
            return false;
        *step = nq_backtracker_next(search, NQ_MIN(search->nodes + NODES_PER_CHECK, node_limit));
    } while (*step == NQ_STEP_PAUSED && search->nodes < node_limit);
    return true;
}

nq_witness nq_witness_of(const nq_instance *instance, const nq_classes *classes, nq_switch wanted,
                         nq_budget *budget, nq_result *result)
{
    nq_witness witness = {
        .instance = instance, .classes = classes, .budget = budget, .result = result};
    if (wanted == NQ_ON)
        witness.node_limit = UINT64_MAX;
    else if (wanted == NQ_AUTO && instance->n < NQ_CROSS_CHECK_NODES)
        witness.node_limit = NQ_CROSS_CHECK_NODES;
    return witness;
}

void nq_witness_release(nq_witness *witness)
{
    nq_backtracker_release(&witness->search);
}

/* The step is NQ_STEP_PAUSED when the reference has no opinion. */
static bool advance(nq_witness *witness, nq_step *step, nq_error *error)
{
    *step = NQ_STEP_PAUSED;
    if (witness->node_limit == 0)
        return true;

    double start = nq_now();
    nq_backtracker *search = &witness->search;
    bool ok = search->instance || nq_backtracker_init(search, witness->instance, error);
    do
        ok = ok && nq_backtrack_on(search, witness->node_limit, step, witness->budget, error);
    while (ok && *step == NQ_STEP_FOUND && !nq_classes_admit(witness->classes, search->columns));

    witness->seconds += nq_now() - start;
    witness->found += ok && *step == NQ_STEP_FOUND;
    if (*step == NQ_STEP_PAUSED)
        witness->node_limit = 0;
    return ok;
}

static bool disagree_on_board(nq_witness *witness, const char *finder, const char *other,
                              const int *columns, nq_error *error)
{
    witness->result->cross_checker = reference;
    return NQ_FAIL(error, NQ_ERROR_DISAGREEMENT, "%s finds the solution %s, and %s does not",
                   finder, nq_describe_columns(columns, witness->instance->n).text, other);
}

bool nq_witness_compare(nq_witness *witness, const int *columns, nq_error *error)
{
    nq_step step;
    if (!advance(witness, &step, error))
        return false;
    if (step == NQ_STEP_PAUSED)
        return true;

    const char *engine = witness->result->engine;
    const int *expected = witness->search.columns;
    int order =
        step == NQ_STEP_FOUND ? nq_compare_columns(expected, columns, witness->instance->n) : 1;
    if (order < 0)
        return disagree_on_board(witness, reference, engine, expected, error);
    return order == 0 || disagree_on_board(witness, engine, reference, columns, error);
}

static bool judge(nq_witness *witness, nq_error *error)
{
    nq_result *result = witness->result;
    nq_step step = witness->node_limit ? NQ_STEP_FOUND : NQ_STEP_PAUSED;
    while (step == NQ_STEP_FOUND && (witness->found == 0 || result->has_count)) {
        if (!advance(witness, &step, error))
            return false;
        if (step == NQ_STEP_FOUND && result->verdict == NQ_UNSATISFIABLE)
            return disagree_on_board(witness, reference, result->engine, witness->search.columns,
                                     error);
    }

    /* Even a reference that gave up can have found too many. */
    bool too_many = result->has_count && witness->found > result->count;
    if (step == NQ_STEP_PAUSED && !too_many)
        return true;
    result->cross_checker = reference;
    if (result->has_count && witness->found != result->count)
        return NQ_FAIL(error, NQ_ERROR_DISAGREEMENT, "%s counts %s solutions, and %s %s%s",
                       result->engine, result->count_text.text, reference,
                       step == NQ_STEP_PAUSED ? "at least " : "",
                       nq_format_count(witness->found).text);
    if (result->verdict == NQ_SATISFIABLE && witness->found == 0)
        return NQ_FAIL(error, NQ_ERROR_DISAGREEMENT, "%s finds a solution, and %s none",
                       result->engine, reference);
    result->cross_check = NQ_CROSS_CHECK_AGREED;
    return true;
}

bool nq_witness_conclude(nq_witness *witness, nq_error *error)
{
    if (witness->node_limit > 0)
        nq_budget_report(witness->budget, "cross-checking", 0, 0);
    bool ok = judge(witness, error);
    if (witness->search.instance)
        nq_result_add(witness->result, "cross_check_seconds", witness->seconds);
    return ok;
}
