/* All that is not a series is drawn in the current colour, or on "paper", so that a page's styles
 * can give it a dark theme, and the picture is still black on white by itself. */
#include "lab/report/plots/chart.h"

#include <assert.h>
#include <math.h>
#include <stdio.h>

#define PEN " stroke=\"currentColor\""
#define CENTRED " text-anchor=\"middle\""
#define TO_THE_LEFT " text-anchor=\"end\""

enum {
    EDGE = 8,
    TICK_ROOM = 62, /* for the labels left of a frame */
    PANEL_GAP = 16,
    Y_SPACING = 32, /* of labels */
    MOST_STRETCH = 16,
    PHONE_WIDTH = 360,
    LEGEND_ROOM = 230,
    KEY_ROOM = REPORT_KEY_WIDTH + 7
};

static const char grid_line[] = PEN " stroke-opacity=\"0.13\"";
static const char axis_line[] = PEN " stroke-opacity=\"0.7\"";
static const char limit_line[] =
    " class=\"limit\"" PEN " stroke-opacity=\"0.7\" stroke-dasharray=\"4 3\"";
static const char rule_line[] = PEN " stroke-opacity=\"0.7\" stroke-dasharray=\"1.5 3\"";

static const report_font plain_font = {12, false, INFINITY};

typedef struct canvas {
    nq_writer *out;
    const report_chart *chart;
    bool is_narrow;
    report_frame frames[2];
    double width, height; /* of all that is drawn so far */
} canvas;

static void put_stroke(const canvas *c, const char *attributes, double x, double y, double to_x,
                       double to_y)
{
    nq_put_format(c->out, "<path%s d=\"M%.1f %.1fL%.1f %.1f\"/>\n", attributes, x, y, to_x, to_y);
}

/* ---- Layout ---- */

static double panel_height(const canvas *c)
{
    if (c->chart->panel_count > 1)
        return c->is_narrow ? 190 : 220;
    return c->is_narrow ? 270 : 350;
}

static report_font title_font(const canvas *c, double room)
{
    return c->chart->is_scatter ? REPORT_SCATTER_FONT : (report_font){13, false, room};
}

static double title_height(const canvas *c, const char *title, report_font font)
{
    return fmax(report_extent_of(title, font).height, c->chart->least_title_height);
}

static void place_frames(canvas *c)
{
    const report_chart *chart = c->chart;
    double height = panel_height(c);
    double left = 0;
    for (size_t i = 0; i < chart->panel_count; i++)
        left = fmax(left, title_height(c, chart->panels[i].y.title, title_font(c, height)));
    left += TICK_ROOM + 4;
    double width = c->chart->is_scatter ? height : 540;
    if (c->is_narrow)
        width = fmax(PHONE_WIDTH - left - 2 * EDGE, REPORT_SCATTER_FONT.room);
    if (c->chart->is_scatter)
        height = width;
    c->width = left + width + 2 * EDGE;

    double indent = c->is_narrow ? 0 : left;
    report_font heading = {15, true, c->width - indent + (c->is_narrow ? 0 : 100)};
    report_extent extent = report_put_label(c->out, indent, 24, "", chart->title, heading);
    c->width = fmax(c->width, indent + extent.width);
    c->height = 22 + extent.height - PANEL_GAP;

    for (size_t i = 0; i < chart->panel_count; i++) {
        report_frame *f = &c->frames[i];
        double top = c->height + PANEL_GAP;
        c->height = top + height;
        *f = (report_frame){c->out, &chart->panels[i], chart->is_scatter, .left = left, .top = top};
        f->right = left + width;
        f->bottom = c->height;
        f->x = report_placed(chart->x, f->left, f->right);
        f->y = report_placed(f->panel->y, f->bottom, f->top);
        if (chart->categories.count > 0) {
            f->x.least = -0.5;
            f->x.most = (double)chart->categories.count - 0.5;
            f->slot = width / (double)chart->categories.count;
        }
    }
}

/* ---- Axes ---- */

/* Level if each fits its slot, or else slanted, or else upright. Returns the height taken. */
static double draw_categories(const canvas *c, const report_frame *f)
{
    const report_chart *chart = c->chart;
    size_t stride = (size_t)ceil(18 / f->slot);
    double widest = 0;
    bool can_slant = true;
    for (size_t i = 0; i < chart->categories.count; i += stride) {
        double width = report_extent_of(chart->categories.items[i], plain_font).width;
        widest = fmax(widest, width);
        can_slant &= width * M_SQRT1_2 < report_position(&f->x, (double)i);
    }
    bool is_level = widest <= f->slot - 4;
    for (size_t i = 0; i < chart->categories.count; i += stride) {
        double x = report_position(&f->x, (double)i);
        char attributes[128] = CENTRED;
        if (!is_level)
            snprintf(attributes, sizeof attributes,
                     TO_THE_LEFT " transform=\"rotate(%d %.1f %.1f)\"", can_slant ? -45 : -90, x,
                     f->bottom + 10);
        put_stroke(c, axis_line, x, f->bottom, x, f->bottom + 5);
        report_put_label(c->out, x, f->bottom + (is_level ? 19 : 14), attributes,
                         chart->categories.items[i], plain_font);
    }
    return is_level ? 24 : 18 + widest * (can_slant ? M_SQRT1_2 : 1);
}

