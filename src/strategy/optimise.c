/* The most or the fewest queens, by SAT.
 *
 * A greedy board comes first. One solver then gets the formula of all better boards, and keeps what
 * it learns from question to question: a question tightens the bound by assuming slack variables
 * (encode/encoder.h). It is asked in turn for a board better than the best and, with less of the
 * budget, for one at the floor, so that both bounds have moved when time runs out. */
#include "base/random.h"
#include "encode/rule.h"
#include "strategy/strategies.h"

enum {
    GREEDY_SQUARES = 20000, /* small boards get several tries */
    MOST_GREEDY_TRIES = 32,
    FIRST_PROPAGATIONS = 100000,
    PROPAGATIONS_PER_CONFLICT = 50,
    FLOOR_SHARE = 8
};

typedef struct optimiser {
    nq_sat_run *sat;
    nq_optimum *optimum;
    nq_error *error;
    nq_domain domain;
    nq_session session;
    nq_lit *slack;
    int settled; /* how many of those are true for good */
} optimiser;

static bool is_attacked(const nq_rule_encoders *rules, const nq_board *board, nq_square square)
{
    for (nq_square queen = {0, 0}; queen.row < board->n; queen.row++) {
        queen.column = board->columns[queen.row];
        if (queen.column != NQ_NO_QUEEN && nq_attacks(rules, queen, square))
            return true;
    }
    return false;
}

/* Gives each empty row, in the order of `rows`, a safe square if it has one. */
static void fill_rows(const optimiser *o, const int *rows, nq_random *random, nq_board *board)
{
    nq_rule_encoders rules = nq_rule_encoders_of(o->sat->run->instance);
    for (int i = 0; i < board->n && nq_budget_check(o->sat->run->budget, o->error); i++) {
        int row = rows[i];
        size_t width = nq_domain_width(&o->domain, row);
        size_t first = width > 0 ? nq_random_below(random, width) : 0;
        for (size_t k = 0; k < width && board->columns[row] == NQ_NO_QUEEN; k++) {
            nq_square square = nq_domain_choice(&o->domain, row, (first + k) % width);
            if (!is_attacked(&rules, board, square))
                board->columns[row] = square.column;
        }
    }
}

/* No queen can be added to such a board, so it dominates unless a blocked square is left over. */
static bool try_greedily(optimiser *o, int *rows, nq_random *random)
{
    const nq_instance *instance = o->sat->run->instance;
    nq_board board;
    nq_flaw flaw;
    if (!nq_board_of_givens(&board, instance, o->error))
        return false;
    nq_shuffle(random, rows, (size_t)instance->n);
    fill_rows(o, rows, random, &board);
    bool ok = nq_ok(o->error) && nq_find_flaw(instance, &board, &flaw, o->error) &&
              (*flaw.text ||
               nq_optimum_offer(o->optimum, instance, &board, "the greedy board", o->error));
    nq_board_release(&board);
    return ok;
}

static bool start_greedily(optimiser *o)
{
    int n = o->domain.n;
    int *rows = NQ_NEW(int, n, o->error);
    bool ok = rows != NULL;
    for (int row = 0; ok && row < n; row++)
        rows[row] = row;
    nq_random random = {nq_mix(o->sat->encoding.seed)};
    int tries = NQ_MIN(GREEDY_SQUARES / n / n + 1, MOST_GREEDY_TRIES);
    for (; ok && tries > 0 && !nq_optimum_is_proved(o->optimum); tries--)
        ok = try_greedily(o, rows, &random);
    free(rows);
    return ok;
}

/* A row with no live square stays empty, and one with a given queen does not. */
static void raise_floor_by_rows(const optimiser *o)
{
    int forced = 0;
    for (int row = 0; row < o->domain.n; row++)
        forced += o->optimum->goal == NQ_PLACE_MOST ? nq_domain_width(&o->domain, row) == 0
                                                    : !nq_domain_may_be_empty(&o->domain, row);
    o->optimum->floor = NQ_MAX(o->optimum->floor, forced);
}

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

static bool close_in(optimiser *o)
{
    const nq_optimum *optimum = o->optimum;
    uint64_t propagations = FIRST_PROPAGATIONS;
    while (!nq_optimum_is_proved(optimum)) {
        nq_verdict verdict = NQ_UNKNOWN;
        bool is_last = optimum->floor == optimum->cost - 1;
        if (!ask(o, optimum->cost - 1, is_last ? 0 : propagations, &verdict))
            return false;
        if (verdict != NQ_UNKNOWN)
            continue;
        do {
            if (!ask(o, optimum->floor, propagations / FLOOR_SHARE, &verdict))
                return false;
        } while (verdict == NQ_UNSATISFIABLE && optimum->floor < optimum->cost - 1);
        propagations *= 2;
    }
    return true;
}

static bool optimise_incrementally(optimiser *o)
{
    nq_sat_run *sat = o->sat;
    sat->encoding.cost_to_beat = o->optimum->cost;
    bool ok =
        nq_sat_open(sat, &o->session, &o->domain, sat->encoding.seed, NQ_STYLE_GREEDY, o->error);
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
        ok = nq_sat_open(o->sat, &o->session, NULL, o->sat->encoding.seed, NQ_STYLE_GREEDY,
                         o->error) &&
             nq_session_next(&o->session, 0, &verdict) && take_answer(o, verdict, cost);
        nq_sat_close(o->sat, &o->session);
        run->instance = instance;
    }
    return ok;
}

bool nq_sat_optimise(nq_sat_run *sat)
{
    nq_run *run = sat->run;
    optimiser o = {.sat = sat, .optimum = &run->result->optimum, .error = run->error};
    nq_budget_report(run->budget, "optimising", 0, 0);
    bool ok = nq_sat_whole_domain(sat, &o.domain, o.error);
    if (ok)
        raise_floor_by_rows(&o);
    ok = ok && start_greedily(&o);
    if (ok && !nq_optimum_is_proved(o.optimum))
        ok = nq_pipeline_is_used(&sat->encoding.pipeline) ? optimise_number_by_number(&o)
                                                          : optimise_incrementally(&o);
    nq_domain_release(&o.domain);
    return ok;
}
