/* The results, arranged: an entry for each configuration, a row for each instance, and a cell where
 * they meet. Every table, plot and sentence is made from this, so none contradicts another.
 *
 * One observation is a configuration on an instance with one seed. Runs that repeat it are
 * averaged, and so are seeds that all cost the same effort. */
#pragma once

#include "lab/report/statistics/statistics.h"
#include "lab/report/statistics/wishes.h"
#include "lab/report/statistics/words.h"

/* One statistic over some runs. */
typedef struct report_summary {
    size_t runs, solved;            /* of those that have a value */
    size_t tally[COMPARE_STATUSES]; /* of all, by status */
    compare_status failure;         /* the commonest status other than "solved" */
    report_spread spread;           /* in which an unsolved run is INFINITY */
    double mean;                    /* of the solved runs; or NAN */
} report_summary;

typedef struct report_cell {
    const struct report_row *row;
    const struct report_entry *entry;
    const compare_run *runs; /* by seed */
    size_t count, seeds;
    report_summary summary; /* of the metric */
    double score, *scores;  /* the mean, and the observation for each seed */
    bool has_figure;        /* its entry is ranked, and its solved runs record the metric */
    bool is_fixed;          /* several seeds cost exactly the same effort */
} report_cell;

typedef struct report_entry {
    const compare_configuration *configuration;
    const char *label;
    size_t index;
    NQ_VECTOR(const report_cell *) cells; /* in the order of the rows */
    report_summary summary;               /* of the metric */
    const struct report_entry *twin;      /* an earlier one that did the same work; or NULL */
    bool is_ranked;                       /* it has no twin, and some run has the metric */
    size_t wins;                          /* the ranked rows on which it is fastest */
    size_t prominence;                    /* from 0: the baseline, the user's own, then the best */
} report_entry;

typedef struct report_row {
    const compare_instance *instance;
    const char *label;
    const char *subject; /* its name in a sentence: "N=8" */
    report_cell *cells;  /* by configuration */
    size_t count;
    const char *answer; /* the first that was given and is not unconfirmed; or NULL */
    double placed;      /* likewise the optimum, or NAN */
    bool is_disputed;
    bool is_ranked;             /* every ranked entry has a figure for it */
    size_t family;              /* shared by the instances of a sweep that grow from one seed */
    const report_cell *fastest; /* by the median; NULL if there is none, or its lead is noise */
} report_row;

/* An entry in a ranking. Its figures cover the ranked rows. */
typedef struct report_place {
    const report_entry *entry; /* NULL for the virtual best */
    size_t runs, solved, time_outs;
    double score, relative; /* `relative` and the rest compare it with the reference; or are NAN */
    report_interval interval;
    double p_value;
    const struct report_standing *standing; /* NULL for the reference */
} report_place;

typedef struct report_ranking {
    NQ_VECTOR(report_place) places; /* by score */
    const report_place *reference;  /* the baseline, or else the first */
    report_place virtual_best;      /* takes, on each instance, the entry that is best there */
    bool is_all_noise;
} report_ranking;

typedef struct report_analysis {
    compare_results *results;
    const report_wishes *wishes;
    const report_metric *metric;
    double most_effort; /* of any run, if the metric is not a time */
    bool is_recorded[NQ_STATISTICS];

    NQ_VECTOR(report_row) rows; /* by size and name */
    NQ_VECTOR(report_cell) cells;
    NQ_VECTOR(report_entry) entries; /* by configuration */
    size_t ranked_entries, ranked_rows, disputed_rows;
    size_t families;                /* among the ranked rows */
    size_t least_seeds, most_seeds; /* in a cell */
    bool has_only_sizes;            /* every instance is named by its N */
    const char *sweep;              /* if every instance belongs to the same kind of sweep */
    report_ranking ranking;         /* of all the ranked entries */

    double *scores; /* holds those of the cells */
    double *room;   /* for two numbers from each run */
} report_analysis;

static inline const report_row *report_end_of_rows(const report_analysis *analysis)
{
    return analysis->rows.items + analysis->rows.count;
}

static inline const report_entry *report_end_of_entries(const report_analysis *analysis)
{
    return analysis->entries.items + analysis->entries.count;
}

static inline bool report_is_about_time(const report_analysis *analysis)
{
    return nq_is_time(analysis->metric->statistic);
}

/* NULL if the entry has no figure for the instance. */
const report_cell *report_cell_of(const report_row *row, const report_entry *entry);

/* INFINITY for a run that was not solved, and NAN if it is not known. A formula has its size
 * whether or not it is solved. */
double report_value_of(const compare_run *run, nq_statistic statistic);

/* The one place where runs are pooled: those of a cell, of an entry, or of a place in a pivot. It
 * leaves the values in analysis->room, sorted. */
report_summary report_summarise(const report_analysis *analysis, const report_cell *const *cells,
                                size_t count, nq_statistic statistic);

/* PAR-2, or the mean effort; NAN if a solved run lacks the statistic. Puts the same for each of
 * the cell's seeds. */
double report_score_of(const report_analysis *analysis, const report_cell *cell,
                       nq_statistic statistic, double *scores);

/* "Time to solve", "Conflicts to count the solutions" */
const char *report_topic_of(const report_analysis *analysis, nq_error *error);

/* A string that lasts as long as the results. */
const char *report_keep(const report_analysis *analysis, nq_error *error, const char *format, ...)
    NQ_PRINTF(3, 4);
