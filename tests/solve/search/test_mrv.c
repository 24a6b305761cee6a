#include "board/board.h"
#include "support/rules.h"

static void assert_all_agree(const nq_instance *instance, const char *more)
{
    char *expected = listing_of(instance, text_of("engine=backtrack %s", more));
    const char *engines[] = {"engine=mrv seed=3", "engine=sat"};
    for (size_t i = 0; i < NQ_LENGTH(engines); i++) {
        char *listed = listing_of(instance, text_of("%s cross-check=off %s", engines[i], more));
        assert_string_equal(listed, expected);
        free(listed);
    }
    uint64_t count = 0;
    for (const char *c = expected; *c; c++)
        count += *c == '\n';
    assert_int_equal(count_of(instance, text_of("engine=mrv cross-check=off %s", more)), count);
    if (instance->n <= 32)
        assert_int_equal(count_of(instance, text_of("engine=bitboard %s", more)), count);
    free(expected);
}

TEST(all_engines_agree_on_random_instances)
{
    nq_random random = {17};
    for (int round = 0; round < 400; round++) {
        nq_instance *instance = random_instance(&random, 1 + round % 10);
        assert_all_agree(instance, round % 3 ? "" : "fundamental=on");
        nq_instance_free(instance);
    }
}

/* A solution and a few more squares in each row: more than 64 open rows, and few solutions. */
TEST(so_they_do_beyond_one_word_of_rows)
{
    nq_random random = {19};
    for (int round = 0; round < 12; round++) {
        nq_instance instance = {.n = round % 2 ? 67 : 71, .rules.toroidal = round % 3 == 0};
        nq_error error = {0};
        int n = instance.n;
        for (int row = 0; row < n; row++)
            for (int column = 0; column < n; column++)
                if (column != 2 * row % n && column != 3 * row % n && nq_random_below(&random, 90))
                    nq_instance_add_blocked(&instance, row, column, &error);
        if (round % 4 == 1)
            nq_instance_add_queen(&instance, 5, 10, &error);
        if (round % 4 == 2)
            nq_instance_add_excluded(&instance, NQ_RISING, 4, &error);
        char *expected = listing_of(&instance, "engine=sat cross-check=off");
        char *listed = listing_of(&instance, "engine=mrv cross-check=off");
        assert_true(*expected);
        assert_string_equal(listed, expected);
        free(expected);
        free(listed);
        nq_instance_release(&instance);
    }
}

static nq_verdict verdict_of(const nq_instance *instance, const char *options, const char *checker)
{
    nq_context *context = context_with(options);
    nq_result *result = NULL;
    assert_ok(nq_solve(context, instance, &result));
    nq_verdict verdict = nq_result_verdict(result);
    if (checker) {
        assert_int_equal(nq_result_cross_check(result), NQ_CROSS_CHECK_AGREED);
        assert_string_equal(nq_result_cross_checker(result), checker);
    }
    nq_result_free(result);
    nq_context_free(context);
    return verdict;
}

TEST(it_solves_every_size)
{
    for (int n = 1; n <= 2000; n += n < 200 ? 1 : 300)
        assert_int_equal(verdict_of(&(nq_instance){.n = n}, "engine=mrv cross-check=off", NULL),
                         n == 2 || n == 3 ? NQ_UNSATISFIABLE : NQ_SATISFIABLE);
}

TEST(a_listing_too_long_to_hold_is_still_in_order)
{
    skip_among_core_tests();
    nq_instance instance = {.n = 14};
    nq_error error = {0};
    for (int column = 0; column < 7; column++)
        nq_instance_add_blocked(&instance, 13, column, &error);
    char *listed = listing_of(&instance, "engine=mrv cross-check=on");
    assert_int_equal(strlen(listed), known_solutions[14] / 2 * 33);
    free(listed);
    nq_instance_release(&instance);
}

static bool keep_first(void *columns, const nq_board *board)
{
    memcpy(columns, board->columns, (size_t)board->n * sizeof(int));
    return false;
}

TEST(a_listing_shows_its_first_board_after_little_search)
{
    /* OEIS A141843 */
    static const int first[31] = {1,  3,  5, 2,  4,  9,  11, 13, 15, 6,  18, 23, 26, 28, 31, 25,
                                  27, 30, 7, 17, 29, 14, 10, 8,  20, 12, 16, 19, 22, 24, 21};
    int columns[31];
    nq_context *context = context_with("engine=mrv cross-check=off");
    nq_result *result = NULL;
    assert_ok(nq_solve_all(context, &(nq_instance){.n = 31}, keep_first, columns, &result));
    for (int row = 0; row < 31; row++)
        assert_int_equal(columns[row] + 1, first[row]);
    assert_string_equal(nq_result_statistic_name(result, 0), "nodes");
    assert_true(nq_result_statistic_value(result, 0) < 5e6);
    nq_result_free(result);
    nq_context_free(context);
}

TEST(it_places_amazons_on_boards_too_large_for_lanes)
{
    for (int n = 65; n <= 400; n += 67) {
        nq_instance *instance = amazons(n);
        assert_int_equal(verdict_of(instance, "engine=mrv cross-check=off", NULL), NQ_SATISFIABLE);
        nq_instance_free(instance);
    }
}

TEST(it_takes_over_the_cross_check_where_the_reference_cannot_finish)
{
    assert_int_equal(verdict_of(&(nq_instance){.n = 8}, "", "backtrack"), NQ_SATISFIABLE);
    assert_int_equal(verdict_of(&(nq_instance){.n = 100}, "", "mrv"), NQ_SATISFIABLE);
}

RUN_TESTS(T(all_engines_agree_on_random_instances), T(so_they_do_beyond_one_word_of_rows),
          T(it_solves_every_size), T(a_listing_too_long_to_hold_is_still_in_order),
          T(a_listing_shows_its_first_board_after_little_search),
          T(it_places_amazons_on_boards_too_large_for_lanes),
          T(it_takes_over_the_cross_check_where_the_reference_cannot_finish))
