/* What happens from one instance to the next. */
#include "lab/report/sentences/sentences.h"
#include "lab/report/statistics/pivot.h"
#include "lab/report/statistics/ranking.h"
#include "solve/options/table.h"

#include <ctype.h>
#include <math.h>

enum {
    MOST_NAMES = 2,     /* of instances that are not plain sizes */
    LEAST_IN_STEPS = 5, /* sizes, for "in steps of" to be shorter than a list */
    MOST_DUELS = 4
};

static int size_at(report_cells cells, size_t index)
{
    return cells.items[index]->row->instance->n;
}

const char *report_name_instances(const report_analysis *a, report_cells cells)
{
    if (cells.count == a->rows.count && cells.count > 1)
        return "every instance";
    report_names spans = {0};
    for (size_t first = 0, last = 0; first < cells.count; first = ++last) {
        int step = first + 1 < cells.count ? size_at(cells, first + 1) - size_at(cells, first) : 0;
        while (a->has_only_sizes && last + 1 < cells.count &&
               size_at(cells, last + 1) == size_at(cells, last) + step)
            last++;
        if (last - first + 1 < (step == 1 ? 3 : LEAST_IN_STEPS))
            last = first;
        const report_row *row = cells.items[first]->row;
        const char *span = first > 0 && a->has_only_sizes ? row->label : row->subject;
        if (last > first)
            span = report_keep(a, "%s to %d", span, size_at(cells, last));
        REPORT_PUSH(a, &spans,
                    last > first && step > 1 ? report_keep(a, "%s in steps of %d", span, step)
                                             : span);
    }
    if (a->sweep || spans.count > (a->has_only_sizes ? REPORT_MOST_LISTED : MOST_NAMES))
        return report_keep(a, "%s", report_amount(cells.count, "instance").text);
    return report_list(a, spans);
}

/* The best entry that uses SAT; or NULL. */
static const report_entry *best_of_sat(const report_analysis *a)
{
    NQ_EACH (place, a->ranking.places)
        if (nq_abilities_of_engine(place->entry->configuration->engine) & NQ_USES_SAT)
            return place->entry;
    return NULL;
}

static void say_duel(nq_writer *text, const report_analysis *a, const report_entry *const pair[2])
{
    report_cells wins[2] = {{0}};
    size_t leader = 0;
    size_t changes = 0;
    const report_row *before = NULL;
    const report_row *change[2] = {NULL, NULL};
    NQ_EACH (row, a->rows) {
        for (size_t side = 0; row->is_ranked && side < 2; side++) {
            const report_cell *cell = report_cell_of(row, pair[side]);
            if (!report_beats(a, cell, report_cell_of(row, pair[1 - side])))
                continue;
            REPORT_PUSH(a, &wins[side], cell);
            if (before && side != leader && changes++ == 0) {
                change[0] = before;
                change[1] = row;
            }
            before = row;
            leader = side;
        }
    }
    bool is_time = report_is_about_time(a);
    size_t first = wins[0].count == 0;
    if (wins[first].count == 0)
        nq_put_format(text, "neither %s nor %s is clearly ahead on any instance", pair[0]->label,
                      pair[1]->label);
    else
        nq_put_format(text, "%s %s than %s on %s", pair[first]->label,
                      is_time ? "is faster" : "needs fewer", pair[1 - first]->label,
                      report_name_instances(a, wins[first]));
    if (changes > 0)
        nq_put_format(text, ", and %s on %s", is_time ? "slower" : "more",
                      report_name_instances(a, wins[1]));
    if (changes == 1) /* Otherwise the lists say it better. */
        nq_put_format(text, ": the order changes between %s and %s", change[0]->subject,
                      change[1]->subject);
}

/* A backtracker is an engine of ours that searches any instance fully, without SAT. */
void report_say_order(nq_writer *text, const report_analysis *a)
{
    const unsigned searches = NQ_REFUTES | NQ_TAKES_GIVENS;
    const report_entry *sat = a->ranking.is_all_noise ? NULL : best_of_sat(a);
    size_t told = 0;
    NQ_EACH (place, a->ranking.places) {
        unsigned abilities = nq_abilities_of_engine(place->entry->configuration->engine);
        if (!sat || told == MOST_DUELS || (abilities & (searches | NQ_USES_SAT)) != searches)
            continue;
        nq_put(text, told++ > 0 ? "; " : "");
        say_duel(text, a, (const report_entry *[]){place->entry, sat});
    }
    nq_put(text, told > 0 ? ".\n" : "");
}

void report_say_transition(nq_writer *text, const report_analysis *a)
{
    if (!a->sweeps_givens || a->ranked_entries == 0)
        return;
    const report_entry *entry = best_of_sat(a) ? best_of_sat(a) : a->ranking.places.items[0].entry;
    report_pivot pivot = report_make_pivot(a, REPORT_NAMES("givens"), REPORT_NAMES("n"),
                                           a->metric->statistic, entry);
    const char *givens = report_heading_of(a, "givens");
    for (size_t size = 0; size < NQ_MIN(pivot.columns.examples.count, REPORT_MOST_LISTED); size++) {
        const report_pool *hardest = NULL;
        NQ_EACH (pool, pivot.pools)
            if (pool->column == size &&
                (!hardest || pool->summary.spread.median > hardest->summary.spread.median))
                hardest = pool;
        if (!hardest)
            continue;
        nq_put_format(text, "At N=%s, the median %s of %s %s at %s %c%s",
                      report_level_at(&pivot.columns, size, 0).text, a->metric->noun, entry->label,
                      isinf(hardest->summary.spread.median) ? "is first beyond the limits"
                                                            : "has its peak",
                      report_level_at(&pivot.rows, hardest->row, 0).text,
                      tolower((unsigned char)*givens), givens + 1);
        double middle = report_middle_of_transition(&pivot, size);
        if (!isnan(middle))
            nq_put_format(
                text, "; the share of instances with a solution falls through 50%% at about %.1f",
                middle);
        nq_put(text, ".\n");
    }
}
