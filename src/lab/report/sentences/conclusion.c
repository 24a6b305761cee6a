/* What a comparison found: first what was measured, and then how far it carries. */
#include "lab/report/sentences/sentences.h"
#include "lab/report/statistics/ranking.h"

#include <math.h>

#define SHORT_SECONDS 1e-3 /* Below that, a run is mostly its start. */
#define QUIET_SHARE 0.8    /* of a processor, which a run gets on a machine that is not busy */

enum {
    MOST_RATIOS = 3 /* in a sentence; of more, it gives the best and the worst */
};

/* Only where both solved everything is a ratio of scores a ratio of speeds. */
static const char *describe_ratio(const report_analysis *a, const report_place *place,
                                  const report_place *reference, bool is_repeat)
{
    const char *label = place->label;
    if (place->solved == 0)
        return report_keep(a, "%s solved no run", label);
    if (isnan(place->relative))
        return report_keep(a, "%s scores %s", label,
                           report_format_statistic(a->metric->statistic, place->score).text);
    nq_number_text ratio = report_format_ratio(place->relative);
    if (place->solved < place->runs || reference->solved < reference->runs)
        return report_keep(a, "%s has %s times the %s (%zu of %zu runs solved, against %zu)", label,
                           ratio.text, report_is_about_time(a) ? "PAR-2" : "penalised mean",
                           place->solved, place->runs, reference->solved);
    if (is_repeat)
        return report_keep(a, "%s %s times", label, ratio.text);
    if (report_is_about_time(a))
        return report_keep(a, "%s takes %s times as long", label, ratio.text);
    return report_keep(a, "%s needs %s times as many %s", label, ratio.text, a->metric->noun);
}

static void say_measured(nq_writer *text, const report_analysis *a, const report_ranking *ranking)
{
    const report_place *first = ranking->places.items;
    const report_place *last = first + ranking->places.count - 1;
    bool is_long = ranking->places.count > MOST_RATIOS + 1;
    bool is_all_solved = true; /* so far, so that the words of the first ratio suit the next */
    report_names ratios = {0};
    NQ_EACH (place, ranking->places) {
        bool is_repeat = is_all_solved && ratios.count > 0;
        if (place != ranking->reference && (!is_long || ratios.count == 0 || place == last))
            REPORT_PUSH(a, &ratios, describe_ratio(a, place, ranking->reference, is_repeat));
        is_all_solved &= place->solved == place->runs;
    }
    nq_put_format(text, "%s comes first", first->label);
    if (ranking->reference != first)
        nq_put_format(text, ". Against the baseline, %s", ranking->reference->label);
    nq_put_format(text, ": %s%s.%s", report_list(a, ratios),
                  is_long && last != ranking->reference ? ", with the rest between them" : "",
                  ranking == &a->ranking ? "\n" : " ");
}

/* Ends with a sentence for each standing that some place has. */
static void say_ranking(nq_writer *text, const report_analysis *a, const report_ranking *ranking,
                        const char *opening)
{
    if (ranking->places.count < 2 || ranking->places.items[0].solved == 0)
        return;
    nq_put_format(text, "%s, ", opening);
    say_measured(text, a, ranking);
    bool is_open = false;
    size_t told = 0;
    for (const report_standing *standing = report_standings; standing->label; standing++) {
        report_names names = {0};
        NQ_EACH (place, ranking->places)
            if (place->standing == standing)
                REPORT_PUSH(a, &names, place->label);
        if (names.count > 0)
            nq_put_format(text, "%sThe gap to %s %s.", told++ > 0 ? " " : "", report_list(a, names),
                          standing->words);
        is_open |= names.count > 0 && standing->is_open;
    }
    nq_put(text, is_open && ranking->reference == ranking->places.items
                     ? " So there is no clear winner.\n"
                     : "\n");
}

/* A run of ours computes all the time, so if it had little of a processor, it was kept waiting. */
static void say_if_busy(nq_writer *text, const compare_results *results)
{
    double wall = 0;
    double cpu = 0;
    NQ_EACH (run, results->runs) {
        if (isnan(run->measures[NQ_STAT_CPU_SECONDS]) ||
            compare_program_of(&results->configurations.items[run->configuration]))
            continue;
        wall += run->measures[NQ_STAT_WALL_SECONDS];
        cpu += run->measures[NQ_STAT_CPU_SECONDS];
    }
    if (cpu < QUIET_SHARE * wall)
        nq_put_format(text,
                      "The runs had a processor for only %.0f%% of their time; if the machine was "
                      "busy, measure again.\n",
                      100 * cpu / wall);
}

