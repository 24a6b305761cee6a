/* Folding: a count that searches for one board of each symmetry class, and adds the class's size.
 *
 * One row near the middle is the *pivot*. A class is led by the board whose queen there is nearest
 * to an edge, and among equals by the first. The symmetries turn other lines into the pivot, so
 * once its queen is placed, no leader has a queen on a nearer square of those lines. That leaves
 * squares out of the cubes, where clauses against the other boards would only add to the work. */
#pragma once

#include "solve/encode/domain.h"
#include "solve/run/classes.h"

/* Drops the squares that no leader has, if the pivot has no choice left. */
void nq_fold_domain(nq_domain *domain, nq_group group);

/* The size of the solution's class if it is the leader, or else 0. */
int nq_fold_weight(const nq_classes *classes, const int *columns);
