/* The plots of lines: the metric or a formula's size against a factor, the phase transition, and
 * the cactus. */
#include "lab/report/plots/plots.h"
#include "lab/report/statistics/pivot.h"

#include <math.h>

enum {
    WIDE_SIZES = 40,   /* a range, as a ratio, that gets a logarithmic axis */
    WIDE_COUNTS = 200, /* likewise */
    BLACK = 3          /* among the looks */
};

const char *report_word_for_unsolved(const report_analysis *a)
{
    NQ_EACH (e, a->entries)
        if (e->is_ranked && e->summary.solved + e->summary.tally[COMPARE_TIMEOUT] < e->summary.runs)
            return "unsolved";
    return "timed out";
}

void report_finish_axis(const report_analysis *a, report_axis *axis, const char *title,
                        nq_statistic statistic)
{
    bool is_size = statistic == NQ_STAT_CLAUSES || statistic == NQ_STAT_VARIABLES;
    axis->unit = nq_is_time(statistic) ? REPORT_SECONDS : REPORT_COUNT;
    axis->is_logarithmic =
        nq_is_time(statistic) || is_size || axis->most > WIDE_COUNTS * fmax(axis->least, 1);
    axis->title = report_keep(a, "%s%s", title, axis->is_logarithmic ? " (log scale)" : "");
    if (!axis->is_logarithmic)
        report_axis_include(axis, 0);
    if (!axis->has_unsolved)
        return;

    axis->margin = report_word_for_unsolved(a);
    double limit = 0;
    NQ_EACH (e, a->entries)
        limit = fmax(limit, e->configuration->timeout);
    /* CPU time on several threads can pass the limit, and a file may hold any time. */
    if (nq_is_time(statistic) && limit >= axis->most)
        report_axis_include(axis, axis->limit = limit);
}

/* Whether a column is among the most prominent, for which there is room. */
static bool is_drawn(const report_side *columns, size_t column)
{
    size_t own = columns->examples.items[column]->entry->prominence;
    size_t ahead = 0;
    for (size_t i = 0; i < columns->examples.count && ahead < REPORT_MOST_SERIES; i++) {
        size_t other = columns->examples.items[i]->entry->prominence;
        ahead += other < own || (other == own && i < column);
    }
    return ahead < REPORT_MOST_SERIES;
}

/* Adds the points of a pool, whose place on the horizontal axis is x. */
typedef void (*point_fn)(const report_analysis *a, report_series *series, const report_pool *pool,
                         double x);

/* A series for each column, in the order of the tables, so that a configuration has the same look
 * in every plot. Levels where the factor of the rows does not apply have no place on the axis. */
static report_panel *add_panel(report_chart *chart, const report_analysis *a,
                               const report_pivot *pivot, point_fn add_points)
{
    report_panel *panel = &chart->panels[chart->panel_count++];
    for (size_t column = 0; column < pivot->columns.examples.count; column++) {
        if (!is_drawn(&pivot->columns, column))
            continue;
        report_series series = {report_name_in(&pivot->columns, column),
                                .look = panel->series.count};
        NQ_EACH (pool, pivot->pools) {
            if (pool->column != column ||
                pool->summary.runs <= pool->summary.tally[COMPARE_UNSUPPORTED])
                continue;
            const report_factor *f = pivot->rows.factors.items;
            report_level level =
                f ? report_level_at(&pivot->rows, pool->row, 0) : (report_level){"all", 0};
            if (*level.text)
                add_points(a, &series, pool, f && f->is_numeric ? level.order : (double)pool->row);
            else if (f)
                series.remark = report_keep(a, "has no %s", f->name);
        }
        NQ_EACH (point, series.points) {
            report_axis_include(&chart->x, point->x);
            report_axis_include(&panel->y, point->low);
            report_axis_include(&panel->y, point->y);
            report_axis_include(&panel->y, point->high);
        }
        REPORT_PUSH(a, &panel->series, series);
    }
    if (pivot->columns.examples.count > REPORT_MOST_SERIES)
        REPORT_PUSH(a, &chart->notes,
                    report_keep(a, "%zu more not shown",
                                pivot->columns.examples.count - REPORT_MOST_SERIES));
    return panel;
}

static void add_median(const report_analysis *a, report_series *series, const report_pool *pool,
                       double x)
{
    report_spread s = pool->summary.spread;
    REPORT_PUSH(a, &series->points,
                ((report_point){x, s.median, s.lower_quartile, s.upper_quartile, NULL}));
}

