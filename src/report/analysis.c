#include "report/analysis.h"

#include <math.h>
#include <string.h>

#define ORDER(a, b) (((a) > (b)) - ((a) < (b)))

typedef struct analyser {
    report_analysis *a;
    double *first, *second; /* each has room for all the runs */
    nq_error *error;
} analyser;

double report_time_of(const compare_run *run)
{
    return run->status == COMPARE_SOLVED ? run->measures[COMPARE_WALL] : INFINITY;
}

/* PAR-2 counts a run that was not solved as twice the time limit. */
static double penalised_time(const compare_results *results, const compare_run *run)
{
    return run->status == COMPARE_SOLVED
               ? run->measures[COMPARE_WALL]
               : 2 * results->configurations.items[run->configuration].timeout;
}

static int by_place(const void *left, const void *right)
{
    const compare_run *a = left;
    const compare_run *b = right;
    const int orders[] = {
        ORDER(a->instance, b->instance),
        ORDER(a->configuration, b->configuration),
        ORDER(a->seed, b->seed),
        ORDER(a->measures[COMPARE_WALL], b->measures[COMPARE_WALL]),
        ORDER(a->status, b->status),
        a->answer && b->answer ? strcmp(a->answer, b->answer) : 0,
    };
    for (size_t i = 0; i < NQ_LENGTH(orders); i++)
        if (orders[i] != 0)
            return orders[i];
    return 0;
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

static report_spread spread_of_times(const report_cell *cell, double *room)
{
    for (size_t i = 0; i < cell->count; i++)
        room[i] = report_time_of(&cell->runs[i]);
    return report_spread_of(room, cell->count);
}

/* A formula has its size whether or not it is solved. All else is known only for a whole run. */
static double median_of(const report_cell *cell, compare_measure measure, double *room)
{
    bool is_size = measure == COMPARE_VARIABLES || measure == COMPARE_CLAUSES;
    size_t count = 0;
    for (size_t i = 0; i < cell->count; i++) {
        const compare_run *run = &cell->runs[i];
        if (run->status != COMPARE_SOLVED && !is_size)
            room[count++] = INFINITY;
        else if (!isnan(run->measures[measure]))
            room[count++] = run->measures[measure];
    }
    return count > 0 ? report_spread_of(room, count).median : NAN;
}

static void summarise(analyser *z, report_cell *cell)
{
    size_t tally[COMPARE_STATUSES] = {0};
    for (size_t i = 0; i < cell->count; i++) {
        tally[cell->runs[i].status]++;
        cell->par2 += penalised_time(z->a->results, &cell->runs[i]) / (double)cell->count;
    }
    cell->solved = tally[COMPARE_SOLVED];
    cell->failure = COMPARE_TIMEOUT;
    for (compare_status status = COMPARE_TIMEOUT; status < COMPARE_STATUSES; status++)
        cell->failure = tally[status] > tally[cell->failure] ? status : cell->failure;
    cell->time = spread_of_times(cell, z->first);
    for (compare_measure m = 0; m < COMPARE_MEASURES; m++)
        cell->medians[m] = median_of(cell, m, z->first);
}

static bool make_cells(analyser *z)
{
    report_analysis *a = z->a;
    const compare_run *end = a->results->runs.items + a->results->runs.count;
    for (const compare_run *run = a->results->runs.items; run < end;) {
        report_cell cell = {.runs = run};
        for (; run < end && run->instance == cell.runs->instance &&
               run->configuration == cell.runs->configuration;
             run++)
            cell.count++;
        summarise(z, &cell);
        a->least_seeds = a->cells.count > 0 ? NQ_MIN(a->least_seeds, cell.count) : cell.count;
        a->most_seeds = NQ_MAX(a->most_seeds, cell.count);
        if (!NQ_PUSH(&a->cells, cell, z->error))
            return false;
    }
    return true;
}

static bool make_entries(analyser *z)
{
    report_analysis *a = z->a;
    const compare_results *results = a->results;
    size_t count = results->configurations.count;
    size_t *places = NQ_NEW(size_t, count, z->error); /* from 1; 0 for no entry */
    for (size_t i = 0; places && i < results->runs.count; i++)
        if (results->runs.items[i].status != COMPARE_UNSUPPORTED)
            places[results->runs.items[i].configuration] = 1;
    bool ok = places != NULL;
    for (size_t i = 0; ok && i < count; i++) {
        report_entry entry = {&results->configurations.items[i], a->labels[i], i,
                              .column = a->entries.count};
        ok = !places[i] || NQ_PUSH(&a->entries, entry, z->error);
        places[i] *= a->entries.count;
    }
    for (size_t i = 0; ok && i < a->cells.count; i++) {
        size_t place = places[a->cells.items[i].runs->configuration];
        a->cells.items[i].entry = place ? &a->entries.items[place - 1] : NULL;
    }
    free(places);
    return ok;
}

static void check_answers(report_row *row)
{
    for (const report_cell *cell = row->cells; cell < row->cells + row->count; cell++) {
        for (const compare_run *run = cell->runs; run < cell->runs + cell->count; run++) {
            row->answer = row->answer ? row->answer : run->answer;
            row->is_disputed |=
                run->status == COMPARE_WRONG || (run->answer && run->answer != row->answer);
        }
    }
}

/* For the sorted samples in z->first and z->second. */
static report_standing test(const analyser *z, size_t first_count, size_t second_count)
{
    if (NQ_MIN(first_count, second_count) < REPORT_LEAST_SEEDS)
        return REPORT_UNTESTED;
    return report_p_value(z->first, first_count, z->second, second_count) < REPORT_SIGNIFICANCE
               ? REPORT_BEHIND
               : REPORT_WITHIN_NOISE;
}

static bool is_faster(const report_cell *cell, const report_cell *other)
{
    return !other || cell->time.median < other->time.median ||
           (cell->time.median == other->time.median && cell->par2 < other->par2);
}

static void find_fastest(analyser *z, report_row *row)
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
    row->is_ranked = entries > 0 && entries == z->a->entries.count;
    if (!second || isinf(first->time.median) || row->is_disputed)
        return;
    row->fastest = first;
    spread_of_times(first, z->first);
    spread_of_times(second, z->second);
    row->runner_up = test(z, first->count, second->count);
}

