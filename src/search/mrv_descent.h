/* The mrv search for a board of any size, on one thread and in linear memory. Each line's count of
 * free squares is divided by how often the line has been a dead end. */
#pragma once

#include "search/mrv.h"
#include "search/mrv_board.h"

/* As nq_mrv_search. */
bool nq_descend(nq_mrv_task *task, nq_open_board *board, nq_budget *budget, nq_error *error);

/* A few descents, if every line has so many free squares that one is likely to succeed. Returns
 * whether board->columns is then a solution, which it does not show to the task. */
bool nq_descend_on_trial(nq_mrv_task *task, nq_open_board *board, nq_budget *budget,
                         nq_error *error);
