/* Text in a picture. SVG neither measures text nor breaks lines, so both are done here, with
 * widths that are enough for the widest of the usual fonts. No name is ever cut off. */
#pragma once

#include "lab/report/statistics/words.h"

typedef struct report_font {
    double size; /* in pixels */
    bool is_bold;
    double room; /* for a line; longer text is broken */
} report_font;

static inline double report_line_height(report_font font)
{
    return 1.25 * font.size;
}

/* How many bytes of the text go on its first line. A blank stays with the line that it ends. */
size_t report_first_line(const char *text, report_font font);

typedef struct report_extent {
    double width, height;
    size_t lines;
} report_extent;

report_extent report_extent_of(const char *text, report_font font);

/* A <text> element, whose first line stands on y. Each attribute starts with a blank. */
void report_put_label(nq_writer *out, double x, double y, const char *attributes, const char *text,
                      report_font font);
