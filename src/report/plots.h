/* The table of plots. */
#pragma once

#include "report/analysis.h"
#include "report/chart.h"

/* The two configurations of a scatter; either may be NULL if there are not so many. */
typedef struct compare_pair {
    const compare_entry *baseline, *against;
} compare_pair;

typedef struct compare_plot {
    nq_label label;
    const char *caption;
    const char *needs; /* why it may have nothing to show */
    void (*fill)(compare_chart *chart, const compare_analysis *analysis, compare_pair pair,
                 nq_error *error);
} compare_plot;

extern const compare_plot *const compare_scatter;

const compare_plot *compare_plot_at(size_t index);
const nq_label *compare_plot_label(const void *unused, size_t index);

/* Puts an <svg> element; or nothing, and returns false, if there is nothing to show. */
bool compare_put_plot(compare_text *out, const compare_plot *plot, const compare_analysis *analysis,
                      compare_pair pair);

/* Finds the configurations of those labels. For NULL, it takes the best that is not taken. */
bool compare_find_pair(const compare_analysis *analysis, const char *baseline, const char *against,
                       compare_pair *pair, nq_error *error);
