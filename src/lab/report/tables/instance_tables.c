/* The tables of what happened on each instance, or on each group of them. */
#include "base/io/wrap.h"
#include "lab/report/statistics/pivot.h"
#include "lab/report/tables/table.h"

#include <math.h>

/* "3.00 ms ±33%", "1,200 (4/5)" or "timeout (1/5)". All line up that have at most so many runs.
 * From 100% on, the quartiles are too lopsided for a number to mean much. */
static void add_median(report_table *table, const char *heading, const report_cell *first,
                       report_summary s, size_t most_runs)
{
    char spread[48] = "";
    double percent = 50 * (s.spread.upper_quartile - s.spread.lower_quartile) / s.spread.median;
    if (s.solved > 0 && s.solved < s.runs)
        nq_append(spread, sizeof spread, "(%zu/%zu)", s.solved, s.runs);
    else if (s.solved > 1 && s.spread.median > 0)
        nq_append(spread, sizeof spread, "±%.0f%%%s", fmin(percent, 99),
                  percent >= 99.5 ? "+" : "");
    size_t widest = strlen("(/)") + 2 * strlen(nq_format_count(most_runs).text);
    if (isnan(s.spread.median))
        report_add_number(table, heading, "");
    else
        report_add(
            table, heading,
            first == first->row->fastest && s.runs == first->runs.count ? REPORT_BEST
                                                                        : REPORT_NUMBER,
            "%s %s%*s",
            isinf(s.spread.median)
                ? compare_statuses[s.failure].name
                : report_format_padded(table->analysis->metric->statistic, s.spread.median).text,
            spread, (int)(widest - NQ_MIN(widest, nq_width_of(spread))), "");
}

/* What some runs said, which matters for a cell where it disagrees with others. */
static const char *answer_in(const report_cell *cell)
{
    const char *answer = NULL;
    NQ_EACH (run, cell->runs) {
        if (run->status == COMPARE_WRONG)
            return compare_statuses[COMPARE_WRONG].name;
        if (answer && run->answer && run->answer != answer)
            return "DISPUTED";
        answer = answer ? answer : run->answer;
    }
    return answer ? answer : "unknown";
}

/* Not "sat", which is also the name of an engine. */
static void add_answer(report_table *table, const report_row *row, const char *answer)
{
    bool is_sat = strcmp(answer, "sat") == 0;
    if (compare_counts(table->analysis->results))
        report_add_number(table, "Solutions", answer);
    else if (is_sat && !isnan(row->placed) && !row->is_disputed)
        report_add(table, "Solvable", REPORT_WORDS, "with %s",
                   report_amount((size_t)row->placed, "queen").text);
    else if (is_sat || strcmp(answer, "unsat") == 0)
        report_add_words(table, "Solvable", is_sat ? "yes" : "no");
    else
        report_add_words(table, "Solvable", answer);
}

/* ---- By factors ---- */

static bool has_factor_of_instances(report_names names)
{
    NQ_EACH (name, names)
        if (report_is_of_instances(*name))
            return true;
    return false;
}

static bool has_wished_layout(const report_analysis *a)
{
    return a->x || a->row_factors.count + a->column_factors.count > 0 || a->sweep;
}

static void add_fastest(report_table *table, const report_row *row)
{
    size_t finished = 0;
    size_t figures = 0;
    NQ_EACH (cell, row->cells) {
        figures += cell->has_figure;
        finished += cell->has_figure && isfinite(cell->summary.spread.median);
    }
    const char *otherwise =
        figures > 1 && finished > 0 && !row->is_disputed ? "within the noise" : "";
    report_add_words(table, report_is_about_time(table->analysis) ? "Fastest" : "Fewest",
                     row->fastest ? row->fastest->entry->label : otherwise);
}

