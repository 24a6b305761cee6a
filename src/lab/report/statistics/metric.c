#include "lab/report/statistics/metric.h"

#include "lab/report/statistics/words.h"

#include <math.h>

/* clang-format off */
static const report_metric metrics[] = {
    {{"wall", "time on the clock"}, "wall time", "Wall time", COMPARE_WALL, false},
    {{"cpu", "processor time, that of other programs included"}, "CPU time", "CPU time", COMPARE_CPU, false},
    {{"conflicts", "a SAT solver's dead ends"}, "conflicts", "Conflicts", COMPARE_CONFLICTS, true},
    {{"decisions", "the values that it guessed"}, "decisions", "Decisions", COMPARE_DECISIONS, true},
    {{"propagations", "the values that it deduced"}, "propagations", "Propagations", COMPARE_PROPAGATIONS, true},
    {{"nodes", "a backtracker's steps"}, "search nodes", "Search nodes", COMPARE_NODES, false},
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

double report_value_of(const compare_run *run, compare_measure measure)
{
    bool is_size = measure == COMPARE_VARIABLES || measure == COMPARE_CLAUSES;
    return run->status == COMPARE_SOLVED || is_size ? run->measures[measure] : INFINITY;
}

nq_number_text report_format_measure(compare_measure measure, double value)
{
    if (value > 0 && compare_is_time(measure))
        return report_format_seconds(value);
    if (measure == COMPARE_PEAK_MEMORY)
        return nq_format_bytes((uint64_t)value);
    return value == floor(value) ? report_format_whole(value) : report_format_ratio(value);
}
