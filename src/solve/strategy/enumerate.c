/* Listing and counting all solutions by SAT.
 *
 * One solver with a blocking clause for each solution is right where solutions are few and hard to
 * find, and crawls where they are many. So a solver first tries a domain whole. If solutions pour
 * out, it is dropped and the domain is split on an empty row. Small domains are split
 * without trying, down to cubes that a fresh solver finishes in a moment. The first cubes are
 * errands for the threads; their solutions are passed on in order, so little is ever held in
 * memory. A tight domain on which the solver is stuck goes to cube-and-conquer (conquer.h). */
#include "base/pool.h"
#include "solve/strategy/diagonals.h"
#include "solve/strategy/fold.h"
#include "solve/strategy/strategies.h"
#include "solve/strategy/tuning.h"

/* The size of the cubes, which suits how densely the solutions lie. */
typedef struct grain {
    int leaf_rows;  /* a domain with no more empty rows is never split */
    int small_rows; /* and one with no more is never tried whole */
    bool is_dense;  /* where a third of the squares are left, one solution promises many */
} grain;

static grain grain_of(const nq_sat_run *sat)
{
    const nq_rules *rules = &sat->run->instance->rules;
    if (rules->dominating && !nq_fills_every_row(rules))
        return (grain){10, 13, false};
    if (nq_leap_count(rules) > 0)
        return (grain){8, 0, false};
    return (grain){sat->folded == NQ_TRIVIAL_GROUP ? 8 : 9, 12, true};
}

/* The root, or one of the cubes that it is first split into. */
typedef struct part {
    nq_errand errand;
    nq_sat_run *sat;
    struct part *root; /* which is passed on last; NULL in a job */
    size_t number;
    nq_collection held;
    nq_uint128 count;
} part;

static nq_flow deliver(void *run, const int *columns, nq_error *error)
{
    return nq_run_deliver(run, columns, error);
}

static nq_flow keep(void *collection, const int *columns, nq_error *error)
{
    return nq_go_on_if(nq_collection_add(collection, columns, error));
}

/* Only for a cube that has the turn. Images that symmetry hid come out of order, so they wait. */
static nq_flow pass_on(part *p, nq_error *error)
{
    nq_flow flow = p->sat->hidden == NQ_TRIVIAL_GROUP
                       ? nq_show_each(&p->held, deliver, p->sat->run, error)
                       : nq_show_each(&p->held, keep, &p->root->held, error);
    nq_collection_release(&p->held);
    return flow;
}

static nq_flow pass_on_if_due(part *p, nq_error *error)
{
    if (!p->errand.pool || p->held.count == 0)
        return NQ_GO_ON;
    if (p->held.count < HELD_SOLUTIONS && !nq_has_turn(&p->errand))
        return NQ_GO_ON;
    return nq_await_turn(&p->errand) ? pass_on(p, error) : NQ_STOP;
}

/* Many tiny cubes pay only where starting a solver costs next to nothing. */
static bool splits_eagerly(const nq_sat_run *sat)
{
    return nq_backend_can(sat->solver.backend, NQ_STARTS_CHEAPLY);
}

static bool solutions_pour_out(const nq_sat_run *sat, const nq_session *session, int empty_rows,
                               size_t found)
{
    const nq_domain *domain = session->encoder.domain;
    size_t free_squares = domain->columns.count - (size_t)(domain->n - empty_rows);
    if (found > 0 && grain_of(sat).is_dense && splits_eagerly(sat) &&
        3 * free_squares >= (size_t)empty_rows * (size_t)empty_rows)
        return true;

    uint64_t cheap = CHEAP_PROPAGATIONS * session->solver.sink.size.variables * found;
    return found >= MANY_SOLUTIONS ||
           (found >= TRIAL_SOLUTIONS && session->solver.effort.counts[NQ_PROPAGATIONS] <= cheap);
}

/* The solutions of a domain, with those that symmetry hides. They join the part's once they are all
 * there. A listing gives up on cube-and-conquer where there are too many to sort. */
typedef struct harvest {
    const nq_sat_run *sat;
    nq_classes classes;
    size_t models;
    nq_uint128 count;
    nq_collection held;
} harvest;

