/* The cactus plot: each configuration's solved runs, sorted by the metric. */
#include "lab/report/plots/plotter.h"

#include <math.h>

/* Returns whether some run timed out. */
static bool add_series(const report_plotter *p, report_panel *panel, const report_entry *entry)
{
    const report_analysis *a = p->analysis;
    size_t solved = 0;
    size_t time_outs = 0;
    for (const report_row *row = a->rows.items; row < report_end_of_rows(a); row++) {
        const report_cell *cell = row->is_ranked ? report_cell_of(row, entry) : NULL;
        for (size_t i = 0; cell && i < cell->count; i++) {
            time_outs += cell->runs[i].status == COMPARE_TIMEOUT;
            if (cell->runs[i].status == COMPARE_SOLVED)
                a->room[solved++] = cell->runs[i].measures[a->metric->measure];
        }
    }
    size_t index = panel->count++;
    size_t failures = entry->totals.runs - solved - time_outs;
    report_series *series = &panel->series[index];
    *series = (report_series){entry->label, .look = index};
    if (time_outs > 0 && failures > 0)
        series->remark = report_keep(a, p->error, "%zu timed out, %zu failed", time_outs, failures);
    else if (time_outs + failures > 0)
        series->remark = report_keep(a, p->error, "%zu %s", time_outs + failures,
                                     time_outs > 0 ? "timed out" : "failed");

    report_spread_of(a->room, solved); /* sorts them */
    for (size_t i = 0; i < solved; i++)
        report_add_point(p, panel, index, (report_point){(double)i + 1, .y = a->room[i]});
    return time_outs > 0;
}

void report_plot_cactus(const report_plotter *plotter)
{
    const report_analysis *a = plotter->analysis;
    report_chart *chart = plotter->chart;
    report_panel *panel = report_add_panel(plotter, REPORT_CURVES);
    bool has_time_outs = false;
    for (size_t i = 0; i < a->entries.count; i++)
        if (a->entries.items[i].rank < REPORT_MOST_SERIES)
            has_time_outs |= add_series(plotter, panel, &a->entries.items[i]);
    if (a->entries.count > panel->count)
        chart->notes[0] =
            report_keep(a, plotter->error, "%zu worse not shown", a->entries.count - panel->count);

    chart->title = report_is_about_time(a) ? "Runs solved within a given time"
                                           : "Runs solved within a given effort";
    chart->x.title = "Runs solved";
    panel->y.title = a->metric->heading;
    report_finish_axis(plotter, &panel->y, a->metric->measure, has_time_outs);
    panel->y.beyond = NULL; /* Only the limit is shown. */
}
