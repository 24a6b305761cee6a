/* The most or the fewest queens, by SAT.
 *
 * A greedy board comes first. One solver then gets the formula of all better boards, and keeps what
 * it learns from question to question: a question tightens the bound by assuming slack variables
 * (solve/encode/encoder.h). It is asked in turn for a board better than the best and, with less of
 * the budget, for one at the floor, so that both bounds have moved when time runs out.
 *
 * Whether every row can have a queen is the ordinary problem, which has better strategies. */
#include "solve/run/engine.h"
#include "solve/strategy/strategies.h"
#include "solve/strategy/tuning.h"

typedef struct optimiser {
    nq_sat_run *sat;
    nq_optimum *optimum;
    nq_error *error;
    nq_session session;
    nq_lit *slack;
    int settled;  /* how many of those are true for good */
    int failures; /* on lattices */
} optimiser;

static bool take_answer(optimiser *o, nq_verdict verdict, int cost)
{
    if (verdict == NQ_UNSATISFIABLE)
        o->optimum->floor = cost + 1;
    return verdict != NQ_SATISFIABLE ||
           nq_optimum_offer(o->optimum, o->sat->run->instance, &o->session.board,
                            "the solver's model", o->error);
}

/* A session's limit for so many more propagations, or about as much work; 0 for none. */
static uint64_t limit_after(const nq_solver *solver, uint64_t propagations)
{
    if (nq_backend_can(solver->setup.backend, NQ_OBEYS_CONFLICT_LIMIT))
        return propagations / PROPAGATIONS_PER_CONFLICT;
    if (propagations == 0 || !nq_backend_can(solver->setup.backend, NQ_OBEYS_LIMIT))
        return 0;
    return solver->effort.counts[NQ_PROPAGATIONS] + propagations;
}

/* Asks for a board of at most this cost, with so many more propagations, or with 0 for any. */
static bool ask(optimiser *o, int cost, uint64_t propagations, nq_verdict *verdict)
{
    nq_solver *solver = &o->session.solver;
    int slack = nq_encoder_slack(&o->session.encoder);
    for (; o->settled < slack - (o->optimum->cost - 1); o->settled++)
        nq_sink_unit(&solver->sink, o->slack[o->settled]);

    nq_question question = {
        .assumptions = o->slack + o->settled,
        .assumption_count = (size_t)(slack - cost - o->settled),
    };
    if (!nq_session_ask(&o->session, question, limit_after(solver, propagations), verdict) ||
        !take_answer(o, *verdict, cost))
        return false;
    return *verdict != NQ_SATISFIABLE || o->optimum->cost <= cost ||
           NQ_FAIL(o->error, NQ_ERROR_DISAGREEMENT,
                   "the solver's model breaks the bound on the queens");
}

/* Asks for a queen in every row. Unless it insists, to get no answer is no failure. */
static bool complete(optimiser *o, bool insists)
{
    const nq_run *run = o->sat->run;
    nq_result *answer = run->try_full_board(run, insists);
    if (!answer)
        return nq_ok(o->error);
    for (nq_statistic statistic = 0; statistic < NQ_STATISTICS; statistic++)
        if (statistic != NQ_STAT_SECONDS) /* The run has a clock of its own. */
            nq_result_add(run->result, statistic, answer->statistics[statistic]);
    if (answer->verdict == NQ_SATISFIABLE)
        nq_optimum_offer(o->optimum, run->instance, &answer->first, "the full board", o->error);
    else if (answer->verdict == NQ_UNSATISFIABLE)
        o->optimum->floor = 1;
    else if (answer->stop != NQ_ERROR_GAVE_UP || insists)
        nq_error_set(o->error, answer->stop, "%s", answer->note);
    nq_result_delete(answer);
    return nq_ok(o->error);
}

static bool may_complete(const optimiser *o)
{
    return o->optimum->goal == NQ_PLACE_MOST && o->optimum->floor == 0 &&
           o->sat->openings.empty_rows.count >= LEAST_ROWS_TO_COMPLETE &&
           nq_is_tuned(&o->sat->run->settings->solver, NQ_AUTO);
}

static nq_flow take_board(void *user, const int *columns, nq_error *error)
{
    optimiser *o = user;
    nq_board board = {.n = o->optimum->n, .columns = (int *)columns};
    bool ok =
        nq_optimum_offer(o->optimum, o->sat->run->instance, &board, "the solver's model", error);
    return ok ? NQ_STOP : NQ_FAILED;
}

/* Frames take no limit, and about twice as long with each row. So they wait until the other
 * questions have had a share of that, unless they have no cover to spare and settle the matter. */
static bool ask_at_floor(optimiser *o, uint64_t propagations, nq_verdict *verdict)
{
    nq_optimum *optimum = o->optimum;
    bool settles = 2 * optimum->floor < optimum->n && optimum->floor == optimum->cost - 1;
    bool is_due = settles || propagations >> NQ_MIN(optimum->n, 63) > 0;
    if (!is_due || !nq_is_for_frames(o->sat, optimum->floor))
        return ask(o, optimum->floor, propagations / FLOOR_SHARE, verdict);
    nq_conquest conquest = {take_board, o, .hurries = true,
                            .threads = nq_thread_count(o->sat->run->settings),
                            .phase = "optimising"};
    nq_flow flow = nq_sat_frames(o->sat, optimum->floor, &conquest, o->error);
    *verdict = flow == NQ_GO_ON ? NQ_UNSATISFIABLE : NQ_SATISFIABLE;
    optimum->floor += flow == NQ_GO_ON;
    return flow != NQ_FAILED;
}

