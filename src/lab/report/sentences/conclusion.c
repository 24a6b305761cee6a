/* What a comparison found. It claims no more than the statistics bear out. */
#include "lab/report/sentences/sentences.h"
#include "lab/report/statistics/ranking.h"

#include <math.h>

#define SHORT_SECONDS 1e-3
#define QUIET_SHARE 0.8

enum {
    MOST_NAMED = 4, /* in one sentence */
    MOST_LISTED = 10
};

/* How the others stand to the first. Only where both solved everything is PAR-2 a speed. */
typedef enum gap {
    UNCLEAR,
    MIXED,
    SLOWER,
    WORSE
} gap;

static gap gap_of(const report_analysis *a, const report_entry *entry)
{
    if (entry->standing == REPORT_WITHIN_NOISE)
        return UNCLEAR;
    if (entry->standing == REPORT_AHEAD_ON_MOST)
        return MIXED;
    const report_totals *first = &a->ranking[0]->totals;
    bool both_finish = entry->totals.solved == entry->totals.runs && first->solved == first->runs;
    return both_finish ? SLOWER : WORSE;
}

typedef struct group {
    size_t count;
    const report_entry *named[MOST_NAMED], *last;
} group;

static group group_of(const report_analysis *a, gap wanted)
{
    group g = {0};
    for (size_t i = 1; i < a->entries.count; i++) {
        if (gap_of(a, a->ranking[i]) != wanted)
            continue;
        g.last = a->ranking[i];
        if (g.count++ < MOST_NAMED)
            g.named[g.count - 1] = g.last;
    }
    return g;
}

static void put_names(nq_writer *text, const group *g, bool with_solved)
{
    size_t items = NQ_MIN(g->count, MOST_NAMED);
    size_t named = g->count > MOST_NAMED ? MOST_NAMED - 1 : g->count;
    for (size_t i = 0; i < named; i++) {
        nq_put_format(text, "%s%s", report_separator(i, items), g->named[i]->label);
        if (with_solved)
            nq_put_format(text, " (%zu solved)", g->named[i]->totals.solved);
    }
    if (named < g->count)
        nq_put_format(text, " and %zu others", g->count - named);
}

static void put_ratio(nq_writer *text, const report_analysis *a, const report_entry *entry)
{
    nq_number_text ratio = report_format_ratio(report_relative(a, entry->totals.par2));
    if (report_is_about_time(a))
        nq_put_format(text, "%s times as fast as %s", ratio.text, entry->label);
    else
        nq_put_format(text, "%s times as many with %s", ratio.text, entry->label);
}

static void say_speeds(nq_writer *text, const report_analysis *a, const group *slower)
{
    if (report_is_about_time(a))
        nq_put_format(text, "In total time it is ");
    else
        nq_put_format(text, "Against its total of %s, there are ", a->metric->noun);
    if (slower->count >= MOST_NAMED) {
        nq_put_format(text, "from ");
        put_ratio(text, a, slower->named[0]);
        nq_put_format(text, " to ");
        put_ratio(text, a, slower->last);
    }
    for (size_t i = 0; slower->count < MOST_NAMED && i < slower->count; i++) {
        nq_put_format(text, "%s", report_separator(i, slower->count));
        put_ratio(text, a, slower->named[i]);
    }
    nq_put_format(text, ".\n");
}

static void say_ranking(nq_writer *text, const report_analysis *a)
{
    const report_entry *best = a->ranking[0];
    group unclear = group_of(a, UNCLEAR);
    group mixed = group_of(a, MIXED);
    group slower = group_of(a, SLOWER);
    group worse = group_of(a, WORSE);
    if (unclear.count > 0) {
        nq_put_format(text, "There is no clear winner: %s comes first, but its lead over ",
                      best->label);
        put_names(text, &unclear, false);
        nq_put_format(text, " is within the noise.\n");
    } else {
        nq_put_format(text, "%s, %s comes first.\n", mixed.count > 0 ? "In total" : "Overall",
                      best->label);
    }
    if (mixed.count > 0) {
        nq_put_format(text, "That is due to a few instances: taken in pairs, it is behind ");
        put_names(text, &mixed, false);
        nq_put_format(text, ".\n");
    }
    if (slower.count > 0 && best->totals.par2 > 0)
        say_speeds(text, a, &slower);
    if (worse.count > 0) {
        nq_put_format(text, "It solved %zu of %zu runs, and has a better %s than ",
                      best->totals.solved, best->totals.runs,
                      report_is_about_time(a) ? "PAR-2" : "penalised mean");
        put_names(text, &worse, true);
        nq_put_format(text, ".\n");
    }
    if (!a->tests_instances && a->least_seeds < REPORT_LEAST_SEEDS)
        nq_put_format(
            text,
            "With %zu seed%s, a difference cannot be told from noise; that takes %d seeds, or "
            "%zu instances.\n",
            a->least_seeds, report_plural(a->least_seeds), REPORT_LEAST_SEEDS,
            report_least_instances(a));
}

static bool wins(const report_row *row, const report_entry *entry)
{
    return row->is_ranked && report_is_clear(row) && row->fastest->entry == entry;
}

