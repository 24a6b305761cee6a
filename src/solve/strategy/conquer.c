#include "solve/strategy/conquer.h"

#include "base/pool.h"
#include "solve/strategy/lookahead.h"
#include "solve/strategy/tuning.h"

#include <string.h>

/* An errand for one thread: a cube, searched for so many nodes. The cubes that are then left over
 * become slices themselves. */
typedef struct slice {
    nq_errand errand;
    int threshold; /* the most undecided squares of a cube for the solver */
    double share;  /* of the whole search, as the look-ahead estimates it */

    int nodes;
    nq_collection solutions;
    nq_sat_costs costs;
    double finished_share;

    bool is_free[]; /* by square */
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
    return sat->selecting ||
           (!nq_is_roomy(domain) && !domain->may_be_empty && nq_may_make_cubes(sat));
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

static void release_slice(void *user, nq_errand *errand)
{
    const search *s = user;
    nq_collection_release(&((slice *)errand)->solutions);
    nq_budget_give_back(s->budget, slice_bytes(s));
    free(errand);
}

static bool domain_of_cube(nq_domain *domain, const nq_domain *root, const bool *is_free,
                           nq_error *error)
{
    if (!nq_domain_init(domain, root->n, error) ||
        !NQ_RESERVE(&domain->columns, root->columns.count, error))
        return false;
    for (int row = 0; row < root->n; row++) {
        for (size_t i = root->starts[row]; i < root->starts[row + 1]; i++)
            if (is_free[i])
                domain->columns.items[domain->columns.count++] = root->columns.items[i];
        nq_domain_end_row(domain);
    }
    return true;
}

/* Adds the cube's solutions to the slice's, and sets *is_finished if those are all. */
static bool solve_cube(const search *s, slice *part, const bool *is_free, bool has_limit,
                       bool *is_finished, nq_error *error)
{
    nq_sat_run *sat = s->sat;
    nq_domain domain = {0};
    nq_session session = {0};
    nq_collection found = nq_collection_empty(s->root->n, s->budget);
    nq_verdict verdict = NQ_SATISFIABLE;
    bool ok = domain_of_cube(&domain, s->root, is_free, error) &&
              nq_sat_open(sat, &session, &domain, sat->encoding.seed, NQ_STYLE_GREEDY, error);
    uint64_t limit = has_limit ? CUBE_PER_VARIABLE * session.solver.sink.size.variables : 0;
    ok = ok && nq_session_collect(&session, limit, SIZE_MAX, &found, &verdict);
    nq_sat_close_apart(sat, &session, &part->costs);
    nq_domain_release(&domain);

    /* Those of an unfinished cube will be found again in its parts. */
    *is_finished = verdict == NQ_UNSATISFIABLE;
    for (size_t i = 0; ok && (*is_finished || s->conquest->hurries) && i < found.count; i++)
        ok = nq_collection_add(&part->solutions, nq_collection_at(&found, i), error);
    nq_collection_release(&found);
    return ok;
}

static bool offer_to_solver(const search *s, slice *part, const bool *is_free, int undecided,
                            bool *is_finished, nq_error *error)
{
    /* With every queen placed there is nothing left to split on. */
    if (undecided == 0)
        return solve_cube(s, part, is_free, false, is_finished, error);
    if (!solve_cube(s, part, is_free, true, is_finished, error))
        return false;
    part->threshold = *is_finished ? part->threshold + part->threshold / RISE + 1
                                   : undecided - undecided / FALL - 1;
    return true;
}

/* Puts the cube with a queen on the square on top of the stack, and leaves the one without. */
static bool split(const search *s, nq_errand **stack, nq_prospect prospect, nq_error *error)
{
    slice *without = (slice *)*stack;
    slice *with = new_slice(s, without->share * prospect.share, error);
    if (!with)
        return false;
    memcpy(with->is_free, without->is_free, (size_t)s->formula.squares * sizeof(bool));
    const nq_ints *conflicts = &s->formula.conflicts[prospect.split];
    for (size_t i = 0; i < conflicts->count; i++)
        with->is_free[conflicts->items[i]] = false;
    without->is_free[prospect.split] = false;
    without->share -= with->share;
    with->errand.next = *stack;
    *stack = &with->errand;
    return true;
}

/* Finishes the cube on top of the stack, or splits it. */
static bool visit(search *s, slice *part, nq_lookahead *ahead, nq_errand **stack, nq_error *error)
{
    slice *cube = (slice *)*stack;
    nq_prospect prospect;
    part->nodes++;
    part->costs.sums[NQ_STAT_LOOKAHEADS]++;
    bool is_finished = !nq_lookahead_prune(ahead, cube->is_free, &prospect);
    if (!is_finished && prospect.undecided <= part->threshold &&
        !offer_to_solver(s, part, cube->is_free, prospect.undecided, &is_finished, error))
        return false;
    if (!is_finished)
        return split(s, stack, prospect, error);

    part->finished_share += cube->share;
    *stack = cube->errand.next;
    release_slice(s, &cube->errand);
    return true;
}

static bool goes_on(const search *s, const slice *part)
{
    return part->nodes < NODES_PER_SLICE && !(s->conquest->hurries && part->solutions.count > 0);
}

static nq_flow search_slice(void *user, nq_errand *errand, nq_error *error)
{
    int worker = errand->worker;
    nq_errand **stack = &errand->rest;
    search *s = user;
    slice *part = (slice *)errand;
    if (!s->lookaheads[worker])
        s->lookaheads[worker] = nq_lookahead_new(&s->formula, error);
    slice *whole = s->lookaheads[worker] ? new_slice(s, part->share, error) : NULL;
    if (!whole)
        return NQ_FAILED;
    memcpy(whole->is_free, part->is_free, (size_t)s->formula.squares * sizeof(bool));

    for (*stack = &whole->errand; *stack && goes_on(s, part);)
        if (!nq_budget_check(s->budget, error) ||
            !nq_budget_spend(s->budget, WORK_PER_NODE, error) ||
            !visit(s, part, s->lookaheads[worker], stack, error))
            return NQ_FAILED;
    for (nq_errand *rest = *stack; rest; rest = rest->next)
        ((slice *)rest)->threshold = part->threshold;
    return NQ_GO_ON;
}

static nq_flow commit_slice(void *user, nq_errand *errand, nq_error *error)
{
    search *s = user;
    const slice *part = (slice *)errand;
    const nq_conquest *conquest = s->conquest;
    nq_sat_charge(s->sat, &part->costs);
    s->finished_share += part->finished_share;
    nq_report_share(s->budget, conquest->phase, s->finished_share);
    return nq_show_each(&part->solutions, conquest->on_solution, conquest->user, error);
}

static nq_errand *make_root(void *user, size_t number, nq_error *error)
{
    (void)number;
    const search *s = user;
    slice *root = new_slice(s, 1, error);
    if (!root)
        return NULL;
    root->threshold = s->formula.squares;
    for (int square = 0; square < s->formula.squares; square++)
        root->is_free[square] = true;
    return &root->errand;
}

nq_flow nq_sat_conquer(nq_sat_run *sat, const nq_domain *domain, const nq_conquest *conquest,
                       nq_error *error)
{
    const nq_run *run = sat->run;
    int threads = nq_affordable_threads(conquest->threads,
                                        BYTES_PER_THREAD + BYTES_PER_SQUARE * domain->columns.count,
                                        run->budget);
    search s = {sat, run->budget, domain, conquest,
                .lookaheads = NQ_NEW(nq_lookahead *, threads, error)};
    if (!s.lookaheads)
        return NQ_FAILED;
    nq_errands slices = {
        .user = &s,
        .count = 1,
        .threads = threads,
        .lead = SLICES_AHEAD,
        .make = make_root,
        .run = search_slice,
        .commit = commit_slice,
        .release = release_slice,
    };
    nq_flow flow = NQ_FAILED;
    if (nq_pairwise_formula_init(&s.formula, run->instance, domain, run->budget, error))
        flow = nq_pool_run(&slices, run->budget, error);
    for (int i = 0; i < threads; i++)
        nq_lookahead_free(s.lookaheads[i]);
    free(s.lookaheads);
    nq_pairwise_formula_release(&s.formula);
    return flow;
}
