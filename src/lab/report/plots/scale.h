/* An axis as it is drawn: its range, its ticks, and where a value falls. */
#pragma once

#include "lab/report/statistics/words.h"

typedef enum report_unit {
    REPORT_COUNT,
    REPORT_SECONDS,
    REPORT_PERCENT
} report_unit;

typedef struct report_scale {
    report_unit unit;
    bool is_logarithmic; /* A count of 0 then stands where a half would. */
    bool has_values;
    double least, most;
    double start, end; /* in pixels */
    double beyond;     /* where INFINITY is drawn */
} report_scale;

/* Widens the range to hold the value, if it is finite. */
void report_scale_include(report_scale *scale, double value);

/* With some room around the values; but if `end` is not 0, it ends there. */
report_scale report_padded(report_scale scale, double end);

double report_scale_position(const report_scale *scale, double value);

typedef struct report_tick {
    double position;
    nq_number_text label; /* "" for a minor one */
} report_tick;

enum {
    REPORT_MOST_TICKS = 192
};

/* Labels are about `spacing` pixels apart, or more. */
size_t report_scale_ticks(const report_scale *scale, double spacing,
                          report_tick ticks[REPORT_MOST_TICKS]);
