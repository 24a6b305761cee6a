/* The statistics of a comparison, apart from what they are applied to. */
#pragma once

#include "base/error.h"

#define REPORT_SIGNIFICANCE 0.05

/* For qsort. */
#define REPORT_ORDER(a, b) (((a) > (b)) - ((a) < (b)))

enum {
    REPORT_LEAST_OBSERVATIONS = 4 /* Fewer say too little of their spread to be tested. */
};

typedef struct report_spread {
    double least, lower_quartile, median, upper_quartile, most;
} report_spread;

/* Sorts the values. Quantiles are interpolated linearly, as R and NumPy do; one that depends on an
 * infinite value is infinite. With no values, all are NAN. */
report_spread report_spread_of(double *values, size_t count);

/* The chance that Student's t is further than `t` from 0. */
double report_student_tails(double t, size_t degrees_of_freedom);

/* Of 95% confidence. */
typedef struct report_interval {
    double low, high;
} report_interval;

/* Wilson's, for the share `part` of `whole`, which is not 0. */
report_interval report_share_interval(size_t part, size_t whole);

/* Independent observations, each of two configurations. */
typedef struct report_pairs {
    const double *above, *below;
    size_t count;
    double least; /* stands for anything smaller, since 0 has no logarithm */
} report_pairs;

/* The logarithm of a ratio, and its standard error. */
typedef struct report_estimate {
    double value, error;
} report_estimate;

/* How many times as much one configuration costs as another. Costs are skewed, so no one estimate
 * is safe. The interval spans those of all three, and a gap is significant only if all three are.
 */
enum {
    REPORT_TOTAL,     /* the ratio of the totals, which may rest on one hard case */
    REPORT_TYPICAL,   /* the geometric mean of the ratios, which overlooks that case */
    REPORT_WITH_TAIL, /* the first, if the sample has missed harder cases still */
    REPORT_ESTIMATES
};

typedef struct report_gap {
    report_estimate estimates[REPORT_ESTIMATES];
    size_t count;
} report_gap;

/* With too few pairs, all that follows from the gap is NAN. */
report_gap report_gap_of(report_pairs pairs);

/* Both are two-sided, and allow for the gap being one of so many comparisons (Bonferroni). So the
 * interval leaves out 1 exactly when p is significant. */
double report_p_value(report_gap gap, double comparisons);
report_interval report_ratio_interval(report_gap gap, double comparisons);
