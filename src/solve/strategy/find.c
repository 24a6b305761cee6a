/* Finding one solution, or a few, by SAT.
 *
 * On a roomy board most attempts succeed almost without search, and the rest can take very long.
 * So an attempt gets a budget of propagations or conflicts, and the next starts afresh with other
 * variable numbers. A few fruitless attempts double the budget and widen the domain, so the search
 * is complete. Only the whole formula ever says that there is nothing more to find. */
#include "solve/strategy/diagonals.h"
#include "solve/strategy/strategies.h"
#include "solve/strategy/tuning.h"
#include "solve/strategy/widen.h"

typedef struct finder {
    nq_sat_run *sat;
    nq_error *error;
    nq_random random;
    nq_classes hidden;
    nq_collection seen;
    nq_domain domain;
    bool is_whole;
    size_t width;
    int failures;
} finder;

/* Leaders of symmetry classes are too rare to turn up in a random part of the board, and so are
 * dominating boards. */
static bool may_narrow(const nq_sat_run *sat)
{
    if (!nq_may_widen(sat) || nq_has_lattices(sat->run->instance))
        return false;
    return sat->run->settings->solver.widen == NQ_ON || sat->encoding.broken == NQ_TRIVIAL_GROUP;
}

static bool choose_domain(finder *f)
{
    nq_sat_run *sat = f->sat;
    for (; !f->is_whole; f->width *= 2) {
        nq_domain_release(&f->domain);
        f->is_whole =
            !may_narrow(sat) || LEAST_ROWS_PER_WIDTH * f->width > sat->openings.empty_rows.count;
        if (f->is_whole)
            return nq_sat_whole_domain(sat, &f->domain, f->error);
        if (!nq_afford_squares(nq_least_narrow_squares(&sat->openings, f->width),
                               sat->solver.backend, sat->run->budget, f->error) ||
            !nq_narrow_domain(&f->domain, &sat->openings, f->width, &f->random, sat->run->budget,
                              f->error))
            return false;
        if (nq_is_roomy(&f->domain) && !nq_domain_is_hopeless(&f->domain))
            break;
    }
    return true;
}

static bool is_for_frames(const finder *f)
{
    return nq_is_for_frames(f->sat, f->sat->run->instance->rules.queens);
}

/* A tight instance that is not solved at once is split, if the solver can be given a budget. */
static bool is_for_cubes(const finder *f)
{
    return f->is_whole && (is_for_frames(f) || nq_is_for_cubes(f->sat, &f->domain));
}

/* Another solver than PicoSAT runs as it comes unless the user asks. Starting again with the same
 * numbers would repeat the same search. */
static bool may_restart(const finder *f)
{
    const nq_solver_options *options = &f->sat->run->settings->solver;
    if (f->sat->encoding.numbering != NQ_NUMBERING_SHUFFLED)
        return false;
    return options->restart == NQ_ON ||
           (nq_is_tuned(options, options->restart) && nq_is_roomy(&f->domain) &&
            nq_backend_can(f->sat->solver.backend, NQ_OBEYS_LIMIT));
}

/* 0 for none. */
static uint64_t attempt_limit(const finder *f, const nq_session *session)
{
    if (f->is_whole && !may_restart(f) && !is_for_cubes(f))
        return 0;
    return nq_attempt_limit(session, f->failures);
}

static nq_flow deliver_if_new(void *user, const int *columns, nq_error *error)
{
    finder *f = user;
    bool is_new = false;
    if (!nq_collection_add_new(&f->seen, nq_classes_first(&f->hidden, columns), &is_new, error))
        return NQ_FAILED;
    int images = is_new ? nq_classes_orbit(&f->hidden, columns).size : 0;
    nq_flow flow = NQ_GO_ON;
    for (int i = 0; i < images && flow == NQ_GO_ON; i++)
        flow = nq_run_deliver(f->sat->run, nq_classes_image(&f->hidden, columns, i), error);
    return flow;
}

/* Goes on until the solver runs out of solutions or of propagations. */
static nq_flow deliver_all(finder *f, nq_session *session, uint64_t limit, nq_verdict *verdict)
{
    nq_flow flow = NQ_GO_ON;
    while (flow == NQ_GO_ON) {
        if (!nq_session_next(session, limit, verdict))
            return NQ_FAILED;
        if (*verdict != NQ_SATISFIABLE)
            break;
        flow = deliver_if_new(f, session->board.columns, f->error);
    }
    return flow;
}

