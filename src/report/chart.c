#include "report/chart.h"

#include "report/scale.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#define INK "#1a1a1a"
#define FAINT_INK "#595959"
#define CHARACTER_WIDTH 7.4

enum {
    LEFT = 80,
    TOP = 44,
    BOTTOM = 54,
    WIDTH = 540,
    HEIGHT = 350,
    MARGIN = 26,    /* beyond a limit */
    KEY_WIDTH = 36, /* of a line in the legend */
    LEGEND_STEP = 20,
    LONGEST_LABEL = 60,
    MOST_MARKERS = 24, /* on a curve; with more points, only some have one */
    MOST_BANDS = 5,    /* with more series, whiskers show the spread */
    GRAIN = 2          /* points that are closer, in pixels, are drawn as one */
};

/* Okabe and Ito's colours, without the yellow, and with a grey. */
static const char *const colours[] = {"#0072b2", "#d55e00", "#009e73", "#000000",
                                      "#cc79a7", "#e69f00", "#56b4e9", "#7f7f7f"};
static const char *const dashes[] = {"none", "7 3", "2 3", "9 3 2 3", "13 4"};
static const char *const shapes[] = {
    "m-3.6 0a3.6 3.6 0 1 0 7.2 0a3.6 3.6 0 1 0-7.2 0z",
    "m-3.2-3.2h6.4v6.4h-6.4z",
    "m0-4.6l4.3 7.6h-8.6z",
    "m0-4.6l4.4 4.6l-4.4 4.6l-4.4-4.6z",
    "m0 4.6l4.3-7.6h-8.6z",
    "m-1.4-4.4h2.8v3h3v2.8h-3v3h-2.8v-3h-3v-2.8h3z",
    "m4.6 0l-7.6 4.3v-8.6z",
    "m-4.6 0l7.6 4.3v-8.6z",
};

static const char limit_line[] = "stroke=\"" FAINT_INK "\" stroke-dasharray=\"4 3\"";

typedef struct canvas {
    compare_text *out;
    const report_chart *chart;
    report_scale x, y;
    double right, bottom; /* of the frame */
} canvas;

static const char *colour_of(size_t series)
{
    return colours[series % NQ_LENGTH(colours)];
}

/* The second round of colours has other shapes, and hollow ones. */
static const char *shape_of(size_t series)
{
    return shapes[(series + 3 * (series / NQ_LENGTH(colours))) % NQ_LENGTH(shapes)];
}

static void begin_line(const canvas *c, size_t series)
{
    compare_put(c->out,
                "<path fill=\"none\" stroke=\"%s\" stroke-width=\"%s\" stroke-dasharray=\"%s\" "
                "stroke-linejoin=\"round\" d=\"",
                colour_of(series), c->chart->count > MOST_BANDS ? "1.3" : "1.8",
                dashes[series % NQ_LENGTH(dashes)]);
}

static void begin_markers(const canvas *c, size_t series)
{
    compare_put(c->out, "<path fill=\"%s\" stroke=\"%s\" stroke-width=\"1.1\"%s d=\"",
                series < NQ_LENGTH(colours) ? colour_of(series) : "#fff", colour_of(series),
                c->chart->drawing == REPORT_SCATTER ? " fill-opacity=\"0.45\"" : "");
}

static void end_path(const canvas *c)
{
    compare_put(c->out, "\"/>\n");
}

static void put_label(const canvas *c, double x, double y, const char *attributes,
                      const char *label)
{
    compare_put(c->out, "<text x=\"%.1f\" y=\"%.1f\"%s%s>", x, y, *attributes ? " " : "",
                attributes);
    report_put_xml(c->out, label);
    compare_put(c->out, "</text>\n");
}

static void put_stroke(const canvas *c, const char *attributes, double x, double y, double to_x,
                       double to_y)
{
    compare_put(c->out, "<path %s d=\"M%.1f %.1fL%.1f %.1f\"/>\n", attributes, x, y, to_x, to_y);
}

