/* Cube and conquer (Heule, Kullmann, Wieringa and Biere 2011), for tight instances.
 *
 * Clause learning is good at finishing such an instance and poor at choosing where to begin, and
 * look-ahead is the opposite. So look-ahead splits on the tightest lines, and a fresh solver takes
 * each cube that is small enough. What is small enough is learnt on the way: the threshold rises
 * when the solver finishes a cube within its budget, and falls when it does not. */
#include "strategy/lookahead.h"
#include "strategy/strategies.h"

enum {
    PROPAGATIONS_PER_CUBE = 20000
};

typedef struct conquest {
    nq_sat_run *sat;
    nq_error *error;
    nq_lookahead ahead;
    size_t threshold; /* open squares */
    nq_attempt_fn attempt;
    void *user;
} conquest;

/* Sets *finished if the solver has accounted for all the solutions of the present cube. */
static bool offer_to_solver(conquest *c, uint64_t limit, bool *finished)
{
    nq_domain cube = {0};
    nq_verdict verdict = NQ_UNKNOWN;
    bool ok = nq_lookahead_domain(&c->ahead, &cube, c->error) &&
              c->attempt(c->user, &cube, limit, &verdict);
    nq_domain_release(&cube);
    *finished = verdict == NQ_UNSATISFIABLE;
    return ok;
}

/* Accounts for the solutions under the present assumptions, and may add to those. */
static bool conquer(conquest *c)
{
    nq_propagator *propagator = &c->ahead.propagator;
    nq_lit split = 0;
    while (nq_budget_check(c->sat->run->budget, c->error) &&
           nq_lookahead_prune(&c->ahead, &split)) {
        size_t assigned = propagator->assigned;
        size_t open = (size_t)propagator->variables - assigned;
        bool finished = false;
        if (open <= c->threshold) {
            if (!offer_to_solver(c, split ? PROPAGATIONS_PER_CUBE : 0, &finished))
                return false;
            c->threshold = finished ? c->threshold + c->threshold / 64 + 1 : open - open / 8;
        }
        if (finished)
            break;

        if (nq_propagator_assume(propagator, split) && !conquer(c))
            return false;
        nq_propagator_undo(propagator, assigned);
        if (!nq_propagator_assume(propagator, -split))
            break;
    }
    return nq_ok(c->error);
}

bool nq_sat_conquer(nq_sat_run *sat, const nq_domain *domain, nq_attempt_fn attempt, void *user)
{
    nq_run *run = sat->run;
    conquest c = {sat, run->error, .threshold = domain->columns.count, attempt, user};
    bool ok =
        nq_lookahead_init(&c.ahead, run->instance, domain, run->budget, run->error) && conquer(&c);
    nq_lookahead_release(&c.ahead);
    return ok;
}
