/* Unit propagation for the DRAT checker, with two watched literals.
 *
 * Only *active* clauses take part. Those that some conflict has rested on are the *core*. The core
 * is tried first, which keeps it small, and only lemmas in the core need to be checked (Heule, Hunt
 * and Wetzler, "Trimming while checking clausal proofs", 2013).
 *
 * When memory runs out, a watch is lost. That can hide a conflict, but never make one up. */
#pragma once

#include "logic/proof/store.h"

typedef struct nq_watcher {
    nq_code blocker; /* a literal of the clause; while it is true, the clause needs no visit */
    uint32_t is_binary : 1, place : 31;
} nq_watcher;

typedef NQ_VECTOR(nq_watcher) nq_watchers;

typedef struct nq_cause {
    nq_place reason;   /* the clause that made the literal true; none if it is assumed */
    bool is_justified; /* that clause is in the core, and so are the reasons behind it */
} nq_cause;

typedef struct nq_watched {
    nq_store *store;
    nq_account account;
    nq_watchers *lists[2]; /* by is_core, and then by literal */
    signed char *values;   /* by literal: 1 for true, -1 for false, 0 for neither */
    nq_cause *causes;      /* by variable */
    nq_code *trail;        /* the true literals, oldest first */
    nq_code *pending;      /* room for the literals that wait to be justified */
    size_t assigned, propagated;
} nq_watched;

/* No clause is active at first. Close its account even after a failure; the store must not grow
 * until then. */
bool nq_watched_init(nq_watched *watched, nq_store *store);

/* These two propagate, and return true on a conflict. The clauses that it rests on are then in the
 * core, and nq_watched_undo must come next. */
bool nq_watched_add(nq_watched *watched, nq_place place);

/* Assumes that the clause's literals are false, all but `spared`, which may be 0 for none. */
bool nq_watched_falsify(nq_watched *watched, nq_place place, nq_code spared);

/* Takes back all but the first `assigned` literals of the trail. */
void nq_watched_undo(nq_watched *watched, size_t assigned);

/* Whether a literal on the trail depends on the clause, which must then stay active. */
bool nq_watched_is_reason(const nq_watched *watched, nq_place place);

void nq_watched_remove(nq_watched *watched, nq_place place);

/* The trail must be as it was when the clause was removed: then its watches are right again. */
void nq_watched_restore(nq_watched *watched, nq_place place);

/* The clause must be active. */
void nq_watched_put_in_core(nq_watched *watched, nq_place place);
