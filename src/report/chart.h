/* Drawing a plot as SVG: axes, lines, markers and a legend. A series is told by its colour, its
 * dashes and its marker together, so that it survives colour blindness and grey print. */
#pragma once

#include "report/words.h"

enum {
    REPORT_MOST_SERIES = 16
};

typedef struct report_axis {
    const char *title;
    bool is_logarithmic, is_time;
    double limit; /* if not 0: a line there, with a margin beyond it for what is INFINITY */
} report_axis;

typedef struct report_point {
    double x, y;
    double low, high; /* the spread of y, if high > low */
} report_point;

typedef struct report_series {
    const char *label;
    NQ_VECTOR(report_point) points;
} report_series;

typedef enum report_drawing {
    REPORT_CURVES,
    REPORT_SCATTER /* square, with its diagonal, and with no lines */
} report_drawing;

typedef struct report_chart {
    const char *title;
    report_drawing drawing;
    report_axis x, y;
    report_series series[REPORT_MOST_SERIES];
    size_t count;
    size_t left_out; /* series that there was no room for */
} report_chart;

/* It fits the axes to the points. However many those are, the picture stays small. */
void report_put_chart(compare_text *out, const report_chart *chart);
