/* Runs pooled by factors: the rows and columns of a table, or the places and lines of a plot.
 * Besides those of a configuration, the factors are "n", "givens", "instance" and "configuration".
 * The last is whatever else sets configurations apart. */
#pragma once

#include "lab/report/statistics/analysis.h"

/* The factor of the horizontal axis: as wished, or the givens of a sweep, or "n". */
const char *report_x_of(const report_analysis *analysis);

/* Whether the instances belong to a sweep over more than one number of givens. */
bool report_sweeps_givens(const report_analysis *analysis);

/* As a table or an axis names it: "Excluded diagonals". */
const char *report_heading_of(const report_analysis *analysis, const char *factor);

bool report_is_of_instances(const char *factor);
bool report_tells_size(const char *factor);

/* One value of a factor. The text is "" where it does not apply. */
typedef struct report_level {
    const char *text;
    double order; /* the value itself, if the factor is numeric; or NAN where it does not apply */
} report_level;

typedef struct report_factor {
    const char *name;
    bool is_of_instances, is_numeric, varies;
    report_level *levels; /* by row of the analysis, or by configuration */
} report_factor;

/* The runs that share a row and a column. */
typedef struct report_pool {
    size_t row, column;
    const report_cell *cell; /* the first */
    report_summary summary;
    size_t instances, solvable, unsolvable;
} report_pool;

/* The combinations of some factors' levels that occur, in order. */
typedef struct report_side {
    const report_analysis *analysis;
    report_factor factors[REPORT_MOST_FACTORS + 1 /* "configuration" */];
    size_t factor_count;
    NQ_VECTOR(const report_cell *) examples; /* the most prominent cell of each combination */
} report_side;

report_level report_level_at(const report_side *side, size_t index, size_t factor);

/* A combination in words, by what sets it apart: "N=12 ladder". */
const char *report_name_in(const report_side *side, size_t index, nq_error *error);

typedef struct report_pivot {
    report_side rows, columns;
    NQ_VECTOR(report_pool) pools; /* by row and column */
} report_pivot;

/* Configurations are pooled too, unless "configuration" is among the factors. */
typedef struct report_request {
    report_names rows, columns;
    nq_statistic statistic;
    const report_entry *only; /* or NULL for all that are ranked */
} report_request;

/* Returns false if there is no pool. Release the pivot either way. */
bool report_make_pivot(report_pivot *pivot, const report_analysis *analysis, report_request request,
                       nq_error *error);
void report_pivot_release(report_pivot *pivot);

/* How many of a pool's instances have a solution, in percent of those that were decided; or NAN.
 * The interval is Wilson's, widened so that it holds whichever way the others would go. */
typedef struct report_share {
    double percent, low, high;
} report_share;

report_share report_share_in(const report_pool *pool);

/* The phase transition: where that share first falls through 50% down a column, by linear
 * interpolation along the first factor of the rows; or NAN. */
double report_middle_of_transition(const report_pivot *pivot, size_t column);
