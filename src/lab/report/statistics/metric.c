#include "lab/report/statistics/metric.h"

#include "lab/report/statistics/words.h"

#include <math.h>

/* clang-format off */
static const report_metric metrics[] = {
    {{"wall", "time on the clock"}, "wall time", "Wall time", NQ_STAT_WALL_SECONDS, false},
    {{"cpu", "processor time, that of other programs included"}, "CPU time", "CPU time", NQ_STAT_CPU_SECONDS, false},
    {{"conflicts", "a SAT solver's dead ends"}, "conflicts", "Conflicts", NQ_STAT_CONFLICTS, true},
    {{"decisions", "the values that it guessed"}, "decisions", "Decisions", NQ_STAT_DECISIONS, true},
    {{"propagations", "the values that it deduced"}, "propagations", "Propagations", NQ_STAT_PROPAGATIONS, true},
    {{"nodes", "a backtracker's steps"}, "search nodes", "Search nodes", NQ_STAT_NODES, false},
};
/* clang-format on */

const report_metric *report_metric_at(size_t index)
{
    return index < NQ_LENGTH(metrics) ? &metrics[index] : NULL;
}

const nq_label *report_metric_label(const void *unused, size_t index)
{
    (void)unused;
    return (const nq_label *)report_metric_at(index);
}

double report_value_of(const compare_run *run, nq_statistic measure)
{
    bool is_size = measure == NQ_STAT_VARIABLES || measure == NQ_STAT_CLAUSES;
    return run->status == COMPARE_SOLVED || is_size ? run->measures[measure] : INFINITY;
}

nq_number_text report_format_measure(nq_statistic measure, double value)
{
    if (value > 0 && nq_is_time(measure))
        return report_format_seconds(value);
    if (measure == NQ_STAT_PEAK_MEMORY_BYTES)
        return nq_format_bytes((uint64_t)value);
    return value == floor(value) ? report_format_whole(value) : report_format_ratio(value);
}
