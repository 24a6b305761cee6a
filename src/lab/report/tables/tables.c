/* The tables with a row for each configuration or instance. */
#include "lab/report/tables/tables.h"

#include "lab/report/statistics/ranking.h"
#include "lab/report/tables/fields.h"

#include <math.h>

/* ---- By configuration ---- */

static void add_totals(report_table *table, const report_analysis *a, const char *name,
                       report_totals totals)
{
    report_add_words(table, name);
    report_add_field(table, REPORT_NUMBER, "%zu/%zu", totals.solved, totals.runs);
    report_add_measure(table, a->metric->measure, totals.par2);
    /* With nothing solved, the score is all penalty, and its ratio would pass for a speed. */
    double relative = totals.solved > 0 ? report_relative(a, totals.par2) : NAN;
    if (a->entries.count > 1)
        report_add_number(table, isnan(relative) ? "" : report_format_ratio(relative).text);
}

static void add_interval(report_table *table, report_interval ratio)
{
    if (isfinite(ratio.low) && isfinite(ratio.high))
        report_add_field(table, REPORT_NUMBER, "%s to %s", report_format_ratio(ratio.low).text,
                         report_format_ratio(ratio.high).text);
    else
        report_add_number(table, "");
}

static void add_p_value(report_table *table, double p_value)
{
    if (isnan(p_value))
        report_add_number(table, "");
    else
        report_add_field(table, REPORT_NUMBER, p_value < 1e-4 ? "%.1e" : "%.4f",
                         fmax(p_value, 1e-300));
}

void report_ranking_table(report_table *table, const report_analysis *analysis)
{
    static const char *const standings[] = {[REPORT_LEADS] = "",
                                            [REPORT_BEHIND] = "significant",
                                            [REPORT_WITHIN_NOISE] = "within the noise",
                                            [REPORT_UNTESTED] = "too few seeds",
                                            [REPORT_AHEAD_ON_MOST] = "ahead on most"};
    if (!report_has_ranking(analysis))
        return;
    bool is_time = report_is_about_time(analysis);
    report_add_heading(table, REPORT_WORDS, "Configuration");
    report_add_heading(table, REPORT_NUMBER, "Runs solved");
    report_add_heading(table, REPORT_NUMBER, is_time ? "PAR-2" : analysis->metric->heading);
    if (analysis->entries.count == 1) {
        add_totals(table, analysis, analysis->ranking[0]->label, analysis->ranking[0]->totals);
        return;
    }
    report_add_heading(table, REPORT_NUMBER, "Relative");
    report_add_heading(table, REPORT_NUMBER, "95% interval");
    report_add_heading(table, REPORT_NUMBER, is_time ? "Fastest on" : "Fewest on");
    report_add_heading(table, REPORT_NUMBER, "p");
    report_add_heading(table, REPORT_WORDS, "Gap to the first");
    for (size_t i = 0; i < analysis->entries.count; i++) {
        const report_entry *entry = analysis->ranking[i];
        add_totals(table, analysis, entry->label, entry->totals);
        add_interval(table, entry->totals.solved > 0 ? entry->ratio : (report_interval){NAN, NAN});
        report_add_field(table, REPORT_NUMBER, "%zu", entry->wins);
        add_p_value(table, entry->p_value);
        report_add_words(table, standings[entry->standing]);
    }
    if (report_has_virtual_best(analysis)) {
        add_totals(table, analysis, "virtual best", analysis->virtual_best);
        add_interval(table, analysis->virtual_ratio);
        while (table->fields.count % table->columns != 0 && nq_ok(table->text.error))
            report_add_words(table, "");
    }
}

static bool is_recorded(const report_analysis *a, nq_statistic measure)
{
    for (size_t i = 0; i < a->results->runs.count; i++)
        if (isfinite(report_value_of(&a->results->runs.items[i], measure)))
            return true;
    return false;
}

