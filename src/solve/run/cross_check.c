#include "solve/run/cross_check.h"

#include "base/os/system.h"
#include "board/checker.h"
#include "solve/run/tuning.h"
#include "solve/search/construct.h"
#include "solve/search/local.h"
#include "solve/search/mrv.h"

#include <assert.h>

static const char reference[] = "backtrack";
static const char mrv[] = "mrv";

/* What a second engine has found, and whether that is all there is. */
typedef struct opinion {
    nq_cross_checker *checker;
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

static uint64_t usual_node_limit(const nq_instance *instance)
{
    if (instance->n > HOPELESS_ROWS && !nq_instance_has_givens(instance) &&
        nq_fills_every_row(&instance->rules))
        return 0;
    uint64_t cost = instance->blocked.count > MANY_BLOCKED ? LOOK_UP_COST : 1;
    cost += nq_leap_count(&instance->rules) + (instance->rules.regions ? REGION_COST : 0);
    return REFERENCE_NODES / cost;
}

void nq_cross_checker_begin(nq_cross_checker *checker, nq_switch wanted, nq_searcher answerer)
{
    bool is_for_mrv = (nq_rules_in_use(&checker->instance->rules) & ~(unsigned)NQ_MRV_RULES) == 0;
    bool may_ask_mrv = is_for_mrv && answerer != NQ_THE_MRV;
    checker->insists = wanted == NQ_ON;
    checker->result->skip_reason = NQ_SKIPPED_FOR_TIME;
    if (checker->insists) {
        checker->node_limit = may_ask_mrv ? INSISTENT_REFERENCE_NODES : UINT64_MAX;
        checker->work_limit = UINT64_MAX;
    } else if (wanted == NQ_OFF || answerer == NQ_THE_REFERENCE) {
        checker->recount = NULL;
        checker->result->skip_reason =
            answerer == NQ_THE_REFERENCE ? NQ_SKIPPED_FOR_REFERENCE : NQ_SKIPPED_ON_REQUEST;
    } else if (checker->instance->n < REFERENCE_NODES) {
        checker->node_limit = usual_node_limit(checker->instance);
        checker->work_limit = MRV_WORK;
    }
    if (answerer == NQ_THE_REFERENCE)
        checker->node_limit = 0;
    if (!may_ask_mrv)
        checker->work_limit = 0;
}

void nq_cross_checker_release(nq_cross_checker *checker)
{
    nq_backtracker_release(&checker->search);
    nq_budget_give_back(checker->budget, checker->search_bytes);
    checker->search = (nq_backtracker){0};
    checker->search_bytes = 0;
}

/* A second opinion that does not fit the memory must not cost the answer, unless it was asked for.
 */
static void forgo_if_too_large(nq_cross_checker *checker, nq_error *error)
{
    bool is_too_large = error->status == NQ_ERROR_MEMORY || error->cause == NQ_CAUSE_MEMORY_LIMIT;
    if (is_too_large && !checker->insists) {
        checker->result->skip_reason = NQ_SKIPPED_FOR_MEMORY;
        nq_error_clear(error);
    }
}

static bool start_reference(nq_cross_checker *checker, nq_error *error)
{
    uint64_t bytes = nq_backtracker_bytes(checker->instance);
    if (nq_budget_take(checker->budget, bytes, error)) {
        checker->search_bytes = bytes;
        return nq_backtracker_init(&checker->search, checker->instance, error);
    }
    checker->node_limit = 0;
    forgo_if_too_large(checker, error);
    return nq_ok(error);
}

/* The step is NQ_STEP_PAUSED when the reference has no opinion. */
static bool advance(nq_cross_checker *checker, nq_step *step, nq_error *error)
{
    nq_backtracker *search = &checker->search;
    *step = NQ_STEP_PAUSED;
    if (checker->node_limit > 0 && !search->instance && !start_reference(checker, error))
        return false;
    if (checker->node_limit == 0)
        return true;

    bool ok = true;
    do
        ok = nq_backtrack_on(search, checker->node_limit, step, checker->budget, error);
    while (ok && *step == NQ_STEP_FOUND && !nq_classes_admit(checker->classes, search->columns));

    if (ok && *step == NQ_STEP_FOUND)
        checker->found++;
    if (*step == NQ_STEP_PAUSED)
        checker->node_limit = 0;
    return ok;
}

static bool disagree_on_board(nq_cross_checker *checker, const char *second, bool second_found_it,
                              const int *columns, nq_error *error)
{
    const char *engine = checker->result->engine;
    checker->result->cross_checker = second;
    return NQ_FAIL(error, NQ_ERROR_DISAGREEMENT, "%s finds the solution %s, and %s does not",
                   second_found_it ? second : engine,
                   nq_describe_columns(columns, checker->instance->n).text,
                   second_found_it ? engine : second);
}

bool nq_cross_checker_compare(nq_cross_checker *checker, const int *columns, nq_error *error)
{
    int n = checker->instance->n;
    checker->was_listed = true;
    checker->listed_hash += nq_hash_columns(columns, n);
    if (checker->node_limit == 0)
        return true;

    nq_step step;
    double start = nq_now();
    bool ok = advance(checker, &step, error);
    checker->seconds += nq_now() - start;
    if (!ok || step == NQ_STEP_PAUSED)
        return ok;

    const int *expected = checker->search.columns;
    int order = step == NQ_STEP_FOUND ? nq_compare_columns(expected, columns, n) : 1;
    return order == 0 ||
           disagree_on_board(checker, reference, order < 0, order < 0 ? expected : columns, error);
}

static bool look_for_better(nq_cross_checker *checker, nq_step *step, nq_error *error)
{
    const nq_optimum *optimum = &checker->result->optimum;
    nq_backtracker *search = &checker->search;
    int queens = nq_cost_of(optimum, optimum->cost);
    if (!start_reference(checker, error) || checker->node_limit == 0)
        return nq_ok(error);
    nq_backtracker_beat(search, queens);
    if (!nq_backtrack_on(search, checker->node_limit, step, checker->budget, error))
        return false;
    if (*step != NQ_STEP_FOUND)
        return true;
    checker->result->cross_checker = reference;
    return NQ_FAIL(error, NQ_ERROR_DISAGREEMENT,
                   "%s finds %d queens optimal, and %s a board with %d: %s",
                   checker->result->engine, queens, reference, search->queens,
                   nq_describe_columns(search->columns, optimum->n).text);
}

bool nq_cross_checker_confirm_optimum(nq_cross_checker *checker, nq_error *error)
{
    const nq_optimum *optimum = &checker->result->optimum;
    assert(optimum->best.columns && checker->instance != &checker->optimal);
    double start = nq_now();
    nq_step step = NQ_STEP_PAUSED;
    if (checker->node_limit > 0)
        nq_budget_report(checker->budget, "cross-checking", 0, 0);
    bool ok = checker->node_limit == 0 || look_for_better(checker, &step, error);
    nq_cross_checker_release(checker);
    checker->seconds += nq_now() - start;
    checker->optimal =
        nq_instance_with_queens(checker->instance, nq_cost_of(optimum, optimum->cost));
    checker->instance = &checker->optimal;
    checker->has_confirmed_optimum = step == NQ_STEP_EXHAUSTED;
    if (!checker->has_confirmed_optimum)
        checker->node_limit = 0;
    return ok;
}

static nq_flow hear(opinion *o, const int *columns, nq_error *error)
{
    const nq_result *result = o->checker->result;
    o->found++;
    if (result->verdict == NQ_UNSATISFIABLE)
        return nq_go_on_if(disagree_on_board(o->checker, o->name, true, columns, error));
    return result->has_count ? NQ_GO_ON : NQ_STOP;
}

static opinion ask_reference(nq_cross_checker *checker, nq_error *error)
{
    opinion o = {checker, reference, checker->found, checker->listed_hash, false};
    nq_step step = NQ_STEP_PAUSED;
    if (checker->node_limit == 0)
        o.found = 0;
    else if (o.found == 0 || checker->result->has_count)
        while (advance(checker, &step, error) && step == NQ_STEP_FOUND)
            if (hear(&o, checker->search.columns, error) != NQ_GO_ON)
                break;
    o.is_complete = step == NQ_STEP_EXHAUSTED;
    return o;
}

static nq_flow hear_mrv(void *user, const int *columns, nq_error *error)
{
    opinion *o = user;
    if (o->checker->result->has_count && !nq_classes_admit(o->checker->classes, columns))
        return NQ_GO_ON;
    o->hash += nq_hash_columns(columns, o->checker->instance->n);
    return hear(o, columns, error);
}

static opinion ask_mrv(nq_cross_checker *checker, nq_error *error)
{
    opinion o = {.checker = checker, .name = mrv};
    nq_mrv_task task = {.instance = checker->instance,
                        .restarts = true,
                        .work_limit = checker->work_limit,
                        .on_solution = hear_mrv,
                        .user = &o};
    /* A budget of its own keeps mrv's progress from being shown as the run's. */
    const nq_budget *whole = checker->budget;
    nq_budget rest = {.parent = checker->budget, .memory_limit = whole->memory_limit};
    rest.memory_used = whole->memory_used;
    o.is_complete = checker->work_limit > 0 && nq_mrv_search(&task, &rest, error);
    forgo_if_too_large(checker, error);
    return o;
}

static opinion ask_second_engine(nq_cross_checker *checker, nq_error *error)
{
    opinion o = {.checker = checker};
    nq_result *second = checker->recount ? checker->recount(checker->user, error) : NULL;
    if (second && second->stop != NQ_OK)
        nq_error_set(error, second->stop, "%s", second->note);
    else if (second)
        o = (opinion){.checker = checker,
                      .name = second->engine,
                      .found = second->has_count ? second->count : 1,
                      .is_complete = second->has_count};
    nq_result_delete(second);
    forgo_if_too_large(checker, error);
    return o;
}

/* Fills the board quickly if it can, and returns the name of the engine that works so; or NULL. */
static const char *guess_board(const nq_cross_checker *checker, nq_board *board, nq_error *error)
{
    const nq_instance *instance = checker->instance;
    if (!nq_instance_has_givens(instance) || instance->rules.toroidal)
        return nq_construct(board->n, instance->rules.toroidal, board->columns) ? "construct"
                                                                                : NULL;

    nq_flaw clash;
    if (instance->rules.regions || !nq_find_flaw_in_givens(instance, &clash, error) || *clash.text)
        return NULL;
    nq_random random = {0};
    uint64_t tries = 0;
    bool is_solved = false;
    for (int attempt = 0; attempt < GUESSES && !is_solved; attempt++)
        if (!nq_local_attempt(instance, &random, board->columns, &is_solved, &tries,
                              checker->budget, error))
            return NULL;
    return is_solved ? "local" : NULL;
}

/* A large board is out of the searches' reach, but one good guess refutes "no solution". */
static void refute_by_guess(nq_cross_checker *checker, nq_error *error)
{
    const nq_instance *instance = checker->instance;
    nq_board board;
    nq_flaw flaw;
    const char *guesser =
        nq_board_init(&board, instance->n, error) ? guess_board(checker, &board, error) : NULL;
    if (guesser && instance->rules.goal == NQ_PLACE_EXACTLY && !nq_instance_has_givens(instance))
        for (int row = instance->rules.queens; row < instance->n; row++)
            board.columns[row] = NQ_NO_QUEEN;
    if (guesser && nq_find_flaw(instance, &board, &flaw, error) && !*flaw.text)
        disagree_on_board(checker, guesser, true, board.columns, error);
    nq_board_release(&board);
    forgo_if_too_large(checker, error);
}

/* Returns whether the opinion settles the matter. Even one that was cut short can have found too
 * many. */
static bool judge(opinion o, nq_error *error)
{
    nq_result *result = o.checker->result;
    if (!nq_ok(error))
        return true;
    if (!o.is_complete && o.found <= (result->has_count ? result->count : 0))
        return false;

    result->cross_checker = o.name;
    result->skip_reason = NQ_NOT_SKIPPED;
    if (result->has_count && o.found != result->count)
        nq_error_set(error, NQ_ERROR_DISAGREEMENT, "%s counts %s solutions, and %s %s%s",
                     result->engine, result->count_text.text, o.name,
                     o.is_complete ? "" : "at least ", nq_format_count(o.found).text);
    else if (result->verdict == NQ_SATISFIABLE && o.found == 0)
        nq_error_set(error, NQ_ERROR_DISAGREEMENT, "%s finds a solution, and %s none",
                     result->engine, o.name);
    else if (result->has_count && o.checker->was_listed && o.hash != o.checker->listed_hash)
        nq_error_set(error, NQ_ERROR_DISAGREEMENT, "%s and %s find different solutions",
                     result->engine, o.name);
    else
        result->cross_check = NQ_CROSS_CHECK_AGREED;
    return true;
}

bool nq_cross_checker_conclude(nq_cross_checker *checker, nq_error *error)
{
    nq_result *result = checker->result;
    if (checker->has_confirmed_optimum && !result->has_count) {
        /* The best board has been checked, and the reference has found none better. */
        nq_result_add(result, NQ_STAT_CROSS_CHECK_SECONDS, checker->seconds);
        return judge((opinion){checker, reference, .found = 1}, error);
    }

    /* Each solution costs a step, so a count past a budget cannot be confirmed within it. */
    nq_uint128 solutions = result->has_count ? result->count : 0;
    uint64_t cost = checker->recount ? NODES_PER_SOLUTION : 1;
    uint64_t patience = checker->recount ? NQ_MIN(checker->node_limit, INSISTENT_REFERENCE_NODES)
                                         : checker->node_limit;
    if (checker->recount && checker->recount_prunes)
        patience = NQ_MIN(patience, usual_node_limit(checker->instance));
    checker->node_limit = solutions < patience / cost ? patience : 0;
    if (solutions >= checker->work_limit)
        checker->work_limit = 0;
    bool may_guess = result->verdict == NQ_UNSATISFIABLE &&
                     result->skip_reason == NQ_SKIPPED_FOR_TIME &&
                     checker->instance->n < REFERENCE_NODES;
    if (checker->node_limit == 0 && checker->work_limit == 0 && !checker->recount && !may_guess)
        return true;

    double start = nq_now();
    nq_budget_report(checker->budget, "cross-checking", 0, 0);
    bool is_settled = judge(ask_reference(checker, error), error);
    nq_cross_checker_release(checker);
    if (!is_settled)
        is_settled = judge(ask_second_engine(checker, error), error) ||
                     judge(ask_mrv(checker, error), error);
    if (!is_settled && may_guess)
        refute_by_guess(checker, error);
    nq_result_add(result, NQ_STAT_CROSS_CHECK_SECONDS, checker->seconds + nq_now() - start);
    return nq_ok(error);
}
