/* A first board for an optimum, at next to no cost: queens on random safe squares until none is
 * left. Such a board also dominates, unless a blocked square is left over. */
#pragma once

#include "solve/strategy/plan.h"

/* Offers a few such boards to the optimum of the run's result, and raises its floor by the rows
 * that have no choice. */
bool nq_start_greedily(const nq_sat_run *sat);