/* Asks for fewer and fewer queens, by steps that shrink each time that the lattices fail. */
static bool improve_on_lattices(optimiser *o)
{
    const nq_optimum *optimum = o->optimum;
    nq_conquest conquest = {.on_solution = take_board, .user = o};
    int step = nq_has_lattices(o->sat->run->instance) ? optimum->n / FIRST_LATTICE_STEPS + 1 : 0;
    while (step > 0) {
        int queens = optimum->cost - step;
        nq_flow flow = NQ_GO_ON;
        if (queens >= optimum->floor)
            flow = nq_sat_lattices(o->sat, queens, o->failures, &conquest, o->error);
        if (flow == NQ_FAILED)
            return false;
        if (flow == NQ_GO_ON)
            step /= 2;
    }
    o->failures += TRIES_PER_BUDGET;
    return true;
}

static bool close_in(optimiser *o)
{
    const nq_optimum *optimum = o->optimum;
    uint64_t propagations = FIRST_PROPAGATIONS;
    while (!nq_optimum_is_proved(optimum)) {
        nq_verdict verdict = NQ_UNKNOWN;
        bool is_last = optimum->floor == optimum->cost - 1;
        if (is_last && may_complete(o))
            return complete(o, true);
        bool insists = is_last && !nq_is_for_frames(o->sat, optimum->floor);
        if (!ask(o, optimum->cost - 1, insists ? 0 : propagations, &verdict))
            return false;
        if (verdict != NQ_UNKNOWN)
            continue;
        do {
            if (!ask_at_floor(o, propagations, &verdict))
                return false;
        } while (verdict == NQ_UNSATISFIABLE && optimum->floor < optimum->cost - 1);
        if (!improve_on_lattices(o))
            return false;
        propagations *= 2;
    }
    return true;
}

static bool optimise_incrementally(optimiser *o)
{
    nq_sat_run *sat = o->sat;
    sat->attempts++;
    sat->encoding.cost_to_beat = o->optimum->cost;
    bool ok = nq_sat_open(sat, &o->session, NULL, sat->encoding.seed, NQ_STYLE_GREEDY, o->error);
    o->slack = ok ? NQ_NEW(nq_lit, o->optimum->cost, o->error) : NULL;
    for (int i = 0; o->slack && i < nq_encoder_slack(&o->session.encoder); i++)
        o->slack[i] = nq_slack_variable(&o->session.encoder, i);
    ok = o->slack && close_in(o);
    nq_sat_close(sat, &o->session);
    free(o->slack);
    return ok;
}

/* A formula that others make or rewrite has no slack variables. So each number of queens gets a
 * formula of its own, from the floor up. */
static bool optimise_number_by_number(optimiser *o)
{
    nq_run *run = o->sat->run;
    const nq_instance *instance = run->instance;
    bool ok = true;
    while (ok && !nq_optimum_is_proved(o->optimum)) {
        int cost = o->optimum->floor;
        nq_instance fixed = nq_instance_with_queens(instance, nq_cost_of(o->optimum, cost));
        nq_verdict verdict = NQ_UNKNOWN;
        run->instance = &fixed;
        o->sat->attempts++;
        ok = nq_sat_open(o->sat, &o->session, NULL, o->sat->encoding.seed, NQ_STYLE_GREEDY,
                         o->error) &&
             nq_session_next(&o->session, 0, &verdict) && take_answer(o, verdict, cost);
        nq_sat_close(o->sat, &o->session);
        run->instance = instance;
    }
    return ok;
}

static bool optimise(nq_sat_run *sat)
{
    nq_run *run = sat->run;
    optimiser o = {.sat = sat, .optimum = &run->result->optimum, .error = run->error};
    nq_budget_report(run->budget, "optimising", 0, 0);
    if (!nq_start_greedily(sat))
        return false;
    if (run->has_no_full_board)
        o.optimum->floor = NQ_MAX(o.optimum->floor, 1);
    if (may_complete(&o) && !complete(&o, false))
        return false;
    while (nq_is_too_few_for_frames(sat, o.optimum->floor))
        o.optimum->floor++;
    bool ok = improve_on_lattices(&o);
    if (ok && !nq_optimum_is_proved(o.optimum))
        ok = nq_pipeline_is_used(&sat->encoding.pipeline) ? optimise_number_by_number(&o)
                                                          : optimise_incrementally(&o);

    /* With a board in hand, a formula that is too large is no reason to refuse the work. */
    if (o.error->status == NQ_ERROR_LIMIT && o.optimum->best.columns)
        o.error->status = NQ_ERROR_MEMORY;
    return ok;
}

/* An empty torus looks the same from every square, so some best board has a queen on the first. */
static bool may_anchor(const nq_run *run)
{
    const nq_instance *instance = run->instance;
    return instance->rules.toroidal && !instance->rules.regions &&
           !nq_instance_has_givens(instance) && !run->settings->encoding.breaking &&
           nq_is_tuned(&run->settings->solver, NQ_AUTO);
}

bool nq_sat_optimise(nq_run *run)
{
    const nq_instance *instance = run->instance;
    nq_instance anchored = *instance;
    nq_square corner = {0, 0};
    anchored.queens = (nq_squares){&corner, 1, 1};
    if (may_anchor(run))
        run->instance = &anchored;

    nq_sat_run sat;
    bool ok = nq_sat_begin(&sat, run) && optimise(&sat);
    nq_sat_end(&sat);
    run->instance = instance;
    return ok;
}
