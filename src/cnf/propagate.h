/* Unit propagation with two watched literals, independent of any solver. */
#pragma once

#include "base/alloc.h"
#include "cnf/assignment.h"

typedef struct nq_watch {
    nq_lit other;  /* a literal of the clause; when it is true, the clause needs no visit */
    size_t clause; /* where it starts in `literals` */
} nq_watch;

typedef NQ_VECTOR(nq_watch) nq_watches;

typedef struct nq_propagator {
    int variables;
    nq_error *error;
    nq_ints literals;    /* the clauses, each ended by 0; the first two literals are watched */
    nq_watches *watches; /* two lists a variable */
    nq_truth *values;
    nq_lit *trail; /* the true literals, oldest first */
    size_t assigned, propagated;
    bool refuted; /* the clauses conflict with nothing assumed */
} nq_propagator;

bool nq_propagator_init(nq_propagator *propagator, int variables, nq_error *error);
void nq_propagator_release(nq_propagator *propagator);

/* Adds clauses, each ended by 0, and propagates. Nothing may be assumed at the time. */
bool nq_propagator_add(nq_propagator *propagator, const nq_lit *batch, size_t size);

/* Makes a literal true and propagates. Returns false on a conflict. */
bool nq_propagator_assume(nq_propagator *propagator, nq_lit literal);

/* Takes back all but the first `assigned` literals of the trail. */
void nq_propagator_undo(nq_propagator *propagator, size_t assigned);

static inline int nq_propagator_value(const nq_propagator *propagator, nq_lit literal)
{
    return literal > 0 ? propagator->values[literal] : -propagator->values[-literal];
}
