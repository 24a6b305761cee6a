/* What the results say: a cell for each instance and configuration, and a ranking. Every table,
 * plot and sentence is made from this, so they cannot contradict each other. */
#pragma once

#include "compare/results.h"
#include "report/statistics.h"
#include "report/words.h"

typedef enum report_standing {
    REPORT_LEADS,
    REPORT_BEHIND,
    REPORT_WITHIN_NOISE,
    REPORT_UNTESTED /* behind, with too few seeds to tell */
} report_standing;

/* A configuration that could take some instance. The totals are over the ranked instances. */
typedef struct report_entry {
    const compare_configuration *configuration;
    const char *label;
    size_t index, column; /* among the configurations, and among the entries */
    size_t runs, solved, wins;
    double par2;
    report_standing standing;
} report_entry;

typedef struct report_cell {
    const compare_run *runs; /* by seed */
    size_t count, solved;
    const report_entry *entry; /* or NULL */
    report_spread time;
    double par2;
    compare_status failure;           /* the commonest among the runs that were not solved */
    double medians[COMPARE_MEASURES]; /* not finite where there is none */
} report_cell;

typedef struct report_row {
    const compare_instance *instance;
    const char *label;
    report_cell *cells; /* by configuration */
    size_t count;
    const char *answer; /* the first that was given, or NULL */
    bool is_disputed;
    bool is_ranked;             /* every entry has run on it */
    const report_cell *fastest; /* by median; NULL if none is known */
    report_standing runner_up;
} report_row;

typedef struct report_analysis {
    const compare_results *results;
    NQ_VECTOR(report_row) rows; /* by size and name */
    NQ_VECTOR(report_cell) cells;
    NQ_VECTOR(report_entry) entries; /* in the order of their configurations */
    report_entry **ranking;          /* the same, by PAR-2 */
    size_t ranked_rows, disputed_rows;
    size_t least_seeds, most_seeds; /* in a cell */
    bool has_only_sizes;            /* every instance is named by its N */

    char **labels; /* by configuration */
    NQ_VECTOR(char *) renamed;
} report_analysis;

/* Sorts the runs, and drops copies of a line. Release it even after a failure. */
bool report_analyse(report_analysis *analysis, compare_results *results, nq_error *error);
void report_analysis_release(report_analysis *analysis);

static inline const report_row *report_end_of_rows(const report_analysis *analysis)
{
    return analysis->rows.items + analysis->rows.count;
}

static inline bool report_has_ranking(const report_analysis *analysis)
{
    return analysis->ranked_rows > 0 && analysis->disputed_rows == 0;
}

/* Whether the row has a fastest cell whose lead is not known to be noise. */
static inline bool report_is_clear(const report_row *row)
{
    return row->fastest && row->runner_up != REPORT_WITHIN_NOISE;
}

/* Its PAR-2 over the best one. */
double report_relative(const report_analysis *analysis, const report_entry *entry);

/* NULL if the entry has not run on the instance. */
const report_cell *report_cell_of(const report_row *row, const report_entry *entry);

/* Its wall time if it was solved, and INFINITY otherwise. */
double report_time_of(const compare_run *run);

/* Names each configuration by what sets it apart from the others. Free each, and the array. */
char **report_make_labels(const compare_results *results, nq_error *error);
