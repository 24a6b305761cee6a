/* Finds the boards that have a queen on each line of a selection, and on no other.
 *
 * Every selected line needs a queen, diagonals too, so the search branches on whichever has the
 * fewest free squares. While many queens are left it tries the square with the largest share first
 * (scaling.h), which keeps the rest of the board solvable. mrv's lanes place the last ones. */
#pragma once

#include "solve/lines/grid.h"
#include "solve/search/mrv.h"

uint64_t nq_cover_bytes(const nq_grid *grid);

/* As nq_mrv_search. The task's seed changes the order of the search. */
bool nq_cover(const nq_grid *grid, const bool *is_selected, nq_mrv_task *task, nq_budget *budget,
              nq_error *error);
