/* The tables of what happened on each instance, or on each group of them. */
#include "base/io/wrap.h"
#include "lab/report/statistics/pivot.h"
#include "lab/report/tables/tables.h"

#include <math.h>

/* ---- Fields ---- */

/* With a blank after "s", so that the digits of all units line up. */
static nq_number_text padded(nq_statistic statistic, double value)
{
    nq_number_text number = report_format_statistic(statistic, value);
    if (nq_ends_with(number.text, " s"))
        nq_append(number.text, sizeof number.text, " ");
    return number;
}

void report_add_statistic(report_table *table, const char *heading, nq_statistic statistic,
                          double value)
{
    if (!heading)
        heading =
            statistic == NQ_STAT_WALL_SECONDS ? "Wall time" : nq_statistics[statistic].heading;
    report_add_number(table, heading, isfinite(value) ? padded(statistic, value).text : "");
}

/* From 100% on, the quartiles are too lopsided for a number to mean much. */
static nq_number_text describe_spread(const report_summary *s)
{
    nq_number_text words = {""};
    if (s->solved > 0 && s->solved < s->runs) {
        nq_append(words.text, sizeof words.text, "(%zu/%zu)", s->solved, s->runs);
    } else if (s->solved > 1 && s->spread.median > 0) {
        double percent =
            50 * (s->spread.upper_quartile - s->spread.lower_quartile) / s->spread.median;
        nq_append(words.text, sizeof words.text, "±%.0f%%%s", fmin(percent, 99),
                  percent >= 99.5 ? "+" : "");
    }
    return words;
}

/* "3.00 ms ±33%", "1,200 (4/5)" or "timeout (1/5)". All line up that have at most so many runs. */
static void add_median(report_table *table, const report_analysis *a, const char *heading,
                       const report_pool *pool, size_t most_runs)
{
    const report_summary *s = &pool->summary;
    if (isnan(s->spread.median)) {
        report_add_number(table, heading, "");
        return;
    }
    bool is_best = pool->cell == pool->cell->row->fastest && s->runs == pool->cell->count;
    nq_number_text spread = describe_spread(s);
    size_t widest = strlen("(/)") + 2 * strlen(nq_format_count(most_runs).text);
    report_add(table, heading, is_best ? REPORT_BEST : REPORT_NUMBER, "%s %s%*s",
               isinf(s->spread.median) ? compare_statuses[s->failure].name
                                       : padded(a->metric->statistic, s->spread.median).text,
               spread.text, (int)(widest - NQ_MIN(widest, nq_width_of(spread.text))), "");
}

/* What some runs said, which matters for a cell where it disagrees with others. */
static const char *answer_in(const report_cell *cell)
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

/* Not "sat", which is also the name of an engine. */
static void add_answer(report_table *table, const report_analysis *a, const report_row *row,
                       const char *answer)
{
    bool is_sat = strcmp(answer, "sat") == 0;
    if (compare_counts(a->results))
        report_add_number(table, "Solutions", answer);
    else if (is_sat && !isnan(row->placed) && !row->is_disputed)
        report_add(table, "Solvable", REPORT_WORDS, "with %s",
                   report_format_number_of((size_t)row->placed, "queen").text);
    else if (is_sat || strcmp(answer, "unsat") == 0)
        report_add_words(table, "Solvable", is_sat ? "yes" : "no");
    else
        report_add_words(table, "Solvable", answer);
}

/* ---- By factors ---- */

static bool has_factor_of_instances(const report_names *names)
{
    for (size_t i = 0; i < names->count; i++)
        if (report_is_of_instances(names->items[i]))
            return true;
    return false;
}

/* The usual rows are those that a plot would have along its axis, apart for each size.
 * Configurations are never pooled: what the named factors leave open goes on the side that was not
 * chosen, or else on the rows. Free the items of both sides. */
static report_request choose_sides(const report_analysis *a, nq_error *error)
{
    const report_names none = {0};
    report_request r = {.rows = report_join_names(&a->wishes->rows, &none, error),
                        .columns = report_join_names(&a->wishes->columns, &none, error),
                        .statistic = a->metric->statistic};
    if (r.rows.count == 0 && !has_factor_of_instances(&r.columns)) {
        const char *x = a->wishes->x || a->sweep ? report_x_of(a) : "instance";
        if (!report_tells_size(x))
            (void)NQ_PUSH(&r.rows, "n", error);
        if (!report_is_named(&r.columns, x))
            (void)NQ_PUSH(&r.rows, x, error);
    }
    if (!report_is_named(&r.rows, "configuration") && !report_is_named(&r.columns, "configuration"))
        (void)NQ_PUSH(r.columns.count == 0 ? &r.columns : &r.rows, "configuration", error);
    return r;
}

