/* The results, arranged: an entry for each configuration, a row for each instance, and a cell where
 * they meet. Every table, plot and sentence is made from this, so none contradicts another.
 *
 * One observation is a configuration on an instance with one seed. Runs that repeat it are
 * averaged, and so are seeds that all cost the same effort. */
#pragma once

#include "lab/report/statistics/statistics.h"
#include "lab/report/statistics/words.h"
#include "solve/options/flags.h"

enum {
    REPORT_MOST_FACTORS = 8, /* for the rows, and for the columns */
    REPORT_MOST_LISTED = 8   /* things of one kind in a sentence */
};

typedef NQ_VECTOR(const char *) report_names;

/* A list of one name, which lasts as long as the block. */
#define REPORT_NAMES(name) ((report_names){.items = (const char *[]){name}, .count = 1})

/* A statistic that a report can be about. */
typedef struct report_metric {
    nq_label label;
    const char *noun, *heading; /* in a sentence, and at the start of one */
    nq_statistic statistic;
    bool needs_sat;
} report_metric;

/* One statistic over some runs. */
typedef struct report_summary {
    size_t runs, solved;            /* of those that have a value */
    size_t recorded, positive;      /* that measured it, solved or not; and as more than 0 */
    size_t tally[COMPARE_STATUSES]; /* of all, by status */
    compare_status failure;         /* the commonest status other than "solved" */
    report_spread spread;           /* in which an unsolved run is INFINITY */
    double mean;                    /* of the solved runs; or NAN */
} report_summary;

typedef struct report_cell {
    const struct report_row *row;
    struct report_entry *entry;
    NQ_VECTOR(const compare_run) runs; /* by seed */
    size_t seeds;
    report_summary summary; /* of the metric */
    double score, *scores;  /* the mean, and the observation for each seed */
    bool has_figure;        /* its entry is ranked, and its solved runs record the metric */
} report_cell;

typedef NQ_VECTOR(const report_cell *) report_cells;

/* A way in which configurations differ: the engine, an option, or a condition such as the time
 * limit. In "commander:group=3", the parameter `group` is one more. */
typedef struct report_trait {
    const char *name, *value;
    const char *stem, *parameter, *number; /* or NULL */
    bool is_condition;
} report_trait;

typedef struct report_entry {
    const compare_configuration *configuration;
    NQ_VECTOR(report_trait) traits;
    const char *label; /* what sets it apart from the other entries */
    const char *long_label,
        *short_label; /* from those that --where left out too; but for its solver */
    size_t index;
    report_cells cells;              /* in the order of the rows */
    report_summary summary;          /* of the metric */
    const struct report_entry *twin; /* an earlier one that did the same work; or NULL */
    bool is_ranked;                  /* it has no twin, and some run has the metric */
    size_t wins;                     /* the ranked rows on which it is fastest */
    size_t prominence;               /* from 0: the baseline, the user's own, then the best */
} report_entry;

typedef struct report_row {
    const compare_instance *instance;
    const char *label;
    const char *subject;          /* its name in a sentence: "N=8" */
    NQ_VECTOR(report_cell) cells; /* by entry */
    const char *answer;           /* on which the confirmed runs agree; or NULL */
    double placed;                /* likewise the optimum, or NAN */
    bool is_disputed;
    bool is_ranked;             /* every ranked entry has a figure for it */
    size_t family;              /* shared by the instances of a sweep that grow from one seed */
    const report_cell *fastest; /* by the median; NULL if there is none, or its lead is noise */
} report_row;

/* An entry in a ranking. Its figures cover the ranked rows. */
typedef struct report_place {
    const report_entry *entry; /* NULL for the virtual best */
    const char *label;
    size_t runs, solved, time_outs;
    double score, relative; /* `relative` and the rest compare it with the reference; or are NAN */
    report_interval interval;
    double p_value;
    const struct report_standing *standing; /* NULL for the reference */
} report_place;

typedef struct report_ranking {
    const char *solver;             /* that all its entries have; or NULL */
    NQ_VECTOR(report_place) places; /* by score */
    const report_place *reference;  /* the baseline, or else the first */
    report_place virtual_best;      /* takes, on each instance, the entry that is best there */
    bool has_baseline, has_time_outs, is_all_noise;
} report_ranking;

