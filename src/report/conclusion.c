/* What a comparison found. It claims no more than the statistics bear out. */
#include "report/sentences.h"

#include <math.h>
#include <string.h>

#define SHORT_SECONDS 1e-3
#define QUIET_SHARE 0.8

enum {
    MOST_NAMED = 4, /* in one sentence */
    MOST_LISTED = 10
};

static void put_instance(compare_text *text, const report_row *row)
{
    compare_put(text, "%s%s", nq_is_all_digits(row->label) ? "N=" : "", row->label);
}

/* Whether the run says something that no earlier one of its cell did. */
static bool is_news(const report_cell *cell, const compare_run *run)
{
    if (run->status == COMPARE_WRONG || run->answer)
        for (const compare_run *earlier = cell->runs; earlier <= run; earlier++)
            if (earlier->status == run->status && earlier->answer == run->answer)
                return earlier == run;
    return false;
}

static void put_answers(compare_text *text, const report_analysis *a, const report_row *row)
{
    const char *separator = ": ";
    for (const report_cell *cell = row->cells; cell < row->cells + row->count; cell++) {
        for (const compare_run *run = cell->runs; run < cell->runs + cell->count; run++) {
            if (!is_news(cell, run))
                continue;
            compare_put(text, "%s%s ", separator, a->labels[run->configuration]);
            if (run->answer && nq_is_digit(*run->answer))
                compare_put(text, "counts %s", run->answer);
            else if (run->answer)
                compare_put(text, "finds %s solution", strcmp(run->answer, "sat") ? "no" : "a");
            else
                compare_put(text, "%s (%s)", compare_statuses[run->status].summary, run->note);
            separator = "; ";
        }
    }
}

void report_say_disagreements(compare_text *text, const report_analysis *analysis)
{
    size_t told = 0;
    for (const report_row *row = analysis->rows.items; row < report_end_of_rows(analysis); row++) {
        if (!row->is_disputed || told++ >= MOST_LISTED)
            continue;
        compare_put(text, "DISAGREEMENT on ");
        put_instance(text, row);
        put_answers(text, analysis, row);
        compare_put(text, ".\n");
    }
    if (told > MOST_LISTED)
        compare_put(text, "DISAGREEMENT on %zu more.\n", told - MOST_LISTED);
}

/* How the others stand to the first. Only where both solved everything is PAR-2 a speed. */
typedef enum gap {
    UNCLEAR,
    SLOWER,
    WORSE
} gap;

