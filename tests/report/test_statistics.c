#include "report/statistics.h"
#include "support/support.h"

#include <math.h>

#define SAMPLE(...) (double[]){__VA_ARGS__}, NQ_LENGTH(((double[]){__VA_ARGS__}))

static void assert_near(double value, double expected)
{
    if (!(fabs(value - expected) <= 1e-9))
        fail_msg("%.12g is not %.12g", value, expected);
}

TEST(quartiles_are_those_of_numpy)
{
    report_spread spread = report_spread_of(SAMPLE(7, 1, 15, 3, 4, 10));
    assert_near(spread.least, 1);
    assert_near(spread.lower_quartile, 3.25);
    assert_near(spread.median, 5.5);
    assert_near(spread.upper_quartile, 9.25);
    assert_near(spread.most, 15);
    assert_near(report_spread_of(SAMPLE(2)).upper_quartile, 2);
}

TEST(a_time_out_is_never_averaged_in)
{
    report_spread spread = report_spread_of(SAMPLE(INFINITY, 1, 3, INFINITY, 2));
    assert_near(spread.median, 3);
    assert_true(isinf(spread.upper_quartile));
    assert_true(isinf(report_spread_of(SAMPLE(1, 2, INFINITY, INFINITY)).median));
    assert_true(isinf(report_spread_of(SAMPLE(INFINITY, INFINITY)).lower_quartile));
}

TEST(samples_that_do_not_overlap_are_two_of_all_arrangements)
{
    assert_near(report_p_value(SAMPLE(1, 2, 3), SAMPLE(4, 5, 6)), 2.0 / 20);
    assert_near(report_p_value(SAMPLE(5, 6, 7, 8), SAMPLE(1, 2, 3, 4)), 2.0 / 70);
    assert_near(report_p_value(SAMPLE(1, 2, 3, 4, 5), SAMPLE(6, 7, 8, 9, INFINITY)), 2.0 / 252);
}

TEST(p_values_are_those_of_scipy)
{
    assert_near(report_p_value(SAMPLE(0.73, 0.80, 0.83, 1.04, 1.38, 1.45, 1.46, 1.64, 1.89, 1.91),
                               SAMPLE(0.74, 0.88, 0.90, 1.15, 1.21)),
                0.2544122544122544);
    assert_near(
        report_p_value(SAMPLE(1, 2, 2, 3, 5, 5, 6, 8, 9, 9, 12, 14),
                       SAMPLE(2, 5, 7, 9, 10, 11, 13, 15, 16, INFINITY, INFINITY, INFINITY)),
        0.016199867255199802);
}

TEST(equal_samples_show_nothing)
{
    double same[30] = {0};
    assert_near(report_p_value(same, 5, same, 5), 1);
    assert_near(report_p_value(same, 30, same, 30), 1);
}

/* The test by its definition: pairs in which a chosen value beats another, less those it loses. */
static int advantage(const double *values, size_t count, unsigned chosen)
{
    int sum = 0;
    for (size_t i = 0; i < count; i++)
        for (size_t j = 0; j < count; j++)
            if ((chosen >> i & 1) && !(chosen >> j & 1))
                sum += (values[i] > values[j]) - (values[i] < values[j]);
    return abs(sum);
}

TEST(with_ties_the_p_value_is_that_of_trying_every_arrangement)
{
    nq_random random = {5};
    for (int round = 0; round < 60; round++) {
        size_t first = 1 + nq_random_below(&random, 6);
        size_t count = first + 1 + nq_random_below(&random, 6);
        double values[12];
        for (size_t i = 0; i < count; i++)
            values[i] = (double)nq_random_below(&random, 5);

        int observed = advantage(values, count, (1U << first) - 1);
        double all = 0;
        double as_far = 0;
        for (unsigned chosen = 0; chosen < 1U << count; chosen++) {
            if ((size_t)__builtin_popcount(chosen) == first) {
                all++;
                as_far += advantage(values, count, chosen) >= observed;
            }
        }
        report_spread_of(values, first);
        report_spread_of(values + first, count - first);
        assert_near(report_p_value(values, first, values + first, count - first), as_far / all);
    }
}

RUN_TESTS(T(quartiles_are_those_of_numpy), T(a_time_out_is_never_averaged_in),
          T(samples_that_do_not_overlap_are_two_of_all_arrangements),
          T(p_values_are_those_of_scipy), T(equal_samples_show_nothing),
          T(with_ties_the_p_value_is_that_of_trying_every_arrangement))
