/* What happens from one instance to the next. */
#include "lab/report/sentences/sentences.h"
#include "lab/report/statistics/pivot.h"
#include "lab/report/statistics/ranking.h"

#include <ctype.h>
#include <math.h>

enum {
    MOST_NAMES = 2,     /* of instances that are not plain sizes */
    LEAST_IN_STEPS = 5, /* sizes, for "in steps of" to be shorter than a list */
    MOST_NAMED = 4      /* configurations in a sentence */
};

/* The last of the marked sizes that follow row `first` in equal steps, if "to" suits them. */
static size_t end_of_span(const report_analysis *a, const bool *marks, size_t first, int *step)
{
    const report_row *rows = a->rows.items;
    if (!a->has_only_sizes || first + 1 == a->rows.count)
        return first;
    *step = rows[first + 1].instance->n - rows[first].instance->n;
    size_t last = first;
    while (last + 1 < a->rows.count && marks[last + 1] &&
           rows[last + 1].instance->n == rows[last].instance->n + *step)
        last++;
    return last - first + 1 >= (*step == 1 ? 3 : LEAST_IN_STEPS) ? last : first;
}

void report_put_instances(nq_writer *text, const report_analysis *analysis, bool *marks)
{
    const report_row *rows = analysis->rows.items;
    report_list spans = {.text.error = text->error};
    size_t count = 0;
    for (size_t first = 0; first < analysis->rows.count; first++) {
        if (!marks[first])
            continue;
        int step = 1;
        size_t last = end_of_span(analysis, marks, first, &step);
        report_list_add(&spans, "%s",
                        count > 0 && analysis->has_only_sizes ? rows[first].label
                                                              : rows[first].subject);
        if (last > first)
            nq_put_format(&spans.text, " to %s", rows[last].label);
        if (last > first && step > 1)
            nq_put_format(&spans.text, " in steps of %d", step);
        count += last - first + 1;
        first = last;
    }
    if (count == analysis->rows.count && count > 1)
        nq_put(text, "every instance");
    else if (analysis->sweep ||
             spans.count > (analysis->has_only_sizes ? REPORT_MOST_LISTED : MOST_NAMES))
        nq_put(text, report_format_number_of(count, "instance").text);
    else
        report_put_list(text, &spans);
    nq_writer_release(&spans.text);
    memset(marks, 0, analysis->rows.count * sizeof *marks);
}

const report_entry *report_best_of_sat(const report_analysis *analysis)
{
    for (size_t i = 0; i < analysis->ranking.places.count; i++)
        if (report_uses_sat(analysis->ranking.places.items[i].entry->configuration))
            return analysis->ranking.places.items[i].entry;
    return NULL;
}

/* ---- The order ---- */

static bool beats_on(const report_analysis *a, const report_row *row, const report_entry *entry,
                     const report_entry *other)
{
    return row->is_ranked &&
           report_beats(a, report_cell_of(row, entry), report_cell_of(row, other));
}

/* Only if the order changes once; otherwise the lists of instances say it better. */
static void put_change(nq_writer *text, const report_analysis *a, const report_entry *const pair[2])
{
    const report_row *last = NULL;
    const report_row *change[2] = {NULL, NULL};
    bool last_leader = false;
    for (const report_row *row = a->rows.items; row < report_end_of_rows(a); row++) {
        bool leader = beats_on(a, row, pair[1], pair[0]);
        if (!leader && !beats_on(a, row, pair[0], pair[1]))
            continue;
        if (last && leader != last_leader) {
            if (change[0])
                return;
            change[0] = last;
            change[1] = row;
        }
        last = row;
        last_leader = leader;
    }
    if (change[0])
        nq_put_format(text, ": the order changes between %s and %s", change[0]->subject,
                      change[1]->subject);
}

static void say_duel(nq_writer *text, const report_analysis *a, const report_entry *const pair[2],
                     bool *marks)
{
    const char *verb = report_is_about_time(a) ? "is faster than" : "needs fewer than";
    size_t told = 0;
    for (size_t side = 0; side < 2; side++) {
        bool wins = false;
        for (size_t i = 0; i < a->rows.count; i++)
            wins |= marks[i] = beats_on(a, &a->rows.items[i], pair[side], pair[1 - side]);
        if (!wins)
            continue;
        if (told++ == 0)
            nq_put_format(text, "%s %s %s on ", pair[side]->label, verb, pair[1 - side]->label);
        else
            nq_put_format(text, ", and %s on ", report_is_about_time(a) ? "slower" : "more");
        report_put_instances(text, a, marks);
    }
    if (told == 0)
        nq_put_format(text, "neither %s nor %s is clearly ahead on any instance", pair[0]->label,
                      pair[1]->label);
    put_change(text, a, pair);
}