/* Its strings are those of the results, so equal ones have the same address. */
typedef struct report_analysis {
    compare_results *results;
    nq_error *error;    /* of all that is done with it */
    size_t first_block; /* of those that it has in the results */

    /* What the user asked for. All but the metric may be NULL or empty. */
    const report_metric *metric;
    const char *x; /* the factor of the horizontal axis */
    report_names row_factors, column_factors;
    const report_entry *baseline, *against;
    report_names selection; /* each --where */
    bool *is_left_out;      /* by those, for each instance of the results */

    NQ_VECTOR(report_entry) entries; /* as they were planned */
    NQ_VECTOR(report_row) rows;      /* by size and name */
    NQ_VECTOR(report_cell) cells;
    size_t ranked_entries, ranked_rows, disputed_rows;
    size_t families;                /* among the ranked rows */
    size_t least_seeds, most_seeds; /* in a cell */
    double most_effort;             /* of any run, if the metric is not a time */
    bool is_recorded[NQ_STATISTICS];
    bool has_only_sizes;        /* every instance is named by its N */
    const char *sweep;          /* if every instance belongs to the same kind of sweep */
    bool sweeps_givens;         /* and has not the same number of givens */
    const char *missing_shards; /* "shard 2/3 is missing"; or NULL */
    bool has_unnamed_shard;     /* so that others may be missing */

    report_ranking ranking; /* of all the ranked entries */
    report_names solvers;   /* of those */
    NQ_VECTOR(report_ranking)
    by_solver;    /* if there are several, for each that has several entries */
    double *room; /* for two numbers from each run */
} report_analysis;

/* ---- Memory. Nothing in a report is freed by itself: the results hold it all. ---- */

#define REPORT_NEW(a, type, count)                                                                 \
    ((type *)compare_alloc((a)->results, count, sizeof(type), (a)->error))
#define REPORT_PUSH(a, vector, item)                                                               \
    do {                                                                                           \
        __typeof__(*(vector)->items) pushed = (item);                                              \
        if (report_make_room(a, &(vector)->items, &(vector)->capacity, (vector)->count,            \
                             sizeof(__typeof__(pushed))))                                          \
            (vector)->items[(vector)->count++] = pushed;                                           \
    } while (0)

bool report_make_room(const report_analysis *a, void *items_address, size_t *capacity, size_t count,
                      size_t size);

const char *report_keep(const report_analysis *a, const char *format, ...) NQ_PRINTF(2, 3);

/* "a, b and c"; past the first few, it ends in "and 5 more". */
const char *report_list(const report_analysis *a, report_names names);

bool report_is_named(report_names names, const char *name);

/* ---- Figures ---- */

static inline bool report_is_about_time(const report_analysis *a)
{
    return nq_is_time(a->metric->statistic);
}

/* "Time to solve", "Conflicts to count the solutions" */
const char *report_topic_of(const report_analysis *a);

/* The order of the cells in a row. */
int report_by_entry(const void *left, const void *right);

/* NULL if the entry has no figure for the instance. */
const report_cell *report_cell_of(const report_row *row, const report_entry *entry);

/* INFINITY for a run that was not solved, and NAN if it is not known. A formula has its size
 * whether or not it is solved. */
double report_value_of(const compare_run *run, nq_statistic statistic);

/* The one place where runs are pooled: those of a cell, of an entry, or of a place in a pivot. It
 * leaves the values in a->room, sorted. */
report_summary report_summarise(const report_analysis *a, report_cells cells,
                                nq_statistic statistic);

#define REPORT_CELLS(cell) ((report_cells){.items = (const report_cell *[]){cell}, .count = 1})

/* PAR-2, or the mean effort; NAN if a solved run lacks the statistic. Puts the same for each of
 * the cell's seeds. */
double report_score_of(const report_analysis *a, const report_cell *cell, nq_statistic statistic,
                       double *scores);

/* ---- factors.c: a factor of entries is a trait that is no condition, or a parameter ---- */

void report_find_traits(const report_analysis *a, report_entry *entry);

/* The entry's value for a factor, or "". An option is without its parameter if that is among the
 * factors `apart`. */
const char *report_level_of(const report_entry *entry, const char *factor, report_names apart);

/* Of all entries, in the order in which they first appear. */
report_names report_factor_names(const report_analysis *a);

/* Names each entry by what sets it apart from the others, besides the factors that are `told`
 * elsewhere: "mrv", "sat ladder", "ladder cadical", "sat widen=on". */
const char **report_make_labels(const report_analysis *a, report_names told);

/* Whether both rest on the same code of the user's that nothing has audited: a program, a solver,
 * an encoder or a preprocessor. */
bool report_share_users_code(const compare_configuration *a, const compare_configuration *b);

/* ---- trust.c: what cannot be taken at face value ---- */

/* Among runs that are sorted by instance and configuration: a count, an optimum or a "no solution"
 * that rests on the user's code alone gets the status COMPARE_UNCONFIRMED. */
void report_mark_unconfirmed(const report_analysis *a);

/* An earlier entry that differs from this one only in options that had no effect; or NULL. */
const report_entry *report_find_twin(const report_analysis *a, const report_entry *entry);

void report_find_missing_shards(report_analysis *a);
