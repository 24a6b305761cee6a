#include "lab/report/statistics/ranking.h"

#include <assert.h>
#include <math.h>

enum {
    LEAST_TO_RESAMPLE = 4
};

double report_relative(const report_analysis *analysis, double par2)
{
    double first = analysis->ranking[0]->totals.par2;
    return first > 0 ? par2 / first : NAN;
}

static const report_cell *best_cell(const report_row *row)
{
    const report_cell *best = NULL;
    for (const report_cell *cell = row->cells; cell < row->cells + row->count; cell++)
        if (cell->entry && (!best || cell->par2 < best->par2))
            best = cell;
    assert(best);
    return best;
}

static void add_cell(report_totals *totals, const report_cell *cell, size_t instances)
{
    totals->runs += cell->count;
    totals->solved += cell->solved;
    totals->par2 += cell->par2 / (double)instances;
}

static void add_row(report_analysis *a, const report_row *row)
{
    for (const report_cell *cell = row->cells; cell < row->cells + row->count; cell++) {
        if (!cell->entry)
            continue;
        report_entry *entry = &a->entries.items[cell->entry->column];
        add_cell(&entry->totals, cell, a->ranked_rows);
        if (cell == row->fastest && report_is_clear(row))
            entry->wins++;
    }
    add_cell(&a->virtual_best, best_cell(row), a->ranked_rows);
}

static int by_par2(const void *left, const void *right)
{
    const report_entry *a = *(report_entry *const *)left;
    const report_entry *b = *(report_entry *const *)right;
    return a->totals.par2 != b->totals.par2 ? REPORT_ORDER(a->totals.par2, b->totals.par2)
                                            : REPORT_ORDER(a->column, b->column);
}

/* Puts the entry's PAR-2 on each ranked instance, and returns how many those are. No entry stands
 * for the virtual best. */
static size_t score_instances(const report_analysis *a, const report_entry *entry, double *scores)
{
    size_t count = 0;
    for (const report_row *row = a->rows.items; row < report_end_of_rows(a); row++)
        if (row->is_ranked)
            scores[count++] = (entry ? report_cell_of(row, entry) : best_cell(row))->par2;
    return count;
}

/* The same for each complete round: one seed on all the ranked instances, which is one repetition
 * of the whole experiment. */
static size_t score_rounds(const report_analysis *a, const report_entry *entry, double *scores)
{
    size_t rounds = 0;
    for (const report_row *row = a->rows.items; row < report_end_of_rows(a); row++) {
        if (!row->is_ranked)
            continue;
        const report_cell *cell = report_cell_of(row, entry);
        if (rounds == 0)
            memset(scores, 0, cell->count * sizeof *scores);
        rounds = rounds == 0 ? cell->count : NQ_MIN(rounds, cell->count);
        for (size_t i = 0; i < rounds; i++)
            scores[i] += report_penalised(a, &cell->runs[i], a->metric->measure);
    }
    return rounds;
}

static report_interval resample_instances(const report_analysis *a, const report_entry *entry,
                                          double *first, double *other)
{
    score_instances(a, a->ranking[0], first);
    if (score_instances(a, entry, other) < LEAST_TO_RESAMPLE)
        return (report_interval){NAN, NAN};
    return report_ratio_interval(other, first, a->ranked_rows);
}

static void test_across_instances(report_analysis *a, double *first, double *other)
{
    size_t count = a->ranked_rows;
    for (size_t i = 1; i < a->entries.count; i++) {
        report_entry *entry = a->ranking[i];
        entry->ratio = resample_instances(a, entry, first, other);
        for (size_t k = 0; k < count; k++)
            other[k] -= first[k];
        report_signed_ranks test = report_wilcoxon(other, count);
        entry->p_value = test.p_value;
        entry->standing = test.is_mostly_positive ? REPORT_BEHIND : REPORT_AHEAD_ON_MOST;
    }
}

static bool correct_for_number(report_analysis *a, double *p_values, nq_error *error)
{
    size_t count = a->entries.count - 1;
    for (size_t i = 0; i < count; i++)
        p_values[i] = a->ranking[i + 1]->p_value;
    if (!report_holm(p_values, count, error))
        return false;
    for (size_t i = 0; i < count; i++) {
        a->ranking[i + 1]->p_value = p_values[i];
        if (p_values[i] >= REPORT_SIGNIFICANCE)
            a->ranking[i + 1]->standing = REPORT_WITHIN_NOISE;
    }
    return true;
}

static void test_across_seeds(report_analysis *a, double *first, double *other)
{
    for (size_t i = 1; i < a->entries.count; i++) {
        report_entry *entry = a->ranking[i];
        size_t first_rounds = score_rounds(a, a->ranking[0], first);
        size_t rounds = score_rounds(a, entry, other);
        entry->standing = REPORT_UNTESTED;
        if (NQ_MIN(first_rounds, rounds) < REPORT_LEAST_SEEDS) {
            entry->ratio = resample_instances(a, entry, first, other);
            continue;
        }
        entry->ratio = report_ratio_interval(other, first, NQ_MIN(first_rounds, rounds));
        entry->p_value = report_mann_whitney(first, first_rounds, other, rounds);
        entry->standing =
            entry->p_value < REPORT_SIGNIFICANCE ? REPORT_BEHIND : REPORT_WITHIN_NOISE;
    }
}

/* Even if the first wins on every instance, p is 2 / 2^instances before it is corrected. */
size_t report_least_instances(const report_analysis *analysis)
{
    int instances = 1;
    while (ldexp(2, -instances) * (double)(analysis->entries.count - 1) >= REPORT_SIGNIFICANCE)
        instances++;
    return (size_t)instances;
}

static bool rank(report_analysis *a, nq_error *error)
{
    a->ranking = NQ_NEW(report_entry *, a->entries.count, error);
    if (!a->ranking)
        return false;
    for (const report_row *row = a->rows.items; row < report_end_of_rows(a); row++)
        if (row->is_ranked)
            add_row(a, row);
    for (size_t i = 0; i < a->entries.count; i++)
        a->ranking[i] = &a->entries.items[i];
    qsort(a->ranking, a->entries.count, sizeof(report_entry *), by_par2);
    for (size_t i = 0; i < a->entries.count; i++)
        a->ranking[i]->rank = i;
    if (a->ranked_rows == 0 || a->entries.count < 2)
        return true;

    a->tests_instances = a->ranked_rows >= report_least_instances(a);
    double *other = NQ_NEW(double, a->results->runs.count, error);
    if (!other)
        return false;
    a->virtual_ratio = resample_instances(a, NULL, a->room, other);
    if (a->tests_instances) {
        test_across_instances(a, a->room, other);
        correct_for_number(a, other, error);
    } else {
        test_across_seeds(a, a->room, other);
    }
    free(other);
    return nq_ok(error);
}

bool report_analyse(report_analysis *analysis, compare_results *results,
                    const report_wishes *wishes, nq_error *error)
{
    return report_tabulate(analysis, results, wishes, error) && rank(analysis, error);
}
