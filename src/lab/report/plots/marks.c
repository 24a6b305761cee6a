#include "lab/report/plots/marks.h"

#include <assert.h>
#include <math.h>

enum {
    MOST_MARKERS = 40,   /* on a curve; with more points, only some have one */
    SPARSE_MARKERS = 12, /* about that many */
    MOST_BANDS = 5,      /* with more series, bars show the spread */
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

void report_begin_group(nq_writer *out, const char *kind, const report_series *series)
{
    size_t colour = series->look % NQ_LENGTH(colours);
    nq_put_format(out, "<g class=\"%s colour-%zu\" color=\"%s\" data-name=\"", kind, colour,
                  colours[colour]);
    report_put_xml(out, series->label);
    nq_put_format(out, "\">\n");
}

static void begin_line(const report_frame *f, size_t look)
{
    nq_put_format(f->out,
                  "<path fill=\"none\" stroke=\"currentColor\" stroke-width=\"%s\" "
                  "stroke-dasharray=\"%s\" stroke-linejoin=\"round\" d=\"",
                  f->panel->count > MOST_BANDS ? "1.3" : "1.8",
                  f->panel->count > 1 ? dashes[look % NQ_LENGTH(dashes)] : "none");
}

static void begin_markers(const report_frame *f, size_t look)
{
    nq_put_format(f->out, "<path %s stroke=\"currentColor\" stroke-width=\"1.1\"%s d=\"",
                  look < NQ_LENGTH(colours) ? "fill=\"currentColor\""
                                            : "class=\"paper\" fill=\"#fff\"",
                  f->panel->drawing == REPORT_SCATTER ? " fill-opacity=\"0.45\"" : "");
}

static void end_path(const report_frame *f)
{
    nq_put_format(f->out, "\"/>\n");
}

typedef struct spot {
    double x, y, low, high;
    bool is_unsolved;
} spot;

static bool has_bars(const report_frame *f)
{
    return f->panel->drawing != REPORT_CURVES || f->panel->count > MOST_BANDS;
}

/* Bars of several series at one place are set a little apart. */
static spot spot_of(const report_frame *f, size_t index, report_point p)
{
    double count = (double)f->panel->count;
    double step = f->slot > 0 ? fmin(0.7 * f->slot / count, 12) : 1.6;
    bool is_shifted = f->slot > 0 || (count > MOST_BANDS && p.high > 0);
    bool has_spread = p.high > p.low;
    return (spot){report_scale_position(&f->x, p.x) +
                      (is_shifted ? step * ((double)index - (count - 1) / 2) : 0),
                  report_scale_position(&f->y, p.y),
                  report_scale_position(&f->y, has_spread ? p.low : p.y),
                  report_scale_position(&f->y, has_spread ? p.high : p.y), isinf(p.y)};
}

/* The points that are a pixel apart or more, and the last. Returns how many. */
static size_t choose_spots(const report_frame *f, size_t index, spot *spots)
{
    const report_series *series = &f->panel->series[index];
    size_t count = 0;
    for (size_t i = 0; i < series->points.count; i++) {
        spot s = spot_of(f, index, series->points.items[i]);
        if (count == 0 || s.x >= spots[count - 1].x + 1 || i + 1 == series->points.count)
            spots[count++] = s;
    }
    return count;
}

static void draw_bars(const report_frame *f, const spot *spots, size_t count)
{
    nq_put_format(f->out, "<path class=\"spread\" stroke=\"currentColor\" d=\"");
    for (const spot *s = spots; s < spots + count; s++) {
        nq_put_format(f->out, "M%.1f %.1fV%.1f", s->x, s->low, s->high);
        if (s->low != s->high && f->panel->count <= MOST_BANDS)
            nq_put_format(f->out, "m-3 0h6M%.1f %.1fh6", s->x - 3, s->low);
    }
    end_path(f);
}

static void draw_band(const report_frame *f, const spot *spots, size_t count)
{
    nq_put_format(f->out,
                  "<path class=\"spread\" fill=\"currentColor\" fill-opacity=\"0.16\" d=\"");
    for (size_t i = 0; i < count; i++)
        nq_put_format(f->out, "%c%.1f %.1f", i ? 'L' : 'M', spots[i].x, spots[i].high);
    for (size_t i = count; i-- > 0;)
        nq_put_format(f->out, "L%.1f %.1f", spots[i].x, spots[i].low);
    end_path(f);
}

/* No line or band leads to what was not solved: it has no value to lead to. */
static bool is_joined_to_next(const spot *spots, size_t i, size_t count)
{
    return i + 1 < count && !spots[i].is_unsolved && !spots[i + 1].is_unsolved;
}

static void draw_spread(const report_frame *f, const spot *spots, size_t count)
{
    for (size_t first = 0, last = 0; first < count; first = ++last) {
        while (is_joined_to_next(spots, last, count))
            last++;
        (has_bars(f) || first == last ? draw_bars : draw_band)(f, spots + first, last - first + 1);
    }
}

static void draw_curve(const report_frame *f, size_t index)
{
    spot spots[2 * REPORT_WIDEST_FRAME];
    assert(f->right - f->left <= REPORT_WIDEST_FRAME);
    size_t look = f->panel->series[index].look;
    size_t count = choose_spots(f, index, spots);
    if (count == 0)
        return;
    draw_spread(f, spots, count);

    if (f->panel->drawing != REPORT_BARS) {
        begin_line(f, look);
        for (size_t i = 0; i < count; i++) {
            bool is_joined = i > 0 && is_joined_to_next(spots, i - 1, count);
            nq_put_format(f->out, "%c%.1f %.1f", is_joined ? 'L' : 'M', spots[i].x, spots[i].y);
        }
        end_path(f);
    }

    bool marks_all = count <= MOST_MARKERS || f->panel->drawing != REPORT_CURVES;
    size_t stride = marks_all ? 1 : count / SPARSE_MARKERS;
    begin_markers(f, look);
    for (size_t i = 0; i < count; i++)
        if ((i + index) % stride == 0 || !is_joined_to_next(spots, i, count))
            nq_put_format(f->out, "M%.1f %.1f%s", spots[i].x, spots[i].y, shape_of(look));
    end_path(f);
}

/* The group says where the axes start and end, and the shape, for a script to draw other points. */
static void draw_scatter(const report_frame *f, size_t index)
{
    enum {
        SIDE = REPORT_WIDEST_FRAME / GRAIN + 1
    };
    const report_series *series = &f->panel->series[index];
    bool is_taken[SIDE][SIDE] = {{false}};
    nq_put_format(f->out,
                  "<g class=\"points\" fill=\"currentColor\" fill-opacity=\"0.45\" "
                  "stroke=\"currentColor\" stroke-width=\"1.1\" data-shape=\"%s\" "
                  "data-x=\"%.1f %.1f %.1f\" data-y=\"%.1f %.1f %.1f\">\n",
                  shape_of(series->look), f->x.start, f->x.end, f->x.beyond, f->y.start, f->y.end,
                  f->y.beyond);
    for (size_t i = 0; i < series->points.count; i++) {
        spot s = spot_of(f, index, series->points.items[i]);
        bool *taken =
            &is_taken[(int)fmax(s.x - f->left, 0) / GRAIN][(int)fmax(s.y - f->top, 0) / GRAIN];
        if (*taken && series->points.count > REPORT_MOST_POINTS)
            continue;
        *taken = true;
        nq_put_format(f->out, "<path d=\"M%.1f %.1f%s\"><title>", s.x, s.y, shape_of(series->look));
        report_put_xml(f->out, series->points.items[i].name);
        nq_put(f->out, "</title></path>\n");
    }
    nq_put(f->out, "</g>\n");
}

void report_draw_series(const report_frame *frame, size_t index)
{
    report_begin_group(frame->out, "series", &frame->panel->series[index]);
    (frame->panel->drawing == REPORT_SCATTER ? draw_scatter : draw_curve)(frame, index);
    nq_put(frame->out, "</g>\n");
}

void report_draw_key(const report_frame *frame, size_t index, double x, double y)
{
    size_t look = frame->panel->series[index].look;
    if (frame->panel->drawing != REPORT_SCATTER && frame->panel->drawing != REPORT_BARS) {
        begin_line(frame, look);
        nq_put_format(frame->out, "M%.1f %.1fh%d", x, y, REPORT_KEY_WIDTH);
        end_path(frame);
    }
    begin_markers(frame, look);
    nq_put_format(frame->out, "M%.1f %.1f%s", x + REPORT_KEY_WIDTH / 2.0, y, shape_of(look));
    end_path(frame);
}