static nq_flow reap(void *user, const int *columns, nq_error *error)
{
    harvest *h = user;
    const nq_run *run = h->sat->run;
    h->models++;
    if (h->sat->folded != NQ_TRIVIAL_GROUP) {
        int weight = nq_fold_weight(&h->classes, columns);
        h->count += (unsigned)(run->settings->run.fundamental ? weight > 0 : weight);
        return NQ_GO_ON;
    }
    int images = nq_classes_orbit(&h->classes, columns).size;
    h->count += (unsigned)images;
    if (run->request.task != NQ_TASK_LIST)
        return NQ_GO_ON;
    for (int i = 0; i < images; i++)
        if (!nq_collection_add(&h->held, nq_classes_image(&h->classes, columns, i), error))
            return NQ_FAILED;
    return h->models > MANY_SOLUTIONS ? NQ_STOP : NQ_GO_ON;
}

/* Only the root has the threads: any other domain is the work of one of them. */
static nq_flow conquer(part *p, const nq_domain *domain, harvest *h, nq_error *error)
{
    bool is_root = p == p->root;
    int queens = p->sat->run->instance->rules.queens;
    nq_conquest conquest = {reap, h,
                            .threads = is_root ? nq_thread_count(p->sat->run->settings) : 1,
                            .phase = is_root ? "solving" : NULL};
    nq_collection_release(&h->held);
    h->count = h->models = 0;
    if (is_root && nq_is_for_frames(p->sat, queens))
        return nq_sat_frames(p->sat, queens, &conquest, error);
    return nq_sat_divide(p->sat, domain, &conquest, error);
}

/* Givens make some lines far better to split on than the middle row, and a count needs no order. */
static bool counts_with_givens(const nq_run *run)
{
    return run->request.task == NQ_TASK_COUNT && nq_instance_has_givens(run->instance);
}

/* Accepts the domain's solutions and sets *finished, unless it is better split. */
static bool try_whole(part *p, const nq_domain *domain, bool *finished, nq_error *error)
{
    nq_sat_run *sat = p->sat;
    const nq_settings *settings = sat->run->settings;
    int empty_rows = nq_domain_undecided_rows(domain);
    bool may_split = empty_rows > grain_of(sat).leaf_rows &&
                     nq_is_tuned(&settings->solver, settings->solver.split);
    bool has_frames = p == p->root && nq_is_for_frames(sat, sat->run->instance->rules.queens);
    *finished = false;
    if (may_split && splits_eagerly(sat) && empty_rows <= grain_of(sat).small_rows && !has_frames)
        return true;

    harvest h = {sat, .held = nq_collection_empty(domain->n, sat->run->budget)};
    nq_session session;
    bool ok = nq_sat_open(sat, &session, domain, sat->encoding.seed, NQ_STYLE_GREEDY, error) &&
              nq_classes_init(&h.classes, domain->n, sat->hidden | sat->folded, error);
    uint64_t patience = has_frames || nq_is_for_cubes(sat, domain) ? PATIENCE : 0;
    nq_verdict verdict = NQ_SATISFIABLE;
    while (ok && verdict == NQ_SATISFIABLE &&
           !(may_split && solutions_pour_out(sat, &session, empty_rows, h.models))) {
        uint64_t limit = patience ? session.solver.effort.counts[NQ_PROPAGATIONS] + patience : 0;
        ok = nq_session_next(&session, limit, &verdict) &&
             (verdict != NQ_SATISFIABLE || reap(&h, session.board.columns, error) != NQ_FAILED);
    }
    nq_sat_close(sat, &session);
    *finished = verdict == NQ_UNSATISFIABLE;
    bool prefers_cubes = verdict == NQ_UNKNOWN || sat->selecting || counts_with_givens(sat->run);
    if (ok && patience && !*finished && prefers_cubes)
        *finished = conquer(p, domain, &h, error) == NQ_GO_ON;
    if (nq_ok(error) && *finished) {
        p->count += h.count;
        nq_collection_sort(&h.held);
        nq_show_each(&h.held, keep, &p->held, error);
    }
    nq_collection_release(&h.held);
    nq_classes_release(&h.classes);
    return nq_ok(error);
}

static nq_split_order split_order(const nq_run *run)
{
    return run->request.task == NQ_TASK_LIST ? NQ_SPLIT_FROM_TOP : NQ_SPLIT_FROM_MIDDLE;
}

static const char *phase_of(const nq_run *run)
{
    return run->request.task == NQ_TASK_LIST ? "listing" : "counting";
}

