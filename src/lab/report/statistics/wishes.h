/* What the user asks of a report: its metric, and the factors that lay out its table and plots. */
#pragma once

#include "lab/report/statistics/factors.h"

enum {
    REPORT_MOST_FACTORS = 8 /* for the rows, and for the columns */
};

/* A statistic that a report can be about. */
typedef struct report_metric {
    nq_label label;
    const char *noun, *heading; /* in a sentence, and at the start of one */
    nq_statistic statistic;
    bool needs_sat;
} report_metric;

/* The first is wall time. NULL past the end. */
const report_metric *report_metric_at(size_t index);
const nq_label *report_metric_label(const void *unused, size_t index);

/* Its strings are those of the results, so equal ones have the same address. */
typedef struct report_wishes {
    const report_metric *metric;
    const char *x;                  /* the factor of the horizontal axis; or NULL */
    const char *baseline, *against; /* labels of configurations; or NULL */
    report_names rows, columns;
} report_wishes;

void report_wishes_release(report_wishes *wishes);

/* Fails if a factor or a configuration is not in the results, if a factor is named twice, or if no
 * engine there can have the metric. It needs only the configurations, so it can come before any
 * run. */
bool report_check_wishes(const report_wishes *wishes, compare_results *results, nq_error *error);