/* Sizes are kept apart, unless the axis tells them or there would be too many series. */
static void add_medians(report_chart *chart, const report_analysis *a, const char *x,
                        nq_statistic statistic, const char *title)
{
    report_names lines = {0};
    if (strcmp(x, "configuration") != 0)
        REPORT_PUSH(a, &lines, "configuration");
    if (!report_tells_size(x))
        REPORT_PUSH(a, &lines, "n");
    report_pivot pivot = report_make_pivot(a, REPORT_NAMES(x), lines, statistic, NULL);
    if (!report_tells_size(x) && pivot.columns.examples.count > REPORT_MOST_SERIES) {
        lines.count--;
        pivot = report_make_pivot(a, REPORT_NAMES(x), lines, statistic, NULL);
        REPORT_PUSH(a, &chart->notes, "all sizes together");
    }
    report_finish_axis(a, &add_panel(chart, a, &pivot, add_median)->y, title, statistic);

    chart->x.title = report_heading_of(a, x);
    if (strcmp(x, "n") == 0) {
        chart->x.is_logarithmic = chart->x.most >= WIDE_SIZES * chart->x.least;
        chart->x.title = chart->x.is_logarithmic ? "Board size N (log scale)" : "Board size N";
    }
    for (size_t i = 0; i < pivot.rows.examples.count && !pivot.rows.factors.items->is_numeric; i++)
        REPORT_PUSH(a, &chart->categories, report_level_at(&pivot.rows, i, 0).text);
}

static void add_metric(report_chart *chart, const report_analysis *a, const char *x)
{
    add_medians(chart, a, x, a->metric->statistic,
                report_keep(a, "%s: median and quartiles", a->metric->heading));
}

void report_plot_metric(report_chart *chart, const report_analysis *a)
{
    chart->title = report_topic_of(a);
    add_metric(chart, a, report_x_of(a));
}

void report_plot_clauses(report_chart *chart, const report_analysis *a)
{
    chart->title = "Formula size: clauses";
    add_medians(chart, a, report_x_of(a), NQ_STAT_CLAUSES, "Clauses");
}

void report_plot_variables(report_chart *chart, const report_analysis *a)
{
    chart->title = "Formula size: variables";
    add_medians(chart, a, report_x_of(a), NQ_STAT_VARIABLES, "Variables");
}

static void add_share(const report_analysis *a, report_series *series, const report_pool *pool,
                      double x)
{
    if (!isnan(pool->percent))
        REPORT_PUSH(a, &series->points,
                    ((report_point){x, pool->percent, pool->low, pool->high, NULL}));
}

void report_plot_phase(report_chart *chart, const report_analysis *a)
{
    const char *x = a->x ? a->x : "givens";
    int n = a->rows.items[0].instance->n;
    bool has_one_size = n == a->rows.items[a->rows.count - 1].instance->n;
    chart->title =
        has_one_size ? report_keep(a, "The phase transition at N=%d", n) : "The phase transition";
    report_pivot pivot = report_make_pivot(
        a, REPORT_NAMES(x), report_tells_size(x) ? (report_names){0} : REPORT_NAMES("n"),
        a->metric->statistic, NULL);
    report_panel *top = add_panel(chart, a, &pivot, add_share);
    top->y = (report_axis){"Satisfiable (95% interval)", REPORT_PERCENT, .has_values = true,
                           .most = 100};
    add_metric(chart, a, x);

    /* A size that has a curve in both panels looks the same in both. */
    NQ_EACH (series, top->series) {
        series->look += top[1].series.count;
        NQ_EACH (below, top[1].series)
            series->look = strcmp(series->label, below->label) == 0 ? below->look : series->look;
    }
    if (top->series.count != 1)
        return;
    top->series.items->label = "has a solution";
    top->series.items->look = BLACK;
    chart->rule = report_middle_of_transition(&pivot, 0);
    chart->rule_label = isnan(chart->rule) ? NULL : report_keep(a, "50%% at %.1f", chart->rule);
}

/* Its solved runs, sorted by the metric. */
static void add_runs(const report_analysis *a, report_series *series, const report_pool *pool,
                     double x)
{
    report_cells cells = {0};
    NQ_EACH (cell, pool->cells)
        if ((*cell)->row->is_ranked)
            REPORT_PUSH(a, &cells, *cell);
    report_summary s = report_summarise(a, cells, a->metric->statistic);
    if (s.solved < s.runs)
        series->remark =
            report_keep(a, "%zu %s", s.runs - s.solved,
                        s.solved + s.tally[COMPARE_TIMEOUT] == s.runs ? "timed out" : "unsolved");
    for (size_t i = 0; i < s.solved; i++)
        REPORT_PUSH(a, &series->points,
                    ((report_point){x + (double)i + 1, a->room[i], NAN, NAN, NULL}));
}

void report_plot_cactus(report_chart *chart, const report_analysis *a)
{
    report_pivot pivot = report_make_pivot(a, (report_names){0}, REPORT_NAMES("configuration"),
                                           a->metric->statistic, NULL);
    report_axis *y = &add_panel(chart, a, &pivot, add_runs)->y;
    chart->title = report_keep(a, "Runs solved within a given %s",
                               report_is_about_time(a) ? "time" : "effort");
    chart->x.title = "Runs solved";
    y->has_unsolved = a->ranking.has_time_outs;
    report_finish_axis(a, y, a->metric->heading, a->metric->statistic);
    y->margin = NULL; /* Only the limit is shown. */
}
