/* Symmetry breaking by lexicographic leaders (Crawford, Ginsberg, Luks and Roy 1996). */
#pragma once

#include "board/symmetry.h"
#include "cnf/sink.h"
#include "encode/domain.h"

/* Leaves, of each class of solutions under the group, only the lexicographically first.
 * `literals` has one for each square of the domain. The board determines every variable that this
 * adds, so model counts stay true. */
void nq_break_symmetries(nq_sink *sink, const nq_domain *live, const nq_lit *literals,
                         nq_group group);
