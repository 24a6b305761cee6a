/* The filter behind --fundamental: of each symmetry class, the lexicographically first solution. */
#pragma once

#include "board/board.h"
#include "board/symmetry.h"

typedef struct nq_classes {
    int n;
    nq_group group;
    int *images; /* scratch room, so one filter serves one thread */
} nq_classes;

/* With a trivial group it admits everything, and takes no memory. */
static inline bool nq_classes_init(nq_classes *classes, int n, nq_group group, nq_error *error)
{
    *classes = (nq_classes){n, group, NULL};
    if (group == NQ_TRIVIAL_GROUP)
        return true;
    classes->images = nq_alloc((size_t)n * NQ_SYMMETRIES, sizeof(int), error);
    return classes->images != NULL;
}

static inline void nq_classes_release(nq_classes *classes)
{
    free(classes->images);
    classes->images = NULL;
}

/* The distinct images of a solution, which nq_classes_image then gives. */
static inline nq_orbit nq_classes_orbit(const nq_classes *classes, const int *columns)
{
    if (classes->group == NQ_TRIVIAL_GROUP)
        return (nq_orbit){1, true};
    return nq_orbit_of(columns, classes->n, classes->group, classes->images);
}

static inline const int *nq_classes_image(const nq_classes *classes, const int *columns, int index)
{
    return index == 0 ? columns : classes->images + (size_t)index * (size_t)classes->n;
}

static inline bool nq_classes_admit(const nq_classes *classes, const int *columns)
{
    return nq_classes_orbit(classes, columns).is_first;
}

/* The first of a solution's class, which lives until the filter is next used. */
static inline const int *nq_classes_first(const nq_classes *classes, const int *columns)
{
    const int *first = columns;
    for (int i = nq_classes_orbit(classes, columns).size - 1; i > 0; i--)
        if (nq_compare_columns(nq_classes_image(classes, columns, i), first, classes->n) < 0)
            first = nq_classes_image(classes, columns, i);
    return first;
}
