/* The tables with a row for each configuration. */
#include "lab/report/statistics/ranking.h"
#include "lab/report/tables/tables.h"

#include <math.h>

static nq_number_text describe_interval(const report_place *place)
{
    nq_number_text words = {""};
    if (!isnan(place->relative) && !isnan(place->interval.low))
        nq_append(words.text, sizeof words.text, "%s to %s",
                  report_format_ratio(place->interval.low).text,
                  report_format_ratio(place->interval.high).text);
    return words;
}

static void add_place(report_table *table, const report_analysis *a, const report_place *place,
                      bool is_full)
{
    bool is_time = report_is_about_time(a);
    bool has_time_outs = false;
    for (size_t i = 0; i < a->ranking.places.count && !has_time_outs; i++)
        has_time_outs = a->ranking.places.items[i].time_outs > 0;

    report_add_words(table, "Configuration", place->entry ? place->entry->label : "virtual best");
    report_add(table, "Solved", REPORT_NUMBER, "%zu/%zu", place->solved, place->runs);
    if (has_time_outs)
        report_add(table, "Timed out", REPORT_NUMBER, "%zu", place->time_outs);
    report_add_statistic(table, is_time ? "PAR-2" : a->metric->heading, a->metric->statistic,
                         place->score);
    if (a->ranked_entries > 1) {
        nq_number_text p = {""};
        if (!isnan(place->p_value))
            nq_append(p.text, sizeof p.text, place->p_value < 1e-4 ? "%.1e" : "%.4f",
                      place->p_value);
        report_add_number(table, "Relative",
                          isnan(place->relative) ? "" : report_format_ratio(place->relative).text);
        report_add_number(table, "95% interval", describe_interval(place).text);
        if (is_full)
            report_add_number(table, is_time ? "Fastest on" : "Fewest on",
                              place->entry ? nq_format_count(place->entry->wins).text : "");
        report_add_number(table, "p", p.text);
        report_add_words(table, a->wishes->baseline ? "Gap to the baseline" : "Gap to the first",
                         place->standing ? place->standing->label : "");
    }
    report_end_row(table);
}

static void add_places(report_table *table, const report_analysis *a, bool is_full)
{
    if (a->ranked_rows == 0 || a->disputed_rows > 0 || a->ranking.places.items[0].solved == 0)
        return;
    for (size_t i = 0; i < a->ranking.places.count; i++)
        add_place(table, a, &a->ranking.places.items[i], is_full);
    if (is_full && a->ranked_entries > 1 && a->ranked_rows > 1)
        add_place(table, a, &a->ranking.virtual_best, is_full);
}

void report_short_ranking_table(report_table *table, const report_analysis *analysis)
{
    add_places(table, analysis, false);
}

void report_ranking_table(report_table *table, const report_analysis *analysis)
{
    add_places(table, analysis, true);
}

void report_stages_table(report_table *table, const report_analysis *analysis)
{
    static const nq_statistic stages[] = {NQ_STAT_WALL_SECONDS,       NQ_STAT_ENCODER_SECONDS,
                                          NQ_STAT_PREPROCESS_SECONDS, NQ_STAT_SOLVE_SECONDS,
                                          NQ_STAT_VARIABLES,          NQ_STAT_CLAUSES};
    if (!analysis->is_recorded[NQ_STAT_ENCODER_SECONDS] &&
        !analysis->is_recorded[NQ_STAT_PREPROCESS_SECONDS])
        return;
    for (const report_entry *e = analysis->entries.items; e < report_end_of_entries(analysis);
         e++) {
        report_add_words(table, "Mean of solved runs", e->label);
        for (size_t i = 0; i < NQ_LENGTH(stages); i++)
            if (analysis->is_recorded[stages[i]])
                report_add_statistic(
                    table, NULL, stages[i],
                    report_summarise(analysis, e->cells.items, e->cells.count, stages[i]).mean);
        report_end_row(table);
    }
}
