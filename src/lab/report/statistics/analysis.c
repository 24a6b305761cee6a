#include "lab/report/statistics/analysis.h"

#include <math.h>

/* The pointer is copied as bytes because its type is the caller's. */
bool report_make_room(const report_analysis *a, void *items_address, size_t *capacity, size_t count,
                      size_t size)
{
    if (count < *capacity)
        return true;
    void *items = NULL;
    void *larger = compare_alloc(a->results, 2 * count + 4, size, a->error);
    if (!larger)
        return false;
    memcpy(&items, items_address, sizeof items);
    if (count > 0)
        memcpy(larger, items, count * size);
    memcpy(items_address, &larger, sizeof larger);
    *capacity = 2 * count + 4;
    return true;
}

const char *report_keep(const report_analysis *a, const char *format, ...)
{
    nq_writer text = {.error = a->error};
    va_list arguments;
    va_start(arguments, format);
    nq_put_arguments(&text, format, arguments);
    va_end(arguments);
    if (text.buffer)
        nq_make_printable(text.buffer); /* A precision may end it within a character. */
    const char *kept = compare_keep(&a->results->strings, nq_writer_text(&text), a->error);
    nq_writer_release(&text);
    return kept;
}

const char *report_list(const report_analysis *a, report_names names)
{
    const char *text = names.count > 0 ? names.items[0] : "";
    for (size_t i = 1; i < NQ_MIN(names.count, REPORT_MOST_LISTED); i++)
        text = report_keep(a, "%s%s%s", text, i + 1 < names.count ? ", " : " and ", names.items[i]);
    if (names.count > REPORT_MOST_LISTED)
        return report_keep(a, "%s and %zu more", text, names.count - REPORT_MOST_LISTED);
    return text;
}

bool report_is_named(report_names names, const char *name)
{
    NQ_EACH (other, names)
        if (strcmp(*other, name) == 0)
            return true;
    return false;
}

const char *report_topic_of(const report_analysis *a)
{
    return report_keep(a, "%s to %s",
                       a->metric->statistic == NQ_STAT_WALL_SECONDS ? "Time" : a->metric->heading,
                       compare_counts(a->results) ? "count the solutions" : "solve");
}

int report_by_entry(const void *left, const void *right)
{
    return REPORT_ORDER(((const report_cell *)left)->entry->index,
                        ((const report_cell *)right)->entry->index);
}

const report_cell *report_cell_of(const report_row *row, const report_entry *entry)
{
    const report_cell wanted = {.entry = (report_entry *)entry};
    const report_cell *cell =
        nq_find_sorted(&wanted, row->cells.items, row->cells.count, sizeof *cell, report_by_entry);
    return cell && cell->has_figure ? cell : NULL;
}

double report_value_of(const compare_run *run, nq_statistic statistic)
{
    bool is_size = statistic == NQ_STAT_VARIABLES || statistic == NQ_STAT_CLAUSES;
    return run->status == COMPARE_SOLVED || is_size ? run->measures[statistic] : INFINITY;
}

report_summary report_summarise(const report_analysis *a, report_cells cells,
                                nq_statistic statistic)
{
    report_summary s = {.failure = COMPARE_TIMEOUT};
    double sum = 0;
    NQ_EACH (cell, cells) {
        NQ_EACH (run, (*cell)->runs) {
            double value = report_value_of(run, statistic);
            s.tally[run->status]++;
            s.recorded += isnan(run->measures[statistic]) == 0;
            s.positive += run->measures[statistic] > 0;
            if (isnan(value))
                continue;
            a->room[s.runs++] = value;
            s.solved += run->status == COMPARE_SOLVED;
            sum += run->status == COMPARE_SOLVED ? value : 0;
        }
    }
    for (compare_status status = COMPARE_TIMEOUT; status < COMPARE_STATUSES; status++)
        if (s.tally[status] > s.tally[s.failure])
            s.failure = status;
    s.spread = report_spread_of(a->room, s.runs);
    s.mean = s.solved > 0 ? sum / (double)s.solved : NAN;
    return s;
}

/* An unsolved run costs twice what a solved one could have. Effort has no limit, so there that is
 * the most of any run. */
double report_score_of(const report_analysis *a, const report_cell *cell, nq_statistic statistic,
                       double *scores)
{
    const compare_configuration *c = cell->entry->configuration;
    double penalty = 2 * (nq_is_time(statistic) ? c->timeout : fmax(a->most_effort, 1));
    if (statistic == NQ_STAT_CPU_SECONDS)
        penalty *= (double)c->threads;
    const compare_run *run = cell->runs.items;
    double total = 0;
    for (size_t i = 0; i < cell->seeds; i++) {
        const compare_run *first = run;
        double sum = 0;
        for (; run < cell->runs.items + cell->runs.count && run->seed == first->seed; run++)
            sum += run->status == COMPARE_SOLVED ? run->measures[statistic] : penalty;
        scores[i] = sum / (double)(run - first);
        total += scores[i];
    }
    return total / (double)cell->seeds;
}
