#include "strategy/sat.h"
#include "run/audit.h"
#include "run/engine.h"

enum {
    ROOMY_WIDTH = 24
};

bool nq_is_roomy(const nq_domain *domain)
{
    size_t open_rows = (size_t)nq_domain_open_rows(domain);
    return open_rows > 0 && domain->columns.count - (size_t)domain->n >= ROOMY_WIDTH * open_rows;
}

bool nq_sat_afford(const nq_sat_run *sat, const nq_measure *measure, nq_error *error)
{
    uint64_t bytes = nq_encoder_bytes(measure->squares) +
                     sat->run->settings->backend->estimate_bytes(measure->size);
    return nq_budget_afford(sat->run->budget, bytes, "the formula", error);
}

bool nq_sat_whole_domain(nq_sat_run *sat, nq_domain *domain, nq_error *error)
{
    const nq_run *run = sat->run;
    nq_measure measure;
    return nq_measure_instance(run->instance, &sat->encoding, false, &measure, run->budget,
                               error) &&
           nq_sat_afford(sat, &measure, error) &&
           nq_domain_of_openings(domain, &sat->openings, run->budget, error);
}

bool nq_sat_afford_squares(const nq_sat_run *sat, uint64_t squares)
{
    /* A square on four long lines stands in at least two binary clauses for each. */
    nq_measure least = {{.variables = squares, .literals = 16 * squares}, squares, false};
    return (squares <= NQ_MAX_VARIABLES || nq_fail_too_many_variables(sat->run->error)) &&
           nq_sat_afford(sat, &least, sat->run->error);
}

/* Even the narrowest domain is roomy, so a hopeless size is refused before any work. */
static bool afford_rows(const nq_sat_run *sat)
{
    const nq_instance *instance = sat->run->instance;
    return nq_sat_afford_squares(
        sat, NQ_MIN(nq_least_live_squares(instance), (uint64_t)instance->n * ROOMY_WIDTH));
}

static bool find_solver(const nq_backend *backend, nq_error *error)
{
    return nq_backend_is_installed(backend) ||
           NQ_FAIL(error, NQ_ERROR_IO,
                   "the solver '%s' is not found on the PATH; install it, or give its path with "
                   "--solver-command",
                   backend->label.name);
}

static void record_costs(const nq_sat_costs *costs, bool is_built_in, nq_result *result)
{
    nq_result_add(result, "variables", (double)costs->largest.variables);
    nq_result_add(result, "clauses", (double)costs->largest.clauses);
    nq_result_add(result, "solvers", (double)costs->solvers);
    if (is_built_in) {
        nq_result_add(result, "decisions", (double)costs->decisions);
        nq_result_add(result, "propagations", (double)costs->propagations);
    }
    nq_result_add(result, "encode_seconds", costs->encode_seconds);
    nq_result_add(result, "encode_cpu_seconds", costs->encode_cpu_seconds);
    nq_result_add(result, "solve_seconds", costs->solve_seconds);
}

bool nq_sat_begin(nq_sat_run *sat, nq_run *run)
{
    const nq_settings *settings = run->settings;
    *sat = (nq_sat_run){.run = run, .lock = PTHREAD_MUTEX_INITIALIZER};
    bool ok = find_solver(settings->backend, run->error) && afford_rows(sat) &&
              nq_settings_encoding(settings, run->instance, NQ_NUMBERING_SHUFFLED, &sat->encoding,
                                   run->error) &&
              nq_audit_before_use(settings, &sat->encoding, run->budget, run->error) &&
              nq_openings_init(&sat->openings, run->instance, run->error);
    sat->hidden = settings->fundamental ? NQ_TRIVIAL_GROUP : sat->encoding.broken;
    return ok;
}

void nq_sat_end(nq_sat_run *sat)
{
    nq_run *run = sat->run;
    if (run->result)
        record_costs(&sat->costs, !run->settings->backend->command, run->result);
    nq_openings_release(&sat->openings);
    pthread_mutex_destroy(&sat->lock);
}

static bool search(nq_run *run)
{
    if (run->request.task == NQ_TASK_COUNT && run->settings->checkpoint)
        return nq_count_by_jobs(run);

    nq_sat_run sat;
    bool ok = nq_sat_begin(&sat, run) &&
              (run->request.task == NQ_TASK_FIND ? nq_sat_find(&sat) : nq_sat_enumerate(&sat));
    nq_sat_end(&sat);
    return ok;
}

const nq_engine nq_sat_engine = {
    .label = {"sat", "encodes the board as CNF for a SAT solver"},
    .search = search,
    .jobs = &nq_sat_jobs,
};