static void fit_scales(canvas *c)
{
    const report_chart *chart = c->chart;
    bool is_scatter = chart->drawing == REPORT_SCATTER;
    c->y = (report_scale){chart->y.is_logarithmic, chart->y.is_time, .has_values = false};
    c->x = (report_scale){chart->x.is_logarithmic, chart->x.is_time, .has_values = false};
    for (const report_series *s = chart->series; s < chart->series + chart->count; s++) {
        for (size_t i = 0; i < s->points.count; i++) {
            report_point p = s->points.items[i];
            report_scale_include(is_scatter ? &c->y : &c->x, p.x);
            report_scale_include(&c->y, p.y);
            report_scale_include(&c->y, p.high > p.low ? p.low : p.y);
            report_scale_include(&c->y, p.high > p.low ? p.high : p.y);
        }
    }
    if (chart->y.limit > 0)
        report_scale_include(&c->y, chart->y.limit);
    report_scale_pad(&c->y);
    report_scale_pad(&c->x);
    if (chart->y.limit > 0)
        c->y.most = chart->y.limit;
    if (is_scatter)
        c->x = c->y;

    c->right = LEFT + (is_scatter ? HEIGHT : WIDTH);
    c->bottom = TOP + HEIGHT;
    c->x.start = LEFT;
    c->x.end = c->right - (chart->x.limit > 0 ? MARGIN : 0);
    c->x.beyond = c->right - MARGIN / 2.0;
    c->y.start = c->bottom;
    c->y.end = TOP + (chart->y.limit > 0 ? MARGIN : 0);
    c->y.beyond = TOP + MARGIN / 2.0;
}

static void draw_ticks(const canvas *c)
{
    static const char grid[] = "stroke=\"#e3e3e3\"";
    static const char mark[] = "stroke=\"" FAINT_INK "\"";
    report_tick ticks[REPORT_MOST_TICKS];
    for (size_t i = 0, count = report_scale_ticks(&c->x, ticks); i < count; i++) {
        double x = ticks[i].position;
        put_stroke(c, mark, x, c->bottom, x, c->bottom + (*ticks[i].label.text ? 5 : 2.5));
        if (*ticks[i].label.text) {
            put_stroke(c, grid, x, c->y.end, x, c->bottom);
            put_label(c, x, c->bottom + 19, "text-anchor=\"middle\"", ticks[i].label.text);
        }
    }
    for (size_t i = 0, count = report_scale_ticks(&c->y, ticks); i < count; i++) {
        double y = ticks[i].position;
        put_stroke(c, mark, LEFT - (*ticks[i].label.text ? 5 : 2.5), y, LEFT, y);
        if (*ticks[i].label.text) {
            put_stroke(c, grid, LEFT, y, c->x.end, y);
            put_label(c, LEFT - 8, y + 4, "text-anchor=\"end\"", ticks[i].label.text);
        }
    }
}

static void draw_limits(const canvas *c)
{
    static const char shade[] = "<path fill=\"#f0f0f0\" d=\"M%.1f %dH%.1fV%.1fH%.1fz\"/>\n";
    if (c->chart->x.limit > 0)
        compare_put(c->out, shade, c->x.end, TOP, c->right, c->bottom, c->x.end);
    if (c->chart->y.limit > 0) {
        compare_put(c->out, shade, (double)LEFT, TOP, c->right, c->y.end, (double)LEFT);
        put_stroke(c, limit_line, LEFT, c->y.end, c->x.end, c->y.end);
        put_label(c, LEFT - 8, c->y.beyond + 2, "text-anchor=\"end\" fill=\"" FAINT_INK "\"",
                  "unsolved");
    }
    if (c->chart->x.limit > 0)
        put_stroke(c, limit_line, c->x.end, c->y.end, c->x.end, c->bottom);
}

