#include "lab/report/statistics/statistics.h"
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

/* The critical values of any table of t. */
TEST(students_tails_are_those_of_the_tables)
{
    static const struct {
        size_t degrees;
        double t, tails;
    } rows[] = {{1, 12.7062, 0.05}, {2, 4.3027, 0.05}, {3, 3.1824, 0.05},  {4, 2.7764, 0.05},
                {4, 8.6103, 0.001}, {9, 3.2498, 0.01}, {29, 2.0452, 0.05}, {120, 1.9799, 0.05}};
    for (size_t i = 0; i < NQ_LENGTH(rows); i++)
        assert_true(fabs(report_student_tails(rows[i].t, rows[i].degrees) / rows[i].tails - 1) <
                    1e-3);
    assert_near(report_student_tails(0, 5), 1);
}

/* Both ratios are 4. The logarithms lie ln 2 either side, so their standard error is ln 2 / sqrt 3,
 * and t is 2 sqrt 3. With 3 degrees of freedom, the tails are 1 - 2 (atan 2 + 2/5) / pi. */
TEST(a_gap_is_that_worked_out_by_hand)
{
    report_pairs pairs = {
        .above = (double[]){4, 4, 8, 8}, .below = (double[]){2, 2, 1, 1}, .count = 4, .least = 0.5};
    report_gap gap = report_gap_of(pairs);
    assert_near(exp(gap.estimates[REPORT_TOTAL].value), 4);
    assert_near(exp(gap.estimates[REPORT_TYPICAL].value), 4);
    assert_near(gap.estimates[REPORT_TYPICAL].error, log(2) / sqrt(3));
    assert_near(report_p_value(gap, 1), 1.25 * (1 - 2 * (atan(2) + 0.4) / M_PI));
    assert_near(report_p_value(gap, 3), 3 * report_p_value(gap, 1));
    assert_true(fabs(report_ratio_interval(gap, 1).low -
                     4 / exp(3.4819 /* for 0.04 */ * log(2) / sqrt(3))) < 1e-3);
    pairs.count = 3;
    assert_true(isnan(report_p_value(report_gap_of(pairs), 1)));
}

TEST(equal_samples_show_nothing)
{
    const double zeros[30] = {0};
    report_gap gap =
        report_gap_of((report_pairs){.above = zeros, .below = zeros, .count = 30, .least = 0.5});
    assert_near(report_p_value(gap, 1), 1);
    assert_near(report_ratio_interval(gap, 1).high, 1);
}

TEST(the_interval_of_a_share_is_that_of_scipy)
{
    assert_near(report_share_interval(562, 1000).low, 0.5310701383860443);
    assert_near(report_share_interval(562, 1000).high, 0.5924553435617468);
    assert_near(report_share_interval(0, 20).low, 0);
    assert_near(report_share_interval(0, 20).high, 0.16112515805281935);
}

RUN_TESTS(T(quartiles_are_those_of_numpy), T(a_time_out_is_never_averaged_in),
          T(students_tails_are_those_of_the_tables), T(a_gap_is_that_worked_out_by_hand),
          T(equal_samples_show_nothing), T(the_interval_of_a_share_is_that_of_scipy))
