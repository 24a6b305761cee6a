#include "report/plots.h"

#include <math.h>
#include <string.h>

enum {
    WIDE_RANGE = 40 /* of sizes, as a ratio, that gets a logarithmic axis */
};

static const report_axis time_axis = {"Wall time (log scale)", true, true, 0};

/* The best configurations, in the order of the tables; so each has the same look in every plot. */
static void choose_series(report_chart *chart, const report_analysis *a,
                          const report_entry **entries)
{
    chart->count = NQ_MIN(a->entries.count, REPORT_MOST_SERIES);
    chart->left_out = a->entries.count - chart->count;
    for (size_t i = 0; i < chart->count; i++) {
        size_t place = 0;
        for (size_t other = 0; other < chart->count; other++)
            place += a->ranking[other]->column < a->ranking[i]->column;
        entries[place] = a->ranking[i];
        chart->series[place].label = a->ranking[i]->label;
    }
}

static double value_of(const compare_run *run, compare_measure measure)
{
    return measure == COMPARE_WALL ? report_time_of(run) : run->measures[measure];
}

/* Appends to `values` those of the entry's runs on a row. Returns their new number. */
static size_t gather(const report_row *row, const report_entry *entry, compare_measure measure,
                     double *values, size_t count)
{
    const report_cell *cell = report_cell_of(row, entry);
    for (size_t i = 0; cell && i < cell->count; i++)
        if (cell->runs[i].status != COMPARE_UNSUPPORTED &&
            !isnan(value_of(&cell->runs[i], measure)))
            values[count++] = value_of(&cell->runs[i], measure);
    return count;
}

/* No point may lie past the line, although a file may hold any time. */
static double limit_of(const report_analysis *a)
{
    double limit = 0;
    for (size_t i = 0; i < a->results->runs.count; i++) {
        const compare_run *run = &a->results->runs.items[i];
        limit = fmax(limit, a->results->configurations.items[run->configuration].timeout);
        limit = run->status == COMPARE_SOLVED ? fmax(limit, report_time_of(run)) : limit;
    }
    return limit;
}

static void fill_by_size(report_chart *chart, const report_analysis *a, compare_measure measure,
                         nq_error *error)
{
    const report_entry *entries[REPORT_MOST_SERIES] = {0};
    choose_series(chart, a, entries);
    const report_row *end = report_end_of_rows(a);
    chart->x.is_logarithmic = end[-1].instance->n / a->rows.items[0].instance->n >= WIDE_RANGE;
    chart->x.title = chart->x.is_logarithmic ? "Board size N (log scale)" : "Board size N";

    bool has_unsolved = false;
    double *values = NQ_NEW(double, a->results->runs.count, error);
    for (size_t i = 0; values && i < chart->count; i++) {
        size_t count = 0;
        for (const report_row *row = a->rows.items; row < end; row++) {
            count = gather(row, entries[i], measure, values, count);
            if (count == 0 || (row + 1 < end && row[1].instance->n == row->instance->n))
                continue;
            report_spread s = report_spread_of(values, count);
            report_point point = {row->instance->n, s.median, s.lower_quartile, s.upper_quartile};
            (void)NQ_PUSH(&chart->series[i].points, point, error);
            has_unsolved |= isinf(s.upper_quartile) != 0;
            count = 0;
        }
    }
    chart->y.limit = has_unsolved ? limit_of(a) : 0;
    free(values);
}

static void fill_time(report_chart *chart, const report_analysis *a, report_pair pair,
                      nq_error *error)
{
    (void)pair;
    chart->title = compare_counts(a->results) ? "Time to count the solutions" : "Time to solve";
    chart->y = time_axis;
    chart->y.title = "Wall time: median and quartiles (log scale)";
    fill_by_size(chart, a, COMPARE_WALL, error);
}

static void fill_clauses(report_chart *chart, const report_analysis *a, report_pair pair,
                         nq_error *error)
{
    (void)pair;
    chart->title = "Formula size: clauses";
    chart->y = (report_axis){"Clauses (log scale)", .is_logarithmic = true};
    fill_by_size(chart, a, COMPARE_CLAUSES, error);
}

static void fill_variables(report_chart *chart, const report_analysis *a, report_pair pair,
                           nq_error *error)
{
    (void)pair;
    chart->title = "Formula size: variables";
    chart->y = (report_axis){"Variables (log scale)", .is_logarithmic = true};
    fill_by_size(chart, a, COMPARE_VARIABLES, error);
}

