#include "solve/strategy/diagonals.h"

#include "base/os/system.h"
#include "solve/encode/identities.h"

typedef struct selector {
    nq_sat_run covering; /* the run as its cubes see it */
    const nq_domain *root;
    nq_solver solver;
    nq_family families[NQ_DIRECTIONS];
} selector;

static nq_lit variable_of(const selector *s, nq_direction slope, nq_square square)
{
    return s->families[slope].holds[nq_line_through(s->covering.run->instance, slope, square)];
}

/* The identities say nothing of a diagonal with no square, or with a row's only one. */
static void state_certain(selector *s)
{
    nq_sink *sink = &s->solver.sink;
    nq_lit *widths = nq_sink_scratch(sink, sink->size.variables + 1);
    for (int row = 0; widths && row < s->root->n; row++) {
        for (size_t i = 0; i < nq_domain_width(s->root, row); i++) {
            for (nq_direction slope = NQ_ALONG_FALLING; slope < NQ_DIRECTIONS; slope++) {
                nq_lit holds = variable_of(s, slope, nq_domain_choice(s->root, row, i));
                widths[holds]++;
                if (nq_domain_width(s->root, row) == 1)
                    nq_sink_unit(sink, holds);
            }
        }
    }
    for (nq_lit holds = 1; widths && holds <= s->solver.setup.model_variables; holds++)
        if (widths[holds] == 0)
            nq_sink_unit(sink, -holds);
}

static bool load(selector *s, uint64_t identities, nq_lit *variables, nq_error *error)
{
    const nq_run *run = s->covering.run;
    int n = s->root->n;
    nq_solver_setup setup = s->covering.solver;
    setup.style = NQ_STYLE_GREEDY;
    setup.model_variables = 4 * n;
    if (!nq_solver_init(&s->solver, &setup, run->budget, error))
        return false;
    for (int i = 0; i < 4 * n; i++)
        variables[i] = nq_sink_new_var(&s->solver.sink);
    s->families[NQ_ALONG_FALLING].holds = variables;
    s->families[NQ_ALONG_RISING].holds = variables + 2 * (size_t)n;
    state_certain(s);
    nq_write_identities(&s->solver.sink, run->instance, s->root, s->families, identities);
    return nq_sink_flush(&s->solver.sink);
}

/* Makes the cube of the model, and keeps the solver from selecting it again. */
static bool take_cube(selector *s, nq_domain *cube, nq_error *error)
{
    const nq_domain *root = s->root;
    if (!nq_domain_init(cube, root->n, error) ||
        !NQ_RESERVE(&cube->columns, root->columns.count, error))
        return false;
    for (int row = 0; row < root->n; row++) {
        for (size_t i = 0; i < nq_domain_width(root, row); i++) {
            nq_square square = nq_domain_choice(root, row, i);
            if (nq_holds(s->solver.model, variable_of(s, NQ_ALONG_FALLING, square)) &&
                nq_holds(s->solver.model, variable_of(s, NQ_ALONG_RISING, square)))
                cube->columns.items[cube->columns.count++] = square.column;
        }
        nq_domain_end_row(cube);
    }
    for (nq_lit variable = 1; variable <= s->solver.setup.model_variables; variable++)
        if (nq_holds(s->solver.model, variable))
            nq_sink_literal(&s->solver.sink, -variable);
    nq_sink_end(&s->solver.sink);
    return true;
}

static nq_flow conquer_each(selector *s, const nq_conquest *conquest, nq_error *error)
{
    double *sums = s->covering.costs.sums;
    nq_conquest silent = *conquest;
    silent.phase = NULL;
    nq_flow flow = NQ_GO_ON;
    while (flow == NQ_GO_ON) {
        double start = nq_now();
        nq_verdict verdict = NQ_UNKNOWN;
        bool ok = nq_ask_within_allowance(&s->solver, (nq_question){0}, &verdict);
        sums[NQ_STAT_SOLVE_SECONDS] += nq_now() - start;
        if (!ok || verdict == NQ_UNSATISFIABLE)
            return nq_go_on_if(ok);
        sums[NQ_STAT_SELECTIONS]++;
        nq_domain cube;
        flow = take_cube(s, &cube, error) ? nq_sat_conquer(&s->covering, &cube, &silent, error)
                                          : NQ_FAILED;
        nq_domain_release(&cube);
    }
    return flow;
}

nq_flow nq_sat_divide(nq_sat_run *sat, const nq_domain *domain, const nq_conquest *conquest,
                      nq_error *error)
{
    if (!sat->selecting)
        return nq_sat_conquer(sat, domain, conquest, error);

    selector s = {.covering = {.run = sat->run,
                               .encoding = sat->encoding,
                               .solver = sat->solver,
                               .lock = PTHREAD_MUTEX_INITIALIZER},
                  .root = domain};
    nq_implied *implied = &s.covering.encoding.implied;
    implied->set = (implied->set & ~(uint64_t)NQ_IDENTITIES) | NQ_IMPLIED_COUNTS;
    nq_lit *variables = NQ_NEW(nq_lit, 4 * domain->n, error);
    nq_flow flow = NQ_FAILED;
    if (variables && load(&s, sat->selecting, variables, error))
        flow = conquer_each(&s, conquest, error);

    nq_sat_charge(sat, &s.covering.costs);
    nq_sat_charge(sat, &(nq_sat_costs){.largest = s.solver.sink.size,
                                       .solvers = 1,
                                       .effort = *nq_solver_effort(&s.solver)});
    nq_solver_release(&s.solver);
    pthread_mutex_destroy(&s.covering.lock);
    free(variables);
    return flow;
}
