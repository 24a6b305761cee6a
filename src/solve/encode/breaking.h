/* Symmetry breaking by lexicographic leaders (Crawford, Ginsberg, Luks and Roy 1996). */
#pragma once

#include "board/symmetry.h"
#include "logic/cnf/sink.h"
#include "solve/encode/domain.h"

/* Where lines may be empty, a solver reasons about which of them hold a queen. It gains far more
 * if boards are compared by that first. */
typedef struct nq_lead {
    const nq_lit *rows, *columns; /* "it holds a queen"; 0 for never */
    bool breaks_ties;             /* by the squares; or else a class may keep several boards */
} nq_lead;

/* Leaves, of each class of solutions under the group, only the first: by the `lead` unless that is
 * NULL, and then lexicographically. `literals` has one for each square of the domain. The board
 * determines every variable that this adds, so model counts stay true. */
void nq_break_symmetries(nq_sink *sink, const nq_domain *domain, const nq_lit *literals,
                         nq_group group, const nq_lead *lead);
