/* Widening for domination: the solver is first told which rows and columns stay empty.
 *
 * Only the squares where those cross need a queen's diagonal. If they are every second row and
 * column near the middle, those m * m squares form a *lattice* that lies on just 2m - 1 diagonals
 * of each slope. Such a board is far easier to find, down to little more than N/2 queens. That a
 * lattice has none proves nothing. */
#include "base/random.h"
#include "solve/strategy/strategies.h"
#include "solve/strategy/tuning.h"

typedef struct lattice {
    const nq_instance *instance; /* with its number of queens */
    int top, left;
    int span; /* from its first line to its last */
} lattice;

static bool is_on(int line, int first, int span)
{
    return line >= first && line <= first + span && (line - first) % 2 == 0;
}

static bool domain_around(nq_domain *domain, lattice l, const nq_openings *openings,
                          nq_error *error)
{
    int n = l.instance->n;
    int *columns = NQ_NEW(int, n, error);
    bool ok = nq_domain_init(domain, n, error) && columns;
    size_t count = 0;
    for (size_t i = 0; ok && i < openings->empty_columns.count; i++)
        if (!is_on(openings->empty_columns.items[i], l.left, l.span))
            columns[count++] = openings->empty_columns.items[i];
    for (int row = 0; ok && row < n; row++)
        ok = nq_domain_add_free_row(domain, openings, columns,
                                    is_on(row, l.top, l.span) ? 0 : count, error);
    /* A given queen on the lattice would leave one more row empty. */
    for (int row = 0; ok && row < n && openings->queens.count == 0; row++)
        domain->may_be_empty[row] = is_on(row, l.top, l.span);
    free(columns);
    return ok;
}

static nq_flow attempt(nq_sat_run *sat, lattice l, int failures, const nq_conquest *conquest,
                       nq_error *error)
{
    nq_encoding encoding = sat->encoding;
    nq_solver_setup solver = sat->solver;
    encoding.cost_to_beat = 0;
    if (!sat->run->settings->encoding.breaking)
        encoding.broken = NQ_TRIVIAL_GROUP; /* A lattice seldom holds the leader of a class. */
    encoding.seed = solver.seed = nq_hash_on(encoding.seed, sat->attempts++);
    solver.style = NQ_STYLE_GREEDY;
    sat->was_widened = true;

    nq_domain domain = {0};
    nq_session session;
    nq_verdict verdict = NQ_UNKNOWN;
    nq_flow flow = NQ_GO_ON;
    if (domain_around(&domain, l, &sat->openings, error)) {
        if (nq_session_begin(&session, l.instance, &domain, &encoding, solver, sat->run->budget,
                             error))
            nq_session_next(&session, nq_attempt_limit(&session, failures), &verdict);
        if (nq_ok(error) && verdict == NQ_SATISFIABLE)
            flow = conquest->on_solution(conquest->user, session.board.columns, error);
        nq_sat_close(sat, &session);
    }
    nq_domain_release(&domain);
    return nq_ok(error) ? flow : NQ_FAILED;
}

bool nq_has_lattices(const nq_instance *instance)
{
    return instance->rules.dominating && instance->rules.goal != NQ_PLACE_MOST &&
           !nq_fills_every_row(&instance->rules) && instance->n >= LEAST_FRAMED;
}

nq_flow nq_sat_lattices(nq_sat_run *sat, int queens, int failures, const nq_conquest *conquest,
                        nq_error *error)
{
    nq_instance instance = nq_instance_with_queens(sat->run->instance, queens);
    if (!nq_has_lattices(&instance) || queens < instance.n / 2 || !nq_may_widen(sat))
        return NQ_GO_ON;
    if (!nq_afford_squares(nq_least_free_squares(&instance), sat->solver.backend, sat->run->budget,
                           error))
        return NQ_FAILED;

    /* The middle, and one line to either side: farther out, the queens' diagonals are too few. */
    int span = 2 * (instance.n - queens - 1);
    int middle = (instance.n - 1 - span) / 2;
    int first = NQ_MAX(middle - 1, 0);
    int last = NQ_MIN(middle + 1, instance.n - 1 - span);
    nq_flow flow = NQ_GO_ON;
    for (int top = last; top >= first && flow == NQ_GO_ON; top--)
        for (int left = top; left >= first && flow == NQ_GO_ON; left--)
            flow = attempt(sat, (lattice){&instance, top, left, span}, failures, conquest, error);
    return flow;
}