static void say_wins(nq_writer *text, const report_analysis *a)
{
    size_t told = 0;
    size_t untold = 0; /* instances */
    for (size_t i = 0; i < a->entries.count; i++) {
        untold += told == MOST_LISTED ? a->ranking[i]->wins : 0;
        if (a->ranking[i]->wins == 0 || told == MOST_LISTED)
            continue;
        if (told++ == 0)
            nq_put_format(text, "Taken one by one, %s %s on ", a->ranking[i]->label,
                          report_is_about_time(a) ? "is fastest" : "needs the fewest");
        else
            nq_put_format(text, "; %s on ", a->ranking[i]->label);
        report_put_instances(text, a, wins, a->ranking[i]);
    }
    if (untold > 0)
        nq_put_format(text, "; others on %zu", untold);
    size_t unclear = 0;
    for (const report_row *row = a->rows.items; row < report_end_of_rows(a); row++)
        unclear += row->fastest && !report_is_clear(row);
    if (told > 0)
        nq_put_format(text, ".%s", unclear > 0 ? " " : "\n");
    if (unclear > 0)
        nq_put_format(text, "On %zu of %zu instances, the two %s are within the noise.\n", unclear,
                      a->rows.count, report_is_about_time(a) ? "fastest" : "best");
}

static size_t count_time_outs(const report_row *row, const report_entry *entry)
{
    const report_cell *cell = report_cell_of(row, entry);
    size_t count = 0;
    for (size_t i = 0; cell && i < cell->count; i++)
        count += cell->runs[i].status == COMPARE_TIMEOUT;
    return count;
}

static bool times_out(const report_row *row, const report_entry *entry)
{
    return count_time_outs(row, entry) > 0;
}

static void say_time_outs(nq_writer *text, const report_analysis *a)
{
    size_t told = 0;
    for (size_t i = 0; i < a->entries.count; i++) {
        const report_entry *entry = a->ranking[i];
        size_t runs = 0;
        for (const report_row *row = a->rows.items; row < report_end_of_rows(a); row++)
            runs += count_time_outs(row, entry);
        if (runs == 0 || told++ >= MOST_LISTED)
            continue;
        nq_put_format(text, "In %s run%s, %s timed out at %g s: on ",
                      report_format_whole((double)runs).text, report_plural(runs), entry->label,
                      entry->configuration->timeout);
        report_put_instances(text, a, times_out, entry);
        nq_put_format(text, ".\n");
    }
    if (told > MOST_LISTED)
        nq_put_format(text, "Time-outs also hit %zu more.\n", told - MOST_LISTED);
}

/* A run that computes all the time and still uses little of a processor was kept waiting. */
static void say_if_busy(nq_writer *text, const compare_results *results)
{
    double wall = 0;
    double cpu = 0;
    for (size_t i = 0; i < results->runs.count; i++) {
        const double *measures = results->runs.items[i].measures;
        wall += isnan(measures[NQ_STAT_CPU_SECONDS]) ? 0 : measures[NQ_STAT_WALL_SECONDS];
        cpu += isnan(measures[NQ_STAT_CPU_SECONDS]) ? 0 : measures[NQ_STAT_CPU_SECONDS];
    }
    if (cpu < QUIET_SHARE * wall)
        nq_put_format(text,
                      "The runs had a processor for only %.0f%% of their time; if the machine was "
                      "busy, measure again.\n",
                      100 * cpu / wall);
}

static void say_caveats(nq_writer *text, const report_analysis *a)
{
    if (report_is_about_time(a) && a->ranking[1]->totals.par2 < SHORT_SECONDS)
        nq_put_format(text, "Runs this short mostly measure setting up; harder instances may rank "
                            "otherwise.\n");
    if (a->ranked_rows < a->rows.count)
        nq_put_format(text, "The ranking covers the %zu of %zu instances on which all have run.\n",
                      a->ranked_rows, a->rows.count);
    for (size_t i = 1; i < a->entries.count; i++) {
        const compare_settings *first = &a->entries.items[0].configuration->conditions;
        if (memcmp(a->entries.items[i].configuration->conditions.items, first->items,
                   first->count * sizeof *first->items) != 0) {
            nq_put_format(text,
                          "Limits, versions or processors differ, so this is no fair race.\n");
            break;
        }
    }
}

static void say_agreement(nq_writer *text, const report_analysis *a)
{
    size_t solved = 0;
    size_t runs = a->results->runs.count;
    for (size_t i = 0; i < a->cells.count; i++)
        solved += a->cells.items[i].solved;
    if (solved == 0)
        nq_put_format(text, "No run finished, so there is nothing to rank.\n");
    else if (runs == 1)
        nq_put_format(text, "The one run finished.\n");
    else if (solved == runs)
        nq_put_format(text, "All %s runs finished, and no answers disagree.\n",
                      report_format_whole((double)runs).text);
    else
        nq_put_format(text, "%s of %s runs finished, and no answers disagree.\n",
                      report_format_whole((double)solved).text,
                      report_format_whole((double)runs).text);
}

void report_say_conclusion(nq_writer *text, const report_analysis *analysis)
{
    if (analysis->disputed_rows > 0) {
        nq_put_format(text, "Some answer is wrong, so no winner is named.\n");
        return;
    }
    report_say_transition(text, analysis);
    if (analysis->entries.count > 1 && analysis->ranked_rows == 0) {
        nq_put_format(text, "There is no instance on which all have run, and so no ranking.\n");
    } else if (analysis->entries.count > 1 && analysis->ranking[0]->totals.solved > 0) {
        say_ranking(text, analysis);
        if (analysis->rows.count > 1)
            say_wins(text, analysis);
        say_caveats(text, analysis);
        report_say_if_tuning_differs(text, analysis);
        if (report_is_about_time(analysis))
            say_if_busy(text, analysis->results);
    }
    say_time_outs(text, analysis);
    say_agreement(text, analysis);
}
