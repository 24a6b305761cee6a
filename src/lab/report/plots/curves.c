/* The plots against a factor: of the metric, of a formula's size, and of the phase transition. */
#include "lab/report/plots/plotter.h"

#include <math.h>

enum {
    WIDE_RANGE = 40, /* of sizes, as a ratio, that gets a logarithmic axis */
    BLACK = 3        /* among the looks */
};

/* The pivot of a plot has its axis as rows, and its series as columns. Sizes are kept apart, unless
 * the axis tells them or there would be too many series. */
static bool make_pivot(report_pivot *pivot, const report_plotter *p, const char *x,
                       nq_statistic statistic)
{
    const char *names[] = {"configuration", "n"};
    bool has_size = report_tells_size(x);
    bool has_configuration = strcmp(x, "configuration") == 0;
    report_request request = {.rows = REPORT_NAMES(x),
                              .columns = {.items = names + has_configuration,
                                          .count = NQ_LENGTH(names) - has_configuration - has_size},
                              .statistic = statistic};
    if (!report_make_pivot(pivot, p->analysis, request, p->error))
        return false;
    if (has_size || pivot->columns.examples.count <= REPORT_MOST_SERIES)
        return true;
    report_pivot_release(pivot);
    request.columns.count--;
    p->chart->notes[1] = "all sizes together";
    return report_make_pivot(pivot, p->analysis, request, p->error);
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
    for (size_t i = 0; !factor->is_numeric && i < side->examples.count; i++)
        (void)NQ_PUSH(&p->chart->categories, report_level_at(side, i, 0).text, p->error);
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

/* Series are in the order of the tables, so a configuration has the same look in every plot. */
static void add_series(const report_plotter *p, report_panel *panel, const report_pivot *pivot,
                       size_t column, bool *has_unsolved)
{
    size_t index = panel->count++;
    report_series *series = &panel->series[index];
    *series =
        (report_series){.label = report_name_in(&pivot->columns, column, p->error), .look = index};
    for (const report_pool *pool = pivot->pools.items;
         pool < pivot->pools.items + pivot->pools.count; pool++) {
        const report_summary *s = &pool->summary;
        if (pool->column != column || s->runs <= s->tally[COMPARE_UNSUPPORTED])
            continue;
        if (!has_place(pivot, pool)) {
            series->remark =
                report_keep(p->analysis, p->error, "has no %s", pivot->rows.factors[0].name);
            continue;
        }
        report_add_point(p, panel, index,
                         (report_point){.x = place_of(pivot, pool),
                                        .y = s->spread.median,
                                        .low = s->spread.lower_quartile,
                                        .high = s->spread.upper_quartile});
        *has_unsolved |= isinf(s->spread.upper_quartile) != 0;
    }
}

static void add_panel_of(const report_plotter *p, const char *x, nq_statistic statistic,
                         const char *title)
{
    report_panel *panel = report_add_panel(p, REPORT_CURVES);
    report_pivot pivot;
    if (make_pivot(&pivot, p, x, statistic)) {
        size_t columns = pivot.columns.examples.count;
        bool has_unsolved = false;
        for (size_t column = 0; column < columns; column++)
            if (is_drawn(&pivot.columns, column))
                add_series(p, panel, &pivot, column, &has_unsolved);
        if (columns > panel->count)
            p->chart->notes[0] =
                report_keep(p->analysis, p->error, "%zu more not shown", columns - panel->count);
        if (!pivot.rows.factors[0].is_numeric)
            panel->drawing = REPORT_BARS;
        panel->y.title = title;
        report_finish_axis(p, &panel->y, statistic, has_unsolved);
        finish_x_axis(p, &pivot.rows);
    }
    report_pivot_release(&pivot);
}

static void add_metric_panel(const report_plotter *p, const char *x)
{
    const report_metric *metric = p->analysis->metric;
    add_panel_of(p, x, metric->statistic,
                 report_keep(p->analysis, p->error, "%s: median and quartiles", metric->heading));
}

void report_plot_metric(const report_plotter *plotter)
{
    plotter->chart->title = report_topic_of(plotter->analysis, plotter->error);
    add_metric_panel(plotter, report_x_of(plotter->analysis));
}

void report_plot_clauses(const report_plotter *plotter)
{
    plotter->chart->title = "Formula size: clauses";
    add_panel_of(plotter, report_x_of(plotter->analysis), NQ_STAT_CLAUSES, "Clauses");
}

void report_plot_variables(const report_plotter *plotter)
{
    plotter->chart->title = "Formula size: variables";
    add_panel_of(plotter, report_x_of(plotter->analysis), NQ_STAT_VARIABLES, "Variables");
}

/* ---- The phase transition ---- */

static void add_shares(const report_plotter *p, report_panel *panel, const report_pivot *pivot)
{
    for (; panel->count < NQ_MIN(pivot->columns.examples.count, REPORT_MOST_SERIES); panel->count++)
        panel->series[panel->count].label =
            pivot->columns.examples.count > 1
                ? report_name_in(&pivot->columns, panel->count, p->error)
                : "has a solution";
    for (size_t i = 0; i < pivot->pools.count; i++) {
        const report_pool *pool = &pivot->pools.items[i];
        report_share share = report_share_in(pool);
        if (pool->column < panel->count && has_place(pivot, pool) && !isnan(share.percent))
            report_add_point(
                p, panel, pool->column,
                (report_point){place_of(pivot, pool), share.percent, share.low, share.high, NULL});
    }
    double middle =
        pivot->columns.examples.count == 1 ? report_middle_of_transition(pivot, 0) : NAN;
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
    report_request request = {
        .rows = REPORT_NAMES(x), .columns = REPORT_NAMES("n"), .statistic = a->metric->statistic};
    if (report_tells_size(x))
        request.columns.count = 0;
    if (report_make_pivot(&pivot, a, request, plotter->error))
        add_shares(plotter, top, &pivot);
    report_pivot_release(&pivot);

    add_metric_panel(plotter, x);
    choose_looks(top, top + 1);
    if (top[1].drawing == REPORT_BARS)
        top->drawing = REPORT_BARS;
}
