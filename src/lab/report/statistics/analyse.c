#include "lab/report/statistics/analyse.h"

#include "lab/report/statistics/ranking.h"

#include <math.h>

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

/* A run that is left out still confirms others. A file that is given twice must not pass for twice
 * the evidence. */
static void choose_runs(report_analysis *a, report_entry **entries)
{
    compare_run *runs = a->results->runs.items;
    nq_sort(runs, a->results->runs.count, sizeof *runs, by_place);
    report_find_missing_shards(a);
    report_mark_unconfirmed(a);
    size_t kept = 0;
    for (size_t i = 0; runs && i < a->results->runs.count; i++)
        if (entries[runs[i].configuration] && !a->is_left_out[runs[i].instance] &&
            (kept == 0 || by_place(&runs[kept - 1], &runs[i]) != 0))
            runs[kept++] = runs[i];
    a->results->runs.count = kept;
}

static bool make_cells(report_analysis *a, report_entry **entries)
{
    const compare_run *runs = a->results->runs.items;
    double *scores = REPORT_NEW(a, double, a->results->runs.count);
    for (const compare_run *run = runs; scores && run < runs + a->results->runs.count; run++) {
        bool is_first = run == runs || run->instance != run[-1].instance ||
                        run->configuration != run[-1].configuration;
        report_cell empty = {.entry = entries[run->configuration],
                             .runs.items = run,
                             .scores = scores + (run - runs)};
        if (is_first)
            REPORT_PUSH(a, &a->cells, empty);
        if (!nq_ok(a->error))
            break;
        report_cell *cell = &a->cells.items[a->cells.count - 1];
        cell->runs.count++;
        cell->seeds += is_first || run->seed != run[-1].seed;

        double value = run->measures[a->metric->statistic];
        a->most_effort = fmax(a->most_effort, value);
        cell->entry->is_ranked |= run->status != COMPARE_UNSUPPORTED && !isnan(value);
        for (nq_statistic s = 0; s < NQ_STATISTICS; s++)
            a->is_recorded[s] |= isfinite(report_value_of(run, s));
    }
    return nq_ok(a->error);
}

static int by_size_and_name(const void *left, const void *right)
{
    const compare_instance *a = ((const report_row *)left)->instance;
    const compare_instance *b = ((const report_row *)right)->instance;
    int order = a->n != b->n ? REPORT_ORDER(a->n, b->n) : nq_compare_naturally(a->name, b->name);
    return order ? order : strcmp(a->hash, b->hash);
}

static bool make_rows(report_analysis *a)
{
    NQ_EACH (cell, a->cells) {
        const compare_instance *instance = &a->results->instances.items[cell->runs.items->instance];
        if (a->rows.count == 0 || a->rows.items[a->rows.count - 1].instance != instance)
            REPORT_PUSH(a, &a->rows, ((report_row){.instance = instance, .cells.items = cell}));
        if (!nq_ok(a->error))
            return false;
        a->rows.items[a->rows.count - 1].cells.count++;
    }
    if (a->rows.count == 0)
        return NQ_FAIL(a->error, NQ_ERROR_INPUT, "there is no run to report");
    nq_sort(a->rows.items, a->rows.count, sizeof(report_row), by_size_and_name);
    NQ_EACH (row, a->rows) {
        nq_sort(row->cells.items, row->cells.count, sizeof(report_cell), report_by_entry);
        NQ_EACH (cell, row->cells) {
            cell->row = row;
            REPORT_PUSH(a, &cell->entry->cells, cell);
        }
    }
    return nq_ok(a->error);
}

/* Different instances of one name are told apart by their hashes. */
static void name_row(report_analysis *a, report_row *row)
{
    const compare_instance *first = a->rows.items[0].instance;
    const char *name = row->label = row->instance->name;
    if ((row > a->rows.items && row[-1].instance->name == name) ||
        (row + 1 < a->rows.items + a->rows.count && row[1].instance->name == name))
        row->label = report_keep(a, "%s (%.6s)", name, row->instance->hash);
    char *rest = NULL;
    bool starts_with_size = strtol(row->label, &rest, 10) == row->instance->n;
    row->subject = row->label;
    if (starts_with_size && (!*rest || nq_starts_with(rest, " (")))
        row->subject = report_keep(a, "N=%s", row->label);
    a->has_only_sizes &= starts_with_size && !*rest;
    if (row->instance->sweep != first->sweep)
        a->sweep = NULL;
    a->sweeps_givens = a->sweep && (a->sweeps_givens || row->instance->givens != first->givens);
}

