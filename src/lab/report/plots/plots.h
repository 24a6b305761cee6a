/* The table of plots. */
#pragma once

#include "lab/report/plots/plotter.h"

typedef struct report_plot {
    nq_label label;
    const char *caption;
    const char *needs; /* why it may have nothing to show */
    void (*fill)(const report_plotter *plotter);
    bool has_x; /* --x chooses its horizontal axis */
} report_plot;

extern const report_plot *const report_scatter;

/* The first is the usual one. */
const report_plot *report_plot_at(size_t index);
const nq_label *report_plot_label(const void *unused, size_t index);

/* As a picture of its own. Returns false if there is nothing to show. */
bool report_put_plot(nq_writer *out, const report_plot *plot, const report_analysis *analysis);

/* For a page: every plot that has something to show, beginning with `first` unless that is NULL. */
void report_put_figures(nq_writer *out, const report_plot *first, const report_analysis *analysis);
