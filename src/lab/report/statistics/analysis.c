#include "lab/report/statistics/analysis.h"

#include <math.h>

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

const char *report_topic_of(const report_analysis *analysis, nq_error *error)
{
    const report_metric *metric = analysis->metric;
    return report_keep(analysis, error, "%s to %s",
                       metric->statistic == NQ_STAT_WALL_SECONDS ? "Time" : metric->heading,
                       compare_counts(analysis->results) ? "count the solutions" : "solve");
}

double report_value_of(const compare_run *run, nq_statistic statistic)
{
    bool is_size = statistic == NQ_STAT_VARIABLES || statistic == NQ_STAT_CLAUSES;
    return run->status == COMPARE_SOLVED || is_size ? run->measures[statistic] : INFINITY;
}

report_summary report_summarise(const report_analysis *analysis, const report_cell *const *cells,
                                size_t count, nq_statistic statistic)
{
    report_summary s = {.failure = COMPARE_TIMEOUT};
    double sum = 0;
    for (size_t i = 0; i < count; i++) {
        for (const compare_run *run = cells[i]->runs; run < cells[i]->runs + cells[i]->count;
             run++) {
            bool is_solved = run->status == COMPARE_SOLVED;
            double value = report_value_of(run, statistic);
            s.tally[run->status]++;
            if (isnan(value))
                continue;
            analysis->room[s.runs++] = value;
            s.solved += is_solved;
            sum += is_solved ? value : 0;
        }
    }
    for (compare_status status = COMPARE_TIMEOUT; status < COMPARE_STATUSES; status++)
        if (s.tally[status] > s.tally[s.failure])
            s.failure = status;
    s.spread = report_spread_of(analysis->room, s.runs);
    s.mean = s.solved > 0 ? sum / (double)s.solved : NAN;
    return s;
}

/* An unsolved run costs twice what a solved one could have. Effort has no limit, so there that is
 * the most of any run. */
static double cost_of(const report_analysis *a, const compare_run *run, nq_statistic statistic)
{
    const compare_configuration *c = &a->results->configurations.items[run->configuration];
    if (run->status == COMPARE_SOLVED)
        return run->measures[statistic];
    if (statistic == NQ_STAT_CPU_SECONDS)
        return 2 * c->timeout * (double)c->threads;
    return 2 * (nq_is_time(statistic) ? c->timeout : fmax(a->most_effort, 1));
}

double report_score_of(const report_analysis *analysis, const report_cell *cell,
                       nq_statistic statistic, double *scores)
{
    const compare_run *run = cell->runs;
    double total = 0;
    for (size_t i = 0; i < cell->seeds; i++) {
        const compare_run *first = run;
        double sum = 0;
        for (; run < cell->runs + cell->count && run->seed == first->seed; run++)
            sum += cost_of(analysis, run, statistic);
        scores[i] = sum / (double)(run - first);
        total += scores[i];
    }
    return total / (double)cell->seeds;
}

static int by_entry(const void *entry, const void *cell)
{
    return REPORT_ORDER((const report_entry *)entry, ((const report_cell *)cell)->entry);
}

const report_cell *report_cell_of(const report_row *row, const report_entry *entry)
{
    const report_cell *cell = bsearch(entry, row->cells, row->count, sizeof *row->cells, by_entry);
    return cell && cell->has_figure ? cell : NULL;
}
