#include "lab/report/statistics/analysis.h"

#include <math.h>
#include <stdio.h>

const char *report_keep(const report_analysis *analysis, nq_error *error, const char *format, ...)
{
    nq_writer text = {.error = error};
    va_list arguments;
    va_start(arguments, format);
    nq_put_arguments(&text, format, arguments);
    va_end(arguments);
    if (text.buffer)
        nq_make_printable(text.buffer); /* A precision may end it within a character. */
    const char *kept = compare_keep(&analysis->results->strings, nq_writer_text(&text), error);
    nq_writer_release(&text);
    return kept;
}

/* ---- Runs ---- */

double report_penalised(const report_analysis *analysis, const compare_run *run,
                        nq_statistic measure)
{
    if (run->status == COMPARE_SOLVED)
        return run->measures[measure];
    if (nq_is_time(measure))
        return 2 * analysis->results->configurations.items[run->configuration].timeout;
    return 2 * fmax(analysis->most_effort, 1);
}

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

static int by_position(const void *left, const void *right, void *configurations)
{
    const compare_configuration *all = configurations;
    size_t a = *(const size_t *)left;
    size_t b = *(const size_t *)right;
    return all[a].position != all[b].position ? REPORT_ORDER(all[a].position, all[b].position)
                                              : REPORT_ORDER(a, b);
}

