/* What a comparison found: first what was measured, and then how far it carries. */
#include "lab/report/sentences/sentences.h"
#include "lab/report/statistics/ranking.h"
#include "lab/report/statistics/trust.h"

#include <math.h>

#define SHORT_SECONDS 1e-3 /* Below that, a run is mostly its start. */
#define QUIET_SHARE 0.8    /* of a processor, which a run gets on a machine that is not busy */

enum {
    MOST_RATIOS = 3 /* in a sentence; of more, it gives the best and the worst */
};

/* Only where both solved everything is a ratio of scores a ratio of speeds. */
static void add_ratio(report_list *list, const report_analysis *a, const report_place *place,
                      const report_place *reference, bool is_all_solved)
{
    const char *label = place->entry->label;
    const char *score = report_is_about_time(a) ? "PAR-2" : "penalised mean";
    nq_number_text ratio = report_format_ratio(isnan(place->relative) ? 0 : place->relative);
    if (place->solved == 0)
        report_list_add(list, "%s solved no run", label);
    else if (isnan(place->relative))
        report_list_add(list, "%s scores %s", label,
                        report_format_statistic(a->metric->statistic, place->score).text);
    else if (place->solved < place->runs || reference->solved < reference->runs)
        report_list_add(list, "%s has %s times the %s (%zu of %zu runs solved, against %zu)", label,
                        ratio.text, score, place->solved, place->runs, reference->solved);
    else if (is_all_solved && list->count > 0)
        report_list_add(list, "%s %s times", label, ratio.text);
    else if (report_is_about_time(a))
        report_list_add(list, "%s takes %s times as long", label, ratio.text);
    else
        report_list_add(list, "%s needs %s times as many %s", label, ratio.text, a->metric->noun);
}

static void say_measured(nq_writer *text, const report_analysis *a, const report_ranking *ranking)
{
    const report_place *first = ranking->places.items;
    const report_place *last = first + ranking->places.count - 1;
    nq_put_format(text, "%s comes first", first->entry->label);
    if (ranking->reference != first)
        nq_put_format(text, ". Against the baseline, %s", ranking->reference->entry->label);
    nq_put(text, ": ");
    bool is_all_solved = true; /* so far, so that the words of the first ratio suit the next */
    report_list ratios = {.text.error = text->error};
    for (const report_place *place = first; place <= last; place++) {
        bool is_told =
            ranking->places.count <= MOST_RATIOS + 1 || ratios.count == 0 || place == last;
        if (place != ranking->reference && is_told)
            add_ratio(&ratios, a, place, ranking->reference, is_all_solved);
        is_all_solved &= place->solved == place->runs;
    }
    report_put_list(text, &ratios);
    nq_put(text, ranking->places.count > MOST_RATIOS + 1 && last != ranking->reference
                     ? ", with the rest between them.\n"
                     : ".\n");
}

/* A sentence for each standing that some place has. */
static void say_reach(nq_writer *text, const report_ranking *ranking)
{
    bool is_open = false;
    size_t told = 0;
    const report_standing *standing = NULL;
    for (size_t i = 0; (standing = report_standing_at(i)); i++) {
        report_list names = {.text.error = text->error};
        for (size_t k = 0; k < ranking->places.count; k++)
            if (ranking->places.items[k].standing == standing)
                report_list_add(&names, "%s", ranking->places.items[k].entry->label);
        if (names.count == 0)
            continue;
        is_open |= standing->is_open;
        nq_put_format(text, "%sThe gap to ", told++ > 0 ? " " : "");
        report_put_list(text, &names);
        nq_put_format(text, " %s.", standing->words);
    }
    if (is_open && ranking->reference == ranking->places.items)
        nq_put(text, " So there is no clear winner.");
}

/* A ranking within one value of a factor, if there is more than one place in it. */
static void say_among(nq_writer *text, const report_analysis *a, compare_setting level,
                      const char *opening)
{
    report_ranking ranking;
    if (report_rank(&ranking, a, &level, text->error) && ranking.places.count > 1 &&
        ranking.places.items[0].solved > 0) {
        nq_put(text, opening);
        say_measured(text, a, &ranking);
        say_reach(text, &ranking);
        nq_put(text, "\n");
    }
    free(ranking.places.items);
}