static void draw_x_ticks(const canvas *c, const report_frame *f, bool with_labels)
{
    report_tick ticks[REPORT_MOST_TICKS];
    size_t count = f->slot > 0 ? 0 : report_ticks_of(&f->x, 52, ticks);
    for (const report_tick *t = ticks; t < ticks + count; t++) {
        double x = t->position;
        put_stroke(c, axis_line, x, f->bottom, x, f->bottom + (*t->label.text ? 5 : 2.5));
        if (!*t->label.text)
            continue;
        put_stroke(c, grid_line, x, f->y.end, x, f->bottom);
        double half = report_extent_of(t->label.text, plain_font).width / 2;
        if (with_labels)
            report_put_label(c->out, fmin(x, f->right + 2 * EDGE - half), f->bottom + 19, CENTRED,
                             t->label.text, plain_font);
    }
}

/* For a script that stretches the axis: where it starts and ends, and then the labels that suit
 * it at 1, 2, 4 and more times its length. */
static void put_finer_labels(const canvas *c, const report_frame *f)
{
    report_tick ticks[REPORT_MOST_TICKS];
    nq_put_format(c->out, " data-ends=\"%.1f %.1f %.1f %.1f\" data-labels=\"", f->y.start, f->y.end,
                  f->left, f->x.end);
    for (int stretch = 1; stretch <= MOST_STRETCH; stretch *= 2) {
        size_t count = report_ticks_of(&f->y, (double)Y_SPACING / stretch, ticks);
        for (const report_tick *t = ticks; t < ticks + count; t++)
            if (*t->label.text)
                nq_put_format(c->out, "%.2f=%s;", t->position, t->label.text);
        nq_put(c->out, stretch < MOST_STRETCH ? "|" : "\"");
    }
}

static void draw_y_axis(const canvas *c, const report_frame *f)
{
    report_tick ticks[REPORT_MOST_TICKS];
    size_t count = report_ticks_of(&f->y, Y_SPACING, ticks);
    nq_put(c->out, "<g class=\"y-ticks\">\n");
    for (const report_tick *t = ticks; t < ticks + count; t++) {
        double y = t->position;
        put_stroke(c, axis_line, f->left - (*t->label.text ? 5 : 2.5), y, f->left, y);
        if (*t->label.text) {
            put_stroke(c, grid_line, f->left, y, f->x.end, y);
            report_put_label(c->out, f->left - 8, y + 4, TO_THE_LEFT, t->label.text, plain_font);
        }
    }
    nq_put(c->out, "</g>\n");
    report_put_label(c->out, -(f->top + f->bottom) / 2, 14,
                     " class=\"y-title\"" CENTRED " transform=\"rotate(-90)\"", f->panel->y.title,
                     title_font(c, panel_height(c)));
}

static void draw_limits(const canvas *c, const report_frame *f)
{
    static const char shade[] =
        "<path class=\"limit\" fill-opacity=\"0.07\" d=\"M%.1f %.1fH%.1fV%.1fH%.1fz\"/>\n";
    const report_axis *y = &f->y;
    if (f->x.margin) {
        nq_put_format(c->out, shade, f->x.end, f->y.end, f->right, f->bottom, f->x.end);
        put_stroke(c, limit_line, f->x.end, f->y.end, f->x.end, f->bottom);
    }
    if (y->margin) {
        nq_put_format(c->out, shade, f->left, f->top, f->right, f->y.end, f->left);
        report_put_label(c->out, f->left - 4, f->y.beyond, " class=\"limit\"" TO_THE_LEFT,
                         y->margin, plain_font);
    }
    if (y->margin || y->limit > 0) {
        double at = y->margin ? f->y.end : report_position(&f->y, y->limit);
        put_stroke(c, limit_line, f->left, at, f->x.end, at);
    }
}

static void draw_panel(const canvas *c, const report_frame *f, bool is_lowest)
{
    nq_put(c->out, "<g class=\"panel\"");
    if (c->chart->is_on_page && !c->chart->is_scatter)
        put_finer_labels(c, f);
    nq_put(c->out, ">\n");
    draw_limits(c, f);
    draw_x_ticks(c, f, is_lowest);
    draw_y_axis(c, f);
    nq_put_format(c->out, "<path fill=\"none\"%s d=\"M%.1f %.1fH%.1fV%.1fH%.1fz\"/>\n", axis_line,
                  f->left, f->top, f->right, f->bottom, f->left);
    if (c->chart->rule_label) {
        double x = report_position(&f->x, c->chart->rule);
        put_stroke(c, rule_line, x, f->top, x, f->bottom);
    }
    if (c->chart->is_scatter)
        put_stroke(c, PEN, f->x.start, f->y.start, f->x.end, f->y.end);
    NQ_EACH (series, f->panel->series)
        report_draw_series(f, series);
    nq_put(c->out, "</g>\n");
}