/* Only for those measures that some run has, other than `told`. Returns how many that is. */
static size_t add_measure_headings(report_table *table, const report_analysis *a,
                                   nq_statistic *measures, size_t count, nq_statistic told)
{
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        if (measures[i] == told || !is_recorded(a, measures[i]))
            continue;
        report_add_heading(
            table, REPORT_NUMBER,
            measures[i] == NQ_STAT_WALL_SECONDS ? "Wall time" : nq_statistics[measures[i]].heading);
        measures[kept++] = measures[i];
    }
    return kept;
}

static double mean_of_solved(const report_analysis *a, const report_entry *entry,
                             nq_statistic measure)
{
    double sum = 0;
    size_t count = 0;
    for (const report_row *row = a->rows.items; row < report_end_of_rows(a); row++) {
        const report_cell *cell = report_cell_of(row, entry);
        for (size_t i = 0; cell && i < cell->count; i++) {
            if (cell->runs[i].status == COMPARE_SOLVED && !isnan(cell->runs[i].measures[measure])) {
                sum += cell->runs[i].measures[measure];
                count++;
            }
        }
    }
    return count > 0 ? sum / (double)count : NAN;
}

void report_stages_table(report_table *table, const report_analysis *analysis)
{
    nq_statistic measures[] = {NQ_STAT_WALL_SECONDS,       NQ_STAT_ENCODER_SECONDS,
                               NQ_STAT_PREPROCESS_SECONDS, NQ_STAT_SOLVE_SECONDS,
                               NQ_STAT_VARIABLES,          NQ_STAT_CLAUSES};
    if (!is_recorded(analysis, NQ_STAT_ENCODER_SECONDS) &&
        !is_recorded(analysis, NQ_STAT_PREPROCESS_SECONDS))
        return;
    report_add_heading(table, REPORT_WORDS, "Mean of solved runs");
    size_t count =
        add_measure_headings(table, analysis, measures, NQ_LENGTH(measures), NQ_STATISTICS);
    for (size_t i = 0; i < analysis->entries.count; i++) {
        const report_entry *entry = &analysis->entries.items[i];
        report_add_words(table, entry->label);
        for (size_t k = 0; k < count; k++)
            report_add_measure(table, measures[k], mean_of_solved(analysis, entry, measures[k]));
    }
}

/* ---- By instance ---- */

static void add_instance_heading(report_table *table, const report_analysis *analysis)
{
    report_add_heading(table, analysis->has_only_sizes ? REPORT_NUMBER : REPORT_WORDS,
                       analysis->has_only_sizes ? "N" : "Instance");
}

static void add_instance(report_table *table, const report_analysis *analysis,
                         const report_row *row)
{
    (analysis->has_only_sizes ? report_add_number : report_add_words)(table, row->label);
}

static const char *agreed_answer(const report_row *row)
{
    if (row->is_disputed)
        return "DISPUTED";
    return row->answer ? row->answer : "unknown";
}

static void add_cell(report_table *table, const report_analysis *a, const report_row *row,
                     const report_cell *cell)
{
    report_add_median(
        table, cell == row->fastest && report_is_clear(row) ? REPORT_BEST : REPORT_NUMBER,
        a->metric->measure,
        (report_summary){cell->count, cell->solved, a->most_seeds, cell->spread, cell->failure});
}

static const char *fastest_of(const report_row *row)
{
    if (!row->fastest)
        return "";
    return row->runner_up == REPORT_WITHIN_NOISE ? "within the noise" : row->fastest->entry->label;
}

static report_look answer_look(const report_analysis *analysis)
{
    return compare_counts(analysis->results) ? REPORT_NUMBER : REPORT_WORDS;
}

static void add_answer_heading(report_table *table, const report_analysis *analysis)
{
    report_look look = answer_look(analysis);
    report_add_heading(table, look, look == REPORT_NUMBER ? "Solutions" : "Solvable");
}

/* Not "sat", which is also the name of an engine. */
static void add_answer(report_table *table, const report_analysis *analysis, const report_row *row,
                       const char *answer)
{
    if (strcmp(answer, "sat") == 0 && !isnan(row->placed) && !row->is_disputed) {
        report_add_field(table, answer_look(analysis), "with %.0f queen%s", row->placed,
                         report_plural((size_t)row->placed));
        return;
    }
    if (strcmp(answer, "sat") == 0 || strcmp(answer, "unsat") == 0)
        answer = *answer == 's' ? "yes" : "no";
    report_add_field(table, answer_look(analysis), "%s", answer);
}

