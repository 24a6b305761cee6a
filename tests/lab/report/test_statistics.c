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

TEST(samples_that_do_not_overlap_are_two_of_all_arrangements)
{
    assert_near(report_mann_whitney(SAMPLE(1, 2, 3), SAMPLE(4, 5, 6)), 2.0 / 20);
    assert_near(report_mann_whitney(SAMPLE(5, 6, 7, 8), SAMPLE(1, 2, 3, 4)), 2.0 / 70);
    assert_near(report_mann_whitney(SAMPLE(1, 2, 3, 4, 5), SAMPLE(6, 7, 8, 9, INFINITY)),
                2.0 / 252);
}

TEST(p_values_are_those_of_scipy)
{
    assert_near(
        report_mann_whitney(SAMPLE(0.73, 0.80, 0.83, 1.04, 1.38, 1.45, 1.46, 1.64, 1.89, 1.91),
                            SAMPLE(0.74, 0.88, 0.90, 1.15, 1.21)),
        0.2544122544122544);
    assert_near(
        report_mann_whitney(SAMPLE(1, 2, 2, 3, 5, 5, 6, 8, 9, 9, 12, 14),
                            SAMPLE(2, 5, 7, 9, 10, 11, 13, 15, 16, INFINITY, INFINITY, INFINITY)),
        0.016199867255199802);
}

TEST(equal_samples_show_nothing)
{
    double same[30] = {0};
    assert_near(report_mann_whitney(same, 5, same, 5), 1);
    assert_near(report_mann_whitney(same, 30, same, 30), 1);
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
        assert_near(report_mann_whitney(values, first, values + first, count - first),
                    as_far / all);
    }
}

/* Darwin's plants, as Fisher tested them; and 80 differences with zeros and ties. */
TEST(signed_ranks_are_those_of_scipy)
{
    report_signed_ranks test =
        report_wilcoxon(SAMPLE(6, 8, 14, 16, 23, 24, 28, 29, 41, -48, 49, 56, 60, -67, 75));
    assert_near(test.p_value, 0.041259765625);
    assert_true(test.is_mostly_positive);

    double differences[80];
    for (int i = 0; i < 80; i++)
        differences[i] = 9 - i * 37 % 23;
    test = report_wilcoxon(differences, 80);
    assert_near(test.p_value, 0.02688835357211165);
    assert_false(test.is_mostly_positive);
    assert_near(report_wilcoxon(SAMPLE(0, 0, 0)).p_value, 1);
}

/* The sum of the ranks by their definition, with the signs in `negative`. */
static double signed_rank_sum(const double *sizes, size_t count, unsigned negative)
{
    double sum = 0;
    for (size_t i = 0; i < count; i++) {
        double rank = 0.5;
        for (size_t j = 0; j < count; j++)
            rank += (sizes[j] < sizes[i]) + 0.5 * (sizes[j] == sizes[i]);
        sum += negative >> i & 1 ? -rank : rank;
    }
    return fabs(sum);
}

TEST(with_ties_the_signed_ranks_are_those_of_trying_every_sign)
{
    nq_random random = {8};
    for (int round = 0; round < 60; round++) {
        size_t count = 1 + nq_random_below(&random, 9);
        unsigned negative = (unsigned)nq_random_below(&random, 1U << count);
        double sizes[9];
        double differences[9];
        for (size_t i = 0; i < count; i++) {
            sizes[i] = 1 + (double)nq_random_below(&random, 4);
            differences[i] = negative >> i & 1 ? -sizes[i] : sizes[i];
        }
        double as_far = 0;
        for (unsigned signs = 0; signs < 1U << count; signs++)
            as_far +=
                signed_rank_sum(sizes, count, signs) >= signed_rank_sum(sizes, count, negative);
        assert_near(report_wilcoxon(differences, count).p_value, ldexp(as_far, -(int)count));
    }
}

/* In order, the factors are 5, 4, 3, 2 and 1; no value may fall below an earlier one. */
TEST(holms_correction_is_that_worked_out_by_hand)
{
    double p_values[] = {0.04, 0.005, 0.7, 0.01, 0.011};
    const double corrected[] = {0.08, 0.025, 0.7, 0.04, 0.04};
    assert_true(report_holm(p_values, NQ_LENGTH(p_values), &(nq_error){0}));
    for (size_t i = 0; i < NQ_LENGTH(p_values); i++)
        assert_near(p_values[i], corrected[i]);
}

TEST(intervals_are_those_of_scipy)
{
    assert_near(report_share_interval(562, 1000).low, 0.5310701383860443);
    assert_near(report_share_interval(562, 1000).high, 0.5924553435617468);
    assert_near(report_share_interval(0, 20).low, 0);
    assert_near(report_share_interval(0, 20).high, 0.16112515805281935);

    /* Its bootstrap had 200,000 resamples; with our 2,000, an end is off by about 0.017. */
    double above[40];
    double below[40];
    for (int i = 0; i < 40; i++) {
        above[i] = 10 + i * 7 % 13 * 3;
        below[i] = 5 + i * 5 % 11;
    }
    report_interval ratio = report_ratio_interval(above, below, 40);
    assert_true(fabs(ratio.low - 2.230) < 0.05 && fabs(ratio.high - 3.314) < 0.05);
}

RUN_TESTS(T(signed_ranks_are_those_of_scipy),
          T(with_ties_the_signed_ranks_are_those_of_trying_every_sign),
          T(holms_correction_is_that_worked_out_by_hand), T(intervals_are_those_of_scipy),
          T(quartiles_are_those_of_numpy), T(a_time_out_is_never_averaged_in),
          T(samples_that_do_not_overlap_are_two_of_all_arrangements),
          T(p_values_are_those_of_scipy), T(equal_samples_show_nothing),
          T(with_ties_the_p_value_is_that_of_trying_every_arrangement))
