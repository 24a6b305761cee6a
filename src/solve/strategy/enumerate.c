/* Listing and counting all solutions by SAT.
 *
 * One solver with a blocking clause for each solution is right where solutions are few and hard to
 * find, and crawls where they are many. So a solver first tries a domain whole. If solutions pour
 * out, it is dropped and the domain is split on an open row. Small domains are split
 * without trying, down to cubes that a fresh solver finishes in a moment. The first cubes are jobs
 * for the threads; their solutions are passed on in order, so little is ever held in memory.
 * A tight domain on which the solver is stuck goes to cube-and-conquer (conquer.h). */
#include "base/pool.h"
#include "solve/formula/cubes.h"
#include "solve/strategy/conquer.h"
#include "solve/strategy/strategies.h"

enum {
    TRIAL_SOLUTIONS = 32,     /* solutions pour out if there are this many, */
    CHEAP_PROPAGATIONS = 100, /* at no more than this for each variable; */
    MANY_SOLUTIONS = 4096,    /* or this many at any price */
    PATIENCE = 50000,         /* propagations for a solution, before a tight domain goes to cubes */
    WANTED_JOBS = 256,
    HELD_SOLUTIONS = 4096
};

/* The size of the cubes, which suits how densely the solutions lie. */
typedef struct grain {
    int leaf_rows;  /* a domain with no more open rows is never split */
    int small_rows; /* and one with no more is never tried whole */
    bool is_dense;  /* where a third of the squares are left, one solution promises many */
} grain;

static grain grain_of(const nq_sat_run *sat)
{
    const nq_rules *rules = &sat->run->instance->rules;
    if (rules->dominating && !nq_fills_every_row(rules))
        return (grain){10, 13, false};
    return nq_leap_count(rules) > 0 ? (grain){8, 0, false} : (grain){8, 12, true};
}

typedef struct enumeration {
    nq_sat_run *sat;
    nq_domain root;
    nq_cubes cubes;
    struct job *jobs;
    nq_collection unsorted; /* where symmetry is hidden, images come out of order */
} enumeration;

typedef struct job {
    enumeration *all;
    nq_pool *pool; /* NULL for the trial of the root */
    size_t number;
    nq_collection held;
    nq_uint128 count;
} job;

static bool pass_on(enumeration *all, nq_collection *solutions, nq_error *error)
{
    bool in_order = all->sat->hidden == NQ_TRIVIAL_GROUP;
    bool ok = true;
    for (size_t i = 0; ok && i < solutions->count; i++) {
        const int *columns = nq_collection_at(solutions, i);
        ok = in_order ? nq_run_deliver(all->sat->run, columns, error)
                      : nq_collection_add(&all->unsorted, columns, error);
    }
    nq_collection_release(solutions);
    return ok;
}

static bool pass_on_if_due(job *j, nq_error *error)
{
    if (!j->pool || j->held.count == 0)
        return true;
    if (j->held.count < HELD_SOLUTIONS && !nq_pool_has_turn(j->pool, j->number))
        return true;
    return nq_pool_await_turn(j->pool, j->number, error) && pass_on(j->all, &j->held, error);
}

/* Takes all the solutions of a domain, and those that symmetry breaking hid. */
static bool accept(job *j, nq_collection *solutions, nq_error *error)
{
    const nq_sat_run *sat = j->all->sat;
    bool lists = sat->run->request.task == NQ_TASK_LIST;
    nq_classes hidden;
    bool ok = nq_classes_init(&hidden, solutions->n, sat->hidden, error);
    if (lists)
        nq_collection_sort(solutions);

    for (size_t i = 0; ok && i < solutions->count; i++) {
        const int *columns = nq_collection_at(solutions, i);
        int images = nq_classes_orbit(&hidden, columns).size;
        j->count += (unsigned)images;
        for (int image = 0; ok && lists && image < images; image++)
            ok = nq_collection_add(&j->held, nq_classes_image(&hidden, columns, image), error);
    }
    nq_classes_release(&hidden);
    return ok && pass_on_if_due(j, error);
}

/* Many tiny cubes pay only where starting a solver costs next to nothing. */
static bool splits_eagerly(const nq_sat_run *sat)
{
    return nq_backend_can(sat->solver.backend, NQ_STARTS_CHEAPLY);
}

