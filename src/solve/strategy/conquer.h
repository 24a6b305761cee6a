/* Cube and conquer (Heule, Kullmann, Wieringa and Biere 2011), for tight instances.
 *
 * Clause learning is good at finishing such an instance and poor at choosing where to begin, and
 * look-ahead is the opposite. So look-ahead splits on the tightest lines, and a fresh solver takes
 * each cube that is small enough. What is small enough is learnt on the way: the threshold rises
 * when the solver finishes a cube within its budget, and falls when it does not. */
#pragma once

#include "solve/strategy/plan.h"

typedef nq_flow (*nq_solution_fn)(void *user, const int *columns, nq_error *error);

static inline nq_flow nq_show_each(const nq_collection *solutions, nq_solution_fn show, void *user,
                                   nq_error *error)
{
    nq_flow flow = NQ_GO_ON;
    for (size_t i = 0; i < solutions->count && flow == NQ_GO_ON; i++)
        flow = show(user, nq_collection_at(solutions, i), error);
    return flow;
}

typedef struct nq_conquest {
    /* Any of the threads may call it, but one at a time, and in an order that does not depend on
     * them. */
    nq_solution_fn on_solution;
    void *user;

    bool hurries; /* to show solutions as soon as it can, even if some then come twice */
    int threads;
    const char *phase; /* for progress reports; or NULL */
} nq_conquest;

/* Whether the domain is tight, and the run's solver and settings allow for cubes. */
bool nq_is_for_cubes(const nq_sat_run *sat, const nq_domain *domain);

/* Returns NQ_GO_ON when it has shown every solution of the domain. */
nq_flow nq_sat_conquer(nq_sat_run *sat, const nq_domain *domain, const nq_conquest *conquest,
                       nq_error *error);
