#include "lab/report/statistics/analyse.h"

#include "base/text.h"
#include "lab/report/statistics/ranking.h"
#include "lab/report/statistics/trust.h"

#include <assert.h>
#include <math.h>

/* ---- Sorting ---- */

static int by_place(const void *left, const void *right)
{
    const compare_run *a = left;
    const compare_run *b = right;
    const int orders[] = {
        REPORT_ORDER(a->instance, b->instance),
        REPORT_ORDER(a->configuration, b->configuration),
        REPORT_ORDER(a->seed, b->seed),
        REPORT_ORDER(a->measures[NQ_STAT_WALL_SECONDS], b->measures[NQ_STAT_WALL_SECONDS]),
        REPORT_ORDER(a->status, b->status),
        a->answer && b->answer ? strcmp(a->answer, b->answer) : 0,
    };
    for (size_t i = 0; i < NQ_LENGTH(orders); i++)
        if (orders[i] != 0)
            return orders[i];
    return 0;
}

static int by_position(const void *left, const void *right)
{
    const compare_configuration *a = *(const compare_configuration *const *)left;
    const compare_configuration *b = *(const compare_configuration *const *)right;
    return a->position != b->position ? REPORT_ORDER(a->position, b->position) : REPORT_ORDER(a, b);
}

/* As they were planned, whichever shard happened to be read first. */
static bool sort_configurations(compare_results *results, nq_error *error)
{
    size_t count = results->configurations.count;
    const compare_configuration **order = NQ_NEW(const compare_configuration *, count, error);
    size_t *new_index = NQ_NEW(size_t, count, error);
    compare_configuration *before = NQ_NEW(compare_configuration, count, error);
    if (order && new_index && before) {
        memcpy(before, results->configurations.items, count * sizeof *before);
        for (size_t i = 0; i < count; i++)
            order[i] = &before[i];
        qsort(order, count, sizeof(const compare_configuration *), by_position);
        for (size_t i = 0; i < count; i++) {
            results->configurations.items[i] = *order[i];
            new_index[order[i] - before] = i;
        }
        for (size_t i = 0; i < results->runs.count; i++)
            results->runs.items[i].configuration = new_index[results->runs.items[i].configuration];
    }
    free(order);
    free(new_index);
    free(before);
    return nq_ok(error);
}

/* A file that is given twice must not pass for twice the evidence. */
static void sort_runs(compare_results *results)
{
    compare_run *runs = results->runs.items;
    qsort(runs, results->runs.count, sizeof *runs, by_place);
    size_t kept = 1;
    for (size_t i = 1; i < results->runs.count; i++)
        if (by_place(&runs[kept - 1], &runs[i]) != 0)
            runs[kept++] = runs[i];
    results->runs.count = kept;
}

static int by_size_and_name(const void *left, const void *right)
{
    const compare_instance *a = ((const report_row *)left)->instance;
    const compare_instance *b = ((const report_row *)right)->instance;
    int order = a->n != b->n ? REPORT_ORDER(a->n, b->n) : nq_compare_naturally(a->name, b->name);
    return order ? order : strcmp(a->hash, b->hash);
}

/* ---- Entries, cells and rows ---- */

static bool make_entries(report_analysis *a, nq_error *error)
{
    const char **labels = report_make_labels(a->results, &(report_names){0}, error);
    for (size_t i = 0; labels && i < a->results->configurations.count; i++) {
        report_entry entry = {
            .configuration = &a->results->configurations.items[i], .label = labels[i], .index = i};
        (void)NQ_PUSH(&a->entries, entry, error);
    }
    free(labels);
    return nq_ok(error);
}

static bool make_cells(report_analysis *a, nq_error *error)
{
    const compare_run *runs = a->results->runs.items;
    for (const compare_run *run = runs; run < runs + a->results->runs.count; run++) {
        bool is_first = run == runs || run->instance != run[-1].instance ||
                        run->configuration != run[-1].configuration;
        report_cell empty = {.entry = &a->entries.items[run->configuration],
                             .runs = run,
                             .scores = a->scores + (run - runs)};
        if (is_first && !NQ_PUSH(&a->cells, empty, error))
            return false;
        report_cell *cell = &a->cells.items[a->cells.count - 1];
        cell->count++;
        cell->seeds += is_first || run->seed != run[-1].seed;

        double value = run->measures[a->metric->statistic];
        a->most_effort = fmax(a->most_effort, value);
        if (run->status != COMPARE_UNSUPPORTED && !isnan(value))
            a->entries.items[run->configuration].is_ranked = true;
        for (nq_statistic s = 0; s < NQ_STATISTICS; s++)
            a->is_recorded[s] |= isfinite(report_value_of(run, s));
    }
    return true;
}

static bool make_rows(report_analysis *a, nq_error *error)
{
    report_cell *end = a->cells.items + a->cells.count;
    for (report_cell *cell = a->cells.items; cell < end;) {
        size_t instance = cell->runs->instance;
        report_row row = {.instance = &a->results->instances.items[instance], .cells = cell};
        for (; cell < end && cell->runs->instance == instance; cell++)
            row.count++;
        if (!NQ_PUSH(&a->rows, row, error))
            return false;
    }
    assert(a->rows.items);
    qsort(a->rows.items, a->rows.count, sizeof *a->rows.items, by_size_and_name);
    for (report_row *row = a->rows.items; row < report_end_of_rows(a); row++) {
        for (report_cell *cell = row->cells; cell < row->cells + row->count; cell++) {
            cell->row = row;
            (void)NQ_PUSH(&a->entries.items[cell->entry->index].cells, cell, error);
        }
    }
    return nq_ok(error);
}

