/* The scatter of two configurations, and what a page needs to show any other two. */
#include "lab/report/plots/plots.h"

#include <math.h>

enum {
    MOST_OFFERED = 64 /* configurations in a menu */
};

static const char *const kinds[] = {"has a solution", "has none", "not known"};

static size_t kind_of(const report_row *row)
{
    return row->answer ? compare_means_none(row->answer) : 2;
}

/* For the horizontal axis and the vertical: those that the user named, or else the best. */
static bool choose_pair(const report_analysis *a, const report_entry *pair[2])
{
    pair[0] = a->baseline;
    pair[1] = a->against;
    NQ_EACH (place, a->ranking.places) {
        if (!pair[0] && place->entry != pair[1])
            pair[0] = place->entry;
        else if (!pair[1] && place->entry != pair[0])
            pair[1] = place->entry;
    }
    return pair[0] && pair[1];
}

static bool is_offered(const report_entry *e, const report_entry *pair[2], bool has_menus)
{
    return e == pair[0] || e == pair[1] ||
           (has_menus && e->is_ranked && e->prominence < MOST_OFFERED);
}

static const char *describe(const report_analysis *a, const report_cell *cell)
{
    const report_summary *s = &cell->summary;
    if (isfinite(s->spread.median))
        return report_keep(a, "%s",
                           report_format_statistic(a->metric->statistic, s->spread.median).text);
    return s->failure == COMPARE_TIMEOUT ? "timed out" : compare_statuses[s->failure].summary;
}

static const char *title_of(const report_analysis *a, const report_entry *entry)
{
    size_t unsolved = 0;
    NQ_EACH (cell, entry->cells)
        unsolved += isinf((*cell)->summary.spread.median) != 0;
    return unsolved == 0 ? entry->label
                         : report_keep(a, "%s (%s on %zu)", entry->label,
                                       report_word_for_unsolved(a), unsolved);
}

/* Both axes get one scale, which suits every pair that can be chosen. */
void report_plot_scatter(report_chart *chart, const report_analysis *a)
{
    const report_entry *pair[2];
    if (!choose_pair(a, pair))
        return;
    chart->title = report_keep(a, "Median %s on each instance", a->metric->noun);
    chart->is_scatter = true;
    report_panel *panel = &chart->panels[chart->panel_count++];
    for (size_t kind = 0; kind < NQ_LENGTH(kinds); kind++) {
        report_series series = {kinds[kind], .look = kind};
        NQ_EACH (row, a->rows) {
            const report_cell *x = report_cell_of(row, pair[0]);
            const report_cell *y = report_cell_of(row, pair[1]);
            if (!x || !y || kind_of(row) != kind)
                continue;
            const char *name = report_keep(a, "%s: %s %s, %s %s", row->subject, pair[0]->label,
                                           describe(a, x), pair[1]->label, describe(a, y));
            REPORT_PUSH(
                a, &series.points,
                ((report_point){x->summary.spread.median, y->summary.spread.median, .name = name}));
        }
        REPORT_PUSH(a, &panel->series, series);
    }
    NQ_EACH (cell, a->cells)
        if (cell->has_figure && is_offered(cell->entry, pair, chart->is_on_page))
            report_axis_include(&chart->x, cell->summary.spread.median);
    report_finish_axis(a, &chart->x, "", a->metric->statistic);
    panel->y = chart->x;
    chart->x.title = title_of(a, pair[0]);
    panel->y.title = title_of(a, pair[1]);
}

/* The entry's title, and a line for each instance: how far along an axis it lies, from 0 to 1 or
 * else -1, and its value in words. */
static void put_places(nq_writer *out, report_chart *chart, const report_analysis *a,
                       const report_entry *entry)
{
    report_axis axis = report_placed(chart->x, 0, 1);
    axis.end = 1;
    axis.beyond = -1;
    nq_put(out, "<template><svg>");
    report_extent title = report_put_label(out, 0, 0, "", title_of(a, entry), REPORT_SCATTER_FONT);
    chart->least_title_height = fmax(chart->least_title_height, title.height);
    nq_put(out, "</svg>");
    NQ_EACH (row, a->rows) {
        const report_cell *cell = report_cell_of(row, entry);
        if (cell)
            nq_put_format(out, "%.4f\t%s", report_position(&axis, cell->summary.spread.median),
                          describe(a, cell));
        nq_put(out, "\n");
    }
    nq_put(out, "</template>\n");
}

void report_put_menus(nq_writer *out, report_chart *chart, const report_analysis *a)
{
    static const char *const axes[] = {"horizontal", "vertical"};
    const report_entry *pair[2];
    choose_pair(a, pair);
    nq_put(out, "<div class=\"controls\">\n");
    for (size_t side = 0; side < 2; side++) {
        nq_put_format(out, "<label>On the %s axis: <select name=\"%s\">", axes[side], axes[side]);
        NQ_EACH (place, a->ranking.places) {
            if (!is_offered(place->entry, pair, true))
                continue;
            nq_put_format(out, "<option%s>", place->entry == pair[side] ? " selected" : "");
            report_put_xml(out, place->label);
            nq_put(out, "</option>");
        }
        nq_put(out, "</select></label>\n");
    }
    nq_put(out, "</div>\n<template>");
    NQ_EACH (row, a->rows) {
        report_put_xml(out, row->subject);
        nq_put_format(out, "\t%zu\n", kind_of(row));
    }
    nq_put(out, "</template>\n");
    NQ_EACH (place, a->ranking.places)
        if (is_offered(place->entry, pair, true))
            put_places(out, chart, a, place->entry);
}