static void find_answer(report_analysis *a, report_row *row)
{
    const char *answer = NULL;
    row->placed = NAN;
    NQ_EACH (cell, row->cells) {
        NQ_EACH (run, cell->runs) {
            row->is_disputed |= run->status == COMPARE_WRONG;
            if (!run->answer)
                continue;
            row->is_disputed |= (answer && run->answer != answer) ||
                                islessgreater(run->measures[NQ_STAT_PLACED], row->placed);
            answer = run->answer;
            row->placed = fmax(row->placed, run->measures[NQ_STAT_PLACED]);
            if (run->status == COMPARE_SOLVED)
                row->answer = answer;
        }
    }
    if (row->is_disputed)
        row->answer = NULL;
    a->disputed_rows += row->is_disputed;
}

static bool measure_entries(report_analysis *a)
{
    size_t solved = 0;
    NQ_EACH (e, a->entries) {
        e->summary = report_summarise(a, e->cells, a->metric->statistic);
        e->twin = report_find_twin(a, e);
        e->is_ranked &= e->twin == NULL;
        a->ranked_entries += e->is_ranked;
        solved += e->summary.tally[COMPARE_SOLVED];
    }
    if (a->ranked_entries == 0 && solved > 0)
        return NQ_FAIL(a->error, NQ_ERROR_USAGE,
                       "no run has recorded its %s; choose another --metric", a->metric->noun);
    if (a->baseline && !a->baseline->is_ranked)
        return NQ_FAIL(a->error, NQ_ERROR_USAGE,
                       "'%.200s' is not in the ranking by %s, so it cannot be the baseline",
                       a->baseline->label, a->metric->noun);
    return true;
}

/* The instances of a sweep that differ only in their number of givens grow from one another, so
 * they are not independent. Their family is their name without that number. */
static const char *family_of(const report_analysis *a, const report_row *row)
{
    const char *kind = row->instance->sweep;
    for (const char *at = row->label; kind && *kind && (at = strstr(at, kind)); at++) {
        const char *mark = at + strlen(kind);
        if ((*mark == '=' || *mark == ' ') && nq_is_digit(mark[1]))
            return report_keep(a, "%.*s%s", (int)(mark - row->label), row->label,
                               mark + 1 + strspn(mark + 1, "0123456789"));
    }
    return row->label;
}

static void measure_row(report_analysis *a, report_row *row, compare_strings *families)
{
    size_t figures = 0;
    NQ_EACH (cell, row->cells) {
        cell->summary = report_summarise(a, REPORT_CELLS(cell), a->metric->statistic);
        cell->score = report_score_of(a, cell, a->metric->statistic, cell->scores);
        cell->has_figure = cell->entry->is_ranked && !isnan(cell->score);
        figures += cell->has_figure;
        a->least_seeds = NQ_MIN(a->least_seeds, cell->seeds);
        a->most_seeds = NQ_MAX(a->most_seeds, cell->seeds);
    }
    row->is_ranked = figures > 0 && figures == a->ranked_entries;
    a->ranked_rows += row->is_ranked;
    size_t *number =
        row->is_ranked ? compare_number_of(families, family_of(a, row), a->error) : NULL;
    if (number && *number == 0)
        *number = ++a->families;
    row->family = number ? *number - 1 : 0;
}

bool report_analyse(report_analysis *a, compare_results *results, const report_wishes *wishes,
                    nq_error *error)
{
    if (!report_begin(a, results, wishes, error))
        return false;
    report_entry **entries = REPORT_NEW(a, report_entry *, results->configurations.count);
    a->room = REPORT_NEW(a, double, 2 * results->runs.count);
    if (!entries || !a->room)
        return false;
    NQ_EACH (e, a->entries)
        entries[e->configuration - results->configurations.items] = e;
    choose_runs(a, entries);
    if (!make_cells(a, entries) || !make_rows(a) || !measure_entries(a))
        return false;

    a->sweep = a->rows.items[0].instance->sweep;
    a->has_only_sizes = true;
    a->least_seeds = SIZE_MAX;
    compare_strings families = {0};
    NQ_EACH (row, a->rows) {
        name_row(a, row);
        find_answer(a, row);
        measure_row(a, row, &families);
    }
    compare_strings_release(&families);
    if (nq_ok(error))
        report_rank_all(a);
    return nq_ok(error);
}

void report_analysis_release(report_analysis *a)
{
    if (a->results)
        compare_free_from(a->results, a->first_block);
    *a = (report_analysis){0};
}
