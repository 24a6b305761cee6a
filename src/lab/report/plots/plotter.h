/* What the plots share: filling a chart from an analysis. */
#pragma once

#include "lab/report/plots/figure.h"
#include "lab/report/statistics/pivot.h"

typedef struct report_plotter {
    report_chart *chart;
    const report_analysis *analysis;
    nq_error *error;
} report_plotter;

/* The next panel of the chart. */
report_panel *report_add_panel(const report_plotter *plotter, report_drawing drawing);

/* Adds it to a series, and widens the scales to hold it. */
void report_add_point(const report_plotter *plotter, report_panel *panel, size_t series,
                      report_point point);

/* Once the values of a statistic are in its scale: chooses a logarithmic or a linear one, and if
 * some values are INFINITY, adds a margin for them. The title gets a word on the scale. */
void report_finish_axis(const report_plotter *plotter, report_axis *axis, nq_statistic statistic,
                        bool has_unsolved);

/* "timed out", if that is what all unsolved runs did; or else "unsolved". */
const char *report_word_for_unsolved(const report_analysis *analysis);

/* The plots themselves. */
void report_plot_metric(const report_plotter *plotter);
void report_plot_clauses(const report_plotter *plotter);
void report_plot_variables(const report_plotter *plotter);
void report_plot_phase(const report_plotter *plotter);
void report_plot_cactus(const report_plotter *plotter);
void report_plot_scatter(const report_plotter *plotter);

/* Widens a filled scatter's axes and margins to suit every pair, and puts a menu for each axis and
 * the places of all points. With only two configurations, those can still change places. */
void report_offer_other_pairs(nq_writer *out, const report_plotter *plotter);
