/* An axis as it is drawn: its range, its ticks, and where a value falls. */
#pragma once

#include "compare/text.h"

typedef struct compare_scale {
    bool is_logarithmic, is_time;
    bool has_values;
    double least, most;
    double start, end; /* in pixels */
    double beyond;     /* where INFINITY is drawn */
} compare_scale;

/* Widens the range to hold the value, if it is finite. */
void compare_scale_include(compare_scale *scale, double value);

/* Leaves some room around the values. Call it once, after including them. */
void compare_scale_pad(compare_scale *scale);

double compare_scale_position(const compare_scale *scale, double value);

typedef struct compare_tick {
    double position;
    nq_number_text label; /* "" for a minor one */
} compare_tick;

enum {
    COMPARE_MOST_TICKS = 96
};

size_t compare_scale_ticks(const compare_scale *scale, compare_tick ticks[COMPARE_MOST_TICKS]);
