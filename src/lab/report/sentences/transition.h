/* The phase transition: as givens are added, random instances stop having solutions, and they are
 * hardest near where that happens. */
#pragma once

#include "lab/report/statistics/pivot.h"

/* With the factor as rows, and a column for each size unless the factor tells it. */
bool report_pivot_by_size(report_pivot *pivot, const report_analysis *analysis, const char *factor,
                          nq_error *error);

/* Where the share with a solution first falls through 50% in a column, by linear interpolation;
 * or NAN. */
double report_middle_of_transition(const report_pivot *pivot, size_t column);
