/* Truth values by variable, from index 1: +1 true, -1 false, 0 not assigned. */
#pragma once

#include <nqueens/types.h>

typedef int8_t nq_truth;

/* A variable that a model leaves out counts as false. */
static inline bool nq_holds(const nq_truth *values, nq_lit literal)
{
    return literal > 0 ? values[literal] > 0 : values[-literal] <= 0;
}