static bool solutions_pour_out(const nq_sat_run *sat, const nq_session *session, int open_rows,
                               size_t found)
{
    const nq_domain *domain = session->encoder.live;
    size_t open_squares = domain->columns.count - (size_t)(domain->n - open_rows);
    if (found > 0 && grain_of(sat).is_dense && splits_eagerly(sat) &&
        3 * open_squares >= (size_t)open_rows * (size_t)open_rows)
        return true;

    uint64_t cheap = CHEAP_PROPAGATIONS * session->solver.sink.size.variables * found;
    return found >= MANY_SOLUTIONS ||
           (found >= TRIAL_SOLUTIONS && session->solver.effort.counts[NQ_PROPAGATIONS] <= cheap);
}

/* What cube-and-conquer has found. A listing gives up on it where there are too many to sort. */
typedef struct harvest {
    bool lists;
    nq_collection held;
    nq_uint128 count;
} harvest;

static bool reap(void *user, const int *columns, nq_error *error)
{
    harvest *h = user;
    h->count++;
    if (h->lists && h->count > MANY_SOLUTIONS)
        return NQ_FAIL(error, NQ_ERROR_INTERRUPTED, "too many solutions to hold");
    return !h->lists || nq_collection_add(&h->held, columns, error);
}

/* Only the root has the threads: any other domain is a job of one of them. */
static bool conquer(job *j, const nq_domain *domain, bool *finished, nq_error *error)
{
    const nq_run *run = j->all->sat->run;
    bool is_root = domain == &j->all->root && !j->pool;
    harvest h = {run->request.task == NQ_TASK_LIST, nq_collection_empty(domain->n, run->budget), 0};
    nq_conquest conquest = {reap, &h, .threads = is_root ? nq_thread_count(run->settings) : 1,
                            .phase = is_root ? "solving" : NULL};
    *finished = nq_sat_conquer(j->all->sat, domain, &conquest, error);
    if (h.lists && h.count > MANY_SOLUTIONS)
        nq_error_clear(error);
    else if (*finished && h.lists)
        accept(j, &h.held, error);
    else if (*finished)
        j->count += h.count;
    nq_collection_release(&h.held);
    return nq_ok(error);
}

/* Givens make some lines far better to split on than the middle row, and a count needs no order. */
static bool counts_with_givens(const nq_run *run)
{
    return run->request.task == NQ_TASK_COUNT && nq_instance_has_givens(run->instance);
}

/* Accepts the domain's solutions and sets *finished, unless it is better split. */
static bool try_whole(job *j, const nq_domain *domain, bool *finished, nq_error *error)
{
    nq_sat_run *sat = j->all->sat;
    const nq_settings *settings = sat->run->settings;
    int open_rows = nq_domain_open_rows(domain);
    bool may_split = open_rows > grain_of(sat).leaf_rows &&
                     nq_is_tuned(&settings->solver, settings->solver.split);
    *finished = false;
    if (may_split && splits_eagerly(sat) && open_rows <= grain_of(sat).small_rows)
        return true;

    nq_collection found = nq_collection_empty(domain->n, sat->run->budget);
    nq_session session;
    bool ok = nq_sat_open(sat, &session, domain, sat->encoding.seed, NQ_STYLE_GREEDY, error);
    bool is_stuck = false;
    uint64_t patience = nq_is_for_cubes(sat, domain) ? PATIENCE : 0;
    while (ok && !*finished && !is_stuck &&
           !(may_split && solutions_pour_out(sat, &session, open_rows, found.count))) {
        nq_verdict verdict = NQ_UNKNOWN;
        uint64_t limit = patience ? session.solver.effort.counts[NQ_PROPAGATIONS] + patience : 0;
        ok = nq_session_next(&session, limit, &verdict) &&
             (verdict != NQ_SATISFIABLE || nq_collection_add(&found, session.board.columns, error));
        *finished = verdict == NQ_UNSATISFIABLE;
        is_stuck = verdict == NQ_UNKNOWN;
    }
    nq_sat_close(sat, &session);
    ok = ok && (!*finished || accept(j, &found, error));
    nq_collection_release(&found);
    bool is_for_cubes = is_stuck || (patience && !*finished && counts_with_givens(sat->run));
    return ok && (!is_for_cubes || conquer(j, domain, finished, error));
}