static bool conquer(finder *f)
{
    nq_conquest conquest = {deliver_if_new, f, .hurries = true,
                            .threads = nq_thread_count(f->sat->run->settings), .phase = "solving"};
    if (is_for_frames(f))
        return nq_sat_frames(f->sat, f->sat->run->instance->rules.queens, &conquest, f->error) ==
               NQ_GO_ON;
    return nq_sat_divide(f->sat, &f->domain, &conquest, f->error) == NQ_GO_ON;
}

static nq_flow attempt(finder *f, uint64_t seed, nq_verdict *verdict)
{
    nq_budget *budget = f->sat->run->budget;
    nq_solver_style style = nq_is_roomy(&f->domain) ? NQ_STYLE_GREEDY : NQ_STYLE_THOROUGH;
    nq_session session;
    f->sat->attempts++;
    f->sat->was_widened |= !f->is_whole;
    nq_budget_report(budget, "encoding", 0, 0);
    bool ok = nq_sat_open(f->sat, &session, &f->domain, seed, style, f->error);

    nq_budget_report(budget, "solving", 0, 0);
    nq_flow flow = ok ? deliver_all(f, &session, attempt_limit(f, &session), verdict) : NQ_FAILED;
    nq_sat_close(f->sat, &session);
    return flow;
}

/* The whole formula of a large board may never end, and is then given no second attempt. Givens
 * can spoil every lattice. */
static bool deserves_more_lattices(const finder *f)
{
    const nq_instance *instance = f->sat->run->instance;
    if (!nq_has_lattices(instance) || !f->sat->was_widened || nq_instance_has_givens(instance))
        return false;
    return f->failures < NQ_MIN(instance->n - LARGEST_QUICK_DOMINATION, MOST_LATTICE_ROUNDS);
}

static bool attempt_until_exhausted(finder *f)
{
    const nq_instance *instance = f->sat->run->instance;
    if (nq_is_too_few_for_frames(f->sat, instance->rules.queens))
        return conquer(f);
    nq_conquest delivery = {.on_solution = deliver_if_new, .user = f};
    for (uint64_t seed = f->sat->encoding.seed;; seed = nq_random_next(&f->random)) {
        size_t seen_before = f->seen.count;
        if (nq_sat_lattices(f->sat, instance->rules.queens, f->failures, &delivery, f->error) !=
            NQ_GO_ON)
            return false;
        if (f->seen.count > seen_before)
            continue;
        if (deserves_more_lattices(f)) {
            f->failures++;
            continue;
        }

        nq_verdict verdict = NQ_UNKNOWN;
        if (!choose_domain(f) || attempt(f, seed, &verdict) != NQ_GO_ON)
            return false;
        if (verdict == NQ_UNSATISFIABLE && f->is_whole)
            return true;
        if (is_for_cubes(f))
            return conquer(f);
        if (f->seen.count == seen_before) {
            f->failures++;
            bool is_too_narrow = verdict == NQ_UNSATISFIABLE || f->failures % TRIES_PER_BUDGET == 0;
            if (is_too_narrow && !f->is_whole)
                f->width += f->width / 2;
        }
    }
}

bool nq_sat_find(nq_sat_run *sat)
{
    nq_run *run = sat->run;
    finder f = {
        .sat = sat,
        .error = run->error,
        .random = {nq_mix(sat->encoding.seed)},
        .seen = nq_collection_empty(run->instance->n, run->budget),
        .width = FIRST_WIDTH,
    };
    bool ok = nq_classes_init(&f.hidden, run->instance->n, sat->hidden, f.error) &&
              attempt_until_exhausted(&f);

    /* A limit that is met only after an attempt is no reason to have refused the work. */
    if (f.error->status == NQ_ERROR_LIMIT && sat->costs.effort.counts[NQ_PROPAGATIONS] > 0)
        f.error->status = NQ_ERROR_MEMORY;
    nq_domain_release(&f.domain);
    nq_collection_release(&f.seen);
    nq_classes_release(&f.hidden);
    return ok;
}