/* Adds the row that begins with `pool`, and returns the first pool of the next. */
static const report_pool *add_pools(report_table *table, const report_pivot *pivot,
                                    const report_pool *pool, bool has_shares, size_t most_runs)
{
    const report_analysis *a = table->analysis;
    const report_pool *end = pool;
    const report_pool *widest = pool;
    for (; end < pivot->pools.items + pivot->pools.count && end->row == pool->row; end++)
        widest = end->instances > widest->instances ? end : widest;
    table->keys = 0;
    for (size_t i = 0; i < pivot->rows.factors.count; i++) {
        const report_factor *f = &pivot->rows.factors.items[i];
        if (!f->varies && pivot->rows.factors.count > 1 && strcmp(f->name, "configuration") == 0)
            continue; /* The other factors say it all. */
        report_add(table, report_heading_of(a, f->name),
                   f->is_numeric ? REPORT_NUMBER : REPORT_WORDS, "%s",
                   report_level_at(&pivot->rows, pool->row, i).text);
        table->keys++;
    }
    if (has_shares) {
        report_add_number(table, "Instances", report_format_whole((double)widest->instances).text);
        report_add_number(table, "Solvable",
                          isnan(widest->percent) ? "" : report_keep(a, "%.1f%%", widest->percent));
        report_add(table, "95% interval", REPORT_NUMBER, "%.1f to %.1f%%", widest->low,
                   widest->high);
    }
    const report_row *row = pool->cells.items[0]->row;
    const char *unanswered = row->is_disputed ? "DISPUTED" : "unknown";
    if (!has_wished_layout(a))
        add_answer(table, row, row->answer ? row->answer : unanswered);
    for (size_t column = 0; column < pivot->columns.examples.count; column++) {
        const char *heading = table->rows == 0 ? report_name_in(&pivot->columns, column) : "";
        if (pool < end && pool->column == column) {
            add_median(table, heading, pool->cells.items[0], pool->summary, most_runs);
            pool++;
        } else {
            report_add_number(table, heading, "");
        }
    }
    if (!has_wished_layout(a) && a->ranked_entries > 1)
        add_fastest(table, row);
    table->rows++;
    return end;
}

/* The usual rows are those that a plot would have along its axis, apart for each size.
 * Configurations are never pooled: what the named factors leave open goes on the side that was not
 * chosen, or else on the rows. */
static void add_pivot(report_table *table, const report_analysis *a)
{
    report_names rows = {a->row_factors.items, a->row_factors.count, 0};
    report_names columns = a->column_factors;
    if (rows.count == 0 && !has_factor_of_instances(columns)) {
        const char *x = a->x || a->sweep ? report_x_of(a) : "instance";
        if (!report_tells_size(x))
            REPORT_PUSH(a, &rows, "n");
        if (!report_is_named(columns, x))
            REPORT_PUSH(a, &rows, x);
    }
    report_names *open_side = columns.count == 0 ? &columns : &rows;
    if (!report_is_named(rows, "configuration") && !report_is_named(columns, "configuration"))
        REPORT_PUSH(a, open_side, "configuration");

    report_pivot pivot = report_make_pivot(a, rows, columns, a->metric->statistic, NULL);
    bool has_steps = report_is_named(rows, "givens") || (a->sweep && has_factor_of_instances(rows));
    size_t most_runs = 0;
    bool has_shares = false;
    NQ_EACH (pool, pivot.pools) {
        most_runs = NQ_MAX(most_runs, pool->summary.runs);
        has_shares |= has_steps && pool->instances > 1 && !has_factor_of_instances(columns);
    }
    for (const report_pool *pool = pivot.pools.items;
         pool && pool < pivot.pools.items + pivot.pools.count;)
        pool = add_pools(table, &pivot, pool, has_shares, most_runs);
}

void report_factors_table(report_table *table, const report_analysis *a)
{
    if (has_wished_layout(a))
        add_pivot(table, a);
}

/* ---- By cell ---- */

static void add_cells(report_table *table, const report_analysis *a, const nq_statistic *statistics,
                      size_t count)
{
    table->keys = 2;
    NQ_EACH (row, a->rows) {
        NQ_EACH (cell, row->cells) {
            if (!cell->has_figure && a->ranked_entries > 0) /* One sentence says it for all. */
                continue;
            report_add(table, report_heading_of(a, "instance"),
                       a->has_only_sizes ? REPORT_NUMBER : REPORT_WORDS, "%s", row->label);
            report_add_words(table, "Configuration", cell->entry->label);
            add_answer(table, row, answer_in(cell));
            add_median(table, nq_statistics[a->metric->statistic].heading, cell, cell->summary,
                       a->most_seeds);
            for (const nq_statistic *s = statistics; s < statistics + count; s++)
                if (*s != a->metric->statistic && a->is_recorded[*s])
                    report_add_statistic(table, NULL, *s,
                                         report_summarise(a, REPORT_CELLS(cell), *s).spread.median);
            table->rows++;
        }
    }
}

