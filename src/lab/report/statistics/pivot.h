/* Runs pooled by factors: the rows and columns of a table, or the places and lines of a plot.
 * Besides those of entries, the factors are "n", "givens", "instance" and "configuration". The last
 * is whatever else sets entries apart. */
#pragma once

#include "lab/report/statistics/analysis.h"

/* The factor of the horizontal axis: as wished, or the givens of a sweep, or "n". */
const char *report_x_of(const report_analysis *a);

/* As a table or an axis names it: "Excluded diagonals". */
const char *report_heading_of(const report_analysis *a, const char *factor);

bool report_is_of_instances(const char *factor);
bool report_tells_size(const char *factor);
const char *report_level_of_instance(const report_analysis *a, const compare_instance *instance,
                                     const char *factor);

/* One value of a factor. The text is "" where it does not apply. */
typedef struct report_level {
    const char *text;
    double order; /* the value itself, if the factor is numeric; INFINITY where it does not apply */
} report_level;

typedef struct report_factor {
    const char *name;
    bool is_of_instances, is_numeric, varies;
    NQ_VECTOR(report_level) levels; /* by row of the analysis, or by entry */
} report_factor;

/* The combinations of some factors' levels that occur, in order. */
typedef struct report_side {
    const report_analysis *analysis;
    NQ_VECTOR(report_factor) factors;
    report_cells examples; /* the most prominent cell of each combination */
} report_side;

report_level report_level_at(const report_side *side, size_t index, size_t factor);

/* A combination in words, by what sets it apart: "N=12 ladder". */
const char *report_name_in(const report_side *side, size_t index);

/* The runs that share a row and a column. */
typedef struct report_pool {
    size_t row, column;
    report_cells cells;
    report_summary summary;
    size_t instances;

    /* How many of those have a solution, in percent of those that were decided; or NAN. The
     * interval is Wilson's, widened so that it holds whichever way the others would go. */
    double percent, low, high;
} report_pool;

typedef struct report_pivot {
    report_side rows, columns;
    NQ_VECTOR(report_pool) pools; /* by row and column; none after an error */
} report_pivot;

/* Of one entry, or for NULL of all that are ranked. Those are pooled too, unless "configuration" is
 * among the factors. */
report_pivot report_make_pivot(const report_analysis *a, report_names rows, report_names columns,
                               nq_statistic statistic, const report_entry *only);

/* The phase transition: where the share with a solution first falls through 50% down a column, by
 * linear interpolation along the first factor of the rows; or NAN. */
double report_middle_of_transition(const report_pivot *pivot, size_t column);
