#include "report/tables.h"

#include <math.h>
#include <string.h>

static void add_words(report_table *table, const char *words)
{
    report_add_field(table, REPORT_WORDS, "%s", words);
}

static void add_number(report_table *table, const char *number)
{
    report_add_field(table, REPORT_NUMBER, "%s", number);
}

/* With a blank after "s", so that the digits of all units line up. */
static nq_number_text padded_seconds(double seconds)
{
    nq_number_text time = report_format_seconds(seconds);
    if (nq_ends_with(time.text, " s"))
        nq_append(time.text, sizeof time.text, " ");
    return time;
}

void report_ranking_table(report_table *table, const report_analysis *analysis)
{
    report_add_heading(table, REPORT_WORDS, "Configuration");
    report_add_heading(table, REPORT_NUMBER, "Runs solved");
    report_add_heading(table, REPORT_NUMBER, "PAR-2");
    report_add_heading(table, REPORT_NUMBER, "Relative");
    report_add_heading(table, REPORT_NUMBER, "Fastest on");
    report_add_heading(table, REPORT_WORDS, "Gap to the first");
    static const char *const standings[] = {"", "significant", "within the noise", "too few seeds"};
    for (size_t i = 0; i < analysis->entries.count; i++) {
        const report_entry *entry = analysis->ranking[i];
        add_words(table, entry->label);
        report_add_field(table, REPORT_NUMBER, "%zu/%zu", entry->solved, entry->runs);
        add_number(table, padded_seconds(entry->par2).text);
        add_number(table, report_format_ratio(report_relative(analysis, entry)).text);
        report_add_field(table, REPORT_NUMBER, "%zu", entry->wins);
        add_words(table, standings[entry->standing]);
    }
}

static const char *label_of(const report_analysis *analysis, const report_cell *cell)
{
    return analysis->labels[cell->runs->configuration];
}

static void add_instance_heading(report_table *table, const report_analysis *analysis)
{
    report_add_heading(table, analysis->has_only_sizes ? REPORT_NUMBER : REPORT_WORDS,
                       analysis->has_only_sizes ? "N" : "Instance");
}

static void add_instance(report_table *table, const report_analysis *analysis,
                         const report_row *row)
{
    (analysis->has_only_sizes ? add_number : add_words)(table, row->label);
}

/* What the cell's own runs said, which matters where they disagree with others. */
static const char *answer_of(const report_cell *cell)
{
    const char *answer = NULL;
    for (const compare_run *run = cell->runs; run < cell->runs + cell->count; run++) {
        if (run->status == COMPARE_WRONG)
            return compare_statuses[COMPARE_WRONG].name;
        if (answer && run->answer && run->answer != answer)
            return "DISPUTED";
        answer = answer ? answer : run->answer;
    }
    return answer ? answer : "unknown";
}

static const char *agreed_answer(const report_row *row)
{
    if (row->is_disputed)
        return "DISPUTED";
    return row->answer ? row->answer : "unknown";
}

static report_look look_of(const report_row *row, const report_cell *cell)
{
    return cell == row->fastest && report_is_clear(row) ? REPORT_BEST : REPORT_NUMBER;
}

/* "±4%" or "(4/5)". From 100% on, the quartiles are too lopsided for a number to mean much. */
static nq_number_text spread_of(const report_cell *cell)
{
    const report_spread *time = &cell->time;
    nq_number_text spread = {""};
    if (cell->solved > 0 && cell->solved < cell->count) {
        nq_append(spread.text, sizeof spread.text, "(%zu/%zu)", cell->solved, cell->count);
    } else if (cell->solved > 1 && time->median > 0) {
        double percent = 50 * (time->upper_quartile - time->lower_quartile) / time->median;
        nq_append(spread.text, sizeof spread.text, "±%.0f%%%s", fmin(percent, 99),
                  percent >= 99.5 ? "+" : "");
    }
    return spread;
}

static void add_time(report_table *table, const report_analysis *a, const report_row *row,
                     const report_cell *cell)
{
    nq_number_text spread = spread_of(cell);
    size_t widest = strlen("(/)") + 2 * strlen(nq_format_count(a->most_seeds).text);
    report_add_field(table, look_of(row, cell), "%s %s%*s",
                     isinf(cell->time.median) ? compare_statuses[cell->failure].name
                                              : padded_seconds(cell->time.median).text,
                     spread.text, (int)(widest - report_width(spread.text)), "");
}