void report_metric_table(report_table *table, const report_analysis *a)
{
    static const nq_statistic statistics[] = {NQ_STAT_WALL_SECONDS, NQ_STAT_VARIABLES,
                                              NQ_STAT_CLAUSES,      NQ_STAT_DECISIONS,
                                              NQ_STAT_CONFLICTS,    NQ_STAT_NODES};
    const size_t few = 4; /* columns */
    size_t rows = a->rows.count;
    bool is_sparse = rows * a->ranked_entries > few * a->cells.count;
    if (has_wished_layout(a) || (rows > 1 && !is_sparse && a->ranked_entries <= NQ_MAX(rows, few)))
        add_pivot(table, a);
    if (table->rows == 0)
        add_cells(table, a, statistics, NQ_LENGTH(statistics));
}

void report_details_table(report_table *table, const report_analysis *a)
{
    static const nq_statistic statistics[] = {
        NQ_STAT_WALL_SECONDS,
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
        NQ_STAT_NODES,
    };
    add_cells(table, a, statistics, NQ_LENGTH(statistics));
}

/* ---- For other programs: whatever the metric, the same columns, and new ones only go last ---- */

static void add_datum(report_table *table, const char *heading, double value)
{
    if (isfinite(value))
        report_add(table, heading, REPORT_NUMBER,
                   nq_ends_with(heading, "_seconds") ? "%.7f" : "%.15g", value);
    else
        report_add_number(table, heading, "");
}

static void add_medians(report_table *table, const report_cell *cell, nq_statistic first,
                        nq_statistic end)
{
    for (nq_statistic s = first; s < end; s++)
        if (nq_statistics[s].heading)
            add_datum(table, nq_statistics[s].name,
                      report_summarise(table->analysis, REPORT_CELLS(cell), s).spread.median);
}

static void add_data(report_table *table, const report_cell *cell, report_names factors)
{
    const report_analysis *a = table->analysis;
    const compare_configuration *c = cell->entry->configuration;
    const compare_instance *instance = cell->row->instance;
    report_summary time = report_summarise(a, REPORT_CELLS(cell), NQ_STAT_WALL_SECONDS);
    report_add_words(table, "instance", cell->row->label);
    add_datum(table, "n", instance->n);
    report_add_words(table, "configuration", cell->entry->label);
    report_add_words(table, "engine", c->engine);
    report_add_words(table, "answer", answer_in(cell));
    add_datum(table, "runs", (double)time.runs);
    add_datum(table, "solved", (double)time.solved);
    report_add_words(table, "failure",
                     time.solved < time.runs ? compare_statuses[time.failure].name : "");
    add_datum(table, "par2_seconds", report_score_of(a, cell, NQ_STAT_WALL_SECONDS, a->room));
    add_datum(table, "min_seconds", time.spread.least);
    add_datum(table, "q1_seconds", time.spread.lower_quartile);
    add_datum(table, "median_seconds", time.spread.median);
    add_datum(table, "q3_seconds", time.spread.upper_quartile);
    add_datum(table, "max_seconds", time.spread.most);
    add_medians(table, cell, NQ_STAT_WALL_SECONDS + 1, NQ_STAT_PLACED + 1);
    report_add_words(table, "solver_version", c->solver_version ? c->solver_version : "");
    add_datum(table, "givens", instance->givens < 0 ? NAN : (double)instance->givens);
    NQ_EACH (name, factors)
        if (strcmp(*name, "engine") != 0 && strcmp(*name, "solver_version") != 0)
            report_add_words(table, *name, report_level_of(cell->entry, *name, factors));
    add_medians(table, cell, NQ_STAT_PLACED + 1, NQ_STATISTICS);
    table->rows++;
}

void report_data_table(report_table *table, const report_analysis *a)
{
    report_names factors = report_factor_names(a);
    NQ_EACH (row, a->rows)
        NQ_EACH (cell, row->cells)
            add_data(table, cell, factors);
}
