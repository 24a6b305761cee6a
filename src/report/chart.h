/* Drawing a plot as SVG: axes, lines, markers and a legend. A series is told by its colour, its
 * dashes and its marker together, so that it survives colour blindness and grey print. */
#pragma once

#include "compare/text.h"

enum {
    COMPARE_MOST_SERIES = 16
};

typedef struct compare_axis {
    const char *title;
    bool is_logarithmic, is_time;
    double limit; /* if not 0: a line there, with a margin beyond it for what is INFINITY */
} compare_axis;

typedef struct compare_point {
    double x, y;
    double low, high; /* the spread of y, if high > low */
} compare_point;

typedef struct compare_series {
    const char *label;
    NQ_VECTOR(compare_point) points;
} compare_series;

typedef enum compare_drawing {
    COMPARE_CURVES,
    COMPARE_SCATTER /* square, with its diagonal, and with no lines */
} compare_drawing;

typedef struct compare_chart {
    const char *title;
    compare_drawing drawing;
    compare_axis x, y;
    compare_series series[COMPARE_MOST_SERIES];
    size_t count;
    size_t left_out; /* series that there was no room for */
} compare_chart;

/* It fits the axes to the points. However many those are, the picture stays small. */
void compare_put_chart(compare_text *out, const compare_chart *chart);
