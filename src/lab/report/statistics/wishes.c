#include "lab/report/statistics/wishes.h"

#include "solve/options/table.h"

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

static bool check_factor(const char *name, const report_names *known, nq_error *error)
{
    char list[NQ_MESSAGE_SIZE / 2] = "";
    for (size_t i = 0; i < known->count; i++)
        nq_append(list, sizeof list, "%s%s", i > 0 ? ", " : "", known->items[i]);
    return report_is_named(known, name) ||
           NQ_FAIL(error, NQ_ERROR_USAGE, "this comparison has no factor '%.80s'; it has %s", name,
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
    if (wishes->x)
        check_factor(wishes->x, &known, error);

    report_names named = report_join_names(&wishes->rows, &wishes->columns, error);
    for (size_t i = 0; i < named.count && check_factor(named.items[i], &known, error); i++)
        if (report_is_named(&(report_names){named.items, i, i}, named.items[i]))
            nq_error_set(error, NQ_ERROR_USAGE, "--rows and --columns name '%s' twice",
                         named.items[i]);
    free(named.items);
    free(known.items);
    return nq_ok(error) && check_metric(wishes->metric, results, error);
}
