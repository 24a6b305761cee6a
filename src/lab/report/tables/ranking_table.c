/* The tables with a row for each configuration. */
#include "lab/report/statistics/ranking.h"
#include "lab/report/tables/table.h"

#include <math.h>

#define WIDEST_INTERVAL                                                                            \
    100 /* as the ratio of its ends; of a wider one, at most one end says anything */

static const char *describe_interval(const report_analysis *a, const report_place *place)
{
    report_interval i = place->interval;
    if (isnan(place->relative) || isnan(i.low))
        return "";
    if (i.high <= WIDEST_INTERVAL * i.low)
        return report_keep(a, "%s to %s", report_format_ratio(i.low).text,
                           report_format_ratio(i.high).text);
    if (i.low > 1)
        return report_keep(a, "%s or more", report_format_ratio(i.low).text);
    return i.high < 1 ? report_keep(a, "%s or less", report_format_ratio(i.high).text)
                      : "too wide to tell";
}

static void add_place(report_table *table, const report_ranking *ranking, const report_place *place)
{
    const report_analysis *a = table->analysis;
    bool is_time = report_is_about_time(a);
    table->keys = ranking->solver ? 2 : 1;
    if (ranking->solver)
        report_add_words(table, "Solver", ranking->solver);
    report_add_words(table, "Configuration", place->label);
    report_add(table, "Solved", REPORT_NUMBER, "%zu/%zu", place->solved, place->runs);
    if (a->ranking.has_time_outs && !ranking->solver)
        report_add(table, "Timed out", REPORT_NUMBER, "%zu", place->time_outs);
    report_add_statistic(table, is_time ? "PAR-2" : a->metric->heading, a->metric->statistic,
                         place->score);
    if (a->ranked_entries > 1) {
        const char *p = report_keep(a, place->p_value < 1e-4 ? "%.1e" : "%.4f", place->p_value);
        report_add_number(table, "Relative",
                          isnan(place->relative) ? "" : report_format_ratio(place->relative).text);
        report_add_number(table, "95% interval", describe_interval(a, place));
        if (!table->is_brief && !ranking->solver)
            report_add_number(table, is_time ? "Fastest on" : "Fewest on",
                              place->entry ? nq_format_count(place->entry->wins).text : "");
        report_add_number(table, "p", isnan(place->p_value) ? "" : p);
        report_add_words(table, ranking->has_baseline ? "Gap to the baseline" : "Gap to the first",
                         place->standing ? place->standing->label : "");
    }
    table->rows++;
}

static void add_ranking(report_table *table, const report_ranking *ranking)
{
    const report_analysis *a = table->analysis;
    if (a->ranked_rows == 0 || a->disputed_rows > 0 || ranking->places.items[0].solved == 0)
        return;
    NQ_EACH (place, ranking->places)
        add_place(table, ranking, place);
    if (!table->is_brief && ranking->places.count > 1 && a->ranked_rows > 1)
        add_place(table, ranking, &ranking->virtual_best);
}

void report_ranking_table(report_table *table, const report_analysis *a)
{
    add_ranking(table, &a->ranking);
}

void report_solvers_table(report_table *table, const report_analysis *a)
{
    NQ_EACH (ranking, a->by_solver)
        add_ranking(table, ranking);
}

void report_stages_table(report_table *table, const report_analysis *a)
{
    static const nq_statistic stages[] = {NQ_STAT_WALL_SECONDS,       NQ_STAT_ENCODER_SECONDS,
                                          NQ_STAT_PREPROCESS_SECONDS, NQ_STAT_SOLVE_SECONDS,
                                          NQ_STAT_VARIABLES,          NQ_STAT_CLAUSES};
    if (!a->is_recorded[NQ_STAT_ENCODER_SECONDS] && !a->is_recorded[NQ_STAT_PREPROCESS_SECONDS])
        return;
    NQ_EACH (e, a->entries) {
        report_add_words(table, "Mean of solved runs", e->label);
        for (size_t i = 0; i < NQ_LENGTH(stages); i++)
            if (a->is_recorded[stages[i]])
                report_add_statistic(table, NULL, stages[i],
                                     report_summarise(a, e->cells, stages[i]).mean);
        table->rows++;
    }
}
