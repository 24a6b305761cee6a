/* What a chart shows, apart from how it is drawn: one or two panels over one horizontal axis. */
#pragma once

#include "lab/report/plots/scale.h"

enum {
    REPORT_MOST_SERIES = 16,
    REPORT_MOST_PANELS = 2,
    REPORT_MOST_NOTES = 2
};

typedef struct report_axis {
    const char *title;
    report_scale scale; /* It has included all values, and is not yet padded. */
    const char *beyond; /* names a margin at the end for what is INFINITY; or NULL */
    double limit;       /* a time limit, to be marked by a line; or 0 */
} report_axis;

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

typedef enum report_drawing {
    REPORT_CURVES, /* with a band for the spread, if there are few */
    REPORT_CURVES_WITH_BARS,
    REPORT_BARS,   /* for categories, which no line should join */
    REPORT_SCATTER /* square, with its diagonal */
} report_drawing;

typedef struct report_panel {
    report_drawing drawing;
    report_axis y;
    report_series series[REPORT_MOST_SERIES];
    size_t count;
} report_panel;

typedef struct report_chart {
    const char *title;
    report_axis x;
    NQ_VECTOR(const char *) categories; /* if there are any, x is an index of these */
    report_panel panels[REPORT_MOST_PANELS];
    size_t panel_count;
    double rule;                          /* where a vertical line runs through all panels, */
    const char *rule_label;               /* if this is not NULL */
    const char *notes[REPORT_MOST_NOTES]; /* under the legend; or NULL */
    bool is_on_page;                      /* where a script may stretch its vertical axes */
    size_t least_title_lines;             /* to leave room for on each axis */
} report_chart;
