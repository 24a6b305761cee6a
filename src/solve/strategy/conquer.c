#include "solve/strategy/conquer.h"

#include "base/pool.h"
#include "board/collection.h"
#include "solve/strategy/agenda.h"
#include "solve/strategy/lookahead.h"

#include <string.h>

enum {
    /* The solver's budget for a cube. The less it is, the more falls to the look-ahead; with this
     * much, the solver has a third of the time or more. */
    PROPAGATIONS_PER_VARIABLE = 40,
    RISE = 64, /* the threshold moves by one part in so many */
    FALL = 8,

    NODES_PER_SLICE = 256,
    WORK_PER_NODE = 200,        /* propagations that take about as long as a look-ahead */
    BYTES_PER_THREAD = 1 << 20, /* and for each square: */
    BYTES_PER_SQUARE = 1 << 10,
    PROGRESS_STEPS = 1000000000
};

/* A task for one thread: a cube, searched for so many nodes. The cubes that are then left over
 * become slices themselves. */
typedef struct slice {
    nq_agenda_task task;
    int threshold; /* the most open squares of a cube for the solver */
    double share;  /* of the whole search, as the look-ahead estimates it */

    nq_collection solutions;
    nq_sat_costs costs;
    double finished_share;

    bool is_live[]; /* by square */
} slice;

typedef struct search {
    nq_sat_run *sat;
    nq_budget *budget;
    const nq_domain *root;
    const nq_conquest *conquest;
    nq_pairwise_formula formula;
    nq_lookahead **lookaheads; /* by thread */
    double finished_share;
} search;

bool nq_is_for_cubes(const nq_sat_run *sat, const nq_domain *domain)
{
    const nq_solver_options *options = &sat->run->settings->solver;
    return !nq_is_roomy(domain) && !domain->may_be_empty && nq_is_tuned(options, options->split) &&
           nq_backend_can(sat->solver.backend, NQ_OBEYS_LIMIT) &&
           sat->encoding.broken == NQ_TRIVIAL_GROUP && sat->encoding.numbering != NQ_NUMBERING_ROWS;
}

static size_t slice_bytes(const search *s)
{
    return sizeof(slice) + (size_t)s->formula.squares * sizeof(bool);
}

static slice *new_slice(const search *s, double share, nq_error *error)
{
    if (!nq_budget_take(s->budget, slice_bytes(s), error))
        return NULL;
    slice *part = nq_alloc(1, slice_bytes(s), error);
    if (!part) {
        nq_budget_give_back(s->budget, slice_bytes(s));
        return NULL;
    }
    part->share = share;
    part->solutions = nq_collection_empty(s->root->n, s->budget);
    return part;
}

static void release_slice(void *user, nq_agenda_task *task)
{
    const search *s = user;
    nq_collection_release(&((slice *)task)->solutions);
    nq_budget_give_back(s->budget, slice_bytes(s));
    free(task);
}

static bool domain_of_cube(nq_domain *domain, const nq_domain *root, const bool *is_live,
                           nq_error *error)
{
    if (!nq_domain_init(domain, root->n, error) ||
        !NQ_RESERVE(&domain->columns, root->columns.count, error))
        return false;
    for (int row = 0; row < root->n; row++) {
        for (size_t i = root->starts[row]; i < root->starts[row + 1]; i++)
            if (is_live[i])
                domain->columns.items[domain->columns.count++] = root->columns.items[i];
        nq_domain_end_row(domain);
    }
    return true;
}

/* Adds the cube's solutions to the slice's, and sets *is_finished if those are all. */
static bool solve_cube(const search *s, slice *part, const bool *is_live, bool has_limit,
                       bool *is_finished, nq_error *error)
{
    nq_sat_run *sat = s->sat;
    nq_domain domain = {0};
    nq_session session = {0};
    nq_collection found = nq_collection_empty(s->root->n, s->budget);
    nq_verdict verdict = NQ_SATISFIABLE;
    bool ok = domain_of_cube(&domain, s->root, is_live, error) &&
              nq_sat_open(sat, &session, &domain, sat->encoding.seed, NQ_STYLE_GREEDY, error);
    uint64_t limit = has_limit ? PROPAGATIONS_PER_VARIABLE * session.solver.sink.size.variables : 0;
    while (ok && verdict == NQ_SATISFIABLE)
        ok = nq_session_next(&session, limit, &verdict) &&
             (verdict != NQ_SATISFIABLE || nq_collection_add(&found, session.board.columns, error));
    nq_sat_close_apart(sat, &session, &part->costs);
    nq_domain_release(&domain);

    /* Those of an unfinished cube will be found again in its parts. */
    *is_finished = verdict == NQ_UNSATISFIABLE;
    for (size_t i = 0; ok && (*is_finished || s->conquest->hurries) && i < found.count; i++)
        ok = nq_collection_add(&part->solutions, nq_collection_at(&found, i), error);
    nq_collection_release(&found);
    return ok;
}