/* As they were planned, whichever shard or job happened to be read first. */
static bool sort_configurations(compare_results *results, nq_error *error)
{
    size_t count = results->configurations.count;
    size_t *order = NQ_NEW(size_t, count, error);
    size_t *new_index = NQ_NEW(size_t, count, error);
    compare_configuration *before = NQ_NEW(compare_configuration, count, error);
    bool ok = order && new_index && before;
    if (ok) {
        memcpy(before, results->configurations.items, count * sizeof *before);
        for (size_t i = 0; i < count; i++)
            order[i] = i;
        qsort_r(order, count, sizeof *order, by_position, before);
        for (size_t i = 0; i < count; i++) {
            results->configurations.items[i] = before[order[i]];
            new_index[order[i]] = i;
        }
        for (size_t i = 0; i < results->runs.count; i++)
            results->runs.items[i].configuration = new_index[results->runs.items[i].configuration];
    }
    free(order);
    free(new_index);
    free(before);
    return ok;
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

/* ---- Cells and entries ---- */

static size_t gather(const report_cell *cell, nq_statistic measure, double *values)
{
    size_t count = 0;
    for (size_t i = 0; i < cell->count; i++)
        if (!isnan(report_value_of(&cell->runs[i], measure)))
            values[count++] = report_value_of(&cell->runs[i], measure);
    return count;
}

report_spread report_spread_in(const report_analysis *analysis, const report_cell *cell,
                               nq_statistic measure)
{
    return report_spread_of(analysis->room, gather(cell, measure, analysis->room));
}

compare_status report_commonest_failure(const size_t tally[COMPARE_STATUSES])
{
    compare_status commonest = COMPARE_TIMEOUT;
    for (compare_status status = COMPARE_TIMEOUT; status < COMPARE_STATUSES; status++)
        if (tally[status] > tally[commonest])
            commonest = status;
    return commonest;
}

const char *report_answer_in(const report_cell *cell)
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

/* Its PAR-2 is NAN if a solved run lacks the metric. */
static void summarise(const report_analysis *a, report_cell *cell)
{
    size_t tally[COMPARE_STATUSES] = {0};
    for (size_t i = 0; i < cell->count; i++) {
        tally[cell->runs[i].status]++;
        cell->par2 += report_penalised(a, &cell->runs[i], a->metric->measure);
    }
    cell->par2 /= (double)cell->count;
    cell->solved = tally[COMPARE_SOLVED];
    cell->failure = report_commonest_failure(tally);
    cell->spread = report_spread_in(a, cell, a->metric->measure);
}

static bool make_cells(report_analysis *a, nq_error *error)
{
    const compare_run *end = a->results->runs.items + a->results->runs.count;
    for (const compare_run *run = a->results->runs.items; run < end; run++)
        a->most_effort = fmax(a->most_effort, run->measures[a->metric->measure]);
    for (const compare_run *run = a->results->runs.items; run < end;) {
        report_cell cell = {.runs = run};
        for (; run < end && run->instance == cell.runs->instance &&
               run->configuration == cell.runs->configuration;
             run++)
            cell.count++;
        summarise(a, &cell);
        a->least_seeds = a->cells.count > 0 ? NQ_MIN(a->least_seeds, cell.count) : cell.count;
        a->most_seeds = NQ_MAX(a->most_seeds, cell.count);
        if (!NQ_PUSH(&a->cells, cell, error))
            return false;
    }
    return true;
}

static bool make_entries(report_analysis *a, nq_error *error)
{
    const compare_results *results = a->results;
    size_t count = results->configurations.count;
    size_t *places = NQ_NEW(size_t, count, error); /* from 1; 0 for no entry */
    if (!places || !NQ_RESERVE(&a->entries, count, error)) {
        free(places);
        return false;
    }
    for (const compare_run *run = results->runs.items;
         run < results->runs.items + results->runs.count; run++)
        if (run->status != COMPARE_UNSUPPORTED && !isnan(run->measures[a->metric->measure]))
            places[run->configuration] = 1;
    for (size_t i = 0; i < count; i++) {
        report_entry entry = {&results->configurations.items[i],
                              a->labels[i],
                              i,
                              a->entries.count,
                              .p_value = NAN,
                              .ratio = {NAN, NAN}};
        if (places[i] && NQ_PUSH(&a->entries, entry, error))
            places[i] = a->entries.count;
    }
    for (size_t i = 0; nq_ok(error) && i < a->cells.count; i++) {
        report_cell *cell = &a->cells.items[i];
        size_t place = places[cell->runs->configuration];
        cell->entry = place && !isnan(cell->par2) ? &a->entries.items[place - 1] : NULL;
    }
    free(places);
    return nq_ok(error);
}

/* ---- Rows ---- */

static void check_answers(report_row *row)
{
    row->placed = NAN;
    for (const report_cell *cell = row->cells; cell < row->cells + row->count; cell++) {
        for (const compare_run *run = cell->runs; run < cell->runs + cell->count; run++) {
            row->answer = row->answer ? row->answer : run->answer;
            row->is_disputed |=
                run->status == COMPARE_WRONG || (run->answer && run->answer != row->answer);
            double placed = run->answer ? run->measures[NQ_STAT_PLACED] : NAN;
            row->placed = isnan(row->placed) ? placed : row->placed;
            row->is_disputed |= islessgreater(placed, row->placed);
        }
    }
}

static report_standing test(const report_analysis *a, const report_cell *first,
                            const report_cell *second)
{
    if (NQ_MIN(first->count, second->count) < REPORT_LEAST_SEEDS)
        return REPORT_UNTESTED;
    double *others = a->room + gather(first, a->metric->measure, a->room);
    gather(second, a->metric->measure, others);
    return report_mann_whitney(a->room, first->count, others, second->count) < REPORT_SIGNIFICANCE
               ? REPORT_BEHIND
               : REPORT_WITHIN_NOISE;
}

static bool is_faster(const report_cell *cell, const report_cell *other)
{
    return !other || cell->spread.median < other->spread.median ||
           (cell->spread.median == other->spread.median && cell->par2 < other->par2);
}

static void find_fastest(const report_analysis *a, report_row *row)
{
    const report_cell *first = NULL;
    const report_cell *second = NULL;
    size_t entries = 0;
    for (const report_cell *cell = row->cells; cell < row->cells + row->count; cell++) {
        entries += cell->entry != NULL;
        if (cell->entry && is_faster(cell, first)) {
            second = first;
            first = cell;
        } else if (cell->entry && is_faster(cell, second)) {
            second = cell;
        }
    }
    row->is_ranked = entries > 0 && entries == a->entries.count;
    if (!second || isinf(first->spread.median) || row->is_disputed)
        return;
    row->fastest = first;
    bool is_tie = !is_faster(first, second); /* which is common among counts of effort */
    row->runner_up = is_tie ? REPORT_WITHIN_NOISE : test(a, first, second);
}

static int by_size_and_name(const void *left, const void *right)
{
    const compare_instance *a = ((const report_row *)left)->instance;
    const compare_instance *b = ((const report_row *)right)->instance;
    int order = a->n != b->n ? REPORT_ORDER(a->n, b->n) : strverscmp(a->name, b->name);
    return order ? order : strcmp(a->hash, b->hash);
}

/* Different instances of one name are told apart by their hashes. */
static void label_rows(report_analysis *a, nq_error *error)
{
    a->has_only_sizes = true;
    a->sweep = a->rows.items[0].instance->sweep;
    for (size_t i = 0; i < a->rows.count; i++) {
        report_row *row = &a->rows.items[i];
        const char *name = row->label = row->instance->name;
        if ((i > 0 && row[-1].instance->name == name) ||
            (i + 1 < a->rows.count && row[1].instance->name == name))
            row->label = report_keep(a, error, "%s (%.6s)", name, row->instance->hash);
        a->has_only_sizes &=
            strcmp(row->label, nq_format_count((unsigned)row->instance->n).text) == 0;
        if (row->instance->sweep != a->sweep)
            a->sweep = NULL;
    }
}

static bool make_rows(report_analysis *a, nq_error *error)
{
    report_cell *cell = a->cells.items;
    report_cell *end = cell + a->cells.count;
    do {
        size_t instance = cell->runs->instance;
        report_row row = {&a->results->instances.items[instance], .cells = cell};
        for (; cell < end && cell->runs->instance == instance; cell++)
            row.count++;
        check_answers(&row);
        find_fastest(a, &row);
        a->ranked_rows += row.is_ranked;
        a->disputed_rows += row.is_disputed;
        if (!NQ_PUSH(&a->rows, row, error))
            return false;
    } while (cell < end);
    qsort(a->rows.items, a->rows.count, sizeof *a->rows.items, by_size_and_name);
    label_rows(a, error);
    return nq_ok(error);
}

static int by_configuration(const void *entry, const void *cell)
{
    const compare_run *run = ((const report_cell *)cell)->runs;
    return REPORT_ORDER(((const report_entry *)entry)->index, run->configuration);
}

const report_cell *report_cell_of(const report_row *row, const report_entry *entry)
{
    const report_cell *cell =
        bsearch(entry, row->cells, row->count, sizeof *row->cells, by_configuration);
    return cell && cell->entry ? cell : NULL;
}

static bool check_metric_is_known(const report_analysis *a, nq_error *error)
{
    for (size_t i = 0; a->entries.count == 0 && i < a->cells.count; i++)
        if (a->cells.items[i].solved > 0)
            return NQ_FAIL(error, NQ_ERROR_USAGE,
                           "no run has recorded its %s; choose another --metric", a->metric->noun);
    return true;
}

bool report_tabulate(report_analysis *analysis, compare_results *results,
                     const report_wishes *wishes, nq_error *error)
{
    *analysis = (report_analysis){.results = results, .wishes = wishes, .metric = wishes->metric};
    if (results->runs.count == 0)
        return NQ_FAIL(error, NQ_ERROR_INPUT, "there are no results");
    if (!sort_configurations(results, error))
        return false;
    sort_runs(results);
    analysis->labels = report_make_labels(results, &(report_names){0}, error);
    analysis->room = NQ_NEW(double, results->runs.count, error);
    return analysis->labels && analysis->room && nq_ok(error) && make_cells(analysis, error) &&
           make_entries(analysis, error) && check_metric_is_known(analysis, error) &&
           make_rows(analysis, error);
}

void report_analysis_release(report_analysis *analysis)
{
    free(analysis->labels);
    free(analysis->rows.items);
    free(analysis->cells.items);
    free(analysis->entries.items);
    free(analysis->ranking);
    free(analysis->room);
    *analysis = (report_analysis){0};
}
