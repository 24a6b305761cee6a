#include "lab/report/plots/plots.h"

enum {
    SCATTER = 2,
    PHASE = 5
};

static const report_plot plots[] = {
    {{"time", "the metric against N, or against --x, with its spread"},
     "The median over all runs at one place, with the range between the quartiles. A point in a "
     "shaded margin has no median, since too few runs finished.",
     "a run that an engine could take, with a value on the horizontal axis",
     report_plot_metric},
    {{"cactus", "how many runs are solved within a given time or effort"},
     "Each configuration's solved runs, from the cheapest to the dearest. Lower and further right "
     "is better.",
     "a solved run on an instance that all have run on",
     report_plot_cactus},
    [SCATTER] = {{"scatter", "one configuration against another"},
                 "One point for each instance. Above the diagonal, the configuration on the "
                 "horizontal axis is better. A point in a shaded margin has no median there, since "
                 "too few runs finished.",
                 "two configurations that have run on the same instance",
                 report_plot_scatter},
    {{"clauses", "formula size against N, or against --x"},
     "The clauses that the solver was given, before any that it learnt.",
     "a run of the engine sat",
     report_plot_clauses},
    {{"variables", "the same in variables"},
     "The variables of the same formulas: the board's, and the encoding's own.",
     "a run of the engine sat",
     report_plot_variables},
    [PHASE] = {{"phase", "the share with a solution, and the metric, against the givens"},
               "Above, the share of the instances that have a solution, with Wilson's 95% "
               "interval. Below, the median over their runs, with the range between the quartiles.",
               "solved runs that record their number of givens",
               report_plot_phase},
};

const report_plot *const report_scatter = &plots[SCATTER];
const report_plot *const report_phase = &plots[PHASE];

const report_plot *report_plot_at(size_t index)
{
    return index < NQ_LENGTH(plots) ? &plots[index] : NULL;
}

const nq_label *report_plot_label(const void *unused, size_t index)
{
    (void)unused;
    return (const nq_label *)report_plot_at(index);
}

static bool has_points(const report_panel *panel)
{
    for (size_t i = 0; i < panel->count; i++)
        if (panel->series[i].points.count > 0)
            return true;
    return false;
}

bool report_make_chart(report_chart *chart, const report_plot *plot,
                       const report_analysis *analysis, report_pair pair, nq_error *error)
{
    memset(chart, 0, sizeof *chart);
    plot->fill(&(report_plotter){chart, analysis, pair, error});
    for (size_t i = 0; i < chart->panel_count; i++)
        if (!has_points(&chart->panels[i]))
            return false;
    return chart->panel_count > 0 && nq_ok(error);
}
