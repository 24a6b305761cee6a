#include "lab/report/statistics/statistics.h"

#include "base/alloc.h"

#include <math.h>
#include <stdlib.h>

#define NORMAL_QUANTILE 1.959963984540054 /* with 2.5% beyond it */
#define LEAST_P_VALUE 1e-12               /* Below that, rounding decides the digits. */

/* Student's t is exact only for log-normal costs, so p is raised by a quarter. With that, the
 * interval keeps its coverage on the other shapes of tests/lab/report/test_simulation.c. */
#define RESERVE 1.25

static int by_value(const void *left, const void *right)
{
    return REPORT_ORDER(*(const double *)left, *(const double *)right);
}

static double quantile(const double *sorted, size_t count, double share)
{
    double position = share * (double)(count - 1);
    size_t below = (size_t)position;
    double weight = position - (double)below;
    return weight == 0 ? sorted[below] : (1 - weight) * sorted[below] + weight * sorted[below + 1];
}

report_spread report_spread_of(double *values, size_t count)
{
    if (count == 0)
        return (report_spread){NAN, NAN, NAN, NAN, NAN};
    nq_sort(values, count, sizeof *values, by_value);
    return (report_spread){values[0], quantile(values, count, 0.25), quantile(values, count, 0.5),
                           quantile(values, count, 0.75), values[count - 1]};
}

report_interval report_share_interval(size_t part, size_t whole)
{
    const double square = NORMAL_QUANTILE * NORMAL_QUANTILE;
    double k = (double)part;
    double n = (double)whole;
    double middle = (k + square / 2) / (n + square);
    double half = NORMAL_QUANTILE * sqrt(k * (n - k) / n + square / 4) / (n + square);
    return (report_interval){fmax(middle - half, 0), fmin(middle + half, 1)};
}

/* For whole degrees of freedom, the distribution is a finite series in the cosine of an angle. */
double report_student_tails(double t, size_t degrees_of_freedom)
{
    double angle = atan(t / sqrt((double)degrees_of_freedom));
    double cosine = cos(angle);
    bool is_odd = degrees_of_freedom % 2 == 1;
    double term = is_odd ? cosine : 1;
    double sum = 0;
    for (size_t power = is_odd; power + 2 <= degrees_of_freedom; power += 2) {
        sum += term;
        term *= cosine * cosine * (double)(power + 1) / (double)(power + 2);
    }
    return 1 - (is_odd ? (angle + sin(angle) * sum) * 2 / M_PI : sin(angle) * sum);
}

/* The t beyond which that chance lies, by bisection of its logarithm. */
static double student_quantile(double tails, size_t degrees_of_freedom)
{
    double low = 1;
    double high = 1e9;
    while (high > low * (1 + 1e-9)) {
        double middle = sqrt(low * high);
        if (report_student_tails(middle, degrees_of_freedom) > tails)
            low = middle;
        else
            high = middle;
    }
    return high;
}

static double log_ratio(double above, double below, double least)
{
    return log(fmax(above, least) / fmax(below, least));
}

report_gap report_gap_of(report_pairs pairs)
{
    if (pairs.count < REPORT_LEAST_OBSERVATIONS)
        return (report_gap){.count = pairs.count};
    double n = (double)pairs.count;
    double above = 0;
    double below = 0;
    double typical = 0;
    for (size_t i = 0; i < pairs.count; i++) {
        above += pairs.above[i];
        below += pairs.below[i];
        typical += log_ratio(pairs.above[i], pairs.below[i], pairs.least) / n;
    }
    double total = log_ratio(above, below, pairs.least);

    double of_typical = 0; /* variances */
    double of_total = 0;
    for (size_t i = 0; i < pairs.count; i++) {
        double deviation = log_ratio(pairs.above[i], pairs.below[i], pairs.least) - typical;
        double pull = pairs.above[i] / fmax(above, pairs.least) - /* by the delta method */
                      pairs.below[i] / fmax(below, pairs.least);
        of_typical += deviation * deviation / (n * (n - 1));
        of_total += pull * pull * n / (n - 1);
    }
    /* The first two differ by the skew, which is half a variance for log-normal costs, and is as
     * uncertain as one. A small sample tends to understate it, so it gets three standard errors. */
    double tail = 3 * (total - typical) * sqrt(2 / (n - 1));
    return (report_gap){.estimates = {[REPORT_TOTAL] = {total, sqrt(of_total)},
                                      [REPORT_TYPICAL] = {typical, sqrt(of_typical)},
                                      [REPORT_WITH_TAIL] = {total + tail, sqrt(of_typical)}},
                        .count = pairs.count};
}

double report_p_value(report_gap gap, double comparisons)
{
    if (gap.count < REPORT_LEAST_OBSERVATIONS)
        return NAN;
    double t = INFINITY;
    for (const report_estimate *e = gap.estimates; e < gap.estimates + REPORT_ESTIMATES; e++) {
        if (e->value * gap.estimates[REPORT_TOTAL].value <= 0)
            return 1;
        t = fmin(t, fabs(e->value) / e->error);
    }
    return fmin(fmax(report_student_tails(t, gap.count - 1) * comparisons * RESERVE, LEAST_P_VALUE),
                1);
}

report_interval report_ratio_interval(report_gap gap, double comparisons)
{
    report_interval interval = {NAN, NAN};
    if (gap.count < REPORT_LEAST_OBSERVATIONS)
        return interval;
    double t = student_quantile(REPORT_SIGNIFICANCE / (comparisons * RESERVE), gap.count - 1);
    for (const report_estimate *e = gap.estimates; e < gap.estimates + REPORT_ESTIMATES; e++) {
        interval.low = fmin(interval.low, exp(e->value - t * e->error));
        interval.high = fmax(interval.high, exp(e->value + t * e->error));
    }
    return interval;
}