/* Sets the best SAT configuration against the best backtrackers. Returns how many those are. */
static size_t say_duels(nq_writer *text, const report_analysis *a, bool *marks)
{
    const report_entry *sat = report_best_of_sat(a);
    size_t told = 0;
    for (size_t i = 0; sat && i < a->ranking.places.count && told < MOST_NAMED; i++) {
        const report_entry *entry = a->ranking.places.items[i].entry;
        if (!report_is_backtracker(entry->configuration))
            continue;
        nq_put(text, told++ > 0 ? "; " : "");
        say_duel(text, a, (const report_entry *[]){entry, sat}, marks);
    }
    nq_put(text, told > 0 ? ".\n" : "");
    return told;
}

/* Only if the first does not win them all. */
static void say_wins(nq_writer *text, const report_analysis *a, bool *marks)
{
    const report_place *places = a->ranking.places.items;
    size_t lost = 0;
    for (size_t i = 1; i < a->ranking.places.count; i++)
        lost += places[i].entry->wins;
    size_t told = 0;
    size_t untold = 0; /* instances */
    for (size_t i = 0; lost > 0 && i < a->ranking.places.count; i++) {
        untold += told == MOST_NAMED ? places[i].entry->wins : 0;
        if (places[i].entry->wins == 0 || told == MOST_NAMED)
            continue;
        if (told++ == 0)
            nq_put_format(text, "Taken one by one, %s %s on ", places[i].entry->label,
                          report_is_about_time(a) ? "is fastest" : "needs the fewest");
        else
            nq_put_format(text, "; %s on ", places[i].entry->label);
        for (size_t k = 0; k < a->rows.count; k++) {
            const report_row *row = &a->rows.items[k];
            marks[k] = row->is_ranked && row->fastest && row->fastest->entry == places[i].entry;
        }
        report_put_instances(text, a, marks);
    }
    if (untold > 0)
        nq_put_format(text, "; others on %zu", untold);
    nq_put(text, told > 0 ? ".\n" : "");
}

void report_say_order(nq_writer *text, const report_analysis *analysis)
{
    if (analysis->ranking.is_all_noise)
        return;
    bool *marks = NQ_NEW(bool, analysis->rows.count, text->error);
    if (!marks)
        return;
    bool has_duel = say_duels(text, analysis, marks) > 0;
    if (analysis->rows.count > 1 && (!has_duel || analysis->ranked_entries > 2))
        say_wins(text, analysis, marks);
    free(marks);
}

/* ---- The phase transition ---- */

static void say_of_size(nq_writer *text, const report_analysis *a, const report_pivot *pivot,
                        size_t column)
{
    const report_pool *hardest = NULL;
    for (const report_pool *p = pivot->pools.items; p < pivot->pools.items + pivot->pools.count;
         p++)
        if (p->column == column &&
            (!hardest || p->summary.spread.median > hardest->summary.spread.median))
            hardest = p;
    if (!hardest)
        return;
    const char *givens = report_heading_of(a, "givens");
    nq_put_format(text, "At N=%s, the median %s of %s %s at %s %c%s",
                  report_level_at(&pivot->columns, column, 0).text, a->metric->noun,
                  hardest->cell->entry->label,
                  isinf(hardest->summary.spread.median) ? "is first beyond the limits"
                                                        : "has its peak",
                  report_level_at(&pivot->rows, hardest->row, 0).text,
                  tolower((unsigned char)*givens), givens + 1);
    double middle = report_middle_of_transition(pivot, column);
    if (!isnan(middle))
        nq_put_format(text,
                      "; the share of instances with a solution falls through 50%% at about %.1f",
                      middle);
    nq_put(text, ".\n");
}

void report_say_transition(nq_writer *text, const report_analysis *analysis)
{
    if (!report_sweeps_givens(analysis) || analysis->ranked_entries == 0)
        return;
    report_request request = {.rows = REPORT_NAMES("givens"),
                              .columns = REPORT_NAMES("n"),
                              .statistic = analysis->metric->statistic,
                              .only = report_best_of_sat(analysis)};
    if (!request.only)
        request.only = analysis->ranking.places.items[0].entry;
    report_pivot pivot;
    if (report_make_pivot(&pivot, analysis, request, text->error))
        for (size_t i = 0; i < NQ_MIN(pivot.columns.examples.count, REPORT_MOST_LISTED); i++)
            say_of_size(text, analysis, &pivot, i);
    report_pivot_release(&pivot);
}
