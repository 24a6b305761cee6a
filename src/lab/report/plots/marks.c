/* A series is told by its colour, its dashes and its marker together, so that it survives colour
 * blindness and grey print. */
#include "lab/report/plots/chart.h"

#include <assert.h>
#include <math.h>

enum {
    MOST_MARKERS = 40,   /* on a curve; with more points, only some have one */
    SPARSE_MARKERS = 12, /* about that many */
    FEW_SERIES = 5,      /* with more, lines are thin, and bars have no ends */
    MOST_POINTS = 1000,  /* in a scatter; with more, those that would overlap are left out */
    GRAIN = 3            /* in pixels */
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

/* The second round of colours has other shapes, and hollow ones. */
static const char *shape_of(size_t look)
{
    return shapes[(look + 3 * (look / NQ_LENGTH(colours))) % NQ_LENGTH(shapes)];
}

/* By this group, a page's script and styles know a series and its key. */
static void begin_group(const report_frame *f, const char *kind, const report_series *series)
{
    size_t colour = series->look % NQ_LENGTH(colours);
    nq_put_format(f->out, "<g class=\"%s colour-%zu\" color=\"%s\" data-name=\"", kind, colour,
                  colours[colour]);
    report_put_xml(f->out, series->label);
    nq_put(f->out, "\">\n");
}

static void begin_line(const report_frame *f, size_t look)
{
    nq_put_format(f->out,
                  "<path fill=\"none\" stroke=\"currentColor\" stroke-width=\"%s\" "
                  "stroke-dasharray=\"%s\" stroke-linejoin=\"round\" d=\"",
                  f->panel->series.count > FEW_SERIES ? "1.3" : "1.8",
                  f->panel->series.count > 1 ? dashes[look % NQ_LENGTH(dashes)] : "none");
}

/* It ends the path before it. */
static void begin_markers(const report_frame *f, size_t look)
{
    nq_put_format(f->out, "\"/>\n<path %s stroke=\"currentColor\" stroke-width=\"1.1\"%s d=\"",
                  look < NQ_LENGTH(colours) ? "fill=\"currentColor\""
                                            : "class=\"paper\" fill=\"#fff\"",
                  f->is_scatter ? " fill-opacity=\"0.45\"" : "");
}

/* In pixels. The bars of several series at one place are set a little apart. */
static report_point spot_of(const report_frame *f, const report_series *series, report_point p)
{
    double count = (double)f->panel->series.count;
    double step = f->slot > 0 ? fmin(0.7 * f->slot / count, 12) : 1.6 * (p.high >= p.low);
    double shift = step * ((double)(series - f->panel->series.items) - (count - 1) / 2);
    return (report_point){report_position(&f->x, p.x) + shift, report_position(&f->y, p.y),
                          report_position(&f->y, p.high > p.low ? p.low : p.y),
                          report_position(&f->y, p.high > p.low ? p.high : p.y), NULL};
}

/* No line leads to what was not solved: it has no value to lead to. */
static bool is_joined(const report_frame *f, const report_point *spots, size_t i, size_t count)
{
    return i > 0 && i < count && f->slot == 0 && fmin(spots[i - 1].y, spots[i].y) >= f->y.end - 0.5;
}

/* Of the points that are a pixel apart or more, and the last. */
static void draw_curve(const report_frame *f, const report_series *series)
{
    report_point spots[2 * REPORT_WIDEST_FRAME];
    size_t count = 0;
    assert(f->right - f->left <= REPORT_WIDEST_FRAME);
    for (size_t i = 0; i < series->points.count; i++) {
        report_point s = spot_of(f, series, series->points.items[i]);
        if (count == 0 || s.x >= spots[count - 1].x + 1 || i + 1 == series->points.count)
            spots[count++] = s;
    }

    nq_put(f->out, "<path class=\"spread\" stroke=\"currentColor\" stroke-opacity=\"0.6\" d=\"");
    for (const report_point *s = spots; s < spots + count; s++) {
        if (s->low != s->high)
            nq_put_format(f->out, "M%.1f %.1fV%.1f", s->x, s->low, s->high);
        if (s->low != s->high && f->panel->series.count <= FEW_SERIES && count <= MOST_MARKERS)
            nq_put_format(f->out, "m-3 0h6M%.1f %.1fh6", s->x - 3, s->low);
    }
    nq_put(f->out, "\"/>\n");

    begin_line(f, series->look);
    for (size_t i = 0; i < count; i++)
        nq_put_format(f->out, "%c%.1f %.1f", is_joined(f, spots, i, count) ? 'L' : 'M', spots[i].x,
                      spots[i].y);

    size_t stride = count <= MOST_MARKERS ? 1 : count / SPARSE_MARKERS;
    begin_markers(f, series->look);
    for (size_t i = 0; i < count; i++)
        if ((i + series->look) % stride == 0 || !is_joined(f, spots, i + 1, count))
            nq_put_format(f->out, "M%.1f %.1f%s", spots[i].x, spots[i].y, shape_of(series->look));
    nq_put(f->out, "\"/>\n");
}

/* The group says where the axes start and end, and the shape, for a script to draw other points. */
static void draw_scatter(const report_frame *f, const report_series *series)
{
    enum {
        SIDE = REPORT_WIDEST_FRAME / GRAIN + 1
    };
    bool is_taken[SIDE][SIDE] = {{false}};
    nq_put_format(f->out,
                  "<g class=\"points\" fill=\"currentColor\" fill-opacity=\"0.45\" "
                  "stroke=\"currentColor\" stroke-width=\"1.1\" data-shape=\"%s\" "
                  "data-x=\"%.1f %.1f %.1f\" data-y=\"%.1f %.1f %.1f\">\n",
                  shape_of(series->look), f->x.start, f->x.end, f->x.beyond, f->y.start, f->y.end,
                  f->y.beyond);
    NQ_EACH (point, series->points) {
        double x = report_position(&f->x, point->x);
        double y = report_position(&f->y, point->y);
        bool *taken =
            &is_taken[(int)fmax(x - f->left, 0) / GRAIN][(int)fmax(y - f->top, 0) / GRAIN];
        if (*taken && series->points.count > MOST_POINTS)
            continue;
        *taken = true;
        nq_put_format(f->out, "<path d=\"M%.1f %.1f%s\"><title>", x, y, shape_of(series->look));
        report_put_xml(f->out, point->name);
        nq_put(f->out, "</title></path>\n");
    }
    nq_put(f->out, "</g>\n");
}

void report_draw_series(const report_frame *f, const report_series *series)
{
    begin_group(f, "series", series);
    (f->is_scatter ? draw_scatter : draw_curve)(f, series);
    nq_put(f->out, "</g>\n");
}

void report_begin_key(const report_frame *f, const report_series *series, double x, double y)
{
    begin_group(f, "key", series);
    begin_line(f, series->look);
    nq_put_format(f->out, "M%.1f %.1fh%d", x, y,
                  f->is_scatter || f->slot > 0 ? 0 : REPORT_KEY_WIDTH);
    begin_markers(f, series->look);
    nq_put_format(f->out, "M%.1f %.1f%s\"/>\n", x + REPORT_KEY_WIDTH / 2.0, y,
                  shape_of(series->look));
}
