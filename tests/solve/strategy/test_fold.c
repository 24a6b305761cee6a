#include "board/symmetry.h"
#include "support/rules.h"

/* Blocks a few squares, each with its images under the powers of two symmetries. */
static nq_instance *symmetric_instance(nq_random *random, int n)
{
    nq_instance *instance = nq_random_below(random, 4) ? empty_board(n) : amazons(n);
    nq_instance_set_toroidal(instance, nq_random_below(random, 6) == 0);
    int turn = (int)nq_random_below(random, NQ_SYMMETRIES);
    int other = nq_random_below(random, 2) ? NQ_IDENTITY : NQ_MIRROR;
    nq_error error = {0};
    for (uint64_t i = nq_random_below(random, 4); i > 0; i--) {
        nq_square square = {(int)nq_random_below(random, (uint64_t)n),
                            (int)nq_random_below(random, (uint64_t)n)};
        for (int power = 0; power < 4; power++) {
            nq_square image = nq_map_square(n, other, square);
            nq_instance_add_blocked(instance, square.row, square.column, &error);
            nq_instance_add_blocked(instance, image.row, image.column, &error);
            square = nq_map_square(n, turn, square);
        }
    }
    if (n % 2 && nq_random_below(random, 5) == 0)
        nq_instance_add_queen(instance, n / 2, n / 2, &error);
    return instance;
}

TEST(folded_counts_are_the_references_under_every_group)
{
    nq_random random = {25};
    for (int i = 0; i < 150; i++) {
        nq_instance *instance = symmetric_instance(&random, i < 20 ? 1 + i / 2 : 10 + i % 2);
        const char *more = i % 3 ? "" : "fundamental=on";
        assert_int_equal(count_of(instance, text_of("engine=sat cross-check=off %s", more)),
                         count_of(instance, text_of("engine=mrv cross-check=off %s", more)));
        nq_instance_free(instance);
    }
    assert_int_equal(count_empty(12, "engine=sat cross-check=off"), known_solutions[12]);
    assert_int_equal(count_empty(12, "engine=sat fundamental=on"), known_classes[12]);
}

static int symmetries_used(const char *options)
{
    nq_context *context = context_with(text_of("engine=sat %s", options));
    nq_result *result = NULL;
    assert_ok(nq_count(context, &(nq_instance){.n = 8}, &result));
    assert_string_equal(nq_result_count(result), "92");
    int symmetries = 1;
    for (size_t i = 0; nq_result_statistic_name(result, i); i++)
        if (strcmp(nq_result_statistic_name(result, i), "symmetries") == 0)
            symmetries = (int)nq_result_statistic_value(result, i);
    nq_result_free(result);
    nq_context_free(context);
    return symmetries;
}

TEST(a_count_says_that_it_was_folded_and_an_experiment_is_not)
{
    assert_int_equal(symmetries_used(""), 8);
    assert_int_equal(symmetries_used("textbook=on"), 1);
    assert_int_equal(symmetries_used("split=off"), 1);
    assert_int_equal(symmetries_used("symmetry=none"), 1);
}

RUN_TESTS(T(folded_counts_are_the_references_under_every_group),
          T(a_count_says_that_it_was_folded_and_an_experiment_is_not))
