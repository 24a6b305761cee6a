/* What a chart shows, and how it is drawn as SVG: one or two panels over one horizontal axis. */
#pragma once

#include "lab/report/statistics/analysis.h"

enum {
    REPORT_MOST_SERIES = 16,
    REPORT_MOST_TICKS = 192,
    REPORT_KEY_WIDTH = 32,
    REPORT_WIDEST_FRAME = 560
};

/* ---- scale.c: an axis's range, its ticks, and where a value falls ---- */

typedef enum report_unit {
    REPORT_COUNT,
    REPORT_SECONDS,
    REPORT_PERCENT
} report_unit;

typedef struct report_axis {
    const char *title;
    report_unit unit;
    bool is_logarithmic; /* A count of 0 then stands where a half would. */
    bool has_values, has_unsolved;
    double least, most;
    const char *margin;        /* names one at the end, for what is INFINITY; or NULL */
    double limit;              /* a time limit, to be marked by a line; or 0 */
    double start, end, beyond; /* in pixels, once it is placed; the last is for INFINITY */
} report_axis;

/* Widens the range to hold the value, if it is finite. */
void report_axis_include(report_axis *axis, double value);

/* Between two places, with some room around the values. */
report_axis report_placed(report_axis axis, double start, double end);

double report_position(const report_axis *axis, double value);

typedef struct report_tick {
    double position;
    nq_number_text label; /* "" for a minor one */
} report_tick;

/* Labels are about `spacing` pixels apart, or more. Returns how many ticks there are. */
size_t report_ticks_of(const report_axis *axis, double spacing,
                       report_tick ticks[REPORT_MOST_TICKS]);

/* ---- lettering.c: text, which SVG neither measures nor breaks into lines ---- */

typedef struct report_font {
    double size; /* in pixels */
    bool is_bold;
    double room; /* for a line; longer text is broken, and never cut off */
} report_font;

#define REPORT_LINE_HEIGHT 1.25 /* in units of the size */
#define REPORT_SCATTER_FONT                                                                        \
    ((report_font){13, false, 244}) /* of an axis's title, in any layout                           \
                                     */

typedef struct report_extent {
    double width, height;
} report_extent;

/* Puts a <text> element, unless `out` is NULL. Its first line stands on y. Each attribute starts
 * with a blank. */
report_extent report_put_label(nq_writer *out, double x, double y, const char *attributes,
                               const char *text, report_font font);
#define report_extent_of(text, font) report_put_label(NULL, 0, 0, "", text, font)

/* ---- chart.c: the layout, the axes and the legend ---- */

typedef struct report_point {
    double x, y;
    double low, high; /* the spread of y, if high > low */
    const char *name; /* in a scatter */
} report_point;

typedef struct report_series {
    const char *label;
    const char *remark;             /* follows the label in the legend; or NULL */
    size_t look;                    /* which colour, dashes and marker */
    NQ_VECTOR(report_point) points; /* from left to right, except in a scatter */
} report_series;

typedef struct report_panel {
    report_axis y;
    NQ_VECTOR(report_series) series;
} report_panel;

typedef struct report_chart {
    const char *title;
    report_axis x;
    report_names categories; /* if there are any, x is an index of these, and no line joins them */
    report_panel panels[2];
    size_t panel_count;
    bool is_scatter;           /* square, with its diagonal */
    double rule;               /* where a vertical line runs through all panels, */
    const char *rule_label;    /* if this is not NULL */
    report_names notes;        /* under the legend */
    bool is_on_page;           /* where a script may stretch its vertical axes */
    double least_title_height; /* to leave room for on each axis */
} report_chart;

/* The narrow layout is as wide as a phone's screen, so its labels keep their size. However many
 * points there are, the picture stays small. */
void report_put_chart(nq_writer *out, const report_chart *chart, bool is_narrow);

/* ---- marks.c: a series ---- */

/* A panel in its place. */
typedef struct report_frame {
    nq_writer *out;
    const report_panel *panel;
    bool is_scatter;
    report_axis x, y;
    double left, top, right, bottom;
    double slot; /* the width of a category; or 0 */
} report_frame;

void report_draw_series(const report_frame *f, const report_series *series);

/* Opens a group with its sample for the legend, from x to the right. */
void report_begin_key(const report_frame *f, const report_series *series, double x, double y);