static void add_measure(report_table *table, compare_measure measure, double value)
{
    if (!isfinite(value))
        add_number(table, "");
    else if (compare_is_time(measure))
        add_number(table, value > 0 ? padded_seconds(value).text : "0");
    else if (measure == COMPARE_PEAK_MEMORY)
        add_number(table, nq_format_bytes((uint64_t)value).text);
    else
        add_number(table, report_format_whole(value).text);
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
static void add_answer(report_table *table, const report_analysis *analysis, const char *answer)
{
    if (strcmp(answer, "sat") == 0 || strcmp(answer, "unsat") == 0)
        answer = *answer == 's' ? "yes" : "no";
    report_add_field(table, answer_look(analysis), "%s", answer);
}

static void times_in_columns(report_table *table, const report_analysis *a)
{
    add_instance_heading(table, a);
    add_answer_heading(table, a);
    for (size_t i = 0; i < a->entries.count; i++)
        report_add_heading(table, REPORT_NUMBER, a->entries.items[i].label);
    if (a->entries.count > 1)
        report_add_heading(table, REPORT_WORDS, "Fastest");

    for (const report_row *row = a->rows.items; row < report_end_of_rows(a); row++) {
        add_instance(table, a, row);
        add_answer(table, a, agreed_answer(row));
        for (size_t i = 0; i < a->entries.count; i++) {
            const report_cell *cell = report_cell_of(row, &a->entries.items[i]);
            if (cell)
                add_time(table, a, row, cell);
            else
                add_number(table, "");
        }
        if (a->entries.count > 1)
            add_words(table, fastest_of(row));
    }
}

/* Only for those measures that some cell has. Returns how many that is. */
static size_t add_measure_headings(report_table *table, const report_analysis *a,
                                   compare_measure *measures, size_t count)
{
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        bool is_known = false;
        for (size_t cell = 0; cell < a->cells.count && !is_known; cell++)
            is_known = isfinite(a->cells.items[cell].medians[measures[i]]);
        if (!is_known)
            continue;
        report_add_heading(table, REPORT_NUMBER, compare_measures[measures[i]].summary);
        measures[kept++] = measures[i];
    }
    return kept;
}

static void list_cells(report_table *table, const report_analysis *a, compare_measure *measures,
                       size_t count)
{
    add_instance_heading(table, a);
    report_add_heading(table, REPORT_WORDS, "Configuration");
    add_answer_heading(table, a);
    report_add_heading(table, REPORT_NUMBER, compare_measures[COMPARE_WALL].summary);
    count = add_measure_headings(table, a, measures, count);
    for (const report_row *row = a->rows.items; row < report_end_of_rows(a); row++) {
        for (const report_cell *cell = row->cells; cell < row->cells + row->count; cell++) {
            if (!cell->entry && a->entries.count > 0) /* One sentence says it for all instances. */
                continue;
            add_instance(table, a, row);
            add_words(table, label_of(a, cell));
            add_answer(table, a, answer_of(cell));
            add_time(table, a, row, cell);
            for (size_t i = 0; i < count; i++)
                add_measure(table, measures[i], cell->medians[measures[i]]);
        }
    }
}

static void times_in_rows(report_table *table, const report_analysis *a)
{
    compare_measure measures[] = {COMPARE_VARIABLES, COMPARE_CLAUSES, COMPARE_DECISIONS,
                                  COMPARE_NODES};
    list_cells(table, a, measures, NQ_LENGTH(measures));
}

void report_times_table(report_table *table, const report_analysis *analysis)
{
    enum {
        FEW_COLUMNS = 4
    };
    size_t columns = analysis->entries.count;
    size_t rows = analysis->rows.count;
    bool is_sparse = rows * columns > FEW_COLUMNS * analysis->cells.count;
    bool in_rows = columns == 0 || rows == 1 || is_sparse || columns > NQ_MAX(rows, FEW_COLUMNS);
    (in_rows ? times_in_rows : times_in_columns)(table, analysis);
}

void report_details_table(report_table *table, const report_analysis *analysis)
{
    compare_measure measures[] = {COMPARE_ENCODE_WALL, COMPARE_SOLVE_WALL,   COMPARE_CPU,
                                  COMPARE_PEAK_MEMORY, COMPARE_VARIABLES,    COMPARE_CLAUSES,
                                  COMPARE_DECISIONS,   COMPARE_PROPAGATIONS, COMPARE_NODES};
    list_cells(table, analysis, measures, NQ_LENGTH(measures));
}

static void add_datum(report_table *table, double value, bool is_time)
{
    if (isfinite(value))
        report_add_field(table, REPORT_NUMBER, is_time ? "%.7f" : "%.15g", value);
    else
        add_number(table, "");
}

void report_data_table(report_table *table, const report_analysis *analysis)
{
    static const char *const headings[] = {
        "instance",   "n",          "configuration", "engine",      "answer",     "runs",
        "solved",     "failure",    "par2_seconds",  "min_seconds", "q1_seconds", "median_seconds",
        "q3_seconds", "max_seconds"};
    for (size_t i = 0; i < NQ_LENGTH(headings); i++)
        report_add_heading(table, REPORT_WORDS, headings[i]);
    for (compare_measure m = COMPARE_WALL + 1; m < COMPARE_MEASURES; m++)
        report_add_heading(table, REPORT_WORDS, compare_measures[m].name);

    for (const report_row *row = analysis->rows.items; row < report_end_of_rows(analysis); row++)
        for (const report_cell *cell = row->cells; cell < row->cells + row->count; cell++) {
            add_words(table, row->label);
            add_datum(table, row->instance->n, false);
            add_words(table, label_of(analysis, cell));
            add_words(table,
                      analysis->results->configurations.items[cell->runs->configuration].engine);
            add_words(table, answer_of(cell));
            add_datum(table, (double)cell->count, false);
            add_datum(table, (double)cell->solved, false);
            add_words(table,
                      cell->solved < cell->count ? compare_statuses[cell->failure].name : "");
            const double times[] = {
                cell->par2,        cell->time.least,          cell->time.lower_quartile,
                cell->time.median, cell->time.upper_quartile, cell->time.most};
            for (size_t i = 0; i < NQ_LENGTH(times); i++)
                add_datum(table, times[i], true);
            for (compare_measure m = COMPARE_WALL + 1; m < COMPARE_MEASURES; m++)
                add_datum(table, cell->medians[m], compare_is_time(m));
        }
}
