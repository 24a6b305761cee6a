/* The scheduler: errands on several threads, with the results of one thread.
 *
 * The pool lists errands in the order in which one thread would do them. An errand that leaves a
 * part of its work undone is followed in the list by errands for that part. Each thread takes the
 * first errand that nobody has, and results are committed from the front. So as long as what an
 * errand does depends on that errand alone, nothing depends on the threads. */
#pragma once

#include "base/budget.h"
#include "base/flow.h"

/* The first member of the user's own structure, and all zero at first. */
typedef struct nq_errand {
    struct nq_errand *next;
    struct nq_errand *rest; /* a list of what `run` leaves undone, even if it fails */
    struct nq_pool *pool;   /* once a thread has taken it */
    int worker;             /* the number of that thread, from 0 */
    bool is_done;
} nq_errand;

/* Only `run` is called by several threads at once. */
typedef struct nq_errands {
    void *user;
    size_t count; /* of those that are made; each may leave more */
    int threads;  /* at most, and the caller's is one of them */

    /* How many errands for each thread may be past the front, which bounds the results that wait.
     * With 0 nothing waits: errands are committed as they finish, in any order. */
    size_t lead;

    nq_errand *(*make)(void *user, size_t number, nq_error *error); /* NULL on an error */
    nq_flow (*run)(void *user, nq_errand *errand, nq_error *error);
    nq_flow (*commit)(void *user, nq_errand *errand, nq_error *error);
    void (*release)(void *user, nq_errand *errand); /* or NULL for free() */
} nq_errands;

/* Returns NQ_GO_ON if all were committed, or else the first stop or failure, which ends the rest.
 * Every errand is released. With one thread, it may be called from an errand of another pool. */
nq_flow nq_pool_run(const nq_errands *errands, nq_budget *budget, nq_error *error);

/* A running errand that is at the front has the turn, and may commit results itself. */
bool nq_has_turn(const nq_errand *errand);

/* False if the pool ends first. */
bool nq_await_turn(const nq_errand *errand);

/* At least one, and else no more of those wanted than fit into half of the memory. */
int nq_affordable_threads(int wanted, uint64_t bytes_each, const nq_budget *budget);

/* Reports the progress of a search, which has no steps to count but can estimate what share of its
 * tree is done. A NULL phase reports nothing. */
void nq_report_share(const nq_budget *budget, const char *phase, double share);