static void fill_cactus(report_chart *chart, const report_analysis *a, report_pair pair,
                        nq_error *error)
{
    (void)pair;
    const report_entry *entries[REPORT_MOST_SERIES] = {0};
    choose_series(chart, a, entries);
    chart->title = "Runs solved within a given time";
    chart->x.title = "Runs solved";
    chart->y = time_axis;

    double *times = NQ_NEW(double, a->results->runs.count, error);
    for (size_t i = 0; times && i < chart->count; i++) {
        size_t count = 0;
        for (const report_row *row = a->rows.items; row < report_end_of_rows(a); row++)
            count = row->is_ranked ? gather(row, entries[i], COMPARE_WALL, times, count) : count;
        if (count > 0)
            report_spread_of(times, count);
        for (size_t k = 0; k < count && isfinite(times[k]); k++)
            (void)NQ_PUSH(&chart->series[i].points, ((report_point){(double)k + 1, .y = times[k]}),
                          error);
    }
    free(times);
}

static size_t kind_of_answer(const report_row *row)
{
    if (!row->answer || row->is_disputed)
        return 2;
    return compare_means_none(row->answer);
}

static void fill_scatter(report_chart *chart, const report_analysis *a, report_pair pair,
                         nq_error *error)
{
    static const char *const kinds[] = {"has a solution", "has none", "not known"};
    if (!pair.baseline || !pair.against)
        return;
    chart->title = "Median wall time on each instance";
    chart->drawing = REPORT_SCATTER;
    chart->x = chart->y = time_axis;
    chart->x.title = pair.baseline->label;
    chart->y.title = pair.against->label;
    for (; chart->count < NQ_LENGTH(kinds); chart->count++)
        chart->series[chart->count].label = kinds[chart->count];

    bool has_unsolved = false;
    for (const report_row *row = a->rows.items; row < report_end_of_rows(a); row++) {
        const report_cell *x = report_cell_of(row, pair.baseline);
        const report_cell *y = report_cell_of(row, pair.against);
        if (!x || !y)
            continue;
        report_point point = {x->time.median, .y = y->time.median};
        (void)NQ_PUSH(&chart->series[kind_of_answer(row)].points, point, error);
        has_unsolved |= isinf(point.x) || isinf(point.y);
    }
    chart->x.limit = chart->y.limit = has_unsolved ? limit_of(a) : 0;
}

enum {
    SCATTER = 2
};

static const report_plot plots[] = {
    {{"time", "time against N, on a log scale, with its spread"},
     "The median over all runs of one size, with the range between the quartiles. What is drawn "
     "as unsolved has no median within the time limit.",
     "a run that an engine could take",
     fill_time},
    {{"cactus", "how many runs are solved within a given time"},
     "Each configuration's solved runs, sorted by time. Lower and further right is better.",
     "a solved run on an instance that all have run on",
     fill_cactus},
    [SCATTER] = {{"scatter", "one configuration against another"},
                 "One point for each instance, on log scales. Above the diagonal, the "
                 "configuration on the horizontal axis is faster.",
                 "two configurations that have run on the same instance",
                 fill_scatter},
    {{"clauses", "formula size against N"},
     "The clauses that the solver was given, before any that it learnt.",
     "a run of the engine sat",
     fill_clauses},
    {{"variables", "the same in variables"},
     "The variables of the same formulas: the board's, and the encoding's own.",
     "a run of the engine sat",
     fill_variables},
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

bool report_put_plot(compare_text *out, const report_plot *plot, const report_analysis *analysis,
                     report_pair pair)
{
    report_chart chart = {0};
    plot->fill(&chart, analysis, pair, out->error);
    bool has_points = false;
    for (size_t i = 0; i < chart.count; i++)
        has_points |= chart.series[i].points.count > 0;
    if (has_points)
        report_put_chart(out, &chart);
    for (size_t i = 0; i < chart.count; i++)
        free(chart.series[i].points.items);
    return has_points;
}

static bool find_entry(const report_analysis *a, const char *label, const report_entry **entry,
                       nq_error *error)
{
    char known[400] = "";
    for (size_t i = 0; label && i < a->entries.count; i++) {
        if (strcmp(a->entries.items[i].label, label) == 0)
            *entry = &a->entries.items[i];
        nq_append(known, sizeof known, "%s'%s'", i ? ", " : "", a->entries.items[i].label);
    }
    return !label || *entry ||
           NQ_FAIL(error, NQ_ERROR_USAGE, "no configuration is called '%.200s'; there are: %s",
                   label, known);
}

bool report_find_pair(const report_analysis *analysis, const char *baseline, const char *against,
                      report_pair *pair, nq_error *error)
{
    *pair = (report_pair){0};
    if (!find_entry(analysis, baseline, &pair->baseline, error) ||
        !find_entry(analysis, against, &pair->against, error))
        return false;
    for (size_t i = 0; i < analysis->entries.count; i++) {
        const report_entry *entry = analysis->ranking[i];
        if (!pair->baseline && entry != pair->against)
            pair->baseline = entry;
        else if (!pair->against && entry != pair->baseline)
            pair->against = entry;
    }
    return true;
}
