/* The mrv search of a board with few free squares, shared among threads.
 *
 * The search is a queue of subtrees. A round takes some of them, and searches each for a *slice* of
 * so many leaves. What a slice leaves untried joins the queue as new subtrees, so no work is
 * repeated and no thread is held up for long. Lines are ranked by their dead ends between rounds,
 * and the slices' results are taken in order, so nothing depends on the number of threads. */
#pragma once

#include "solve/search/mrv.h"
#include "solve/search/mrv_squares.h"

/* As nq_mrv_search. */
bool nq_search_in_rounds(nq_mrv_task *task, const nq_free_squares *squares, nq_budget *budget,
                         nq_error *error);
