/* The table of plots. */
#pragma once

#include "report/analysis.h"
#include "report/chart.h"

/* The two configurations of a scatter; either may be NULL if there are not so many. */
typedef struct report_pair {
    const report_entry *baseline, *against;
} report_pair;

typedef struct report_plot {
    nq_label label;
    const char *caption;
    const char *needs; /* why it may have nothing to show */
    void (*fill)(report_chart *chart, const report_analysis *analysis, report_pair pair,
                 nq_error *error);
} report_plot;

extern const report_plot *const report_scatter;

const report_plot *report_plot_at(size_t index);
const nq_label *report_plot_label(const void *unused, size_t index);

/* Puts an <svg> element; or nothing, and returns false, if there is nothing to show. */
bool report_put_plot(compare_text *out, const report_plot *plot, const report_analysis *analysis,
                     report_pair pair);

/* Finds the configurations of those labels. For NULL, it takes the best that is not taken. */
bool report_find_pair(const report_analysis *analysis, const char *baseline, const char *against,
                      report_pair *pair, nq_error *error);