static nq_split_order split_order(const nq_run *run)
{
    return run->request.task == NQ_TASK_LIST ? NQ_SPLIT_FROM_TOP : NQ_SPLIT_FROM_MIDDLE;
}

static bool enumerate(job *j, const nq_domain *domain, nq_error *error)
{
    bool finished = nq_domain_has_empty_row(domain);
    bool ok = finished || try_whole(j, domain, &finished, error);

    if (!ok || finished)
        return ok;

    int row = nq_split_row(domain, split_order(j->all->sat->run));
    for (size_t i = 0; ok && i < nq_domain_choices(domain, row); i++) {
        nq_square queen = nq_domain_choice(domain, row, i);
        nq_domain child;
        ok = nq_domain_with_queen(&child, domain, j->all->sat->run->instance, queen, error) &&
             enumerate(j, &child, error);
        nq_domain_release(&child);
    }
    return ok;
}

static job new_job(enumeration *all, nq_pool *pool, size_t number)
{
    return (job){all, pool, number, nq_collection_empty(all->root.n, all->sat->run->budget), 0};
}

bool nq_sat_count(nq_sat_run *sat, const nq_domain *domain, nq_uint128 *count, nq_error *error)
{
    enumeration all = {.sat = sat};
    job j = new_job(&all, NULL, 0);
    bool ok = enumerate(&j, domain, error);
    *count = j.count;
    return ok;
}

static bool run_job(void *user, nq_pool *pool, size_t number, int worker, nq_error *error)
{
    (void)worker;
    enumeration *all = user;
    all->jobs[number] = new_job(all, pool, number);

    nq_domain room;
    const nq_domain *domain =
        nq_cube_domain(&all->cubes, number, &all->root, all->sat->run->instance, &room, error);
    bool ok = domain && enumerate(&all->jobs[number], domain, error);
    nq_domain_release(&room);
    return ok;
}

static bool commit(job *j, nq_error *error)
{
    nq_run *run = j->all->sat->run;
    if (run->request.task == NQ_TASK_COUNT)
        run->found += j->count;
    return pass_on(j->all, &j->held, error);
}

static bool commit_job(void *user, size_t number, nq_error *error)
{
    return commit(&((enumeration *)user)->jobs[number], error);
}

static bool run_cubes(enumeration *all)
{
    nq_run *run = all->sat->run;
    if (!nq_cubes_split(&all->cubes, &all->root, run->instance, split_order(run), WANTED_JOBS,
                        grain_of(all->sat).leaf_rows, run->budget, run->error))
        return false;
    const char *phase = run->request.task == NQ_TASK_LIST ? "listing" : "counting";
    nq_jobs jobs = {phase, all->cubes.ends.count, all, run_job, commit_job};
    all->jobs = NQ_NEW(job, jobs.count, run->error);
    if (!all->jobs)
        return false;

    bool ok = nq_pool_run(&jobs, nq_thread_count(run->settings), run->budget, run->error);
    nq_result_add(run->result, NQ_STAT_JOBS, (double)jobs.count);
    for (size_t i = 0; i < jobs.count; i++)
        nq_collection_release(&all->jobs[i].held);
    free(all->jobs);
    return ok;
}

bool nq_sat_enumerate(nq_sat_run *sat)
{
    nq_run *run = sat->run;
    enumeration all = {.sat = sat, .unsorted = nq_collection_empty(run->instance->n, run->budget)};
    bool ok = nq_sat_whole_domain(sat, &all.root, run->error);

    nq_budget_report(run->budget, "solving", 0, 0);
    job trial = new_job(&all, NULL, 0);
    bool finished = false;
    ok = ok && try_whole(&trial, &all.root, &finished, run->error);
    sat->attempts = sat->costs.solvers > 0;
    ok = ok && (finished ? commit(&trial, run->error) : run_cubes(&all));

    if (ok)
        nq_collection_sort(&all.unsorted);
    for (size_t i = 0; ok && i < all.unsorted.count; i++)
        ok = nq_run_deliver(run, nq_collection_at(&all.unsorted, i), run->error);

    nq_collection_release(&trial.held);
    nq_collection_release(&all.unsorted);
    nq_cubes_release(&all.cubes);
    nq_domain_release(&all.root);
    return ok;
}
