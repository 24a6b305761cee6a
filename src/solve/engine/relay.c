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
    if (nq_find_sorted(&hash, r->hashes.items, r->earlier, sizeof hash, compare_hashes))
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

    r->is_last_turn = turn.is_last;
    r->earlier = r->hashes.count;
    nq_sort(r->hashes.items, r->earlier, sizeof *r->hashes.items, compare_hashes);
    bool shows_several = run.request.task == NQ_TASK_LIST || run.request.limit > 1;
    if (shows_several && (!r->is_last_turn || r->earlier > 0)) {
        run.request.on_board = show_if_new;
        run.request.user = r;
    }

    nq_budget_log(run.budget, NQ_LOG_DETAIL, "trying %s%s%s, as %s", turn.engine->label.name,
                  turn.allowance ? " with an allowance of " : "",
                  turn.allowance ? nq_format_count(turn.allowance).text : "", turn.reason);
    nq_budget_allow(run.budget, turn.allowance);
    nq_result *result =
        nq_assign_engine(&run, turn.engine) ? nq_run_search(&run, turn.engine->search) : NULL;
    nq_budget_allow(run.budget, 0);
    if (result && turn.may_surprise)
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

/* NULL on an error, or if no engine has a turn. */
static nq_result *take_turns(const nq_run *run, nq_purpose purpose)
{
    nq_error own_error = {0};
    relay r = {.request = run->request, .error = &own_error};
    nq_result *result = NULL;
    for (nq_turn turn = {0}; (turn = nq_next_turn(run, purpose, turn)).engine;) {
        nq_result *earlier = result;
        result = take_turn(&r, *run, turn);
        if (result && earlier)
            take_over(result, earlier);
        nq_result_delete(earlier);
        if (!result || result->stop != NQ_ERROR_GAVE_UP)
            break;
        nq_budget_log(run->budget, NQ_LOG_DETAIL, "%s gave up: %s", result->engine, result->note);
    }
    free(r.hashes.items);
    if (!result || nq_ok(&own_error))
        return result;
    *run->error = own_error;
    return nq_result_finish(result, run->error);
}

/* Asks for any one solution, with no cross-check. */
static nq_result *ask_for_one(const nq_instance *instance, nq_settings settings, nq_purpose purpose,
                              nq_budget *budget, nq_error *error)
{
    settings.run.cross_check = NQ_OFF;
    settings.run.fundamental = false;
    nq_run run = {instance, &settings, {.task = NQ_TASK_FIND, .limit = 1}, budget, .error = error};
    return take_turns(&run, purpose);
}

/* A budget of its own keeps its progress from being shown as the caller's. */
static nq_result *glance(const nq_instance *instance, uint64_t seed, bool is_logged,
                         nq_budget *budget, nq_error *error)
{
    nq_budget own = {
        .parent = budget,
        .memory_limit = budget->memory_limit,
        .on_log = is_logged ? budget->on_log : NULL,
        .log_user = budget->log_user,
    };
    nq_settings settings = {.run = {.threads = 1, .seed = seed}};
    return ask_for_one(instance, settings, NQ_TO_GLANCE, &own, error);
}

/* The optimiser calls this once it has a board to show, should time run out. */
static nq_result *try_full_board(const nq_run *run, bool insists)
{
    nq_instance filled = nq_instance_with_queens(run->instance, run->instance->n);
    nq_settings settings = *run->settings;
    settings.run.engine = run->engine;
    return ask_for_one(&filled, settings, insists ? NQ_TO_SOLVE : NQ_TO_FILL, run->budget,
                       run->error);
}

/* If a full board exists, the optimal boards are the ordinary solutions, which every engine takes.
 * A glance that fails leaves it to the optimiser to meet the same limit, and to give its bounds. */
static nq_result *seek_most_queens(nq_run run)
{
    nq_budget_log(run.budget, NQ_LOG_DETAIL, "looking for a full board, as none has more queens");
    nq_instance filled = nq_instance_with_queens(run.instance, run.instance->n);
    nq_error ignored = {0};
    nq_result *full = glance(&filled, run.settings->run.seed, true, run.budget, &ignored);
    nq_verdict verdict = full ? full->verdict : NQ_UNKNOWN;
    run.has_no_full_board = verdict == NQ_UNSATISFIABLE;
    if (verdict == NQ_SATISFIABLE)
        run.instance = &filled;

    nq_result *result = take_turns(&run, nq_purpose_of(&run));
    if (verdict == NQ_SATISFIABLE && result && result->cross_check != NQ_CROSS_CHECK_DISAGREED) {
        result->optimum = (nq_optimum){.goal = NQ_PLACE_MOST, .n = result->n, .best = full->first};
        full->first = (nq_board){0};
        result = nq_result_finish(result, run.error);
    }
    nq_result_delete(full);
    return result;
}

nq_result *nq_run_request(const nq_instance *instance, const nq_settings *settings,
                          nq_request request, nq_budget *budget, nq_error *error)
{
    nq_run run = {instance, settings, request, budget, error, .try_full_board = try_full_board};
    if (nq_may_fill_the_board(&run))
        return seek_most_queens(run);
    return take_turns(&run, nq_purpose_of(&run));
}

bool nq_glance(const nq_instance *instance, uint64_t seed, nq_verdict *verdict, nq_budget *budget,
               nq_error *error)
{
    nq_result *result = glance(instance, seed, false, budget, error);
    *verdict = result ? result->verdict : NQ_UNKNOWN;
    if (result && result->stop != NQ_OK && result->stop != NQ_ERROR_GAVE_UP)
        nq_error_set(error, result->stop, "%s", result->note);
    nq_result_delete(result);
    return nq_ok(error);
}
