/* The scatter of two configurations, and what a page needs to show any other two. */
#include "lab/report/plots/chart.h"
#include "lab/report/plots/plotter.h"

#include <assert.h>
#include <jansson.h>
#include <math.h>

enum {
    MOST_OFFERED = 64 /* configurations in a menu */
};

static const char *const kinds[] = {"has a solution", "has none", "not known"};

/* The configurations of the two axes; either is NULL if there are not so many. */
typedef struct pair {
    const report_entry *baseline, *against;
} pair;

/* Those that the user named, or else the best. */
static pair choose_pair(const report_analysis *a)
{
    pair chosen = {0};
    for (const report_entry *e = a->entries.items; e < report_end_of_entries(a); e++) {
        if (e->label == a->wishes->baseline)
            chosen.baseline = e;
        if (e->label == a->wishes->against)
            chosen.against = e;
    }
    for (size_t i = 0; i < a->ranking.places.count; i++) {
        const report_entry *entry = a->ranking.places.items[i].entry;
        if (!chosen.baseline && entry != chosen.against)
            chosen.baseline = entry;
        else if (!chosen.against && entry != chosen.baseline)
            chosen.against = entry;
    }
    return chosen;
}

static size_t kind_of(const report_row *row)
{
    if (!row->answer || row->is_disputed)
        return 2;
    return compare_means_none(row->answer) ? 1 : 0;
}

static nq_number_text describe(const report_analysis *a, const report_cell *cell)
{
    nq_number_text words = {""};
    if (isfinite(cell->summary.spread.median))
        return report_format_statistic(a->metric->statistic, cell->summary.spread.median);
    nq_append(words.text, sizeof words.text, "%s",
              cell->summary.failure == COMPARE_TIMEOUT
                  ? "timed out"
                  : compare_statuses[cell->summary.failure].summary);
    return words;
}

static const char *axis_title_of(const report_plotter *p, const report_entry *entry)
{
    assert(entry);
    size_t unsolved = 0;
    for (size_t i = 0; i < entry->cells.count; i++)
        unsolved += isinf(entry->cells.items[i]->summary.spread.median) != 0;
    return unsolved == 0 ? entry->label
                         : report_keep(p->analysis, p->error, "%s (%s on %zu)", entry->label,
                                       report_word_for_unsolved(p->analysis), unsolved);
}

/* Both axes get one scale, which holds all the medians of these entries. */
static void fit_axes(const report_plotter *p, pair axes, const report_entry *const *entries,
                     size_t count)
{
    const report_analysis *a = p->analysis;
    report_axis axis = {.title = ""};
    bool has_unsolved = false;
    for (const report_row *row = a->rows.items; row < report_end_of_rows(a); row++) {
        for (size_t i = 0; i < count; i++) {
            const report_cell *cell = report_cell_of(row, entries[i]);
            report_scale_include(&axis.scale, cell ? cell->summary.spread.median : NAN);
            has_unsolved |= cell && isinf(cell->summary.spread.median);
        }
    }
    report_finish_axis(p, &axis, a->metric->statistic, has_unsolved);
    p->chart->x = p->chart->panels[0].y = axis;
    p->chart->x.title = axis_title_of(p, axes.baseline);
    p->chart->panels[0].y.title = axis_title_of(p, axes.against);
}

void report_plot_scatter(const report_plotter *plotter)
{
    const report_analysis *a = plotter->analysis;
    pair axes = choose_pair(a);
    if (!axes.baseline || !axes.against)
        return;
    plotter->chart->title =
        report_keep(a, plotter->error, "Median %s on each instance", a->metric->noun);
    report_panel *panel = report_add_panel(plotter, REPORT_SCATTER);
    for (; panel->count < NQ_LENGTH(kinds); panel->count++)
        panel->series[panel->count] = (report_series){kinds[panel->count], .look = panel->count};

    for (const report_row *row = a->rows.items; row < report_end_of_rows(a); row++) {
        const report_cell *x = report_cell_of(row, axes.baseline);
        const report_cell *y = report_cell_of(row, axes.against);
        if (!x || !y)
            continue;
        const char *name =
            report_keep(a, plotter->error, "%s: %s %s, %s %s", row->subject, axes.baseline->label,
                        describe(a, x).text, axes.against->label, describe(a, y).text);
        report_add_point(
            plotter, panel, kind_of(row),
            (report_point){x->summary.spread.median, y->summary.spread.median, .name = name});
    }
    fit_axes(plotter, axes, (const report_entry *[]){axes.baseline, axes.against}, 2);
}

