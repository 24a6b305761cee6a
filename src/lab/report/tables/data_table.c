/* The table for other programs to read. Whatever the metric, it has the same columns; later ones
 * are only ever added after the others. */
#include "lab/report/tables/fields.h"
#include "lab/report/tables/tables.h"

#include <math.h>

static void add_datum(report_table *table, double value, bool is_time)
{
    if (isfinite(value))
        report_add_field(table, REPORT_NUMBER, is_time ? "%.7f" : "%.15g", value);
    else
        report_add_number(table, "");
}

static void add_measurements(report_table *table, const report_analysis *a, const report_cell *cell)
{
    double par2 = 0;
    for (size_t i = 0; i < cell->count; i++)
        par2 += report_penalised(a, &cell->runs[i], NQ_STAT_WALL_SECONDS) / (double)cell->count;
    report_spread time = report_spread_in(a, cell, NQ_STAT_WALL_SECONDS);
    const double times[] = {par2,        time.least,          time.lower_quartile,
                            time.median, time.upper_quartile, time.most};
    for (size_t i = 0; i < NQ_LENGTH(times); i++)
        add_datum(table, times[i], true);
    for (nq_statistic m = NQ_STAT_WALL_SECONDS + 1; m < NQ_STATISTICS; m++)
        if (nq_statistics[m].heading)
            add_datum(table, report_spread_in(a, cell, m).median, nq_is_time(m));
}

/* These have their columns among the first ones. */
static bool has_own_column(const char *factor)
{
    return strcmp(factor, "engine") == 0 || strcmp(factor, "solver_version") == 0;
}

static void add_factors(report_table *table, const report_analysis *a, const report_names *names,
                        size_t configuration)
{
    compare_settings factors =
        report_factors_of(a->results, configuration, NULL, table->text.error);
    for (size_t i = 0; i < names->count; i++) {
        const char *level = compare_value_of(&factors, names->items[i]);
        if (!has_own_column(names->items[i]))
            report_add_words(table, level ? level : "");
    }
    free(factors.items);
}

static void add_line(report_table *table, const report_analysis *a, const report_row *row,
                     const report_cell *cell)
{
    const compare_configuration *c = &a->results->configurations.items[cell->runs->configuration];
    report_add_words(table, row->label);
    add_datum(table, row->instance->n, false);
    report_add_words(table, a->labels[cell->runs->configuration]);
    report_add_words(table, c->engine);
    report_add_words(table, report_answer_in(cell));
    add_datum(table, (double)cell->count, false);
    add_datum(table, (double)cell->solved, false);
    report_add_words(table, cell->solved < cell->count ? compare_statuses[cell->failure].name : "");
    add_measurements(table, a, cell);
    report_add_words(table, c->solver_version ? c->solver_version : "");
    add_datum(table, row->instance->givens < 0 ? NAN : (double)row->instance->givens, false);
}

void report_data_table(report_table *table, const report_analysis *analysis)
{
    static const char *const headings[] = {
        "instance",   "n",          "configuration", "engine",      "answer",     "runs",
        "solved",     "failure",    "par2_seconds",  "min_seconds", "q1_seconds", "median_seconds",
        "q3_seconds", "max_seconds"};
    report_names factors = report_factor_names(analysis->results, table->text.error);
    for (size_t i = 0; i < NQ_LENGTH(headings); i++)
        report_add_heading(table, REPORT_WORDS, headings[i]);
    for (nq_statistic m = NQ_STAT_WALL_SECONDS + 1; m < NQ_STATISTICS; m++)
        if (nq_statistics[m].heading)
            report_add_heading(table, REPORT_WORDS, nq_statistics[m].name);
    report_add_heading(table, REPORT_WORDS, "solver_version");
    report_add_heading(table, REPORT_WORDS, "givens");
    for (size_t i = 0; i < factors.count; i++)
        if (!has_own_column(factors.items[i]))
            report_add_heading(table, REPORT_WORDS, factors.items[i]);

    for (const report_row *row = analysis->rows.items; row < report_end_of_rows(analysis); row++) {
        for (const report_cell *cell = row->cells; cell < row->cells + row->count; cell++) {
            add_line(table, analysis, row, cell);
            add_factors(table, analysis, &factors, cell->runs->configuration);
        }
    }
    free(factors.items);
}
