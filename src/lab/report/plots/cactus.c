/* The cactus plot: each configuration's solved runs, sorted by the metric. */
#include "lab/report/plots/plotter.h"

/* Returns whether some run timed out. */
static bool add_series(const report_plotter *p, report_panel *panel, const report_entry *entry)
{
    const report_analysis *a = p->analysis;
    NQ_VECTOR(const report_cell *) cells = {0};
    for (size_t i = 0; i < entry->cells.count; i++)
        if (entry->cells.items[i]->row->is_ranked)
            (void)NQ_PUSH(&cells, entry->cells.items[i], p->error);
    report_summary s = report_summarise(a, cells.items, cells.count, a->metric->statistic);
    free(cells.items);

    size_t index = panel->count++;
    report_series *series = &panel->series[index];
    *series = (report_series){.label = entry->label, .look = index};
    bool all_timed_out = s.solved + s.tally[COMPARE_TIMEOUT] == s.runs;
    if (s.solved < s.runs)
        series->remark = report_keep(a, p->error, "%zu %s", s.runs - s.solved,
                                     all_timed_out ? "timed out" : "unsolved");
    for (size_t i = 0; i < s.solved; i++)
        report_add_point(p, panel, index, (report_point){.x = (double)i + 1, .y = a->room[i]});
    return s.tally[COMPARE_TIMEOUT] > 0;
}

void report_plot_cactus(const report_plotter *plotter)
{
    const report_analysis *a = plotter->analysis;
    report_chart *chart = plotter->chart;
    report_panel *panel = report_add_panel(plotter, REPORT_CURVES);
    bool has_time_outs = false;
    for (const report_entry *e = a->entries.items; e < report_end_of_entries(a); e++)
        if (e->is_ranked && e->prominence < REPORT_MOST_SERIES)
            has_time_outs |= add_series(plotter, panel, e);
    if (a->ranked_entries > panel->count)
        chart->notes[0] =
            report_keep(a, plotter->error, "%zu more not shown", a->ranked_entries - panel->count);

    chart->title = report_is_about_time(a) ? "Runs solved within a given time"
                                           : "Runs solved within a given effort";
    chart->x.title = "Runs solved";
    panel->y.title = a->metric->heading;
    report_finish_axis(plotter, &panel->y, a->metric->statistic, has_time_outs);
    panel->y.beyond = NULL; /* Only the limit is shown. */
}
