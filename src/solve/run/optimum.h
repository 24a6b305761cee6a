/* The most or the fewest queens: the best board so far, and how much better one could be.
 *
 * Both kinds are a matter of least *cost*: a board's queens, or for the most its empty rows. */
#pragma once

#include "board/board.h"

typedef struct nq_optimum {
    nq_goal goal; /* NQ_PLACE_ALL if none is sought */
    int n;
    nq_board best; /* with no columns until there is one */
    int cost;      /* of that board; n + 1 until then */
    int floor;     /* no board costs less */
} nq_optimum;

/* Before any search. */
nq_optimum nq_optimum_of(const nq_instance *instance);

/* The cost of so many queens. It is its own inverse, so it also gives the queens of a cost. */
static inline int nq_cost_of(const nq_optimum *optimum, int queens)
{
    return optimum->goal == NQ_PLACE_MOST ? optimum->n - queens : queens;
}

/* Also true when it is proved that there is no board at all. */
static inline bool nq_optimum_is_proved(const nq_optimum *optimum)
{
    return optimum->floor >= optimum->cost;
}

/* Checks a solution, and keeps it if it is the best so far. `source` says who found it. */
bool nq_optimum_offer(nq_optimum *optimum, const nq_instance *instance, const nq_board *board,
                      const char *source, nq_error *error);

/* The same instance for a fixed number of queens. It borrows all that the other owns. */
nq_instance nq_instance_with_queens(const nq_instance *instance, int queens);
