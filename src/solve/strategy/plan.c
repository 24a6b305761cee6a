#include "solve/strategy/plan.h"

#include "logic/sat/table.h"
#include "solve/encode/identities.h"
#include "solve/strategy/tuning.h"

bool nq_is_roomy(const nq_domain *domain)
{
    size_t empty_rows = (size_t)nq_domain_undecided_rows(domain);
    return empty_rows > 0 && domain->columns.count >= (size_t)domain->n + ROOMY_WIDTH * empty_rows;
}

bool nq_sat_whole_domain(nq_sat_run *sat, nq_domain *domain, nq_error *error)
{
    const nq_run *run = sat->run;
    nq_measure measure;
    return nq_afford_whole(run->instance, &sat->encoding, sat->solver.backend, &measure,
                           run->budget, error) &&
           nq_domain_of_openings(domain, &sat->openings, run->budget, error);
}

/* Even the narrowest domain is roomy, so a hopeless size is refused before any work. */
static bool afford_rows(const nq_sat_run *sat)
{
    const nq_run *run = sat->run;
    uint64_t squares =
        NQ_MIN(nq_least_free_squares(run->instance), (uint64_t)run->instance->n * ROOMY_WIDTH);
    return nq_afford_squares(squares, sat->solver.backend, run->budget, run->error);
}

static void record_solver(const nq_sat_run *sat, nq_result *result)
{
    static const nq_statistic statistics[NQ_EFFORT_KINDS] = {
        [NQ_CONFLICTS] = NQ_STAT_CONFLICTS,
        [NQ_DECISIONS] = NQ_STAT_DECISIONS,
        [NQ_PROPAGATIONS] = NQ_STAT_PROPAGATIONS,
    };
    const nq_effort *effort = &sat->costs.effort;
    for (nq_effort_kind kind = 0; kind < NQ_EFFORT_KINDS; kind++)
        if (sat->costs.solvers > 0 && !effort->is_unknown[kind])
            nq_result_add(result, statistics[kind], (double)effort->counts[kind]);
    if (effort->peak_bytes > 0)
        nq_result_add(result, NQ_STAT_SOLVER_PEAK_BYTES, (double)effort->peak_bytes);
    result->solver_version = sat->version;
}

/* What the solver was given besides the formula, so that a comparison can show that it is fair. */
static void record_help(const nq_sat_run *sat, nq_result *result)
{
    bool is_tuned =
        nq_backend_can(sat->solver.backend, NQ_HAS_STYLES) && !sat->run->settings->solver.textbook;
    uint64_t attempts = NQ_MIN(sat->attempts, sat->costs.solvers);
    nq_result_add(result, NQ_STAT_TUNED, is_tuned);
    nq_result_add(result, NQ_STAT_RESTARTS, attempts > 0 ? (double)(attempts - 1) : 0);
    if (sat->folded != NQ_TRIVIAL_GROUP)
        nq_result_add(result, NQ_STAT_SYMMETRIES, __builtin_popcount(sat->folded));
    nq_result_add(result, NQ_STAT_WIDENED, sat->was_widened);
    nq_result_add(result, NQ_STAT_CUBES, (double)(sat->costs.solvers - attempts));
}

/* `encode` knows neither the bounds of a search for an optimum, nor a class's other leaders. */
static void record_replay(const nq_sat_run *sat, nq_result *result)
{
    const nq_encoding *encoding = &sat->encoding;
    if (sat->costs.solvers != 1 || sat->attempts != 1 || sat->was_widened)
        return;
    if (nq_seeks_optimum(&sat->run->instance->rules))
        return;
    if (encoding->leads_by_lines && encoding->broken != NQ_TRIVIAL_GROUP)
        return;
    result->replay = (nq_replay){.numbering = nq_numberings[encoding->numbering].name,
                                 .symmetry = nq_breakings[encoding->breaking].name,
                                 .identities = encoding->implied.set & NQ_IDENTITIES,
                                 .seed = encoding->seed};
}

static void record_costs(const nq_sat_costs *costs, nq_result *result)
{
    nq_result_add(result, NQ_STAT_VARIABLES, (double)costs->largest.variables);
    nq_result_add(result, NQ_STAT_CLAUSES, (double)costs->largest.clauses);
    nq_result_add(result, NQ_STAT_SOLVERS, (double)costs->solvers);
    nq_result_add(result, NQ_STAT_ENCODE_SECONDS, 0);
    nq_result_add(result, NQ_STAT_ENCODE_CPU_SECONDS, 0);
    nq_result_add(result, NQ_STAT_SOLVE_SECONDS, 0);
    for (nq_statistic statistic = 0; statistic < NQ_STATISTICS; statistic++)
        if (costs->sums[statistic] != 0)
            nq_result_add(result, statistic, costs->sums[statistic]);
}