static void draw_x_title(canvas *c, const report_frame *f)
{
    report_font font = title_font(c, f->right - f->left);
    c->height += f->slot > 0 ? draw_categories(c, f) : 24;
    report_put_label(c->out, (f->left + f->right) / 2, c->height + 15, " class=\"x-title\"" CENTRED,
                     c->chart->x.title, font);
    c->height += title_height(c, c->chart->x.title, font) + EDGE;
}

/* ---- The legend ---- */

typedef struct legend {
    canvas *canvas;
    double x, y; /* of the next entry's middle line */
    report_font font;
} legend;

static void add_text(legend *l, double indent, const char *text)
{
    canvas *c = l->canvas;
    report_extent extent = report_put_label(c->out, l->x + indent, l->y + 4, "", text, l->font);
    c->width = fmax(c->width, l->x + indent + extent.width + EDGE);
    c->height = fmax(c->height, l->y + extent.height);
    l->y += extent.height + (c->is_narrow ? 9 : 5);
}

static void add_line(legend *l, const char *attributes, const char *text)
{
    put_stroke(l->canvas, attributes, l->x, l->y, l->x + REPORT_KEY_WIDTH, l->y);
    add_text(l, KEY_ROOM, text);
}

/* The unseen rectangle is there to point at. */
static void add_series(legend *l, const report_frame *f, const report_series *series)
{
    double top = l->y;
    report_begin_key(f, series, l->x, l->y);
    nq_writer text = {.error = f->out->error};
    nq_put_format(&text, series->remark ? "%s (%s)" : "%s", series->label, series->remark);
    nq_put(f->out, "<g class=\"ink\" fill=\"#1a1a1a\">");
    add_text(l, KEY_ROOM, nq_writer_text(&text));
    nq_put_format(
        f->out,
        "</g><rect x=\"%.1f\" y=\"%.1f\" width=\"%.1f\" height=\"%.1f\" fill-opacity=\"0\"/></g>\n",
        l->x, top - 10, l->canvas->width - l->x, l->y - top);
    nq_writer_release(&text);
}

/* A lower panel does not repeat the keys of the top one. */
static bool needs_key(const report_chart *chart, size_t panel, const report_series *series)
{
    NQ_EACH (above, chart->panels[0].series)
        if (panel > 0 && strcmp(above->label, series->label) == 0)
            return false;
    return series->points.count > 0 || series->remark;
}

static void draw_legend(canvas *c)
{
    const report_chart *chart = c->chart;
    legend l = {c, c->frames[0].right + 2 * EDGE, 0, {12, false, LEGEND_ROOM}};
    if (c->is_narrow)
        l = (legend){c, EDGE, c->height + 12, {12, false, PHONE_WIDTH - KEY_ROOM - 2 * EDGE}};
    for (size_t p = 0; p < chart->panel_count; p++) {
        const report_frame *f = &c->frames[p];
        assert(f->panel);
        l.y = fmax(l.y, f->top + 10);
        NQ_EACH (series, f->panel->series)
            if (needs_key(chart, p, series))
                add_series(&l, f, series);
        if (p == 0 && chart->rule_label)
            add_line(&l, rule_line, chart->rule_label);
        if (c->chart->is_scatter)
            add_line(&l, PEN, "both equal");
        char limit[64];
        snprintf(limit, sizeof limit, "time limit, %g s", f->panel->y.limit);
        if (f->panel->y.limit > 0) {
            nq_put(c->out, "<g class=\"limit\">");
            add_line(&l, limit_line, limit);
            nq_put(c->out, "</g>\n");
        }
    }
    NQ_EACH (note, chart->notes)
        add_text(&l, 0, *note);
}

/* The size is known only once all is drawn. */
void report_put_chart(nq_writer *out, const report_chart *chart, bool is_narrow)
{
    nq_writer body = {.error = out->error};
    canvas c = {&body, chart, .is_narrow = is_narrow};
    place_frames(&c);
    for (size_t i = 0; i < chart->panel_count; i++)
        draw_panel(&c, &c.frames[i], i + 1 == chart->panel_count);
    draw_x_title(&c, &c.frames[chart->panel_count - 1]);
    draw_legend(&c);

    double width = ceil(c.width);
    double height = ceil(c.height);
    nq_put_format(out,
                  "<svg xmlns=\"http://www.w3.org/2000/svg\" class=\"%s\" width=\"%.0f\" "
                  "height=\"%.0f\" viewBox=\"0 0 %.0f %.0f\" role=\"img\" "
                  "font-family=\"Helvetica, Arial, sans-serif\" color=\"#1a1a1a\" "
                  "fill=\"currentColor\">\n<title>",
                  c.is_narrow ? "narrow" : "wide", width, height, width, height);
    report_put_xml(out, chart->title);
    nq_put(out, "</title>\n<rect class=\"paper\" width=\"100%\" height=\"100%\" fill=\"#fff\"/>\n");
    nq_put_format(out, "%s</svg>\n", nq_writer_text(&body));
    nq_writer_release(&body);
}
