/* The join's symmetry breaking: the queens of the middle rows, and rules for the middle columns.
 *
 * Of the queens on the central cross, take one that is nearest the centre, and turn the board until
 * she stands in the upper middle row, on the left. That picks one of a solution's eight images.
 * With her row filled, "the others are farther out" only rules out squares, each on its own, so the
 * two halves of the board stay independent. Ties get cases of their own, with smaller weights. */
#pragma once

#include "solve/count/masks.h"

typedef struct nq_spine {
    nq_masks masks;
    int top, bottom; /* the rows between these two are filled */
    int weight;      /* how many solutions each of its completions stands for */
} nq_spine;

typedef NQ_VECTOR(nq_spine) nq_spines;

/* For the empty board. */
bool nq_list_spines(nq_spines *spines, int n, nq_error *error);

static inline int nq_spine_empty_rows(const nq_spine *spine)
{
    return spine->top + 1 + spine->masks.n - spine->bottom;
}

/* Fills one more row, of the longer half. Returns false if the square is attacked. */
bool nq_spine_grow(nq_spine *spine, int column);
