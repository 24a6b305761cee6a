/* Drawing a series. It is told by its colour, its dashes and its marker together, so that it
 * survives colour blindness and grey print. */
#pragma once

#include "lab/report/plots/figure.h"

enum {
    REPORT_KEY_WIDTH = 32,
    REPORT_WIDEST_FRAME = 560,
    REPORT_MOST_POINTS = 1000 /* in a scatter; with more, those that would overlap are left out */
};

/* A panel in its place. */
typedef struct report_frame {
    nq_writer *out;
    const report_panel *panel;
    report_scale x, y;
    double left, top, right, bottom;
    double slot; /* the width of a category; or 0 */
} report_frame;

void report_draw_series(const report_frame *frame, size_t index);

/* Opens the group of a series or of its key, by which a page's script and styles know it. */
void report_begin_group(nq_writer *out, const char *kind, const report_series *series);

/* Its sample in the legend, from x to the right. */
void report_draw_key(const report_frame *frame, size_t index, double x, double y);