static bool offer_to_solver(const search *s, slice *part, const bool *is_live, int open,
                            bool *is_finished, nq_error *error)
{
    /* With every queen placed there is nothing left to split on. */
    if (open == 0)
        return solve_cube(s, part, is_live, false, is_finished, error);
    if (!solve_cube(s, part, is_live, true, is_finished, error))
        return false;
    part->threshold =
        *is_finished ? part->threshold + part->threshold / RISE + 1 : open - open / FALL - 1;
    return true;
}

/* Puts the cube with a queen on the square on top of the stack, and leaves the one without. */
static bool split(const search *s, nq_agenda_task **stack, nq_prospect prospect, nq_error *error)
{
    slice *without = (slice *)*stack;
    slice *with = new_slice(s, without->share * prospect.share, error);
    if (!with)
        return false;
    memcpy(with->is_live, without->is_live, (size_t)s->formula.squares * sizeof(bool));
    const nq_ints *conflicts = &s->formula.conflicts[prospect.split];
    for (size_t i = 0; i < conflicts->count; i++)
        with->is_live[conflicts->items[i]] = false;
    without->is_live[prospect.split] = false;
    without->share -= with->share;
    with->task.next = *stack;
    *stack = &with->task;
    return true;
}

/* Finishes the cube on top of the stack, or splits it. */
static bool visit(search *s, slice *part, nq_lookahead *ahead, nq_agenda_task **stack,
                  nq_error *error)
{
    slice *cube = (slice *)*stack;
    nq_prospect prospect;
    part->costs.lookaheads++;
    bool is_finished = !nq_lookahead_prune(ahead, cube->is_live, &prospect);
    if (!is_finished && prospect.open <= part->threshold &&
        !offer_to_solver(s, part, cube->is_live, prospect.open, &is_finished, error))
        return false;
    if (!is_finished)
        return split(s, stack, prospect, error);

    part->finished_share += cube->share;
    *stack = cube->task.next;
    release_slice(s, &cube->task);
    return true;
}

static bool goes_on(const search *s, const slice *part)
{
    return part->costs.lookaheads < NODES_PER_SLICE &&
           !(s->conquest->hurries && part->solutions.count > 0);
}

static bool search_slice(void *user, nq_agenda_task *task, int worker, nq_agenda_task **stack,
                         nq_error *error)
{
    search *s = user;
    slice *part = (slice *)task;
    if (!s->lookaheads[worker])
        s->lookaheads[worker] = nq_lookahead_new(&s->formula, error);
    slice *whole = s->lookaheads[worker] ? new_slice(s, part->share, error) : NULL;
    if (!whole)
        return false;
    memcpy(whole->is_live, part->is_live, (size_t)s->formula.squares * sizeof(bool));

    for (*stack = &whole->task; *stack && goes_on(s, part);)
        if (!nq_budget_check(s->budget, error) ||
            !nq_budget_spend(s->budget, WORK_PER_NODE, error) ||
            !visit(s, part, s->lookaheads[worker], stack, error))
            return false;
    for (nq_agenda_task *rest = *stack; rest; rest = rest->next)
        ((slice *)rest)->threshold = part->threshold;
    return true;
}

static bool commit_slice(void *user, nq_agenda_task *task, nq_error *error)
{
    search *s = user;
    const slice *part = (slice *)task;
    const nq_conquest *conquest = s->conquest;
    nq_sat_charge(s->sat, &part->costs);
    for (size_t i = 0; i < part->solutions.count; i++)
        if (!conquest->on_solution(conquest->user, nq_collection_at(&part->solutions, i), error))
            return false;

    s->finished_share += part->finished_share;
    if (conquest->phase)
        nq_budget_report(s->budget, conquest->phase,
                         (uint64_t)(NQ_MIN(s->finished_share, 1) * PROGRESS_STEPS), PROGRESS_STEPS);
    return true;
}

static bool search_from_root(search *s, int threads, nq_error *error)
{
    slice *root = new_slice(s, 1, error);
    if (!root)
        return false;
    root->threshold = s->formula.squares;
    for (int square = 0; square < s->formula.squares; square++)
        root->is_live[square] = true;
    nq_agenda agenda = {s, search_slice, commit_slice, release_slice};
    return nq_agenda_run(&agenda, &root->task, threads, s->budget, error);
}

bool nq_sat_conquer(nq_sat_run *sat, const nq_domain *domain, const nq_conquest *conquest,
                    nq_error *error)
{
    const nq_run *run = sat->run;
    int threads = nq_affordable_threads(conquest->threads,
                                        BYTES_PER_THREAD + BYTES_PER_SQUARE * domain->columns.count,
                                        run->budget);
    search s = {sat, run->budget, domain, conquest,
                .lookaheads = NQ_NEW(nq_lookahead *, threads, error)};
    bool ok = s.lookaheads &&
              nq_pairwise_formula_init(&s.formula, run->instance, domain, run->budget, error) &&
              search_from_root(&s, threads, error);
    for (int i = 0; s.lookaheads && i < threads; i++)
        nq_lookahead_free(s.lookaheads[i]);
    free(s.lookaheads);
    nq_pairwise_formula_release(&s.formula);
    return ok;
}
