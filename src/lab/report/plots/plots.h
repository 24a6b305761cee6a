/* The table of plots. */
#pragma once

#include "lab/report/plots/chart.h"
#include "lab/report/plots/scatter.h"

typedef struct report_plot {
    nq_label label;
    const char *caption;
    const char *needs; /* why it may have nothing to show */
    void (*fill)(const report_plotter *plotter);
} report_plot;

extern const report_plot *const report_scatter, *const report_phase;

/* The first is the usual one. */
const report_plot *report_plot_at(size_t index);
const nq_label *report_plot_label(const void *unused, size_t index);

/* Returns false if there is nothing to show. Release the chart either way. */
bool report_make_chart(report_chart *chart, const report_plot *plot,
                       const report_analysis *analysis, report_pair pair, nq_error *error);
