#include "lab/report/statistics/statistics.h"

#include "base/alloc.h"
#include "base/random.h"

#include <math.h>

#define NORMAL_QUANTILE 1.959963984540054 /* with 2.5% beyond it */

enum {
    RESAMPLES = 2000,
    MOST_EXACT_PAIRS = 50,
    MOST_EXACT = 20,
    MOST_RANK_SUM = MOST_EXACT * (MOST_EXACT + 1)
};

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
    qsort(values, count, sizeof *values, by_value);
    return (report_spread){values[0], quantile(values, count, 0.25), quantile(values, count, 0.5),
                           quantile(values, count, 0.75), values[count - 1]};
}

/* ---- Two samples ---- */

/* Tied values share the mean of their ranks, which are doubled here to stay whole. */
typedef struct ranking {
    size_t count;
    size_t ranks[MOST_EXACT];
    double first_sum;
    double ties; /* the sum of t^3 - t over the groups of t equal values */
} ranking;

static size_t count_equal(const double *values, size_t count, double value)
{
    size_t equal = 0;
    while (equal < count && values[equal] == value)
        equal++;
    return equal;
}

static ranking rank_together(const double *first, size_t first_count, const double *second,
                             size_t second_count)
{
    ranking r = {0};
    for (size_t i = 0, j = 0; i < first_count || j < second_count;) {
        bool first_is_less = j == second_count || (i < first_count && first[i] < second[j]);
        double value = first_is_less ? first[i] : second[j];
        size_t of_first = count_equal(first + i, first_count - i, value);
        size_t tied = of_first + count_equal(second + j, second_count - j, value);
        size_t rank = 2 * r.count + tied + 1;
        for (size_t k = r.count; k < r.count + tied && k < MOST_EXACT; k++)
            r.ranks[k] = rank;
        r.count += tied;
        r.first_sum += (double)of_first * (double)rank;
        r.ties += pow((double)tied, 3) - (double)tied;
        i += of_first;
        j += tied - of_first;
    }
    return r;
}

/* Among all ways to choose `chosen` ranks, the share whose sum is that far from the mean. */
static double exact_p_value(const ranking *r, size_t chosen, double mean, double distance)
{
    uint32_t ways[MOST_EXACT + 1][MOST_RANK_SUM + 1] = {{1}};
    size_t total = 0;
    for (size_t i = 0; i < r->count; total += r->ranks[i++])
        for (size_t size = NQ_MIN(i + 1, chosen); size > 0; size--)
            for (size_t sum = 0; sum <= total; sum++)
                ways[size][sum + r->ranks[i]] += ways[size - 1][sum];

    double all = 0;
    double as_far = 0;
    for (size_t sum = 0; sum <= total; sum++) {
        all += ways[chosen][sum];
        as_far += fabs((double)sum - mean) >= distance ? ways[chosen][sum] : 0;
    }
    return as_far / all;
}

double report_mann_whitney(double *first, size_t first_count, double *second, size_t second_count)
{
    qsort(first, first_count, sizeof *first, by_value);
    qsort(second, second_count, sizeof *second, by_value);
    ranking r = rank_together(first, first_count, second, second_count);
    double n = (double)r.count;
    double mean = (double)first_count * (n + 1);
    double distance = fabs(r.first_sum - mean);
    if (r.count <= MOST_EXACT)
        return exact_p_value(&r, first_count, mean, distance);

    double variance =
        (double)first_count * (double)second_count / 12 * (n + 1 - r.ties / (n * (n - 1)));
    double corrected = distance / 2 - 0.5; /* for continuity */
    return corrected > 0 ? erfc(corrected / sqrt(2 * variance)) : 1;
}

/* ---- Pairs ---- */

static int by_magnitude(const void *left, const void *right)
{
    return REPORT_ORDER(fabs(*(const double *)left), fabs(*(const double *)right));
}

/* The chance that the ranks, each taken on the toss of a coin, sum to `sum` or less. */
static double chance_of_at_most(const size_t *ranks, size_t count, size_t sum)
{
    double ways[MOST_EXACT_PAIRS * (MOST_EXACT_PAIRS + 1) + 1] = {1};
    for (size_t i = 0; i < count; i++)
        for (size_t total = sum; total >= ranks[i]; total--)
            ways[total] += ways[total - ranks[i]];
    double all = 0;
    for (size_t total = 0; total <= sum; total++)
        all += ways[total];
    return ldexp(all, -(int)count);
}

/* Here too, ranks are doubled. */
report_signed_ranks report_wilcoxon(double *differences, size_t count)
{
    qsort(differences, count, sizeof *differences, by_magnitude);
    size_t zeros = count_equal(differences, count, 0);
    differences += zeros;
    count -= zeros;

    size_t ranks[MOST_EXACT_PAIRS];
    double positive = 0;
    double negative = 0;
    double squares = 0;
    for (size_t first = 0, end = 0; first < count; first = end) {
        while (end < count && by_magnitude(&differences[first], &differences[end]) == 0)
            end++;
        size_t rank = first + end + 1;
        for (size_t i = first; i < end; i++) {
            *(differences[i] > 0 ? &positive : &negative) += (double)rank;
            squares += (double)rank * (double)rank;
            if (i < MOST_EXACT_PAIRS)
                ranks[i] = rank;
        }
    }
    double p_value = count <= MOST_EXACT_PAIRS
                         ? 2 * chance_of_at_most(ranks, count, (size_t)fmin(positive, negative))
                         : erfc(fabs(positive - negative) / sqrt(2 * squares));
    return (report_signed_ranks){fmin(p_value, 1), positive >= negative};
}

static int by_pointed_value(const void *left, const void *right)
{
    return by_value(*(double *const *)left, *(double *const *)right);
}

bool report_holm(double *p_values, size_t count, nq_error *error)
{
    double **sorted = NQ_NEW(double *, count, error);
    if (!sorted)
        return false;
    for (size_t i = 0; i < count; i++)
        sorted[i] = &p_values[i];
    qsort(sorted, count, sizeof *sorted, by_pointed_value);
    double most = 0;
    for (size_t i = 0; i < count; i++) {
        most = fmax(most, fmin((double)(count - i) * *sorted[i], 1));
        *sorted[i] = most;
    }
    free(sorted);
    return true;
}

/* ---- Intervals ---- */

report_interval report_ratio_interval(const double *above, const double *below, size_t count)
{
    nq_random random = {0};
    double ratios[RESAMPLES];
    for (size_t r = 0; r < RESAMPLES; r++) {
        double numerator = 0;
        double denominator = 0;
        for (size_t i = 0; i < count; i++) {
            size_t drawn = nq_random_below(&random, count);
            numerator += above[drawn];
            denominator += below[drawn];
        }
        ratios[r] = denominator > 0 ? numerator / denominator : INFINITY;
    }
    qsort(ratios, RESAMPLES, sizeof *ratios, by_value);
    return (report_interval){quantile(ratios, RESAMPLES, 0.025),
                             quantile(ratios, RESAMPLES, 0.975)};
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