static nq_flow enumerate(part *p, nq_domain *domain, nq_error *error)
{
    const nq_run *run = p->sat->run;
    nq_fold_domain(domain, p->sat->folded);
    bool finished = nq_domain_is_hopeless(domain);
    if (!finished && !try_whole(p, domain, &finished, error))
        return NQ_FAILED;
    if (finished)
        return pass_on_if_due(p, error);

    nq_flow flow = NQ_GO_ON;
    int row = nq_split_row(domain, split_order(run));
    for (size_t i = 0; flow == NQ_GO_ON && i < nq_domain_choices(domain, row); i++) {
        nq_square queen = nq_domain_choice(domain, row, i);
        nq_domain child;
        bool ok = nq_domain_with_queen(&child, domain, run->instance, queen, error);
        flow = ok ? enumerate(p, &child, error) : NQ_FAILED;
        nq_domain_release(&child);
    }
    return flow;
}

static nq_errand *make_part(void *user, size_t number, nq_error *error)
{
    part *root = user;
    part *p = NQ_NEW(part, 1, error);
    if (p)
        *p = (part){.sat = root->sat,
                    .root = root,
                    .number = number,
                    .held = nq_collection_empty(root->held.n, root->held.budget)};
    return (nq_errand *)p;
}

static nq_flow run_part(void *user, nq_errand *errand, nq_error *error)
{
    (void)user;
    part *p = (part *)errand;
    nq_sat_run *sat = p->sat;
    nq_domain room;
    const nq_domain *domain =
        nq_cube_domain(&sat->cubes, p->number, &sat->root, sat->run->instance, &room, error);
    nq_flow flow = domain ? enumerate(p, domain == &room ? &room : &sat->root, error) : NQ_FAILED;
    nq_domain_release(&room);
    return flow;
}

bool nq_sat_count(nq_sat_run *sat, size_t cube, nq_uint128 *count, nq_error *error)
{
    part job = {.sat = sat, .number = cube};
    nq_flow flow = run_part(NULL, &job.errand, error);
    *count = job.count;
    return flow == NQ_GO_ON;
}

static nq_flow commit_part(void *user, nq_errand *errand, nq_error *error)
{
    part *root = user;
    part *p = (part *)errand;
    nq_run *run = p->sat->run;
    root->count += p->count;
    nq_budget_report(run->budget, phase_of(run), p->number + 1, p->sat->cubes.ends.count);
    return pass_on(p, error);
}

static void release_part(void *user, nq_errand *errand)
{
    (void)user;
    nq_collection_release(&((part *)errand)->held);
    free(errand);
}

static nq_flow run_cubes(part *root)
{
    nq_sat_run *sat = root->sat;
    nq_run *run = sat->run;
    if (!nq_cubes_split(&sat->cubes, &sat->root, run->instance, split_order(run), WANTED_CUBES,
                        grain_of(sat).leaf_rows, run->budget, run->error))
        return NQ_FAILED;
    nq_errands parts = {
        .user = root,
        .count = sat->cubes.ends.count,
        .threads = nq_thread_count(run->settings),
        .lead = CUBES_AHEAD,
        .make = make_part,
        .run = run_part,
        .commit = commit_part,
        .release = release_part,
    };
    nq_result_add(run->result, NQ_STAT_JOBS, (double)parts.count);
    nq_budget_report(run->budget, phase_of(run), 0, parts.count);
    return nq_pool_run(&parts, run->budget, run->error);
}

bool nq_sat_enumerate(nq_sat_run *sat)
{
    nq_run *run = sat->run;
    part root = {
        .sat = sat, .root = &root, .held = nq_collection_empty(run->instance->n, run->budget)};
    bool finished = false;
    nq_budget_report(run->budget, "solving", 0, 0);
    nq_flow flow =
        nq_go_on_if(nq_sat_fold(sat) && nq_sat_whole_domain(sat, &sat->root, run->error) &&
                    try_whole(&root, &sat->root, &finished, run->error));
    sat->attempts = sat->costs.solvers > 0;
    if (flow == NQ_GO_ON && !finished)
        flow = run_cubes(&root);
    if (run->request.task == NQ_TASK_COUNT)
        run->found = root.count;
    nq_collection_sort(&root.held);
    if (flow == NQ_GO_ON)
        flow = nq_show_each(&root.held, deliver, run, run->error);
    nq_collection_release(&root.held);
    return flow == NQ_GO_ON;
}
