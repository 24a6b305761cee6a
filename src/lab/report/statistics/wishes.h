/* What the user asks of a report: its metric, and the factors that lay out its table and plots. */
#pragma once

#include "lab/report/statistics/factors.h"
#include "lab/report/statistics/metric.h"

enum {
    REPORT_MOST_FACTORS = 8 /* for the rows, and for the columns */
};

typedef struct report_wishes {
    const report_metric *metric;
    const char *x; /* or NULL */
    report_names rows, columns;
} report_wishes;

void report_wishes_release(report_wishes *wishes);

/* Fails if a factor is not in the results or is named twice, or if no engine there can have the
 * metric. It needs only the configurations, so it can come before any run. */
bool report_check_wishes(const report_wishes *wishes, compare_results *results, nq_error *error);