/* Where the work is to rule boards out, doing so for one of each class saves most of it. Counts
 * under the rules that checkpoints have always had keep their jobs, and so their formulas. */
static bool pays_to_break_symmetry(const nq_run *run)
{
    const nq_instance *instance = run->instance;
    if (run->settings->encoding.breaking || !nq_is_tuned(&run->settings->solver, NQ_AUTO))
        return false;
    if (instance->rules.dominating && !nq_fills_every_row(&instance->rules))
        return true;
    if (nq_seeks_optimum(&instance->rules))
        return instance->n < ROOMY_WIDTH;
    return run->request.task == NQ_TASK_COUNT &&
           nq_rules_in_use(&instance->rules) & ~(unsigned)NQ_RULE_TORUS;
}

/* A listing of classes shows the first of each, so it must find that one. */
static bool leads_by_lines(const nq_run *run, const nq_encoding *encoding)
{
    const nq_rules *rules = &run->instance->rules;
    if (encoding->counted == NQ_COUNT_SQUARES || nq_fills_every_row(rules))
        return false;
    if (nq_seeks_optimum(rules))
        return true;
    return rules->dominating &&
           !(run->settings->run.fundamental && run->request.task == NQ_TASK_LIST);
}

/* A part of the board needs a limit on the solver's work. With rows numbered in full, it saves
 * nothing. */
static bool may_take_parts(const nq_sat_run *sat, nq_switch tuning)
{
    return nq_is_tuned(&sat->run->settings->solver, tuning) &&
           nq_backend_can(sat->solver.backend, NQ_OBEYS_LIMIT) &&
           sat->encoding.numbering != NQ_NUMBERING_ROWS;
}

bool nq_may_widen(const nq_sat_run *sat)
{
    nq_switch widen = sat->run->settings->solver.widen;
    return widen == NQ_ON || may_take_parts(sat, widen);
}

bool nq_may_make_cubes(const nq_sat_run *sat)
{
    return may_take_parts(sat, sat->run->settings->solver.split) &&
           sat->encoding.broken == NQ_TRIVIAL_GROUP;
}

/* Where the diagonals can be chosen first, auto keeps the identities out of the formulas, so that
 * an instance which the first attempt solves pays nothing for them. */
static bool choose_identities(nq_sat_run *sat)
{
    const nq_run *run = sat->run;
    const nq_solver_options *options = &run->settings->solver;
    uint64_t asked = run->settings->encoding.implied;
    uint64_t *set = &sat->encoding.implied.set;
    bool is_auto = asked ? asked & NQ_IMPLIED_AUTO
                         : !options->textbook && !nq_stage_is_set(&options->pipeline.encoder);
    if (!is_auto && (*set & NQ_IDENTITIES) != NQ_IDENTITIES)
        return true;
    uint64_t paying = nq_identities_that_pay(run->instance, run->budget, run->error);
    if (paying == NQ_IMPLIED_COUNTS && run->request.task != NQ_TASK_FIND)
        paying = 0; /* Small cubes gain less than its variables cost. */
    if (is_auto && !(asked & NQ_IMPLIED_ALL))
        *set = (*set & ~(uint64_t)NQ_IDENTITIES) | asked;
    if (paying && !run->instance->rules.toroidal && nq_may_make_cubes(sat))
        sat->selecting = paying;
    else
        *set |= paying;
    *set &= ~(uint64_t)NQ_IMPLIED_AUTO;
    return nq_ok(run->error);
}

/* The user's code runs once for all the formulas. */
static bool load_own_implied(nq_sat_run *sat)
{
    const nq_run *run = sat->run;
    nq_implied *implied = &sat->encoding.implied;
    implied->loaded = &sat->own_implied;
    return !nq_has_own_implied(implied) ||
           nq_implied_load(implied, &sat->encoding.pipeline, run->instance, &sat->own_implied,
                           run->budget, run->error);
}