static void add_levels(report_table *table, const report_side *rows, size_t index)
{
    size_t shown = 0;
    for (size_t i = 0; i < rows->factor_count; i++) {
        const report_factor *f = &rows->factors[i];
        if (!f->varies && rows->factor_count > 1 && strcmp(f->name, "configuration") == 0)
            continue; /* The other factors say it all. */
        report_add(table, report_heading_of(rows->analysis, f->name),
                   f->is_numeric ? REPORT_NUMBER : REPORT_WORDS, "%s",
                   report_level_at(rows, index, i).text);
        shown++;
    }
    table->keys = shown;
}

static void add_share(report_table *table, const report_pool *pool)
{
    report_share share = report_share_in(pool);
    report_add_number(table, "Instances", report_format_whole((double)pool->instances).text);
    if (isnan(share.percent))
        report_add_number(table, "Solvable", "");
    else
        report_add(table, "Solvable", REPORT_NUMBER, "%.1f%%", share.percent);
    report_add(table, "95% interval", REPORT_NUMBER, "%.1f to %.1f%%", share.low, share.high);
}

static void add_fastest(report_table *table, const report_analysis *a, const report_row *row)
{
    size_t finished = 0;
    size_t figures = 0;
    for (const report_cell *cell = row->cells; cell < row->cells + row->count; cell++) {
        figures += cell->has_figure;
        finished += cell->has_figure && isfinite(cell->summary.spread.median);
    }
    const char *otherwise =
        figures > 1 && finished > 0 && !row->is_disputed ? "within the noise" : "";
    report_add_words(table, report_is_about_time(a) ? "Fastest" : "Fewest",
                     row->fastest ? row->fastest->entry->label : otherwise);
}

static bool has_wished_layout(const report_analysis *a)
{
    return a->wishes->x || a->wishes->rows.count + a->wishes->columns.count > 0 || a->sweep;
}

static const char *agreed_answer(const report_row *row)
{
    if (row->is_disputed)
        return "DISPUTED";
    return row->answer ? row->answer : "unknown";
}

/* Adds the row that begins with `pool`, and returns the first pool of the next. */
static const report_pool *add_pools(report_table *table, const report_pivot *pivot,
                                    const report_pool *pool, bool has_shares, size_t most_runs)
{
    const report_analysis *a = pivot->rows.analysis;
    const report_pool *end = pool;
    const report_pool *widest = pool;
    for (; end < pivot->pools.items + pivot->pools.count && end->row == pool->row; end++)
        if (end->instances > widest->instances)
            widest = end;
    add_levels(table, &pivot->rows, widest->row);
    if (has_shares)
        add_share(table, widest);
    if (!has_wished_layout(a))
        add_answer(table, a, widest->cell->row, agreed_answer(widest->cell->row));
    for (size_t column = 0; column < pivot->columns.examples.count; column++) {
        const char *heading =
            table->rows == 0 ? report_name_in(&pivot->columns, column, table->text.error) : "";
        if (pool < end && pool->column == column)
            add_median(table, a, heading, pool++, most_runs);
        else
            report_add_number(table, heading, "");
    }
    if (!has_wished_layout(a) && a->ranked_entries > 1)
        add_fastest(table, a, widest->cell->row);
    report_end_row(table);
    return end;
}

static void add_pivot(report_table *table, const report_analysis *a)
{
    report_request r = choose_sides(a, table->text.error);
    bool has_steps =
        report_is_named(&r.rows, "givens") || (a->sweep && has_factor_of_instances(&r.rows));
    report_pivot pivot;
    if (report_make_pivot(&pivot, a, r, table->text.error)) {
        const report_pool *end = pivot.pools.items + pivot.pools.count;
        size_t most_runs = 0;
        bool has_shares = false;
        for (const report_pool *pool = pivot.pools.items; pool < end; pool++) {
            most_runs = NQ_MAX(most_runs, pool->summary.runs);
            has_shares |= has_steps && pool->instances > 1 && !has_factor_of_instances(&r.columns);
        }
        for (const report_pool *pool = pivot.pools.items; pool < end;)
            pool = add_pools(table, &pivot, pool, has_shares, most_runs);
    }
    report_pivot_release(&pivot);
    free(r.rows.items);
    free(r.columns.items);
}

