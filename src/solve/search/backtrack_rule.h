/* How the reference reads a rule. Each has a file backtrack_*.c, and a row in backtrack.c, which
 * itself knows the lines and the number of queens. */
#pragma once

#include "solve/search/backtrack.h"

typedef struct nq_reference_rule {
    unsigned for_rules; /* it is asked if one of these is in use */

    /* Optional: does a queen on the board attack this square, whose row is empty? */
    bool (*attacks)(const nq_backtracker *search, int row, int column);

    /* Optional: is the finished board a solution? */
    bool (*accepts)(const nq_backtracker *search);
} nq_reference_rule;

extern const nq_reference_rule nq_reference_leaps, nq_reference_regions, nq_reference_domination;

static inline int nq_wrap_diagonal(const nq_backtracker *search, int diagonal)
{
    int n = search->instance->n;
    return search->instance->rules.toroidal && diagonal >= n ? diagonal - n : diagonal;
}

/* For a square whose row is empty. */
static inline bool nq_is_attacked(const nq_backtracker *search, int row, int column)
{
    if (search->column_taken[column] ||
        search->falling_taken[nq_wrap_diagonal(search, row - column + search->instance->n - 1)] ||
        search->rising_taken[nq_wrap_diagonal(search, row + column)])
        return true;
    for (const nq_reference_rule *const *rule = search->rules; *rule; rule++)
        if ((*rule)->attacks && (*rule)->attacks(search, row, column))
            return true;
    return false;
}
