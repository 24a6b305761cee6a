/* The statistics of a comparison. Run times are skewed, and a time-out is known only to be longer
 * than any run that finished, so these go by rank. Such a run is INFINITY here. */
#pragma once

#include "base/error.h"

#define REPORT_SIGNIFICANCE 0.05

enum {
    REPORT_LEAST_SEEDS = 4 /* with fewer on each side, no difference is significant */
};

typedef struct report_spread {
    double least, lower_quartile, median, upper_quartile, most;
} report_spread;

/* Sorts the values, of which there is at least one. Quantiles are interpolated linearly, as R and
 * NumPy do; one that depends on an infinite value is infinite. */
report_spread report_spread_of(double *values, size_t count);

/* The two-sided p-value of the Mann-Whitney test, for sorted samples that are not empty. It is
 * exact, with ties too, up to 20 values in all; beyond, it is the normal approximation. */
double report_p_value(const double *first, size_t first_count, const double *second,
                      size_t second_count);
