/* The table of metrics: the measures that a report can be about. */
#pragma once

#include "lab/compare/results.h"

typedef struct report_metric {
    nq_label label;
    const char *noun, *heading; /* in a sentence, and at the start of one */
    nq_statistic measure;
    bool needs_sat;
} report_metric;

/* The first is wall time. NULL past the end. */
const report_metric *report_metric_at(size_t index);
const nq_label *report_metric_label(const void *unused, size_t index);

/* INFINITY for a run that was not solved, and NAN if it is not known. A formula has its size
 * whether or not it is solved. */
double report_value_of(const compare_run *run, nq_statistic measure);

/* A finite value, with its unit. */
nq_number_text report_format_measure(nq_statistic measure, double value);
