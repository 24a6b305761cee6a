/* Diagonals first. PicoSAT does badly on a board and its identities in one formula, and well on
 * each alone. So one solver lists the selections of diagonals that obey the identities. Each is a
 * cube: the squares on its diagonals, all of which then need a queen. Every solution lies in
 * exactly one such cube. */
#pragma once

#include "solve/strategy/conquer.h"

/* As nq_sat_conquer, which gets each of those cubes; or the whole domain, if the run selects no
 * diagonals. */
nq_flow nq_sat_divide(nq_sat_run *sat, const nq_domain *domain, const nq_conquest *conquest,
                      nq_error *error);