static void list_rows(report_table *table, const report_analysis *a)
{
    add_instance_heading(table, a);
    add_answer_heading(table, a);
    for (size_t i = 0; i < a->entries.count; i++)
        report_add_heading(table, REPORT_NUMBER, a->entries.items[i].label);
    if (a->entries.count > 1)
        report_add_heading(table, REPORT_WORDS, report_is_about_time(a) ? "Fastest" : "Fewest");

    for (const report_row *row = a->rows.items; row < report_end_of_rows(a); row++) {
        add_instance(table, a, row);
        add_answer(table, a, row, agreed_answer(row));
        for (size_t i = 0; i < a->entries.count; i++) {
            const report_cell *cell = report_cell_of(row, &a->entries.items[i]);
            if (cell)
                add_cell(table, a, row, cell);
            else
                report_add_number(table, "");
        }
        if (a->entries.count > 1)
            report_add_words(table, fastest_of(row));
    }
}

static void list_cells(report_table *table, const report_analysis *a, nq_statistic *measures,
                       size_t count)
{
    add_instance_heading(table, a);
    report_add_heading(table, REPORT_WORDS, "Configuration");
    add_answer_heading(table, a);
    report_add_heading(table, REPORT_NUMBER, nq_statistics[a->metric->measure].heading);
    count = add_measure_headings(table, a, measures, count, a->metric->measure);
    for (const report_row *row = a->rows.items; row < report_end_of_rows(a); row++) {
        for (const report_cell *cell = row->cells; cell < row->cells + row->count; cell++) {
            if (!cell->entry && a->entries.count > 0) /* One sentence says it for all instances. */
                continue;
            add_instance(table, a, row);
            report_add_words(table, a->labels[cell->runs->configuration]);
            add_answer(table, a, row, report_answer_in(cell));
            add_cell(table, a, row, cell);
            for (size_t i = 0; i < count; i++)
                report_add_measure(table, measures[i],
                                   report_spread_in(a, cell, measures[i]).median);
        }
    }
}

void report_metric_table(report_table *table, const report_analysis *analysis)
{
    enum {
        FEW_COLUMNS = 4
    };
    nq_statistic measures[] = {NQ_STAT_WALL_SECONDS, NQ_STAT_VARIABLES, NQ_STAT_CLAUSES,
                               NQ_STAT_DECISIONS,    NQ_STAT_CONFLICTS, NQ_STAT_NODES};
    report_pivot_table(table, analysis);
    if (table->columns > 0)
        return;
    size_t columns = analysis->entries.count;
    size_t rows = analysis->rows.count;
    bool is_sparse = rows * columns > FEW_COLUMNS * analysis->cells.count;
    if (columns == 0 || rows == 1 || is_sparse || columns > NQ_MAX(rows, FEW_COLUMNS))
        list_cells(table, analysis, measures, NQ_LENGTH(measures));
    else
        list_rows(table, analysis);
}

void report_details_table(report_table *table, const report_analysis *analysis)
{
    nq_statistic measures[] = {NQ_STAT_WALL_SECONDS,
                               NQ_STAT_ENCODE_SECONDS,
                               NQ_STAT_ENCODER_SECONDS,
                               NQ_STAT_PREPROCESS_SECONDS,
                               NQ_STAT_SOLVE_SECONDS,
                               NQ_STAT_CPU_SECONDS,
                               NQ_STAT_PEAK_MEMORY_BYTES,
                               NQ_STAT_VARIABLES,
                               NQ_STAT_CLAUSES,
                               NQ_STAT_CONFLICTS,
                               NQ_STAT_DECISIONS,
                               NQ_STAT_PROPAGATIONS,
                               NQ_STAT_NODES};
    list_cells(table, analysis, measures, NQ_LENGTH(measures));
}
