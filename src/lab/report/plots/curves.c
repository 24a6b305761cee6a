/* The plots against a factor: of the metric, of a formula's size, and of the phase transition. */
#include "lab/report/plots/plotter.h"
#include "lab/report/sentences/transition.h"

#include <math.h>

enum {
    WIDE_RANGE = 40, /* of sizes, as a ratio, that gets a logarithmic axis */
    BLACK = 3        /* among the looks */
};

/* The pivot of a plot has its axis as rows, and its series as columns. Sizes are kept apart, unless
 * the axis tells them or there would be too many series. */
static bool make_pivot(report_pivot *pivot, const report_plotter *p, const char *x,
                       nq_statistic measure)
{
    const char *names[] = {"configuration", "n"};
    bool has_size = strcmp(x, "n") == 0 || strcmp(x, "instance") == 0;
    bool has_configuration = strcmp(x, "configuration") == 0;
    report_names rows = {&x, 1, 1};
    report_names columns = {names + has_configuration,
                            NQ_LENGTH(names) - has_configuration - has_size, 0};
    if (!report_make_pivot(pivot, p->analysis, &rows, &columns, measure, p->error))
        return false;
    if (has_size || pivot->columns.count <= REPORT_MOST_SERIES)
        return true;
    report_pivot_release(pivot);
    columns.count--;
    p->chart->notes[1] = "all sizes together";
    return report_make_pivot(pivot, p->analysis, &rows, &columns, measure, p->error);
}

/* Levels where the factor does not apply have no place on the axis. */
static bool has_place(const report_pivot *pivot, const report_pool *pool)
{
    return *report_level_at(&pivot->rows, pool->row, 0).text != '\0';
}

static double place_of(const report_pivot *pivot, const report_pool *pool)
{
    return pivot->rows.factors[0].is_numeric ? report_level_at(&pivot->rows, pool->row, 0).order
                                             : (double)pool->row;
}

static void finish_x_axis(const report_plotter *p, const report_side *side)
{
    report_axis *x = &p->chart->x;
    const report_factor *factor = &side->factors[0];
    bool is_size = strcmp(factor->name, "n") == 0;
    x->scale.is_logarithmic = is_size && x->scale.most >= WIDE_RANGE * x->scale.least;
    x->title = report_heading_of(p->analysis, factor->name);
    if (is_size)
        x->title = x->scale.is_logarithmic ? "Board size N (log scale)" : "Board size N";
    for (size_t i = 0; !factor->is_numeric && i < side->count; i++)
        (void)NQ_PUSH(&p->chart->categories, report_level_at(side, i, 0).text, p->error);
}

/* For each column its series, or REPORT_MOST_SERIES for none. The best configurations get one, in
 * the order of the tables; so each has the same look in every plot. Free the array. */
static size_t *choose_series(const report_plotter *p, report_panel *panel,
                             const report_pivot *pivot)
{
    size_t columns = pivot->columns.count;
    size_t *ranks = NQ_NEW(size_t, columns, p->error);
    size_t *series = NQ_NEW(size_t, columns, p->error);
    for (size_t i = 0; ranks && i < columns; i++)
        ranks[i] = SIZE_MAX;
    for (size_t i = 0; ranks && i < pivot->pools.count; i++) {
        const report_pool *pool = &pivot->pools.items[i];
        ranks[pool->column] = NQ_MIN(ranks[pool->column], pool->best_rank);
    }
    for (size_t column = 0; ranks && series && column < columns; column++) {
        size_t better = 0;
        for (size_t other = 0; other < columns && better < REPORT_MOST_SERIES; other++)
            better +=
                ranks[other] < ranks[column] || (ranks[other] == ranks[column] && other < column);
        series[column] = better < REPORT_MOST_SERIES ? panel->count++ : REPORT_MOST_SERIES;
        if (better < REPORT_MOST_SERIES)
            panel->series[series[column]] =
                (report_series){report_name_in(&pivot->columns, column, p->analysis, p->error),
                                .look = series[column]};
    }
    if (columns > panel->count)
        p->chart->notes[0] =
            report_keep(p->analysis, p->error, "%zu worse not shown", columns - panel->count);
    free(ranks);
    return series;
}