static gap gap_of(const report_analysis *a, const report_entry *entry)
{
    if (entry->standing == REPORT_WITHIN_NOISE)
        return UNCLEAR;
    bool both_finish = entry->solved == entry->runs && a->ranking[0]->solved == a->ranking[0]->runs;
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

static void put_names(compare_text *text, const group *g, bool with_solved)
{
    size_t items = NQ_MIN(g->count, MOST_NAMED);
    size_t named = g->count > MOST_NAMED ? MOST_NAMED - 1 : g->count;
    for (size_t i = 0; i < named; i++) {
        compare_put(text, "%s%s", report_separator(i, items), g->named[i]->label);
        if (with_solved)
            compare_put(text, " (%zu solved)", g->named[i]->solved);
    }
    if (named < g->count)
        compare_put(text, " and %zu others", g->count - named);
}

static void say_speeds(compare_text *text, const report_analysis *a, const group *slower)
{
    compare_put(text, "In total time it is ");
    if (slower->count >= MOST_NAMED)
        compare_put(
            text, "from %s times as fast as %s to %s times as fast as %s",
            report_format_ratio(report_relative(a, slower->named[0])).text, slower->named[0]->label,
            report_format_ratio(report_relative(a, slower->last)).text, slower->last->label);
    for (size_t i = 0; slower->count < MOST_NAMED && i < slower->count; i++)
        compare_put(text, "%s%s times as fast as %s", report_separator(i, slower->count),
                    report_format_ratio(report_relative(a, slower->named[i])).text,
                    slower->named[i]->label);
    compare_put(text, ".\n");
}

static void say_ranking(compare_text *text, const report_analysis *a)
{
    const report_entry *best = a->ranking[0];
    group unclear = group_of(a, UNCLEAR);
    group slower = group_of(a, SLOWER);
    group worse = group_of(a, WORSE);
    if (unclear.count > 0) {
        compare_put(text, "There is no clear winner: %s comes first, but its lead over ",
                    best->label);
        put_names(text, &unclear, false);
        compare_put(text, " is within the noise.\n");
    } else {
        compare_put(text, "Overall, %s comes first.\n", best->label);
    }
    if (slower.count > 0)
        say_speeds(text, a, &slower);
    if (worse.count > 0) {
        compare_put(text, "It solved %zu of %zu runs, and has a better PAR-2 than ", best->solved,
                    best->runs);
        put_names(text, &worse, true);
        compare_put(text, ".\n");
    }
    if (a->least_seeds < REPORT_LEAST_SEEDS)
        compare_put(text,
                    "With %zu seed%s, a difference cannot be told from noise; that takes %d.\n",
                    a->least_seeds, report_plural(a->least_seeds), REPORT_LEAST_SEEDS);
}

static bool wins(const report_row *row, const report_entry *entry)
{
    return row->is_ranked && report_is_clear(row) && row->fastest->entry == entry;
}

/* "N=4 to 7 and 9", with "to" for three sizes or more; or "3 instances" if that would be long. */
static void put_wins(compare_text *text, const report_analysis *a, const report_entry *entry)
{
    const report_row *firsts[MOST_NAMED + 1];
    const report_row *lasts[MOST_NAMED + 1];
    size_t spans = 0;
    for (const report_row *row = a->rows.items; row < report_end_of_rows(a); row++) {
        if (!wins(row, entry) || spans > MOST_NAMED)
            continue;
        bool goes_on = row + 1 < report_end_of_rows(a) && wins(row + 1, entry);
        if (spans == 0 || lasts[spans - 1] != row - 1 || (firsts[spans - 1] == row - 1 && !goes_on))
            firsts[spans++] = row;
        lasts[spans - 1] = row;
    }
    if (!a->has_only_sizes || spans > MOST_NAMED) {
        compare_put(text, "%zu instance%s", entry->wins, report_plural(entry->wins));
        return;
    }
    for (size_t i = 0; i < spans; i++) {
        compare_put(text, "%s%s", i > 0 ? report_separator(i, spans) : "N=", firsts[i]->label);
        if (lasts[i] != firsts[i])
            compare_put(text, " to %s", lasts[i]->label);
    }
}

static void say_wins(compare_text *text, const report_analysis *a)
{
    size_t told = 0;
    for (size_t i = 0; i < a->entries.count && told < MOST_LISTED; i++) {
        if (a->ranking[i]->wins == 0)
            continue;
        compare_put(text, told++ ? "; %s on " : "Taken one by one, %s is fastest on ",
                    a->ranking[i]->label);
        put_wins(text, a, a->ranking[i]);
    }
    size_t unclear = 0;
    for (const report_row *row = a->rows.items; row < report_end_of_rows(a); row++)
        unclear += row->fastest && !report_is_clear(row);
    if (told > 0)
        compare_put(text, ".%s", unclear > 0 ? " " : "\n");
    if (unclear > 0)
        compare_put(text, "On %zu of %zu instances, the two fastest are within the noise.\n",
                    unclear, a->rows.count);
}

/* A run that computes all the time and still uses little of a processor was kept waiting. */
static void say_if_busy(compare_text *text, const compare_results *results)
{
    double wall = 0;
    double cpu = 0;
    for (size_t i = 0; i < results->runs.count; i++) {
        const double *measures = results->runs.items[i].measures;
        wall += isnan(measures[COMPARE_CPU]) ? 0 : measures[COMPARE_WALL];
        cpu += isnan(measures[COMPARE_CPU]) ? 0 : measures[COMPARE_CPU];
    }
    if (cpu < QUIET_SHARE * wall)
        compare_put(text,
                    "The runs had a processor for only %.0f%% of their time; if the machine was "
                    "busy, measure again.\n",
                    100 * cpu / wall);
}

static void say_caveats(compare_text *text, const report_analysis *a)
{
    if (a->ranking[1]->par2 < SHORT_SECONDS)
        compare_put(text, "Runs this short mostly measure setting up; harder instances may rank "
                          "otherwise.\n");
    if (a->ranked_rows < a->rows.count)
        compare_put(text, "The ranking covers the %zu of %zu instances on which all have run.\n",
                    a->ranked_rows, a->rows.count);
    for (size_t i = 1; i < a->entries.count; i++) {
        const compare_settings *first = &a->entries.items[0].configuration->conditions;
        if (memcmp(a->entries.items[i].configuration->conditions.items, first->items,
                   first->count * sizeof *first->items) != 0) {
            compare_put(text, "Limits, versions or processors differ, so this is no fair race.\n");
            break;
        }
    }
}

static void say_agreement(compare_text *text, const report_analysis *a)
{
    size_t solved = 0;
    size_t runs = a->results->runs.count;
    for (size_t i = 0; i < a->cells.count; i++)
        solved += a->cells.items[i].solved;
    if (solved == 0)
        compare_put(text, "No run finished, so there is nothing to rank.\n");
    else if (runs == 1)
        compare_put(text, "The one run finished.\n");
    else if (solved == runs)
        compare_put(text, "All %s runs finished, and no answers disagree.\n",
                    report_format_whole((double)runs).text);
    else
        compare_put(text, "%s of %s runs finished, and no answers disagree.\n",
                    report_format_whole((double)solved).text,
                    report_format_whole((double)runs).text);
}

void report_say_conclusion(compare_text *text, const report_analysis *analysis)
{
    if (analysis->disputed_rows > 0) {
        compare_put(text, "Some answer is wrong, so no winner is named.\n");
        return;
    }
    if (analysis->entries.count > 1 && analysis->ranked_rows == 0) {
        compare_put(text, "There is no instance on which all have run, and so no ranking.\n");
    } else if (analysis->entries.count > 1 && analysis->ranking[0]->solved > 0) {
        say_ranking(text, analysis);
        if (analysis->rows.count > 1)
            say_wins(text, analysis);
        say_caveats(text, analysis);
        say_if_busy(text, analysis->results);
    }
    say_agreement(text, analysis);
}

typedef struct failure {
    size_t runs;
    const report_row *row; /* of the first */
    const char *note;
} failure;

static void tally_failures(failure *failures, const report_row *row)
{
    for (const report_cell *cell = row->cells; cell < row->cells + row->count; cell++) {
        for (const compare_run *run = cell->runs; run < cell->runs + cell->count; run++) {
            failure *f = &failures[run->configuration * COMPARE_STATUSES + run->status];
            if (run->status > COMPARE_TIMEOUT && f->runs++ == 0)
                *f = (failure){1, row, run->note};
        }
    }
}

void report_say_failures(compare_text *text, const report_analysis *analysis)
{
    size_t count = analysis->results->configurations.count * COMPARE_STATUSES;
    failure *failures = NQ_NEW(failure, count, text->error);
    for (size_t i = 0; failures && i < analysis->rows.count; i++)
        tally_failures(failures, &analysis->rows.items[i]);

    size_t told = 0;
    for (size_t i = 0; failures && i < count; i++) {
        const failure *f = &failures[i];
        if (f->runs == 0 || told++ >= MOST_LISTED)
            continue;
        compare_put(text, "In %zu run%s, %s %s. On ", f->runs, report_plural(f->runs),
                    analysis->labels[i / COMPARE_STATUSES],
                    compare_statuses[i % COMPARE_STATUSES].summary);
        put_instance(text, f->row);
        compare_put(text, "%s%s.\n", *f->note ? ": " : ", for one", f->note);
    }
    if (told > MOST_LISTED)
        compare_put(text, "The results hold %zu more such cases.\n", told - MOST_LISTED);
    free(failures);
}
