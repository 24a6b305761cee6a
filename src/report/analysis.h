/* What the results say: a cell for each instance and configuration, and a ranking. Every table,
 * plot and sentence is made from this, so they cannot contradict each other. */
#pragma once

#include "compare/results.h"
#include "report/statistics.h"

typedef enum compare_standing {
    COMPARE_LEADS,
    COMPARE_BEHIND,
    COMPARE_WITHIN_NOISE,
    COMPARE_UNTESTED /* behind, with too few seeds to tell */
} compare_standing;

/* A configuration that could take some instance. The totals are over the ranked instances. */
typedef struct compare_entry {
    const compare_configuration *configuration;
    const char *label;
    size_t index, column; /* among the configurations, and among the entries */
    size_t runs, solved, wins;
    double par2;
    compare_standing standing;
} compare_entry;

typedef struct compare_cell {
    const compare_run *runs; /* by seed */
    size_t count, solved;
    const compare_entry *entry; /* or NULL */
    compare_spread time;
    double par2;
    compare_status failure;           /* the commonest among the runs that were not solved */
    double medians[COMPARE_MEASURES]; /* not finite where there is none */
} compare_cell;

typedef struct compare_row {
    const compare_instance *instance;
    const char *label;
    compare_cell *cells; /* by configuration */
    size_t count;
    const char *answer; /* the first that was given, or NULL */
    bool is_disputed;
    bool is_ranked;              /* every entry has run on it */
    const compare_cell *fastest; /* by median; NULL if none is known */
    compare_standing runner_up;
} compare_row;

typedef struct compare_analysis {
    const compare_results *results;
    NQ_VECTOR(compare_row) rows; /* by size and name */
    NQ_VECTOR(compare_cell) cells;
    NQ_VECTOR(compare_entry) entries; /* in the order of their configurations */
    compare_entry **ranking;          /* the same, by PAR-2 */
    size_t ranked_rows, disputed_rows;
    size_t least_seeds, most_seeds; /* in a cell */
    bool has_only_sizes;            /* every instance is named by its N */

    char **labels; /* by configuration */
    NQ_VECTOR(char *) renamed;
} compare_analysis;

/* Sorts the runs, and drops copies of a line. Release it even after a failure. */
bool compare_analyse(compare_analysis *analysis, compare_results *results, nq_error *error);
void compare_analysis_release(compare_analysis *analysis);

static inline const compare_row *compare_end_of_rows(const compare_analysis *analysis)
{
    return analysis->rows.items + analysis->rows.count;
}

static inline bool compare_has_ranking(const compare_analysis *analysis)
{
    return analysis->ranked_rows > 0 && analysis->disputed_rows == 0;
}

/* Whether the row has a fastest cell whose lead is not known to be noise. */
static inline bool compare_is_clear(const compare_row *row)
{
    return row->fastest && row->runner_up != COMPARE_WITHIN_NOISE;
}

/* Its PAR-2 over the best one. */
double compare_relative(const compare_analysis *analysis, const compare_entry *entry);

/* NULL if the entry has not run on the instance. */
const compare_cell *compare_cell_of(const compare_row *row, const compare_entry *entry);

/* Its wall time if it was solved, and INFINITY otherwise. */
double compare_time_of(const compare_run *run);

/* Names each configuration by what sets it apart from the others. Free each, and the array. */
char **compare_make_labels(const compare_results *results, nq_error *error);
