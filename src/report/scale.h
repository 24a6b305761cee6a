/* An axis as it is drawn: its range, its ticks, and where a value falls. */
#pragma once

#include "report/words.h"

typedef struct report_scale {
    bool is_logarithmic, is_time;
    bool has_values;
    double least, most;
    double start, end; /* in pixels */
    double beyond;     /* where INFINITY is drawn */
} report_scale;

/* Widens the range to hold the value, if it is finite. */
void report_scale_include(report_scale *scale, double value);

/* Leaves some room around the values. Call it once, after including them. */
void report_scale_pad(report_scale *scale);

double report_scale_position(const report_scale *scale, double value);

typedef struct report_tick {
    double position;
    nq_number_text label; /* "" for a minor one */
} report_tick;

enum {
    REPORT_MOST_TICKS = 96
};

size_t report_scale_ticks(const report_scale *scale, report_tick ticks[REPORT_MOST_TICKS]);
