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

/* Only PicoSAT is widened unasked. With rows numbered in full there is nothing to save,
 * and leaders of symmetry classes are too rare to turn up in a part of the board. */
static bool may_widen(const nq_sat_run *sat)
{
    const nq_settings *settings = sat->run->settings;
    return settings->solver.widen == NQ_ON ||
           (nq_is_tuned(&settings->solver, settings->solver.widen) &&
            nq_backend_can(sat->solver.backend, NQ_OBEYS_LIMIT) &&
            !sat->run->instance->rules.dominating && sat->encoding.broken == NQ_TRIVIAL_GROUP &&
            sat->encoding.numbering != NQ_NUMBERING_ROWS);
}

static bool choose_domain(finder *f)
{
    nq_sat_run *sat = f->sat;
    for (; !f->is_whole; f->width *= 2) {
        nq_domain_release(&f->domain);
        f->is_whole =
            !may_widen(sat) || LEAST_ROWS_PER_WIDTH * f->width > sat->openings.empty_rows.count;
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

/* In conflicts or in propagations, whichever the solver obeys; 0 for none. */
static uint64_t attempt_limit(const finder *f, const nq_session *session)
{
    if (f->is_whole && !may_restart(f) && !is_for_cubes(f))
        return 0;
    uint64_t first =
        nq_backend_can(f->sat->solver.backend, NQ_OBEYS_CONFLICT_LIMIT)
            ? ATTEMPT_IN_CONFLICTS
            : ATTEMPT_PER_VARIABLE * session->solver.sink.size.variables + LEAST_ATTEMPT;
    return first << NQ_MIN(f->failures / TRIES_PER_BUDGET, MOST_BUDGET_DOUBLINGS);
}

static nq_flow deliver_if_new(void *user, const int *columns, nq_error *error)
{
    finder *f = user;
    bool is_new = false;
    if (!nq_collection_add_new(&f->seen, columns, &is_new, error))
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
    uint64_t limit = attempt_limit(f, &session);

    nq_budget_report(budget, "solving", 0, 0);
    nq_flow flow = ok ? deliver_all(f, &session, limit, verdict) : NQ_FAILED;
    nq_sat_close(f->sat, &session);
    return flow;
}

static bool attempt_until_exhausted(finder *f)
{
    const nq_instance *instance = f->sat->run->instance;
    if (is_for_frames(f) && instance->rules.queens < instance->n / 2)
        return conquer(f); /* There is no frame for so few, which takes no formula to see. */
    for (uint64_t seed = f->sat->encoding.seed;; seed = nq_random_next(&f->random)) {
        size_t seen_before = f->seen.count;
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