static void add_measure_panel(const report_plotter *p, const char *x, nq_statistic measure,
                              const char *title)
{
    report_panel *panel = report_add_panel(p, REPORT_CURVES);
    report_pivot pivot;
    if (make_pivot(&pivot, p, x, measure) && pivot.pools.count > 0) {
        size_t *series = choose_series(p, panel, &pivot);
        bool has_unsolved = false;
        for (size_t i = 0; series && nq_ok(p->error) && i < pivot.pools.count; i++) {
            const report_pool *pool = &pivot.pools.items[i];
            const report_spread *s = &pool->spread;
            if (series[pool->column] == REPORT_MOST_SERIES || pool->runs == 0)
                continue;
            if (!has_place(&pivot, pool)) {
                panel->series[series[pool->column]].remark =
                    report_keep(p->analysis, p->error, "has no %s", x);
                continue;
            }
            report_add_point(p, panel, series[pool->column],
                             (report_point){place_of(&pivot, pool), s->median, s->lower_quartile,
                                            s->upper_quartile, NULL});
            has_unsolved |= isinf(s->upper_quartile) != 0;
        }
        free(series);
        if (!pivot.rows.factors[0].is_numeric)
            panel->drawing = REPORT_BARS;
        panel->y.title = title;
        report_finish_axis(p, &panel->y, measure, has_unsolved);
        finish_x_axis(p, &pivot.rows);
    }
    report_pivot_release(&pivot);
}

static void add_metric_panel(const report_plotter *p, const char *x)
{
    const report_metric *metric = p->analysis->metric;
    add_measure_panel(
        p, x, metric->measure,
        report_keep(p->analysis, p->error, "%s: median and quartiles", metric->heading));
}

void report_plot_metric(const report_plotter *plotter)
{
    const report_analysis *a = plotter->analysis;
    plotter->chart->title =
        report_keep(a, plotter->error, "%s to %s",
                    a->metric->measure == NQ_STAT_WALL_SECONDS ? "Time" : a->metric->heading,
                    compare_counts(a->results) ? "count the solutions" : "solve");
    add_metric_panel(plotter, report_x_of(a));
}

void report_plot_clauses(const report_plotter *plotter)
{
    plotter->chart->title = "Formula size: clauses";
    add_measure_panel(plotter, report_x_of(plotter->analysis), NQ_STAT_CLAUSES, "Clauses");
}

void report_plot_variables(const report_plotter *plotter)
{
    plotter->chart->title = "Formula size: variables";
    add_measure_panel(plotter, report_x_of(plotter->analysis), NQ_STAT_VARIABLES, "Variables");
}

/* ---- The phase transition ---- */

static void add_shares(const report_plotter *p, report_panel *panel, const report_pivot *pivot)
{
    for (; panel->count < NQ_MIN(pivot->columns.count, REPORT_MOST_SERIES); panel->count++)
        panel->series[panel->count].label =
            pivot->columns.count > 1
                ? report_name_in(&pivot->columns, panel->count, p->analysis, p->error)
                : "has a solution";
    for (size_t i = 0; i < pivot->pools.count; i++) {
        const report_pool *pool = &pivot->pools.items[i];
        report_share share = report_share_in(pool);
        if (pool->column < panel->count && has_place(pivot, pool) && !isnan(share.percent))
            report_add_point(
                p, panel, pool->column,
                (report_point){place_of(pivot, pool), share.percent, share.low, share.high, NULL});
    }
    double middle = pivot->columns.count == 1 ? report_middle_of_transition(pivot, 0) : NAN;
    if (!isnan(middle)) {
        p->chart->rule = middle;
        p->chart->rule_label = report_keep(p->analysis, p->error, "50%% at %.1f", middle);
    }
}

/* A size that has a curve in both panels looks the same in both. */
static void choose_looks(report_panel *top, const report_panel *bottom)
{
    for (size_t i = 0; i < top->count; i++) {
        top->series[i].look = top->count == 1 ? BLACK : bottom->count + i;
        for (size_t k = 0; k < bottom->count; k++)
            if (strcmp(top->series[i].label, bottom->series[k].label) == 0)
                top->series[i].look = bottom->series[k].look;
    }
}

void report_plot_phase(const report_plotter *plotter)
{
    const report_analysis *a = plotter->analysis;
    const char *x = a->wishes->x ? a->wishes->x : "givens";
    int n = a->rows.items[0].instance->n;
    plotter->chart->title = n == report_end_of_rows(a)[-1].instance->n
                                ? report_keep(a, plotter->error, "The phase transition at N=%d", n)
                                : "The phase transition";

    report_panel *top = report_add_panel(plotter, REPORT_CURVES_WITH_BARS);
    top->y = (report_axis){"Satisfiable (95% interval)",
                           .scale = {REPORT_PERCENT, .has_values = true, .most = 100}};
    report_pivot pivot;
    if (report_pivot_by_size(&pivot, a, x, plotter->error))
        add_shares(plotter, top, &pivot);
    report_pivot_release(&pivot);

    add_metric_panel(plotter, x);
    choose_looks(top, top + 1);
    if (top[1].drawing == REPORT_BARS)
        top->drawing = REPORT_BARS;
}