void report_factors_table(report_table *table, const report_analysis *analysis)
{
    if (has_wished_layout(analysis))
        add_pivot(table, analysis);
}

/* ---- By cell ---- */

static void add_cells(report_table *table, const report_analysis *a, const nq_statistic *statistics,
                      size_t count)
{
    for (const report_row *row = a->rows.items; row < report_end_of_rows(a); row++) {
        for (const report_cell *cell = row->cells; cell < row->cells + row->count; cell++) {
            if (!cell->has_figure && a->ranked_entries > 0) /* One sentence says it for all. */
                continue;
            report_add(table, report_heading_of(a, "instance"),
                       a->has_only_sizes ? REPORT_NUMBER : REPORT_WORDS, "%s", row->label);
            report_add_words(table, "Configuration", cell->entry->label);
            add_answer(table, a, row, answer_in(cell));
            add_median(table, a, nq_statistics[a->metric->statistic].heading,
                       &(report_pool){.cell = cell, .summary = cell->summary}, a->most_seeds);
            for (size_t i = 0; i < count; i++)
                if (statistics[i] != a->metric->statistic && a->is_recorded[statistics[i]])
                    report_add_statistic(
                        table, NULL, statistics[i],
                        report_summarise(a, &cell, 1, statistics[i]).spread.median);
            report_end_row(table);
        }
    }
}

void report_metric_table(report_table *table, const report_analysis *analysis)
{
    enum {
        FEW_COLUMNS = 4
    };
    static const nq_statistic statistics[] = {NQ_STAT_WALL_SECONDS, NQ_STAT_VARIABLES,
                                              NQ_STAT_CLAUSES,      NQ_STAT_DECISIONS,
                                              NQ_STAT_CONFLICTS,    NQ_STAT_NODES};
    size_t columns = analysis->ranked_entries;
    size_t rows = analysis->rows.count;
    bool is_sparse = rows * columns > FEW_COLUMNS * analysis->cells.count;
    if (has_wished_layout(analysis) ||
        (rows > 1 && !is_sparse && columns <= NQ_MAX(rows, FEW_COLUMNS)))
        add_pivot(table, analysis);
    if (table->rows == 0)
        add_cells(table, analysis, statistics, NQ_LENGTH(statistics));
}

void report_details_table(report_table *table, const report_analysis *analysis)
{
    static const nq_statistic statistics[] = {NQ_STAT_WALL_SECONDS,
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
    add_cells(table, analysis, statistics, NQ_LENGTH(statistics));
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

static void add_medians(report_table *table, const report_analysis *a, const report_cell *cell,
                        nq_statistic first, nq_statistic end)
{
    for (nq_statistic s = first; s < end; s++)
        if (nq_statistics[s].heading)
            add_datum(table, nq_statistics[s].name, report_summarise(a, &cell, 1, s).spread.median);
}

static void add_data(report_table *table, const report_analysis *a, const report_cell *cell,
                     const report_names *names)
{
    const compare_configuration *c = cell->entry->configuration;
    const compare_instance *instance = cell->row->instance;
    report_summary time = report_summarise(a, &cell, 1, NQ_STAT_WALL_SECONDS);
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
    add_medians(table, a, cell, NQ_STAT_WALL_SECONDS + 1, NQ_STAT_PLACED + 1);
    report_add_words(table, "solver_version", c->solver_version ? c->solver_version : "");
    add_datum(table, "givens", instance->givens < 0 ? NAN : (double)instance->givens);

    compare_settings factors =
        report_factors_of(a->results, cell->entry->index, NULL, table->text.error);
    for (const char **name = names->items; name < names->items + names->count; name++) {
        const char *level = compare_value_of(&factors, *name);
        if (strcmp(*name, "engine") != 0 && strcmp(*name, "solver_version") != 0)
            report_add_words(table, *name, level ? level : "");
    }
    free(factors.items);
    add_medians(table, a, cell, NQ_STAT_PLACED + 1, NQ_STATISTICS);
    report_end_row(table);
}

void report_data_table(report_table *table, const report_analysis *analysis)
{
    report_names factors = report_factor_names(analysis->results, table->text.error);
    for (const report_row *row = analysis->rows.items; row < report_end_of_rows(analysis); row++)
        for (const report_cell *cell = row->cells; cell < row->cells + row->count; cell++)
            add_data(table, analysis, cell, &factors);
    free(factors.items);
}
