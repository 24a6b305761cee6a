/* The reference: the textbook search, row by row and left to right.
 *
 * Its purpose is to be obviously right. It shares nothing with the encoder or the fast engines, and
 * should not be made clever. It yields solutions one at a time, in lexicographic order: where a
 * row may stay empty, that is tried after its last square. */
#pragma once

#include "board/instance.h"

typedef struct nq_backtracker {
    const nq_instance *instance;
    unsigned rules;     /* those in use */
    nq_squares blocked; /* sorted */
    bool *excluded[2];
    bool *column_taken, *falling_taken, *rising_taken;
    int *columns;        /* of each row's queen; -1 for none */
    bool *is_left_empty; /* by row */
    int queens;          /* on the board */
    nq_ints rows;        /* those with no given queen */
    int depth;           /* the position in `rows` being filled; -1 when all is searched */
    uint64_t nodes;      /* squares tried */

    /* How many queens a solution may have. For an optimum, any number at first. */
    int fewest, most;
} nq_backtracker;

typedef enum nq_step {
    NQ_STEP_FOUND, /* `columns` is the next solution */
    NQ_STEP_EXHAUSTED,
    NQ_STEP_PAUSED
} nq_step;

/* Of the arrays above. */
static inline uint64_t nq_backtracker_bytes(const nq_instance *instance)
{
    return (10 * sizeof(bool) + 2 * sizeof(int)) * (uint64_t)instance->n +
           sizeof(nq_square) * instance->blocked.count;
}

/* Release it even after a failure. */
bool nq_backtracker_init(nq_backtracker *search, const nq_instance *instance, nq_error *error);
void nq_backtracker_release(nq_backtracker *search);

/* Searches on, and pauses when `nodes` reaches the limit. */
nq_step nq_backtracker_next(nq_backtracker *search, uint64_t node_limit);

/* Where the instance asks for the most or the fewest queens: from here on, only boards that are
 * better than one with so many are solutions. */
void nq_backtracker_beat(nq_backtracker *search, int queens);
