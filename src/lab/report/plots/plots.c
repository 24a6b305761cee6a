#include "lab/report/plots/plots.h"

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
    {{"scatter", "one configuration against another"},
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
    {{"phase", "the share with a solution, and the metric, against the givens"},
     "Above, the share of the instances that have a solution, with Wilson's 95% "
     "interval. Below, the median over their runs, with the range between the quartiles.",
     "solved runs that record their number of givens",
     report_plot_phase,
     true},
};

const report_plot *report_plot_at(size_t index)
{
    return index < NQ_LENGTH(plots) ? &plots[index] : NULL;
}

const nq_label *report_plot_label(const void *unused, size_t index)
{
    (void)unused;
    return (const nq_label *)report_plot_at(index);
}

/* A page has both layouts, and its styles show one. */
bool report_put_plot(nq_writer *out, const report_plot *plot, const report_analysis *a,
                     bool is_on_page)
{
    size_t first_block = a->results->blocks.count;
    report_chart chart = {.is_on_page = is_on_page};
    plot->fill(&chart, a);
    bool has_points = chart.panel_count > 0 && nq_ok(a->error);
    for (size_t i = 0; i < chart.panel_count; i++) {
        size_t points = 0;
        NQ_EACH (series, chart.panels[i].series)
            points += series->points.count;
        has_points &= points > 0;
    }
    if (has_points && is_on_page) {
        nq_put_format(out, "<figure id=\"%s\">\n", plot->label.name);
        if (chart.is_scatter)
            report_put_menus(out, &chart, a);
        report_put_chart(out, &chart, false);
        report_put_chart(out, &chart, true);
        nq_put_format(out, "<figcaption>%s</figcaption>\n</figure>\n", plot->caption);
    } else if (has_points) {
        report_put_chart(out, &chart, false);
    }
    compare_free_from(a->results, first_block);
    return has_points;
}

/* The phase plot, which is the last, is for sweeps, unless it is asked for. */
void report_put_figures(nq_writer *out, const report_plot *first, const report_analysis *a)
{
    const report_plot *phase = &plots[NQ_LENGTH(plots) - 1];
    if (!first)
        first = a->sweeps_givens ? phase : plots;
    report_put_plot(out, first, a, true);
    for (const report_plot *plot = plots; plot < phase + a->sweeps_givens; plot++)
        if (plot != first)
            report_put_plot(out, plot, a, true);
}