/* Different instances of one name are told apart by their hashes. */
static void name_row(report_analysis *a, report_row *row, nq_error *error)
{
    const char *name = row->label = row->instance->name;
    if ((row > a->rows.items && row[-1].instance->name == name) ||
        (row + 1 < report_end_of_rows(a) && row[1].instance->name == name))
        row->label = report_keep(a, error, "%s (%.6s)", name, row->instance->hash);
    char *rest = NULL;
    bool starts_with_size = strtol(row->label, &rest, 10) == row->instance->n;
    row->subject = row->label;
    if (starts_with_size && (!*rest || strncmp(rest, " (", 2) == 0))
        row->subject = report_keep(a, error, "N=%s", row->label);
    a->has_only_sizes &= starts_with_size && !*rest;
    if (row->instance->sweep != a->sweep)
        a->sweep = NULL;
}

static void measure_cell(report_analysis *a, report_cell *cell)
{
    cell->summary = report_summarise(a, &(const report_cell *){cell}, 1, a->metric->statistic);
    cell->score = report_score_of(a, cell, a->metric->statistic, cell->scores);
    cell->has_figure = cell->entry->is_ranked && !isnan(cell->score);
    cell->is_fixed = !report_is_about_time(a) && cell->seeds > 1 &&
                     cell->summary.spread.least == cell->summary.spread.most;
    a->least_seeds = NQ_MIN(a->least_seeds, cell->seeds);
    a->most_seeds = NQ_MAX(a->most_seeds, cell->seeds);
}

/* The instances of a sweep that differ only in their number of givens grow from one another, so
 * they are not independent. Their family is their name without that number. */
static const char *family_of(const report_analysis *a, const report_row *row, nq_error *error)
{
    const char *kind = row->instance->sweep;
    for (const char *at = row->label; kind && *kind && (at = strstr(at, kind)); at++) {
        const char *mark = at + strlen(kind);
        if ((*mark == '=' || *mark == ' ') && nq_is_digit(mark[1]))
            return report_keep(a, error, "%.*s%s", (int)(mark - row->label), row->label,
                               mark + 1 + strspn(mark + 1, "0123456789"));
    }
    return row->label;
}

static bool measure_rows(report_analysis *a, nq_error *error)
{
    compare_strings families = {0};
    for (report_row *row = a->rows.items; row < report_end_of_rows(a); row++) {
        size_t figures = 0;
        for (report_cell *cell = row->cells; cell < row->cells + row->count; cell++) {
            measure_cell(a, cell);
            figures += cell->has_figure;
        }
        row->is_ranked = figures > 0 && figures == a->ranked_entries;
        if (!row->is_ranked)
            continue;
        a->ranked_rows++;
        size_t *number = compare_number_of(&families, family_of(a, row, error), error);
        if (number && *number == 0)
            *number = ++a->families;
        row->family = number ? *number - 1 : 0;
    }
    compare_strings_release(&families);
    return nq_ok(error);
}

static bool measure_entries(report_analysis *a, nq_error *error)
{
    size_t solved = 0;
    for (report_entry *e = a->entries.items; e < report_end_of_entries(a); e++) {
        e->summary = report_summarise(a, e->cells.items, e->cells.count, a->metric->statistic);
        e->twin = report_find_twin(a, e);
        e->is_ranked &= e->twin == NULL;
        a->ranked_entries += e->is_ranked;
        solved += e->summary.tally[COMPARE_SOLVED];
    }
    if (a->ranked_entries == 0 && solved > 0)
        return NQ_FAIL(error, NQ_ERROR_USAGE, "no run has recorded its %s; choose another --metric",
                       a->metric->noun);
    return true;
}

bool report_analyse(report_analysis *analysis, compare_results *results,
                    const report_wishes *wishes, nq_error *error)
{
    report_analysis *a = analysis;
    *a = (report_analysis){.results = results,
                           .wishes = wishes,
                           .metric = wishes->metric,
                           .least_seeds = SIZE_MAX,
                           .has_only_sizes = true};
    if (results->runs.count == 0)
        return NQ_FAIL(error, NQ_ERROR_INPUT, "there are no results");
    a->scores = NQ_NEW(double, results->runs.count, error);
    a->room = NQ_NEW(double, 2 * results->runs.count, error);
    if (!a->scores || !a->room || !sort_configurations(results, error))
        return false;
    sort_runs(results);
    if (!make_entries(a, error) || !make_cells(a, error) || !make_rows(a, error))
        return false;

    a->sweep = a->rows.items[0].instance->sweep;
    for (report_row *row = a->rows.items; row < report_end_of_rows(a); row++) {
        name_row(a, row, error);
        report_check_answers(a, row, error);
        a->disputed_rows += row->is_disputed;
    }
    return measure_entries(a, error) && measure_rows(a, error) && report_rank_all(a, error);
}

void report_analysis_release(report_analysis *analysis)
{
    for (size_t i = 0; i < analysis->entries.count; i++)
        free(analysis->entries.items[i].cells.items);
    free(analysis->rows.items);
    free(analysis->cells.items);
    free(analysis->entries.items);
    free(analysis->ranking.places.items);
    free(analysis->scores);
    free(analysis->room);
    *analysis = (report_analysis){0};
}
