/* A core: of some assumptions that a solver refutes, a few that it still refutes.
 *
 * If there is a model without one of them, that one is needed, now and in every smaller set. If
 * there is none, all those that the refutation did not use are dropped with it. */
#pragma once

#include "logic/sat/solver.h"

typedef struct nq_core {
    nq_lit *literals; /* of each member, for the caller to fill in */
    size_t *kept;     /* the members that are still in it, in order */
    size_t count;
    size_t needed; /* how many of those, from the first, cannot be dropped */
} nq_core;

/* With all members. Release it even after a failure. */
bool nq_core_init(nq_core *core, size_t members, nq_error *error);
void nq_core_release(nq_core *core);

/* Makes it minimal, unless the first refutation uses more than `most`. Returns the verdict on the
 * whole, or unknown after a failure. */
nq_verdict nq_shrink_core(nq_core *core, nq_solver *solver, size_t most);
