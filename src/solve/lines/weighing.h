/* Looks for a weighting of the lines that shows that there is no solution (board/weighting.h).
 *
 * One exists exactly if not even fractions of queens can be placed. The factors of the scaling then
 * drift, and how fast each shrinks is its line's weight. That is only a guess in floating point: it
 * is rounded to whole numbers, and counts once it holds in those. */
#pragma once

#include "solve/lines/grid.h"

enum {
    NQ_WEIGHTING_RULES = NQ_RULE_TORUS | NQ_RULE_LEAPS | NQ_RULE_FEWER_QUEENS |
                         NQ_RULE_DOMINATION /* that it takes */
};

/* Gives a weighting that the checker has passed, or fails with NQ_ERROR_GAVE_UP. A sweep over the
 * squares is one unit of the budget's work. With `is_for_people` it works on, for small numbers.
 * Release the weighting even after a failure. */
bool nq_weigh_lines(const nq_instance *instance, bool is_for_people, nq_weighting *weighting,
                    nq_budget *budget, nq_error *error);
