#include "solve/engine/relay.h"

#include "solve/engine/auto.h"

/* Stands between the engines and the caller, who must see no board twice. */
typedef struct relay {
    nq_request request;
    nq_error *error;
    bool is_last_turn;
    uint64_t shown;
    NQ_VECTOR(uint64_t) hashes; /* of the boards shown, but for the last turn's */
    size_t earlier;             /* how many of those, sorted, are from earlier turns */
} relay;

static int compare_hashes(const void *left, const void *right)
{
    uint64_t a = *(const uint64_t *)left;
    uint64_t b = *(const uint64_t *)right;
    return (a > b) - (a < b);
}

static bool show_if_new(void *user, const nq_board *board)
{
    relay *r = user;
    const nq_request *request = &r->request;
    uint64_t hash = nq_hash_columns(board->columns, board->n);
    if (r->earlier > 0 && bsearch(&hash, r->hashes.items, r->earlier, sizeof hash, compare_hashes))
        return true;
    nq_error lack_of_memory = {0};
    if (!r->is_last_turn && !NQ_PUSH(&r->hashes, hash, &lack_of_memory)) {
        *r->error = lack_of_memory;
        return false;
    }
    r->shown++;
    return (!request->on_board || request->on_board(request->user, board)) &&
           (request->task != NQ_TASK_FIND || r->shown < request->limit);
}

static nq_result *take_turn(relay *r, nq_run run, nq_turn turn)
{
    /* Work that threads do ahead of need would make it a matter of luck who finds the board. */
    nq_settings settings = *run.settings;
    if (turn.allowance && run.request.task == NQ_TASK_FIND)
        settings.run.threads = 1;
    run.settings = &settings;

    r->earlier = r->hashes.count;
    if (r->earlier > 0)
        qsort(r->hashes.items, r->earlier, sizeof *r->hashes.items, compare_hashes);
    bool shows_several = run.request.task == NQ_TASK_LIST || run.request.limit > 1;
    if (shows_several && (!r->is_last_turn || r->earlier > 0)) {
        run.request.on_board = show_if_new;
        run.request.user = r;
    }

    nq_budget_allow(run.budget, turn.allowance);
    nq_result *result =
        nq_assign_engine(&run, turn.engine) ? nq_run_search(&run, turn.engine->search) : NULL;
    nq_budget_allow(run.budget, 0);
    if (result && turn.reason)
        nq_append(result->engine_note, sizeof result->engine_note,
                  "%s, as %s (--engine sat insists on SAT)", result->engine, turn.reason);
    return result;
}

/* The first board and the time are those of the whole run. */
static void take_over(nq_result *result, nq_result *earlier)
{
    if (earlier->first.columns) {
        nq_board later = result->first;
        result->first = earlier->first;
        earlier->first = later;
    }
    nq_result_add(result, NQ_STAT_SECONDS, earlier->statistics[NQ_STAT_SECONDS]);
}

static nq_result *take_turns(const nq_run *run, nq_turns turns)
{
    nq_error own_error = {0};
    relay r = {run->request, &own_error, .shown = 0};
    nq_result *result = NULL;
    for (size_t i = 0; i < turns.count; i++) {
        nq_result *earlier = result;
        r.is_last_turn = i + 1 == turns.count;
        result = take_turn(&r, *run, turns.items[i]);
        if (result && earlier)
            take_over(result, earlier);
        nq_result_delete(earlier);
        if (!result || result->stop != NQ_ERROR_GAVE_UP)
            break;
    }
    free(r.hashes.items);
    if (!result || nq_ok(&own_error))
        return result;
    *run->error = own_error;
    return nq_result_finish(result, run->error);
}

/* NULL also if no engine has a turn. */
static nq_result *glance(const nq_instance *instance, uint64_t seed, nq_budget *budget,
                         nq_error *error)
{
    nq_settings settings = {.run = {.threads = 1, .seed = seed, .cross_check = NQ_OFF}};
    /* A budget of its own keeps the glance's progress from being shown as the caller's. */
    nq_budget own = {.parent = budget, .memory_limit = budget->memory_limit};
    nq_run run = {instance, &settings, {.task = NQ_TASK_FIND, .limit = 1},
                  &own,     error,     .result = NULL};
    return take_turns(&run, nq_turns_for_a_glance(&run));
}

/* Takes the board of `full`, which shows that the most queens are one in each row. */
static nq_result *with_optimum(nq_result *result, nq_result *full, nq_error *error)
{
    if (!result || result->cross_check == NQ_CROSS_CHECK_DISAGREED)
        return result;
    result->optimum = (nq_optimum){NQ_PLACE_MOST, result->n, .best = full->first};
    full->first = (nq_board){0};
    return nq_result_finish(result, error);
}

/* If a full board exists, the optimal boards are the ordinary solutions, which every engine takes.
 * A glance that fails leaves it to the optimiser to meet the same limit, and to give its bounds. */
static nq_result *seek_most_queens(const nq_run *run)
{
    nq_instance filled = nq_instance_with_queens(run->instance, run->instance->n);
    nq_error ignored = {0};
    nq_result *full = glance(&filled, run->settings->run.seed, run->budget, &ignored);
    bool is_filled = full && full->verdict == NQ_SATISFIABLE;
    nq_run rest = *run;
    rest.instance = is_filled ? &filled : run->instance;
    nq_result *result = take_turns(&rest, nq_turns_for(&rest));
    result = is_filled ? with_optimum(result, full, run->error) : result;
    nq_result_delete(full);
    return result;
}

nq_result *nq_run_request(const nq_instance *instance, const nq_settings *settings,
                          nq_request request, nq_budget *budget, nq_error *error)
{
    nq_run run = {instance, settings, request, budget, error, .result = NULL};
    return nq_may_fill_the_board(&run) ? seek_most_queens(&run)
                                       : take_turns(&run, nq_turns_for(&run));
}

bool nq_glance(const nq_instance *instance, uint64_t seed, nq_verdict *verdict, nq_budget *budget,
               nq_error *error)
{
    nq_result *result = glance(instance, seed, budget, error);
    *verdict = result ? result->verdict : NQ_UNKNOWN;
    if (result && result->stop != NQ_OK && result->stop != NQ_ERROR_GAVE_UP)
        nq_error_set(error, result->stop, "%s", result->note);
    nq_result_delete(result);
    return nq_ok(error);
}
