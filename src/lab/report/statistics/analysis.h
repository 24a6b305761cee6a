/* What the results say: a cell for each instance and configuration, and a ranking. Every table,
 * plot and sentence is made from this, so they cannot contradict each other. */
#pragma once

#include "lab/report/statistics/statistics.h"
#include "lab/report/statistics/wishes.h"
#include "lab/report/statistics/words.h"

typedef enum report_standing {
    REPORT_LEADS,
    REPORT_BEHIND,
    REPORT_WITHIN_NOISE,
    REPORT_UNTESTED,     /* behind, with too few runs to tell */
    REPORT_AHEAD_ON_MOST /* behind in total, and yet significantly better instance by instance */
} report_standing;

/* Over the ranked instances. */
typedef struct report_totals {
    size_t runs, solved;
    double par2;
} report_totals;

/* A configuration that could take some instance, and has figures for the metric. */
typedef struct report_entry {
    const compare_configuration *configuration;
    const char *label;
    size_t index, column, rank; /* among the configurations, the entries, and in the ranking */
    report_totals totals;
    size_t wins;
    report_standing standing;
    double p_value;        /* of its gap to the first; or NAN */
    report_interval ratio; /* of its PAR-2 to the first one's; or NAN */
} report_entry;

typedef struct report_cell {
    const compare_run *runs; /* by seed */
    size_t count, solved;
    const report_entry *entry; /* NULL if it has no figure for the metric */
    report_spread spread;      /* of the metric */
    double par2;
    compare_status failure; /* the commonest among the runs that were not solved */
} report_cell;

typedef struct report_row {
    const compare_instance *instance;
    const char *label;
    report_cell *cells; /* by configuration */
    size_t count;
    const char *answer; /* the first that was given, or NULL */
    double placed;      /* likewise the optimum, or NAN */
    bool is_disputed;
    bool is_ranked;             /* every entry has a figure for it */
    const report_cell *fastest; /* by the metric's median; NULL if none is known */
    report_standing runner_up;
} report_row;

typedef struct report_analysis {
    compare_results *results;
    const report_wishes *wishes;
    const report_metric *metric;
    double most_effort; /* of any run, if the metric is not a time */

    NQ_VECTOR(report_row) rows; /* by size and name */
    NQ_VECTOR(report_cell) cells;
    NQ_VECTOR(report_entry) entries; /* in the order of their configurations */
    const char **labels;             /* by configuration */
    size_t ranked_rows, disputed_rows;
    size_t least_seeds, most_seeds; /* in a cell */
    bool has_only_sizes;            /* every instance is named by its N */
    const char *sweep;              /* if every instance belongs to the same kind of sweep */

    report_entry **ranking;     /* the entries, by PAR-2 */
    report_totals virtual_best; /* takes, on each instance, the entry that is best there */
    report_interval virtual_ratio;
    bool tests_instances; /* there are enough of them for that; if not, the test is over seeds */

    double *room; /* for a number from each run */
} report_analysis;

/* All but the ranking, which report_analyse adds. It sorts the configurations and the runs and
 * drops copies of a line, so nothing can be added to the results afterwards. Release the analysis
 * even after a failure. */
bool report_tabulate(report_analysis *analysis, compare_results *results,
                     const report_wishes *wishes, nq_error *error);
void report_analysis_release(report_analysis *analysis);

static inline const report_row *report_end_of_rows(const report_analysis *analysis)
{
    return analysis->rows.items + analysis->rows.count;
}

static inline bool report_has_ranking(const report_analysis *analysis)
{
    return analysis->ranked_rows > 0 && analysis->disputed_rows == 0;
}

static inline bool report_has_virtual_best(const report_analysis *analysis)
{
    return analysis->entries.count > 1 && analysis->ranked_rows > 1;
}

static inline bool report_is_about_time(const report_analysis *analysis)
{
    return nq_is_time(analysis->metric->measure);
}

/* Whether the row has a fastest cell whose lead is not known to be noise. */
static inline bool report_is_clear(const report_row *row)
{
    return row->fastest && row->runner_up != REPORT_WITHIN_NOISE;
}

/* What goes before the row's label to name it in a sentence. */
static inline const char *report_prefix_of(const report_row *row)
{
    char *rest = NULL;
    return strtol(row->label, &rest, 10) == row->instance->n &&
                   (!*rest || strncmp(rest, " (", 2) == 0)
               ? "N="
               : "";
}

/* NULL if the entry has no figure for the instance. */
const report_cell *report_cell_of(const report_row *row, const report_entry *entry);

/* What the cell's own runs said, which matters where they disagree with others. */
const char *report_answer_in(const report_cell *cell);

/* Over the cell's runs; all NAN if none has the measure. It uses analysis->room. */
report_spread report_spread_in(const report_analysis *analysis, const report_cell *cell,
                               nq_statistic measure);

/* The run's part in PAR-2. If it was not solved, that is twice the time limit; or twice the most
 * effort of any run, since effort has no limit. */
double report_penalised(const report_analysis *analysis, const compare_run *run,
                        nq_statistic measure);

/* A string that lasts as long as the results. */
const char *report_keep(const report_analysis *analysis, nq_error *error, const char *format, ...)
    NQ_PRINTF(3, 4);

/* The commonest of the statuses, other than "solved". */
compare_status report_commonest_failure(const size_t tally[COMPARE_STATUSES]);
