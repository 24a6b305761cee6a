/* The metric by factors, as a paper would tabulate it. */
#include "lab/report/statistics/pivot.h"
#include "lab/report/tables/fields.h"
#include "lab/report/tables/tables.h"

#include <math.h>

static bool has_factor_of_instances(const report_names *names)
{
    for (size_t i = 0; i < names->count; i++)
        if (report_is_of_instances(names->items[i]))
            return true;
    return false;
}

/* The rows that a plot would have along its axis, apart for each size. */
static void add_usual_rows(report_names *rows, const report_names *columns,
                           const report_analysis *a, nq_error *error)
{
    const char *x = report_x_of(a);
    if (!a->wishes->x && !a->sweep)
        x = "instance";
    if (strcmp(x, "n") != 0 && strcmp(x, "instance") != 0)
        (void)NQ_PUSH(rows, "n", error);
    if (!report_is_named(columns, x))
        (void)NQ_PUSH(rows, x, error);
}

/* Configurations are never pooled: what the named factors leave open goes on the side that was
 * not chosen, or else on the rows. */
static void choose_sides(report_names *rows, report_names *columns, const report_analysis *a,
                         nq_error *error)
{
    const report_names none = {0};
    *rows = report_join_names(&a->wishes->rows, &none, error);
    *columns = report_join_names(&a->wishes->columns, &none, error);
    if (rows->count == 0 && !has_factor_of_instances(columns))
        add_usual_rows(rows, columns, a, error);
    if (!report_is_named(rows, "configuration") && !report_is_named(columns, "configuration"))
        (void)NQ_PUSH(columns->count == 0 ? columns : rows, "configuration", error);
}

/* The rest of a configuration needs no column where it is the same for all. */
static bool is_shown(const report_side *rows, size_t factor)
{
    return rows->factors[factor].varies || rows->factor_count == 1 ||
           strcmp(rows->factors[factor].name, "configuration") != 0;
}

static report_look look_of(const report_factor *factor)
{
    return factor->is_numeric ? REPORT_NUMBER : REPORT_WORDS;
}

/* The pools of one row. */
typedef struct line {
    const report_pool *first, *end;
} line;

static void add_share(report_table *table, line l)
{
    const report_pool *widest = l.first;
    for (const report_pool *pool = l.first; pool < l.end; pool++)
        widest = pool->instances > widest->instances ? pool : widest;
    report_share share = report_share_in(widest);
    report_add_number(table, report_format_whole((double)widest->instances).text);
    if (isnan(share.percent))
        report_add_number(table, "");
    else
        report_add_field(table, REPORT_NUMBER, "%.1f%%", share.percent);
    report_add_field(table, REPORT_NUMBER, "%.1f to %.1f%%", share.low, share.high);
}

static void add_medians(report_table *table, const report_analysis *a, const report_pivot *pivot,
                        line l, size_t most_runs)
{
    const report_pool *pool = l.first;
    for (size_t column = 0; column < pivot->columns.count; column++) {
        if (pool == l.end || pool->column != column) {
            report_add_number(table, "");
            continue;
        }
        report_add_median(
            table, REPORT_NUMBER, a->metric->measure,
            (report_summary){pool->runs, pool->solved, most_runs, pool->spread, pool->failure});
        pool++;
    }
}

static void add_headings(report_table *table, const report_analysis *a, const report_pivot *pivot,
                         bool has_shares)
{
    for (size_t i = 0; i < pivot->rows.factor_count; i++)
        if (is_shown(&pivot->rows, i))
            report_add_heading(table, look_of(&pivot->rows.factors[i]),
                               report_heading_of(a, pivot->rows.factors[i].name));
    table->keys = table->columns;
    if (has_shares) {
        report_add_heading(table, REPORT_NUMBER, "Instances");
        report_add_heading(table, REPORT_NUMBER, "Solvable");
        report_add_heading(table, REPORT_NUMBER, "95% interval");
    }
    for (size_t i = 0; i < pivot->columns.count; i++)
        report_add_heading(table, REPORT_NUMBER,
                           report_name_in(&pivot->columns, i, a, table->text.error));
}

static void fill(report_table *table, const report_analysis *a, const report_pivot *pivot,
                 bool may_have_shares)
{
    const report_pool *end = pivot->pools.items + pivot->pools.count;
    size_t most_runs = 0;
    bool has_shares = false;
    for (const report_pool *pool = pivot->pools.items; pool < end; pool++) {
        most_runs = NQ_MAX(most_runs, pool->runs);
        has_shares |= may_have_shares && pool->instances > 1;
    }
    add_headings(table, a, pivot, has_shares);

    for (line l = {pivot->pools.items, pivot->pools.items}; l.first < end; l.first = l.end) {
        while (l.end < end && l.end->row == l.first->row)
            l.end++;
        for (size_t i = 0; i < pivot->rows.factor_count; i++)
            if (is_shown(&pivot->rows, i))
                report_add_field(table, look_of(&pivot->rows.factors[i]), "%s",
                                 report_level_at(&pivot->rows, l.first->row, i).text);
        if (has_shares)
            add_share(table, l);
        add_medians(table, a, pivot, l, most_runs);
    }
}

void report_pivot_table(report_table *table, const report_analysis *analysis)
{
    const report_wishes *wishes = analysis->wishes;
    if (!wishes->x && wishes->rows.count + wishes->columns.count == 0 && !analysis->sweep)
        return;
    report_names rows;
    report_names columns;
    report_pivot pivot;
    choose_sides(&rows, &columns, analysis, table->text.error);
    bool may_have_shares =
        report_is_named(&rows, "givens") || (analysis->sweep && has_factor_of_instances(&rows));
    if (report_make_pivot(&pivot, analysis, &rows, &columns, analysis->metric->measure,
                          table->text.error) &&
        pivot.pools.count > 0)
        fill(table, analysis, &pivot, may_have_shares && !has_factor_of_instances(&columns));
    report_pivot_release(&pivot);
    free(rows.items);
    free(columns.items);
}