static int by_size_and_name(const void *left, const void *right)
{
    const compare_instance *a = ((const report_row *)left)->instance;
    const compare_instance *b = ((const report_row *)right)->instance;
    int order = a->n != b->n ? ORDER(a->n, b->n) : strverscmp(a->name, b->name);
    return order ? order : strcmp(a->hash, b->hash);
}

/* Different instances of one name are told apart by their hashes. */
static bool label_rows(analyser *z)
{
    report_analysis *a = z->a;
    a->has_only_sizes = true;
    for (size_t i = 0; i < a->rows.count; i++) {
        report_row *row = &a->rows.items[i];
        const char *name = row->label = row->instance->name;
        if ((i > 0 && row[-1].instance->name == name) ||
            (i + 1 < a->rows.count && row[1].instance->name == name)) {
            compare_text label = {.error = z->error};
            compare_put(&label, "%s (%.6s)", name, row->instance->hash);
            if (!label.items || !NQ_PUSH(&a->renamed, label.items, z->error)) {
                free(label.items);
                return false;
            }
            nq_make_printable(label.items);
            row->label = label.items;
        }
        a->has_only_sizes &=
            strcmp(row->label, nq_format_count((unsigned)row->instance->n).text) == 0;
    }
    return true;
}

static bool make_rows(analyser *z)
{
    report_analysis *a = z->a;
    report_cell *end = a->cells.items + a->cells.count;
    for (report_cell *cell = a->cells.items; cell < end;) {
        size_t instance = cell->runs->instance;
        report_row row = {&a->results->instances.items[instance], .cells = cell};
        for (; cell < end && cell->runs->instance == instance; cell++)
            row.count++;
        check_answers(&row);
        find_fastest(z, &row);
        a->ranked_rows += row.is_ranked;
        a->disputed_rows += row.is_disputed;
        if (!NQ_PUSH(&a->rows, row, z->error))
            return false;
    }
    if (a->rows.count > 0)
        qsort(a->rows.items, a->rows.count, sizeof *a->rows.items, by_size_and_name);
    return label_rows(z);
}

static int by_configuration(const void *entry, const void *cell)
{
    const compare_run *run = ((const report_cell *)cell)->runs;
    return ORDER(((const report_entry *)entry)->index, run->configuration);
}

