#include "lab/report/statistics/wishes.h"

#include "solve/options/table.h"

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

void report_wishes_release(report_wishes *wishes)
{
    free(wishes->rows.items);
    free(wishes->columns.items);
}

/* What is no engine of ours, such as "auto", may turn out to use SAT. */
static bool check_metric(const report_metric *metric, const compare_results *results,
                         nq_error *error)
{
    for (size_t i = 0; i < results->configurations.count; i++) {
        unsigned abilities = nq_abilities_of_engine(results->configurations.items[i].engine);
        if (!metric->needs_sat || abilities == 0 || abilities & NQ_USES_SAT)
            return true;
    }
    return NQ_FAIL(error, NQ_ERROR_USAGE,
                   "--metric %s is for the engine sat; the backtrackers have --metric nodes",
                   metric->label.name);
}

static bool check_name(const char *name, const char *kind, const report_names *known,
                       nq_error *error)
{
    if (!name || report_is_named(known, name))
        return true;
    char list[NQ_MESSAGE_SIZE / 2] = "";
    for (size_t i = 0; i < known->count; i++)
        nq_append(list, sizeof list, "%s'%s'", i > 0 ? ", " : "", known->items[i]);
    return NQ_FAIL(error, NQ_ERROR_USAGE, "no %s is called '%.80s'; there are: %s", kind, name,
                   list);
}

bool report_check_wishes(const report_wishes *wishes, compare_results *results, nq_error *error)
{
    static const char *const general[] = {"n", "givens", "instance", "configuration"};
    if (NQ_MAX(wishes->rows.count, wishes->columns.count) > REPORT_MOST_FACTORS)
        return NQ_FAIL(error, NQ_ERROR_USAGE, "--rows and --columns take up to %d factors each",
                       REPORT_MOST_FACTORS);
    report_names known = report_factor_names(results, error);
    for (size_t i = 0; i < NQ_LENGTH(general); i++)
        (void)NQ_PUSH(&known, general[i], error);
    check_name(wishes->x, "factor", &known, error);

    report_names named = report_join_names(&wishes->rows, &wishes->columns, error);
    for (size_t i = 0; i < named.count && check_name(named.items[i], "factor", &known, error); i++)
        if (report_is_named(&(report_names){named.items, i, i}, named.items[i]))
            nq_error_set(error, NQ_ERROR_USAGE, "--rows and --columns name '%s' twice",
                         named.items[i]);
    free(named.items);
    free(known.items);

    report_names labels = {.items = report_make_labels(results, &(report_names){0}, error)};
    labels.count = nq_ok(error) ? results->configurations.count : 0;
    check_name(wishes->baseline, "configuration", &labels, error);
    check_name(wishes->against, "configuration", &labels, error);
    free(labels.items);
    return nq_ok(error) && check_metric(wishes->metric, results, error);
}
