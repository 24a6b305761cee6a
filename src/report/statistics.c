#include "report/statistics.h"

#include "base/alloc.h"

#include <math.h>

enum {
    MOST_EXACT = 20,
    MOST_RANK_SUM = MOST_EXACT * (MOST_EXACT + 1)
};

static int by_value(const void *left, const void *right)
{
    double a = *(const double *)left;
    double b = *(const double *)right;
    return (a > b) - (a < b);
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
    qsort(values, count, sizeof *values, by_value);
    return (report_spread){values[0], quantile(values, count, 0.25), quantile(values, count, 0.5),
                           quantile(values, count, 0.75), values[count - 1]};
}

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

double report_p_value(const double *first, size_t first_count, const double *second,
                      size_t second_count)
{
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
