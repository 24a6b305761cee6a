/* The statistics of a comparison. Run times are skewed, and a time-out is known only to be longer
 * than any run that finished, so these go by rank. Such a run is INFINITY here. */
#pragma once

#include "base/error.h"

#define REPORT_SIGNIFICANCE 0.05

/* For qsort. */
#define REPORT_ORDER(a, b) (((a) > (b)) - ((a) < (b)))

enum {
    REPORT_LEAST_SEEDS = 4 /* with fewer on each side, no difference is significant */
};

typedef struct report_spread {
    double least, lower_quartile, median, upper_quartile, most;
} report_spread;

/* Sorts the values. Quantiles are interpolated linearly, as R and NumPy do; one that depends on an
 * infinite value is infinite. With no values, all are NAN. */
report_spread report_spread_of(double *values, size_t count);

/* The two-sided p-value of the Mann-Whitney test. It sorts the samples, which are not empty. It is
 * exact, with ties too, up to 20 values in all; beyond, it is the normal approximation. */
double report_mann_whitney(double *first, size_t first_count, double *second, size_t second_count);

typedef struct report_signed_ranks {
    double p_value;
    bool is_mostly_positive; /* by the sum of the ranks */
} report_signed_ranks;

/* Wilcoxon's two-sided test on the differences of pairs, which it reorders. It drops zeros. It is
 * exact, with ties too, up to 50 differences; beyond, it is the normal approximation. */
report_signed_ranks report_wilcoxon(double *differences, size_t count);

/* Corrects p-values for how many there are, by Holm's method. */
bool report_holm(double *p_values, size_t count, nq_error *error);

/* Of 95% confidence. */
typedef struct report_interval {
    double low, high;
} report_interval;

/* For the ratio of two sums, from the percentiles of resampling the pairs (the bootstrap). It is
 * the same each time. An end is not finite where resamples have nothing to divide by. */
report_interval report_ratio_interval(const double *above, const double *below, size_t count);

/* Wilson's, for the share `part` of `whole`, which is not 0. */
report_interval report_share_interval(size_t part, size_t whole);
