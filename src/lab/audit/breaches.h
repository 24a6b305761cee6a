/* Breaches: the ways to fail a condition, each as literals that say so. Two queens that attack each
 * other are one, and a row with no queen is another. Unit propagation refutes most; the others are
 * open. */
#pragma once

#include "lab/audit/subject.h"

typedef struct nq_breach {
    nq_condition_kind kind;
    int anchor; /* a group, or a square */
    int rival;  /* the second square of a pair */
    const nq_lit *literals;
    size_t count;
} nq_breach;

/* Is called with the literals assumed, and must not list squares. Returns false to stop. */
typedef bool (*nq_breach_fn)(void *user, const nq_breach *breach);

/* Shows the breaches of a kind that the propagator leaves open, from *anchor on. Returns whether it
 * came to the end; if not, *anchor is where to go on. */
bool nq_visit_breaches(const nq_subject *subject, nq_propagator *propagator, nq_condition_kind kind,
                       int *anchor, nq_breach_fn on_open, void *user);