static void draw_frame(const canvas *c)
{
    draw_limits(c);
    draw_ticks(c);
    compare_put(c->out,
                "<path fill=\"none\" stroke=\"" FAINT_INK "\" d=\"M%d %dH%.1fV%.1fH%dz\"/>\n", LEFT,
                TOP, c->right, c->bottom, LEFT);
    put_label(c, LEFT, TOP - 16, "font-size=\"15\" font-weight=\"bold\"", c->chart->title);
    put_label(c, (LEFT + c->right) / 2, c->bottom + 41, "font-size=\"13\" text-anchor=\"middle\"",
              c->chart->x.title);
    put_label(c, -(TOP + c->bottom) / 2, 17,
              "font-size=\"13\" text-anchor=\"middle\" transform=\"rotate(-90)\"",
              c->chart->y.title);
}

typedef struct spot {
    double x, y, low, high;
    bool is_unsolved;
} spot;

/* Whiskers of several series at one place are set a little apart. */
static spot spot_of(const canvas *c, size_t series, size_t index)
{
    report_point p = c->chart->series[series].points.items[index];
    bool has_spread = p.high > p.low;
    double shift = c->chart->count > MOST_BANDS && c->chart->y.is_time && p.high > 0
                       ? 1.6 * ((double)series - (double)(c->chart->count - 1) / 2)
                       : 0;
    return (spot){report_scale_position(&c->x, p.x) + shift, report_scale_position(&c->y, p.y),
                  report_scale_position(&c->y, has_spread ? p.low : p.y),
                  report_scale_position(&c->y, has_spread ? p.high : p.y), isinf(p.y)};
}

/* The points that are far enough apart to be seen, and the last. Returns how many. */
static size_t choose_spots(const canvas *c, size_t series, spot *spots)
{
    size_t count = 0;
    size_t points = c->chart->series[series].points.count;
    for (size_t i = 0; i < points; i++) {
        spot s = spot_of(c, series, i);
        if (count == 0 || s.x >= spots[count - 1].x + 1 || i + 1 == points)
            spots[count++] = s;
    }
    return count;
}

static void draw_spread(const canvas *c, size_t series, const spot *spots, size_t count)
{
    if (c->chart->count > MOST_BANDS || count == 1) {
        compare_put(c->out, "<path stroke=\"%s\" d=\"", colour_of(series));
        for (size_t i = 0; i < count; i++)
            compare_put(c->out, "M%.1f %.1fV%.1f", spots[i].x, spots[i].low, spots[i].high);
    } else {
        compare_put(c->out, "<path fill=\"%s\" fill-opacity=\"0.16\" d=\"", colour_of(series));
        for (size_t i = 0; i < count; i++)
            compare_put(c->out, "%c%.1f %.1f", i ? 'L' : 'M', spots[i].x, spots[i].high);
        for (size_t i = count; i-- > 0;)
            compare_put(c->out, "L%.1f %.1f", spots[i].x, spots[i].low);
    }
    end_path(c);
}

static void draw_curve(const canvas *c, size_t series)
{
    spot spots[2 * WIDTH];
    size_t count = choose_spots(c, series, spots);
    if (count == 0)
        return;
    draw_spread(c, series, spots, count);

    /* No line leads to what was not solved: it has no time to lead to. */
    begin_line(c, series);
    for (size_t i = 0; i < count; i++) {
        bool is_joined = i > 0 && !spots[i].is_unsolved && !spots[i - 1].is_unsolved;
        compare_put(c->out, "%c%.1f %.1f", is_joined ? 'L' : 'M', spots[i].x, spots[i].y);
    }
    end_path(c);

    size_t stride = count <= MOST_MARKERS ? 1 : 2 * count / MOST_MARKERS;
    begin_markers(c, series);
    for (size_t i = 0; i < count; i++)
        if ((i + series) % stride == 0 || i + 1 == count || spots[i].is_unsolved)
            compare_put(c->out, "M%.1f %.1f%s", spots[i].x, spots[i].y, shape_of(series));
    end_path(c);
}