bool nq_sat_begin(nq_sat_run *sat, nq_run *run)
{
    const nq_settings *settings = run->settings;
    *sat = (nq_sat_run){.run = run,
                        .solver = nq_chosen_solver(&settings->solver),
                        .folded = NQ_TRIVIAL_GROUP,
                        .lock = PTHREAD_MUTEX_INITIALIZER};
    char path[PATH_MAX];
    bool ok = nq_find_program(sat->solver.backend, path, run->error) && afford_rows(sat) &&
              nq_settings_encoding(settings, run->instance, NQ_NUMBERING_SHUFFLED, &sat->encoding,
                                   run->error) &&
              nq_settings_pipeline(settings, &sat->encoding, run->error) &&
              nq_audit_before_use(&settings->encoding, &sat->encoding, run->instance, run->budget,
                                  run->error) &&
              load_own_implied(sat) && nq_openings_init(&sat->openings, run->instance, run->error);
    bool finds = run->request.task == NQ_TASK_FIND;
    if (settings->run.fundamental && finds) {
        /* The first of a class is far harder to find than any member, which the run turns into it.
         */
        sat->encoding.breaking = NQ_BREAK_NONE;
        sat->encoding.broken = NQ_TRIVIAL_GROUP;
    }
    if (ok && pays_to_break_symmetry(run)) {
        sat->encoding.breaking = NQ_BREAK_FULL;
        ok = nq_encoding_fit(&sat->encoding, run->instance, run->error);
    }
    sat->encoding.leads_by_lines = leads_by_lines(run, &sat->encoding);
    sat->hidden = settings->run.fundamental ? NQ_TRIVIAL_GROUP : sat->encoding.broken;
    return ok && choose_identities(sat);
}

/* A user's clauses are there to be tested, and a fault of theirs may lie in what is folded away. */
bool nq_sat_fold(nq_sat_run *sat)
{
    const nq_run *run = sat->run;
    const nq_settings *settings = run->settings;
    if (run->request.task != NQ_TASK_COUNT || !nq_fills_every_row(&run->instance->rules))
        return true;
    if (settings->encoding.breaking || settings->solver.split == NQ_OFF ||
        !nq_is_tuned(&settings->solver, NQ_AUTO))
        return true;
    if (settings->encoding.own.count > 0 || nq_has_own_implied(&sat->encoding.implied))
        return true;
    sat->encoding.breaking = NQ_BREAK_NONE;
    sat->encoding.broken = sat->hidden = NQ_TRIVIAL_GROUP;
    return nq_instance_group(run->instance, &sat->folded, run->error);
}

void nq_sat_end(nq_sat_run *sat)
{
    nq_run *run = sat->run;
    if (run->result) {
        record_costs(&sat->costs, run->result);
        record_solver(sat, run->result);
        record_help(sat, run->result);
        record_replay(sat, run->result);
    }
    nq_cubes_release(&sat->cubes);
    nq_domain_release(&sat->root);
    nq_openings_release(&sat->openings);
    nq_cnf_release(&sat->own_implied);
    pthread_mutex_destroy(&sat->lock);
}

bool nq_sat_open(nq_sat_run *sat, nq_session *session, const nq_domain *domain, uint64_t seed,
                 nq_solver_style style, nq_error *error)
{
    const nq_run *run = sat->run;
    nq_encoding encoding = sat->encoding;
    nq_solver_setup solver = sat->solver;
    encoding.seed = solver.seed = seed;
    solver.style = run->settings->solver.textbook ? NQ_STYLE_DEFAULTS : style;
    return nq_session_begin(session, run->instance, domain, &encoding, solver, run->budget, error);
}

static void add_costs(nq_sat_costs *total, const nq_sat_costs *part)
{
    if (part->largest.clauses > total->largest.clauses)
        total->largest = part->largest;
    total->solvers += part->solvers;
    nq_effort_add(&total->effort, &part->effort);
    for (nq_statistic statistic = 0; statistic < NQ_STATISTICS; statistic++)
        total->sums[statistic] += part->sums[statistic];
}

void nq_sat_close_apart(nq_sat_run *sat, nq_session *session, nq_sat_costs *costs)
{
    session->costs.effort = *nq_solver_effort(&session->solver);
    pthread_mutex_lock(&sat->lock);
    if (*session->solver.version.text)
        sat->version = session->solver.version;
    add_costs(costs, &session->costs);
    pthread_mutex_unlock(&sat->lock);
    nq_session_end(session);
}

void nq_sat_close(nq_sat_run *sat, nq_session *session)
{
    nq_sat_close_apart(sat, session, &sat->costs);
}

void nq_sat_charge(nq_sat_run *sat, const nq_sat_costs *costs)
{
    pthread_mutex_lock(&sat->lock);
    add_costs(&sat->costs, costs);
    pthread_mutex_unlock(&sat->lock);
}
