/* The table of plots, and what they share. */
#pragma once

#include "lab/report/plots/chart.h"

typedef struct report_plot {
    nq_label label;
    const char *caption;
    const char *needs; /* why it may have nothing to show */
    void (*fill)(report_chart *chart, const report_analysis *a);
    bool has_x; /* --x chooses its horizontal axis */
} report_plot;

/* The first is the usual one. NULL past the end. */
const report_plot *report_plot_at(size_t index);
const nq_label *report_plot_label(const void *unused, size_t index);

/* As a figure on a page, or a picture of its own. Returns false if there is nothing to show. */
bool report_put_plot(nq_writer *out, const report_plot *plot, const report_analysis *a,
                     bool is_on_page);

/* For a page: every plot that has something to show, beginning with `first` unless that is NULL. */
void report_put_figures(nq_writer *out, const report_plot *first, const report_analysis *a);

void report_plot_metric(report_chart *chart, const report_analysis *a);
void report_plot_clauses(report_chart *chart, const report_analysis *a);
void report_plot_variables(report_chart *chart, const report_analysis *a);
void report_plot_phase(report_chart *chart, const report_analysis *a);
void report_plot_cactus(report_chart *chart, const report_analysis *a);
void report_plot_scatter(report_chart *chart, const report_analysis *a);

/* For a scatter on a page: a menu for each axis, with the places of all points. */
void report_put_menus(nq_writer *out, report_chart *chart, const report_analysis *a);

/* Once the values of a statistic are in its scale: chooses a logarithmic or a linear one, and if
 * some values are INFINITY, adds a margin for them. The title gets a word on the scale. */
void report_finish_axis(const report_analysis *a, report_axis *axis, const char *title,
                        nq_statistic statistic);

/* "timed out", if that is what all unsolved runs did; or else "unsolved". */
const char *report_word_for_unsolved(const report_analysis *a);