/* A run of ours computes all the time, so if it had little of a processor, it was kept waiting. */
static void say_if_busy(nq_writer *text, const compare_results *results)
{
    double wall = 0;
    double cpu = 0;
    for (size_t i = 0; i < results->runs.count; i++) {
        const compare_run *run = &results->runs.items[i];
        if (isnan(run->measures[NQ_STAT_CPU_SECONDS]) ||
            compare_program_of(&results->configurations.items[run->configuration]))
            continue;
        wall += run->measures[NQ_STAT_WALL_SECONDS];
        cpu += run->measures[NQ_STAT_CPU_SECONDS];
    }
    if (cpu < QUIET_SHARE * wall)
        nq_put_format(text,
                      " The runs had a processor for only %.0f%% of their time; if the machine was "
                      "busy, measure again.",
                      100 * cpu / wall);
}

static bool is_fair(const report_ranking *ranking)
{
    const compare_settings *first = &ranking->places.items[0].entry->configuration->conditions;
    for (size_t i = 1; i < ranking->places.count; i++)
        if (memcmp(ranking->places.items[i].entry->configuration->conditions.items, first->items,
                   first->count * sizeof *first->items) != 0)
            return false;
    return true;
}

static void say_ranking(nq_writer *text, const report_analysis *a)
{
    if (a->ranked_rows < a->rows.count)
        nq_put_format(text, "On the %zu of %zu instances on which all have run, ", a->ranked_rows,
                      a->rows.count);
    else
        nq_put_format(text, "On %s, ",
                      a->rows.count == 1 ? a->rows.items[0].subject
                                         : report_format_number_of(a->rows.count, "instance").text);
    say_measured(text, a, &a->ranking);
    say_reach(text, &a->ranking);
    if (report_is_about_time(a) && a->ranking.places.items[1].score < SHORT_SECONDS)
        nq_put(text, " Runs this short mostly time the setup.");
    if (!is_fair(&a->ranking))
        nq_put(text, " Limits, versions or processors differ, so this is no fair race.");
    if (a->metric->statistic == NQ_STAT_WALL_SECONDS)
        say_if_busy(text, a->results);
    nq_put(text, "\n");
    report_say_if_tuning_differs(text, a);
    report_say_order(text, a);
    if (!report_uses_sat(a->ranking.places.items[0].entry->configuration))
        say_among(text, a, (compare_setting){"engine", "sat"}, "Among the SAT configurations, ");
}

static void say_completeness(nq_writer *text, const report_analysis *a)
{
    size_t runs = a->results->runs.count;
    size_t solved = 0;
    size_t unconfirmed = 0;
    for (const report_entry *e = a->entries.items; e < report_end_of_entries(a); e++) {
        solved += e->summary.tally[COMPARE_SOLVED];
        unconfirmed += e->summary.tally[COMPARE_UNCONFIRMED];
    }
    nq_writer missing = {.error = text->error};
    report_put_missing_shards(&missing, a->results);
    bool is_partial = nq_writer_length(&missing) > 0;
    if (is_partial)
        nq_put_format(text, "These results are partial: %s. ", nq_writer_text(&missing));
    else if (report_has_unnamed_shard(a->results))
        nq_put(text, "These results do not name their shards, so some may be missing. ");
    nq_writer_release(&missing);

    if (solved == 0)
        nq_put_format(text, "No run %s, so there is nothing to rank.\n",
                      unconfirmed > 0 ? "has a confirmed answer" : "finished");
    else if (solved == runs && !is_partial && runs > 1)
        nq_put_format(text, "All %s finished, and no answers disagree.\n",
                      report_format_number_of(runs, "run").text);
    else
        nq_put_format(text, "%s of %s finished%s.\n", report_format_whole((double)solved).text,
                      report_format_number_of(runs, "run").text,
                      unconfirmed > 0 ? " with a confirmed answer" : ", and no answers disagree");
}

void report_say_conclusion(nq_writer *text, const report_analysis *analysis)
{
    if (analysis->disputed_rows > 0) {
        nq_put(text, "Some answer is wrong, so no winner is named.\n");
        return;
    }
    if (analysis->ranked_entries > 1 && analysis->ranked_rows == 0)
        nq_put(text, "There is no instance on which all have run, and so no ranking.\n");
    else if (analysis->ranked_entries > 1 && analysis->ranking.places.items[0].solved > 0)
        say_ranking(text, analysis);
    report_say_transition(text, analysis);
    say_completeness(text, analysis);
}
