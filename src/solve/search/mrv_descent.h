/* The mrv search for a board of any size, on one thread and in linear memory. Each line's count of
 * free squares is divided by how often the line has been a dead end. */
#pragma once

#include "solve/search/mrv.h"
#include "solve/search/mrv_board.h"

typedef enum nq_descent_end {
    NQ_DESCENT_EXHAUSTED, /* it has shown every solution */
    NQ_DESCENT_STOPPED,
    NQ_DESCENT_GAVE_UP /* a trial, which has shown none */
} nq_descent_end;

/* A trial gives up unless every line has many free squares and one of a few descents succeeds.
 * Unless it is stopped, the search leaves the board as it was. */
nq_descent_end nq_descend(nq_mrv_task *task, nq_mrv_board *board, bool is_trial, nq_budget *budget,
                          nq_error *error);
