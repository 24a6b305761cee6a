#include "lab/report/plots/plots.h"

#include "lab/report/plots/chart.h"
#include "lab/report/statistics/pivot.h"

enum {
    SCATTER = 2,
    PHASE = 5
};

static const report_plot plots[] = {
    {{"time", "the metric against N, or against --x, with its spread"},
     "The median over all runs at one place, with the range between the quartiles. A point in a "
     "shaded margin has no median, since too few runs finished.",
     "a run that an engine could take, with a value on the horizontal axis",
     report_plot_metric,
     true},
    {{"cactus", "how many runs are solved within a given time or effort"},
     "Each configuration's solved runs, from the cheapest to the dearest. Lower and further right "
     "is better.",
     "a solved run on an instance that all have run on",
     report_plot_cactus,
     false},
    [SCATTER] = {{"scatter", "one configuration against another"},
                 "One point for each instance. Above the diagonal, the configuration on the "
                 "horizontal axis is better. A point in a shaded margin has no median there, since "
                 "too few runs finished.",
                 "two configurations that have run on the same instance",
                 report_plot_scatter,
                 false},
    {{"clauses", "formula size against N, or against --x"},
     "The clauses that the solver was given, before any that it learnt.",
     "a run of the engine sat",
     report_plot_clauses,
     true},
    {{"variables", "the same in variables"},
     "The variables of the same formulas: the board's, and the encoding's own.",
     "a run of the engine sat",
     report_plot_variables,
     true},
    [PHASE] = {{"phase", "the share with a solution, and the metric, against the givens"},
               "Above, the share of the instances that have a solution, with Wilson's 95% "
               "interval. Below, the median over their runs, with the range between the quartiles.",
               "solved runs that record their number of givens",
               report_plot_phase,
               true},
};

const report_plot *const report_scatter = &plots[SCATTER];

const report_plot *report_plot_at(size_t index)
{
    return index < NQ_LENGTH(plots) ? &plots[index] : NULL;
}

const nq_label *report_plot_label(const void *unused, size_t index)
{
    (void)unused;
    return (const nq_label *)report_plot_at(index);
}

static bool fill(const report_plot *plot, const report_plotter *p)
{
    plot->fill(p);
    for (size_t i = 0; i < p->chart->panel_count; i++) {
        const report_panel *panel = &p->chart->panels[i];
        size_t points = 0;
        for (size_t k = 0; k < panel->count; k++)
            points += panel->series[k].points.count;
        if (points == 0)
            return false;
    }
    return p->chart->panel_count > 0 && nq_ok(p->error);
}

bool report_put_plot(nq_writer *out, const report_plot *plot, const report_analysis *analysis)
{
    report_chart chart = {0};
    bool has_points = fill(plot, &(report_plotter){&chart, analysis, out->error});
    if (has_points)
        report_put_chart(out, &chart, REPORT_WIDE);
    report_chart_release(&chart);
    return has_points;
}

/* In both layouts; the styles show one. */
static void put_figure(nq_writer *out, const report_plot *plot, const report_analysis *analysis)
{
    report_chart chart = {.is_on_page = true};
    const report_plotter plotter = {&chart, analysis, out->error};
    if (fill(plot, &plotter)) {
        nq_put_format(out, "<figure id=\"%s\">\n", plot->label.name);
        if (plot == report_scatter)
            report_offer_other_pairs(out, &plotter);
        report_put_chart(out, &chart, REPORT_WIDE);
        report_put_chart(out, &chart, REPORT_NARROW);
        nq_put_format(out, "<figcaption>%s</figcaption>\n</figure>\n", plot->caption);
    }
    report_chart_release(&chart);
}

/* The phase plot is for sweeps, unless it is asked for. */
void report_put_figures(nq_writer *out, const report_plot *first, const report_analysis *analysis)
{
    bool is_sweep = report_sweeps_givens(analysis);
    if (!first && is_sweep)
        first = &plots[PHASE];
    if (first)
        put_figure(out, first, analysis);
    for (const report_plot *plot = plots; plot < plots + NQ_LENGTH(plots); plot++)
        if (plot != first && (plot != &plots[PHASE] || is_sweep))
            put_figure(out, plot, analysis);
}
