/* Comparisons whose truth is known, through the whole analysis: how often an interval misses it,
 * and how often equals are called different. */
#include "lab/report/statistics/analyse.h"
#include "lab/report/statistics/ranking.h"
#include "support/support.h"

#include <math.h>

#define LEAST_COVERAGE 0.93
#define MOST_FALSE_ALARMS 0.06
#define LIMIT_SECONDS 1e6

enum {
    TRIALS = 1500 /* A share of 5% then has a standard error of 0.6%. */
};

/* ---- Times, each with a mean of 1 ---- */

typedef double (*draw_fn)(nq_random *random);

static double uniform(nq_random *random)
{
    return ((double)nq_random_below(random, 1U << 30) + 0.5) / (1U << 30);
}

static double log_normal(nq_random *random, double sigma)
{
    double radius = sqrt(-2 * log(uniform(random)));
    return exp(sigma * radius * cos(2 * M_PI * uniform(random)) - sigma * sigma / 2);
}

static double steady(nq_random *random)
{
    return log_normal(random, 0.05);
}

static double skewed(nq_random *random)
{
    return log_normal(random, 1);
}

static double very_skewed(nq_random *random)
{
    return log_normal(random, 2);
}

static double exponential(nq_random *random)
{
    return -log(uniform(random));
}

static double pareto(nq_random *random)
{
    return pow(uniform(random), -1 / 1.5) / 3;
}

/* Lucky or not, as a search often is. */
static double two_peaks(nq_random *random)
{
    double peak = uniform(random) < 0.7 ? 0.1 : 3.1;
    return peak * log_normal(random, 0.2);
}

/* ---- Comparisons ---- */

typedef struct design {
    size_t instances, seeds, configurations;
    draw_fn first, others;
    double ratio; /* of the others' mean to the first's */
} design;

static void enter_design(compare_results *results, design d, nq_error *error)
{
    size_t index = 0;
    for (size_t i = 0; i < d.instances; i++) {
        nq_number_text name = nq_format_count(i);
        compare_enter_instance(results, (compare_instance){.name = name.text, .hash = "", .n = 8},
                               &index, error);
    }
    for (size_t i = 0; i < d.configurations; i++) {
        nq_number_text name = nq_format_count(i);
        compare_configuration c = {.engine = name.text,
                                   .timeout = LIMIT_SECONDS,
                                   .threads = 1,
                                   .version = "",
                                   .picosat = "",
                                   .cpu = ""};
        compare_enter_configuration(results, &c, &index, error);
    }
}

/* Instances differ in hardness, for all configurations alike. */
static void draw_runs(compare_results *results, design d, nq_random *random, nq_error *error)
{
    compare_run run = {.answer = "sat", .note = ""};
    for (nq_statistic s = 0; s < NQ_STATISTICS; s++)
        run.measures[s] = NAN;
    results->runs.count = 0;
    for (run.instance = 0; run.instance < d.instances; run.instance++) {
        double hardness = skewed(random);
        for (run.configuration = 0; run.configuration < d.configurations; run.configuration++) {
            for (run.seed = 0; run.seed < d.seeds; run.seed++) {
                double time = run.configuration == 0 ? d.first(random) : d.ratio * d.others(random);
                run.measures[NQ_STAT_WALL_SECONDS] = hardness * time;
                (void)NQ_PUSH(&results->runs, run, error);
            }
        }
    }
}

/* Shares of the reports: in which every interval holds the truth, and in which some gap is said to
 * be more than noise. */
typedef struct shares {
    double covered, different;
} shares;

