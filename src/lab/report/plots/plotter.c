#include "lab/report/plots/plotter.h"

#include <assert.h>
#include <math.h>

enum {
    WIDE_RANGE = 200 /* of counts, as a ratio, that gets a logarithmic axis */
};

report_panel *report_add_panel(const report_plotter *plotter, report_drawing drawing)
{
    assert(plotter->chart->panel_count < REPORT_MOST_PANELS);
    report_panel *panel = &plotter->chart->panels[plotter->chart->panel_count++];
    panel->drawing = drawing;
    return panel;
}

void report_add_point(const report_plotter *plotter, report_panel *panel, size_t series,
                      report_point point)
{
    (void)NQ_PUSH(&panel->series[series].points, point, plotter->error);
    report_scale_include(&plotter->chart->x.scale, point.x);
    report_scale_include(&panel->y.scale, point.y);
    if (point.high > point.low) {
        report_scale_include(&panel->y.scale, point.low);
        report_scale_include(&panel->y.scale, point.high);
    }
}

const char *report_word_for_unsolved(const report_analysis *analysis)
{
    for (const report_entry *e = analysis->entries.items; e < report_end_of_entries(analysis); e++)
        if (e->is_ranked && e->summary.solved + e->summary.tally[COMPARE_TIMEOUT] < e->summary.runs)
            return "unsolved";
    return "timed out";
}

static double longest_limit(const report_analysis *a)
{
    double limit = 0;
    for (size_t i = 0; i < a->entries.count; i++)
        limit = fmax(limit, a->entries.items[i].configuration->timeout);
    return limit;
}

void report_finish_axis(const report_plotter *plotter, report_axis *axis, nq_statistic statistic,
                        bool has_unsolved)
{
    report_scale *scale = &axis->scale;
    bool is_size = statistic == NQ_STAT_CLAUSES || statistic == NQ_STAT_VARIABLES;
    scale->unit = nq_is_time(statistic) ? REPORT_SECONDS : REPORT_COUNT;
    scale->is_logarithmic = scale->unit == REPORT_SECONDS || is_size ||
                            scale->most > WIDE_RANGE * fmax(scale->least, 1);
    if (scale->is_logarithmic)
        axis->title = report_keep(plotter->analysis, plotter->error, "%s (log scale)", axis->title);
    else
        report_scale_include(scale, 0);
    if (!has_unsolved)
        return;

    axis->beyond = report_word_for_unsolved(plotter->analysis);
    /* CPU time on several threads can pass the limit, and a file may hold any time. */
    if (scale->unit == REPORT_SECONDS && longest_limit(plotter->analysis) >= scale->most) {
        axis->limit = longest_limit(plotter->analysis);
        report_scale_include(scale, axis->limit);
    }
}
