#include "run/cross_check.h"

#include "base/system.h"
#include "search/mrv.h"

#include <string.h>

enum {
    NODES_PER_CHECK = 1 << 20,
    REFERENCE_NODES = 2000000,           /* squares tried */
    INSISTENT_REFERENCE_NODES = 1 << 28, /* after which mrv is the better use of the time */
    LOOK_UP_COST = 16,                   /* of a square among many blocked ones, in squares tried */
    HOPELESS_ROWS = 32, /* above which it cannot fill the empty board within its budget */
    MRV_WORK = 1000000
};

static const char reference[] = "backtrack";
static const char mrv[] = "mrv";

/* What a second engine has found, and whether that is all there is. */
typedef struct opinion {
    nq_cross_checker *witness;
    const char *name;
    nq_uint128 found;
    uint64_t hash;
    bool is_complete;
} opinion;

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

nq_cross_checker nq_cross_checker_of(const nq_instance *instance, const nq_classes *classes,
                                     nq_switch wanted, nq_budget *budget, nq_result *result)
{
    nq_cross_checker witness = {instance, classes, budget, result, .seconds = 0};
    bool is_reference = strcmp(result->engine, reference) == 0;
    bool is_mrv = strcmp(result->engine, mrv) == 0;
    if (wanted == NQ_ON) {
        witness.node_limit = is_mrv ? UINT64_MAX : INSISTENT_REFERENCE_NODES;
        witness.work_limit = UINT64_MAX;
    } else if (wanted == NQ_AUTO && instance->n < REFERENCE_NODES && !is_reference) {
        witness.node_limit =
            instance->blocked.count > 64 ? REFERENCE_NODES / LOOK_UP_COST : REFERENCE_NODES;
        witness.work_limit = MRV_WORK;
        witness.node_limit *= nq_instance_has_givens(instance) || instance->n <= HOPELESS_ROWS;
    }
    witness.node_limit *= !is_reference;
    witness.work_limit *= !is_mrv;
    return witness;
}

void nq_cross_checker_release(nq_cross_checker *witness)
{
    nq_backtracker_release(&witness->search);
}

/* The step is NQ_STEP_PAUSED when the reference has no opinion. */
static bool advance(nq_cross_checker *witness, nq_step *step, nq_error *error)
{
    *step = NQ_STEP_PAUSED;
    if (witness->node_limit == 0)
        return true;

    nq_backtracker *search = &witness->search;
    bool ok = search->instance || nq_backtracker_init(search, witness->instance, error);
    do
        ok = ok && nq_backtrack_on(search, witness->node_limit, step, witness->budget, error);
    while (ok && *step == NQ_STEP_FOUND && !nq_classes_admit(witness->classes, search->columns));

    witness->found += ok && *step == NQ_STEP_FOUND;
    if (*step == NQ_STEP_PAUSED)
        witness->node_limit = 0;
    return ok;
}

static bool disagree_on_board(nq_cross_checker *witness, const char *checker, bool checker_found_it,
                              const int *columns, nq_error *error)
{
    const char *engine = witness->result->engine;
    witness->result->cross_checker = checker;
    return NQ_FAIL(error, NQ_ERROR_DISAGREEMENT, "%s finds the solution %s, and %s does not",
                   checker_found_it ? checker : engine,
                   nq_describe_columns(columns, witness->instance->n).text,
                   checker_found_it ? engine : checker);
}

bool nq_cross_checker_compare(nq_cross_checker *witness, const int *columns, nq_error *error)
{
    int n = witness->instance->n;
    witness->was_listed = true;
    witness->listed_hash += nq_hash_columns(columns, n);
    if (witness->node_limit == 0)
        return true;

    nq_step step;
    double start = nq_now();
    bool ok = advance(witness, &step, error);
    witness->seconds += nq_now() - start;
    if (!ok || step == NQ_STEP_PAUSED)
        return ok;

    const int *expected = witness->search.columns;
    int order = step == NQ_STEP_FOUND ? nq_compare_columns(expected, columns, n) : 1;
    return order == 0 ||
           disagree_on_board(witness, reference, order < 0, order < 0 ? expected : columns, error);
}