const report_cell *report_cell_of(const report_row *row, const report_entry *entry)
{
    return bsearch(entry, row->cells, row->count, sizeof *row->cells, by_configuration);
}

/* A round is one seed on all the ranked instances: one repetition of the whole experiment. This
 * leaves their scores in `room`, sorted, and returns how many are complete. */
static size_t score_rounds(const report_analysis *a, const report_entry *entry, double *room)
{
    size_t rounds = 0;
    for (const report_row *row = a->rows.items; row < report_end_of_rows(a); row++) {
        const report_cell *cell = row->is_ranked ? report_cell_of(row, entry) : NULL;
        if (!cell)
            continue;
        if (rounds == 0)
            memset(room, 0, cell->count * sizeof *room);
        rounds = rounds == 0 ? cell->count : NQ_MIN(rounds, cell->count);
        for (size_t i = 0; i < rounds; i++)
            room[i] += penalised_time(a->results, &cell->runs[i]);
    }
    if (rounds > 0)
        report_spread_of(room, rounds);
    return rounds;
}

double report_relative(const report_analysis *analysis, const report_entry *entry)
{
    const double tick = 1e-7; /* of the times in a file, which may be 0 */
    return fmax(entry->par2, tick) / fmax(analysis->ranking[0]->par2, tick);
}

static int by_par2(const void *left, const void *right)
{
    const report_entry *a = *(report_entry *const *)left;
    const report_entry *b = *(report_entry *const *)right;
    return a->par2 != b->par2 ? ORDER(a->par2, b->par2) : ORDER(a->column, b->column);
}

static void add_up(report_analysis *a, const report_row *row)
{
    for (const report_cell *cell = row->cells; cell < row->cells + row->count; cell++) {
        if (!cell->entry)
            continue;
        report_entry *entry = &a->entries.items[cell->entry->column];
        entry->runs += cell->count;
        entry->solved += cell->solved;
        entry->par2 += cell->par2 / (double)a->ranked_rows;
        entry->wins += cell == row->fastest && report_is_clear(row);
    }
}

static bool rank(analyser *z)
{
    report_analysis *a = z->a;
    a->ranking = NQ_NEW(report_entry *, a->entries.count, z->error);
    if (!a->ranking)
        return false;
    for (size_t i = 0; i < a->rows.count; i++)
        if (a->rows.items[i].is_ranked)
            add_up(a, &a->rows.items[i]);
    for (size_t i = 0; i < a->entries.count; i++)
        a->ranking[i] = &a->entries.items[i];
    qsort(a->ranking, a->entries.count, sizeof(report_entry *), by_par2);

    size_t rounds = a->ranked_rows > 0 ? score_rounds(a, a->ranking[0], z->first) : 0;
    for (size_t i = 1; rounds > 0 && i < a->entries.count; i++)
        a->ranking[i]->standing = test(z, rounds, score_rounds(a, a->ranking[i], z->second));
    return true;
}

bool report_analyse(report_analysis *analysis, compare_results *results, nq_error *error)
{
    *analysis = (report_analysis){.results = results};
    if (results->runs.count == 0)
        return NQ_FAIL(error, NQ_ERROR_INPUT, "there are no results");
    sort_runs(results);
    analysis->labels = report_make_labels(results, error);
    analyser z = {analysis, NQ_NEW(double, results->runs.count, error),
                  NQ_NEW(double, results->runs.count, error), error};
    bool ok = analysis->labels && z.first && z.second && nq_ok(error) && make_cells(&z) &&
              make_entries(&z) && make_rows(&z) && rank(&z);
    free(z.first);
    free(z.second);
    return ok;
}

void report_analysis_release(report_analysis *analysis)
{
    for (size_t i = 0; analysis->labels && i < analysis->results->configurations.count; i++)
        free(analysis->labels[i]);
    for (size_t i = 0; i < analysis->renamed.count; i++)
        free(analysis->renamed.items[i]);
    free(analysis->labels);
    free(analysis->renamed.items);
    free(analysis->rows.items);
    free(analysis->cells.items);
    free(analysis->entries.items);
    free(analysis->ranking);
    *analysis = (report_analysis){0};
}
