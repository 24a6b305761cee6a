/* From results, and what the user asks of a report, to their analysis. */
#pragma once

#include "lab/report/statistics/analysis.h"

/* The first is wall time. NULL past the end. */
const report_metric *report_metric_at(size_t index);
const nq_label *report_metric_label(const void *unused, size_t index);

typedef struct report_wishes {
    const report_metric *metric;
    nq_flags flags; /* among them --where, --x, --rows, --columns, --baseline and --against */
} report_wishes;

/* The first step, which needs no runs and changes none: it makes the entries that are wished for.
 * Fails if the flags name what is not in the results. Release the analysis either way. */
bool report_begin(report_analysis *a, compare_results *results, const report_wishes *wishes,
                  nq_error *error);

/* All the steps. They sort the runs, drop those that are copies or not wished for, and mark those
 * that are unconfirmed, so nothing can be added to the results afterwards. */
bool report_analyse(report_analysis *a, compare_results *results, const report_wishes *wishes,
                    nq_error *error);
void report_analysis_release(report_analysis *a);
