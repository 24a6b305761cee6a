/* Cubes: a domain split into disjoint parts by placing queens in some of its rows.
 *
 * This splitter works on the encoder's domains. Were it the reference backtracker, the cross-check
 * would compare that with itself. */
#pragma once

#include "solve/encode/domain.h"

typedef struct nq_cubes {
    nq_squares queens;      /* the column NQ_NO_QUEEN leaves a row empty */
    NQ_VECTOR(size_t) ends; /* of each cube in `queens` */
} nq_cubes;

typedef enum nq_split_order {
    NQ_SPLIT_FROM_TOP,   /* the cubes' solutions then come in lexicographic order */
    NQ_SPLIT_FROM_MIDDLE /* queens there attack the most, which leaves smaller cubes */
} nq_split_order;

/* What is left of `parent` after one of a row's choices. Release it even after a failure. */
bool nq_domain_with_queen(nq_domain *domain, const nq_domain *parent, const nq_instance *instance,
                          nq_square queen, nq_error *error);

/* The undecided row to split next. There must be one. */
int nq_split_row(const nq_domain *domain, nq_split_order order);

/* Splits a row further at a time, until there are `wanted` cubes or none has more than `leaf_rows`
 * undecided rows. Release the cubes even after a failure. */
bool nq_cubes_split(nq_cubes *cubes, const nq_domain *root, const nq_instance *instance,
                    nq_split_order order, size_t wanted, int leaf_rows, nq_budget *budget,
                    nq_error *error);
void nq_cubes_release(nq_cubes *cubes);

static inline size_t nq_cube_start(const nq_cubes *cubes, size_t cube)
{
    return cube == 0 ? 0 : cubes->ends.items[cube - 1];
}

/* The domain of a cube: `root` itself, or one built in `room`, which the caller releases. NULL on
 * an error. */
const nq_domain *nq_cube_domain(const nq_cubes *cubes, size_t cube, const nq_domain *root,
                                const nq_instance *instance, nq_domain *room, nq_error *error);