/* Takes one more solution, and says whether to look for another. */
static bool hear(opinion *o, const int *columns, nq_error *error)
{
    const nq_result *result = o->witness->result;
    o->found++;
    if (result->verdict == NQ_UNSATISFIABLE)
        return disagree_on_board(o->witness, o->name, true, columns, error);
    return result->has_count;
}

static opinion ask_reference(nq_cross_checker *witness, nq_error *error)
{
    opinion o = {witness, reference, witness->found, witness->listed_hash, false};
    nq_step step = NQ_STEP_PAUSED;
    if (witness->node_limit == 0)
        o.found = 0;
    else if (o.found == 0 || witness->result->has_count)
        while (advance(witness, &step, error) && step == NQ_STEP_FOUND)
            if (!hear(&o, witness->search.columns, error))
                break;
    o.is_complete = step == NQ_STEP_EXHAUSTED;
    return o;
}

static bool hear_mrv(void *user, const int *columns, nq_error *error)
{
    opinion *o = user;
    if (o->witness->result->has_count && !nq_classes_admit(o->witness->classes, columns))
        return true;
    o->hash += nq_hash_columns(columns, o->witness->instance->n);
    return hear(o, columns, error);
}

static opinion ask_mrv(nq_cross_checker *witness, nq_error *error)
{
    opinion o = {.witness = witness, .name = mrv};
    nq_mrv_task task = {witness->instance, 0, true, witness->work_limit, hear_mrv, &o, 0, 0};
    nq_budget unmetered = {.parent = witness->budget};
    o.is_complete = witness->work_limit > 0 && nq_mrv_search(&task, &unmetered, error);
    return o;
}

/* Returns whether the opinion settles the matter. Even one that was cut short can have found too
 * many. */
static bool judge(opinion o, nq_error *error)
{
    nq_result *result = o.witness->result;
    if (!nq_ok(error))
        return true;
    if (!o.is_complete && o.found <= (result->has_count ? result->count : 0))
        return false;

    result->cross_checker = o.name;
    if (result->has_count && o.found != result->count)
        nq_error_set(error, NQ_ERROR_DISAGREEMENT, "%s counts %s solutions, and %s %s%s",
                     result->engine, result->count_text.text, o.name,
                     o.is_complete ? "" : "at least ", nq_format_count(o.found).text);
    else if (result->verdict == NQ_SATISFIABLE && o.found == 0)
        nq_error_set(error, NQ_ERROR_DISAGREEMENT, "%s finds a solution, and %s none",
                     result->engine, o.name);
    else if (result->has_count && o.witness->was_listed && o.hash != o.witness->listed_hash)
        nq_error_set(error, NQ_ERROR_DISAGREEMENT, "%s and %s find different solutions",
                     result->engine, o.name);
    else
        result->cross_check = NQ_CROSS_CHECK_AGREED;
    return true;
}

bool nq_cross_checker_conclude(nq_cross_checker *witness, nq_error *error)
{
    /* Each solution costs a step, so a count past a budget cannot be confirmed within it. */
    nq_result *result = witness->result;
    witness->node_limit *= !result->has_count || result->count < witness->node_limit;
    witness->work_limit *= !result->has_count || result->count < witness->work_limit;
    if (witness->node_limit == 0 && witness->work_limit == 0)
        return true;

    double start = nq_now();
    nq_budget_report(witness->budget, "cross-checking", 0, 0);
    if (!judge(ask_reference(witness, error), error))
        judge(ask_mrv(witness, error), error);
    nq_result_add(result, "cross_check_seconds", witness->seconds + nq_now() - start);
    return nq_ok(error);
}