static void draw_scatter(const canvas *c, size_t series)
{
    enum {
        SIDE = HEIGHT / GRAIN + 1
    };
    bool is_taken[SIDE][SIDE] = {{false}};
    begin_markers(c, series);
    for (size_t i = 0; i < c->chart->series[series].points.count; i++) {
        spot s = spot_of(c, series, i);
        bool *taken = &is_taken[(int)fmin(fmax(s.x - LEFT, 0), HEIGHT) / GRAIN]
                               [(int)fmin(fmax(s.y - TOP, 0), HEIGHT) / GRAIN];
        if (!*taken)
            compare_put(c->out, "M%.1f %.1f%s", s.x, s.y, shape_of(series));
        *taken = true;
    }
    end_path(c);
}

static void draw_legend(const canvas *c)
{
    double x = c->right + 16;
    double y = TOP + 10;
    for (size_t i = 0; i < c->chart->count; i++) {
        if (c->chart->series[i].points.count == 0)
            continue;
        if (c->chart->drawing == REPORT_CURVES) {
            begin_line(c, i);
            compare_put(c->out, "M%.1f %.1fh%d", x, y, KEY_WIDTH);
            end_path(c);
        }
        begin_markers(c, i);
        compare_put(c->out, "M%.1f %.1f%s", x + KEY_WIDTH / 2.0, y, shape_of(i));
        end_path(c);
        put_label(c, x + KEY_WIDTH + 7, y + 4, "", c->chart->series[i].label);
        y += LEGEND_STEP;
    }
    if (c->chart->drawing == REPORT_SCATTER) {
        put_stroke(c, "stroke=\"" INK "\"", x, y, x + KEY_WIDTH, y);
        put_label(c, x + KEY_WIDTH + 7, y + 4, "", "equal times");
        y += LEGEND_STEP;
    }
    if (c->chart->y.limit > 0) {
        char limit[64];
        snprintf(limit, sizeof limit, "limit, %g s", c->chart->y.limit);
        put_stroke(c, limit_line, x, y, x + KEY_WIDTH, y);
        put_label(c, x + KEY_WIDTH + 7, y + 4, "", limit);
        y += LEGEND_STEP;
    }
    if (c->chart->left_out > 0)
        compare_put(c->out, "<text x=\"%.1f\" y=\"%.1f\">%zu slower not shown</text>\n", x, y + 4,
                    c->chart->left_out);
}

static double width_of(const canvas *c)
{
    size_t longest = strlen(c->chart->left_out > 0 ? "slower not shown" : "equal times");
    for (size_t i = 0; i < c->chart->count; i++)
        longest = NQ_MAX(longest, report_width(c->chart->series[i].label));
    double legend = KEY_WIDTH + 32 + CHARACTER_WIDTH * (double)NQ_MIN(longest, LONGEST_LABEL);
    size_t title = NQ_MIN(report_width(c->chart->title), (size_t)2 * LONGEST_LABEL);
    return fmax(c->right + legend, LEFT + 1.25 * CHARACTER_WIDTH * (double)title);
}

void report_put_chart(compare_text *out, const report_chart *chart)
{
    canvas c = {.out = out, .chart = chart};
    fit_scales(&c);
    double width = width_of(&c);
    double height = c.bottom + BOTTOM;
    compare_put(out,
                "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%.0f\" height=\"%.0f\" "
                "viewBox=\"0 0 %.0f %.0f\" role=\"img\" "
                "font-family=\"Helvetica, Arial, sans-serif\" font-size=\"12\" fill=\"" INK "\">\n"
                "<title>",
                width, height, width, height);
    report_put_xml(out, chart->title);
    compare_put(out, "</title>\n<rect width=\"100%%\" height=\"100%%\" fill=\"#fff\"/>\n");

    draw_frame(&c);
    if (chart->drawing == REPORT_SCATTER)
        put_stroke(&c, "stroke=\"" INK "\"", c.x.start, c.y.start, c.x.end, c.y.end);
    for (size_t i = 0; i < chart->count; i++)
        (chart->drawing == REPORT_SCATTER ? draw_scatter : draw_curve)(&c, i);
    draw_legend(&c);
    compare_put(out, "</svg>\n");
}