/* ---- Other pairs ---- */

static void put_menu(nq_writer *out, const char *axis, const report_entry *const *entries,
                     size_t count, const report_entry *chosen)
{
    nq_put_format(out, "<label>On the %s axis: <select name=\"%s\">", axis, axis);
    for (size_t i = 0; i < count; i++) {
        nq_put_format(out, "<option%s>", entries[i] == chosen ? " selected" : "");
        report_put_xml(out, entries[i]->label);
        nq_put(out, "</option>");
    }
    nq_put(out, "</select></label>\n");
}

static void append(json_t *array, json_t *item, nq_error *error)
{
    if (json_array_append_new(array, item) != 0)
        (void)NQ_OUT_OF_MEMORY(error);
}

/* Each point is how far along the axis it lies, from 0 to 1 or else null, and its value in words.
 */
static json_t *describe_entry(const report_plotter *p, const report_entry *entry)
{
    const report_analysis *a = p->analysis;
    const report_axis *axis = &p->chart->x;
    report_scale scale = report_padded(axis->scale, axis->limit);
    scale.end = 1;
    json_t *points = json_array();
    for (const report_row *row = a->rows.items; row < report_end_of_rows(a); row++) {
        const report_cell *cell = report_cell_of(row, entry);
        json_t *place = cell && isfinite(cell->summary.spread.median)
                            ? json_real(report_scale_position(&scale, cell->summary.spread.median))
                            : NULL;
        append(points, cell ? json_pack("[o? s]", place, describe(a, cell).text) : json_null(),
               p->error);
    }
    json_t *lines = json_array();
    for (const char *title = axis_title_of(p, entry); *title;) {
        size_t length = report_first_line(title, report_scatter_title_font);
        append(lines, json_stringn(title, length), p->error);
        title += length;
    }
    p->chart->least_title_lines = NQ_MAX(p->chart->least_title_lines, json_array_size(lines));
    return json_pack("{ss so so}", "label", entry->label, "title", lines, "points", points);
}

static void put_places(nq_writer *out, const report_plotter *p, const report_entry *const *entries,
                       size_t count)
{
    const report_analysis *a = p->analysis;
    json_t *instances = json_array();
    json_t *configurations = json_array();
    for (const report_row *row = a->rows.items; row < report_end_of_rows(a); row++)
        append(instances, json_pack("[s i]", row->subject, (int)kind_of(row)), p->error);
    for (size_t i = 0; i < count; i++)
        append(configurations, describe_entry(p, entries[i]), p->error);
    json_t *all = json_pack("{so so}", "instances", instances, "configurations", configurations);
    char *text = all ? json_dumps(all, JSON_COMPACT | JSON_REAL_PRECISION(4)) : NULL;
    if (text || NQ_OUT_OF_MEMORY(p->error)) {
        nq_put(out, "<template>");
        report_put_xml(out, text);
        nq_put(out, "</template>\n");
    }
    free(text);
    json_decref(all);
}

void report_offer_other_pairs(nq_writer *out, const report_plotter *plotter)
{
    const report_analysis *a = plotter->analysis;
    pair axes = choose_pair(a);
    const report_entry *entries[MOST_OFFERED + 2];
    size_t count = 0;
    for (size_t i = 0; i < a->ranking.places.count; i++) {
        const report_entry *entry = a->ranking.places.items[i].entry;
        if (entry->prominence < MOST_OFFERED || entry == axes.baseline || entry == axes.against)
            entries[count++] = entry;
    }
    fit_axes(plotter, axes, entries, count);
    nq_put_format(out, "<div class=\"controls\">\n");
    put_menu(out, "horizontal", entries, count, axes.baseline);
    put_menu(out, "vertical", entries, count, axes.against);
    nq_put(out, "</div>\n");
    put_places(out, plotter, entries, count);
}
