/* Unit propagation with two watched literals, independent of any solver. */
#pragma once

#include "base/alloc.h"
#include "logic/cnf/assignment.h"

typedef struct nq_watch {
    nq_lit other;    /* a literal of the clause; when it is true, the clause needs no visit */
    uint32_t clause; /* where it starts in `literals`; 0 if it has just the two */
} nq_watch;

typedef NQ_VECTOR(nq_watch) nq_watches;

typedef struct nq_propagator {
    int variables;
    nq_error *error;
    nq_ints literals;    /* of each clause: a place to resume, two watched ones, the rest, and 0 */
    nq_watches *watches; /* by literal, so this points to the middle of its array */
    nq_truth *values;    /* likewise */
    nq_lit *trail;       /* the true literals, oldest first */
    size_t clauses, assigned, propagated;
    bool refuted; /* the clauses conflict with nothing assumed */
} nq_propagator;

bool nq_propagator_init(nq_propagator *propagator, int variables, nq_error *error);
void nq_propagator_release(nq_propagator *propagator);

/* Adds clauses, each ended by 0, and propagates. Nothing may be assumed at the time. */
bool nq_propagator_add(nq_propagator *propagator, const nq_lit *batch, size_t size);

/* Makes a literal true and propagates. Returns false on a conflict. */
bool nq_propagator_assume(nq_propagator *propagator, nq_lit literal);

/* Whether making all the literals false leads to a conflict. It leaves nothing assumed. */
bool nq_propagator_implies(nq_propagator *propagator, const nq_lit *clause, size_t count);

/* Takes back all but the first `assigned` literals of the trail. */
void nq_propagator_undo(nq_propagator *propagator, size_t assigned);

/* The clauses that are no units, as they are stored: the first after NULL, and NULL at the end. */
const nq_lit *nq_propagator_next_clause(const nq_propagator *propagator, const nq_lit *clause);

static inline int nq_propagator_value(const nq_propagator *propagator, nq_lit literal)
{
    return propagator->values[literal];
}