static void say_caveats(nq_writer *text, const report_analysis *a)
{
    const compare_settings *first = &a->ranking.places.items[0].entry->configuration->conditions;
    bool is_fair = true;
    report_names unshuffled = {0};
    NQ_EACH (place, a->ranking.places) {
        const compare_configuration *c = place->entry->configuration;
        is_fair &=
            memcmp(c->conditions.items, first->items, first->count * sizeof *first->items) == 0;
        if (compare_lacks_numbering(c))
            REPORT_PUSH(a, &unshuffled, place->label);
    }
    if (report_is_about_time(a) && a->ranking.places.items[1].score < SHORT_SECONDS)
        nq_put(text, "Runs this short mostly time the setup.\n");
    if (!is_fair)
        nq_put(text, "Limits, versions or processors differ, so this is no fair race.\n");
    if (unshuffled.count > 0 && unshuffled.count < a->ranking.places.count)
        nq_put_format(
            text,
            "Release 1.1.0 began %s with the variables never shuffled, which can outweigh all "
            "else; for a fair race, compare again into a new file.\n",
            report_list(a, unshuffled));
    if (report_is_about_time(a) && a->metric->statistic != NQ_STAT_CPU_SECONDS)
        say_if_busy(text, a->results);
    report_say_if_tuning_differs(text, a);
}

static void say_rankings(nq_writer *text, const report_analysis *a)
{
    const char *opening =
        report_keep(a, "On %s",
                    a->rows.count == 1 ? a->rows.items[0].subject
                                       : report_amount(a->rows.count, "instance").text);
    if (a->ranked_rows < a->rows.count)
        opening = report_keep(a, "On the %zu of %zu instances on which all have run",
                              a->ranked_rows, a->rows.count);
    say_ranking(text, a, &a->ranking, opening);
    say_caveats(text, a);
    report_say_order(text, a);
    NQ_EACH (ranking, a->by_solver)
        say_ranking(text, a, ranking, report_keep(a, "With %s", ranking->solver));
    if (a->by_solver.count == 0 &&
        strcmp(a->ranking.places.items[0].entry->configuration->engine, "sat") != 0) {
        report_ranking of_sat = report_rank(a, "engine", "sat");
        say_ranking(text, a, &of_sat, "Among the SAT configurations");
    }
}

static void say_completeness(nq_writer *text, const report_analysis *a)
{
    size_t runs = a->results->runs.count;
    size_t solved = 0;
    size_t unconfirmed = 0;
    NQ_EACH (e, a->entries) {
        solved += e->summary.tally[COMPARE_SOLVED];
        unconfirmed += e->summary.tally[COMPARE_UNCONFIRMED];
    }
    if (a->missing_shards)
        nq_put_format(text, "These results are partial: %s. ", a->missing_shards);
    else if (a->has_unnamed_shard)
        nq_put(text, "These results do not name their shards, so some may be missing. ");

    if (solved == 0)
        nq_put_format(text, "No run %s, so there is nothing to rank.\n",
                      unconfirmed > 0 ? "has a confirmed answer" : "finished");
    else if (solved == runs && !a->missing_shards && runs > 1)
        nq_put_format(text, "All %s finished, and no answers disagree.\n",
                      report_amount(runs, "run").text);
    else
        nq_put_format(text, "%s of %s finished%s.\n", report_format_whole((double)solved).text,
                      report_amount(runs, "run").text,
                      unconfirmed > 0 ? " with a confirmed answer" : ", and no answers disagree");
}

void report_say_conclusion(nq_writer *text, const report_analysis *a)
{
    if (a->disputed_rows > 0) {
        nq_put(text, "Some answer is wrong, so no winner is named.\n");
        return;
    }
    if (a->ranked_entries > 1 && a->ranked_rows == 0)
        nq_put(text, "There is no instance on which all have run, and so no ranking.\n");
    else if (a->ranked_entries > 1 && a->ranking.places.items[0].solved > 0)
        say_rankings(text, a);
    report_say_transition(text, a);
    say_completeness(text, a);
}