static shares simulate(design d)
{
    nq_random random = {d.instances * 100 + d.seeds};
    nq_error error = {0};
    compare_results results = {.task = "solve"};
    const report_wishes wishes = {.metric = report_metric_at(0)};
    shares found = {0, 0};
    enter_design(&results, d, &error);
    for (int trial = 0; trial < TRIALS; trial++) {
        draw_runs(&results, d, &random, &error);
        report_analysis analysis;
        assert_true(report_analyse(&analysis, &results, &wishes, &error));
        const report_place *places = analysis.ranking.places.items;
        bool is_covered = true;
        bool is_different = false;
        for (size_t i = 1; i < d.configurations; i++) {
            double truth = (places[i].entry->index > 0 ? d.ratio : 1) /
                           (places[0].entry->index > 0 ? d.ratio : 1);
            is_covered &= places[i].interval.low <= truth && truth <= places[i].interval.high;
            is_different |= !places[i].standing->is_open;
            assert_int_equal(places[i].p_value<REPORT_SIGNIFICANCE, places[i].interval.low> 1);
        }
        found.covered += is_covered / (double)TRIALS;
        found.different += is_different / (double)TRIALS;
        report_analysis_release(&analysis);
    }
    compare_results_release(&results);
    return found;
}

static const struct {
    size_t instances, seeds;
} sizes[] = {{1, 4}, {1, 5}, {1, 10}, {1, 30}, {3, 5}, {4, 1}, {6, 1}, {12, 1}, {30, 1}, {5, 4}};

static shares worst_of(design d, const char *name)
{
    shares worst = {1, 0};
    for (size_t i = 0; i < NQ_LENGTH(sizes); i++) {
        d.instances = sizes[i].instances;
        d.seeds = sizes[i].seeds;
        shares found = simulate(d);
        worst =
            (shares){fmin(worst.covered, found.covered), fmax(worst.different, found.different)};
    }
    print_message("%s: covered in %.1f%% or more, called different in %.1f%% or fewer\n", name,
                  100 * worst.covered, 100 * worst.different);
    return worst;
}

TEST(equals_are_seldom_called_different)
{
    static const struct {
        const char *name;
        draw_fn draw;
        size_t configurations;
    } cases[] = {{"steady", steady, 2},           {"exponential", exponential, 2},
                 {"very skewed", very_skewed, 2}, {"Pareto", pareto, 2},
                 {"two peaks", two_peaks, 2},     {"five skewed", skewed, 5}};
    for (size_t i = 0; i < NQ_LENGTH(cases); i++) {
        design d = {.configurations = cases[i].configurations,
                    .first = cases[i].draw,
                    .others = cases[i].draw,
                    .ratio = 1};
        shares worst = worst_of(d, cases[i].name);
        assert_true(worst.covered >= LEAST_COVERAGE);
        assert_true(worst.different <= MOST_FALSE_ALARMS);
    }
}

TEST(the_interval_covers_the_ratio_of_the_means)
{
    design d = {.configurations = 2, .first = skewed, .others = skewed, .ratio = 3};
    assert_true(worst_of(d, "three times as long").covered >= LEAST_COVERAGE);
    d = (design){.configurations = 2, .first = steady, .others = exponential, .ratio = 1.5};
    assert_true(worst_of(d, "steady against exponential").covered >= LEAST_COVERAGE);
    d = (design){.configurations = 2, .first = steady, .others = skewed, .ratio = 1.5};
    assert_true(worst_of(d, "steady against skewed").covered >= LEAST_COVERAGE);
}

/* An interval that is merely wide would pass the others. */
TEST(a_real_gap_is_found)
{
    design d = {.instances = 1,
                .seeds = 5,
                .configurations = 2,
                .first = steady,
                .others = steady,
                .ratio = 1.2};
    assert_true(simulate(d).different > 0.9);
    d = (design){.instances = 30,
                 .seeds = 1,
                 .configurations = 2,
                 .first = exponential,
                 .others = exponential,
                 .ratio = 5};
    assert_true(simulate(d).different > 0.8);
}

RUN_TESTS(T(equals_are_seldom_called_different), T(the_interval_covers_the_ratio_of_the_means),
          T(a_real_gap_is_found))
