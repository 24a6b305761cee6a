#include "solve/run/engine.h"
#include "support/rules.h"

static int queens_on(const nq_board *board)
{
    return nq_count_queens(board->columns, board->n);
}

/* Frees the instance. */
static void assert_optimum(nq_instance *instance, const char *options, int queens)
{
    nq_result *result = result_of_solve(instance, options);
    int lower = 0;
    int upper = 0;
    assert_int_equal(nq_result_verdict(result), NQ_SATISFIABLE);
    assert_int_equal(nq_result_placed(result), queens);
    assert_int_equal(queens_on(nq_result_board(result)), queens);
    assert_true(nq_result_bounds(result, &lower, &upper));
    assert_int_equal(lower, queens);
    assert_int_equal(upper, queens);
    if (strstr(options, "cross-check=on"))
        assert_int_equal(nq_result_cross_check(result), NQ_CROSS_CHECK_AGREED);
    nq_result_free(result);
    nq_instance_free(instance);
}

TEST(the_fewest_dominating_queens_are_the_published_ones)
{
    static const int fewest[] = {0, 1, 1, 1, 3, 3, 4, 4, 5, 5, 5, 5}; /* A075324 */
    for (int n = 1; n < (int)NQ_LENGTH(fewest); n++)
        assert_optimum(board_for_queens(n, NQ_FEWEST_QUEENS, true),
                       n <= 8 ? "cross-check=on" : "cross-check=off", fewest[n]);
}

TEST(the_most_queens_on_a_torus_are_the_published_ones)
{
    static const int most[] = {0, 1, 1, 1, 2, 5, 4, 7, 6, 7, 9}; /* A085801 */
    for (int n = 1; n < (int)NQ_LENGTH(most); n++) {
        nq_instance *torus = board_for_queens(n, NQ_MOST_QUEENS, false);
        nq_instance_set_toroidal(torus, true);
        assert_optimum(torus, "cross-check=on", most[n]);
    }
}

TEST(every_encoding_and_everything_counted_give_the_optimum)
{
    nq_context *names = context_with("");
    for (size_t i = 0; nq_choice_name(names, "cardinality", i); i++)
        for (size_t k = 0; nq_choice_name(names, "counted", k); k++)
            assert_optimum(board_for_queens(7, NQ_FEWEST_QUEENS, true),
                           text_of("cardinality=%s counted=%s",
                                   nq_choice_name(names, "cardinality", i),
                                   nq_choice_name(names, "counted", k)),
                           4);
    nq_context_free(names);
}

static int statistic(const nq_result *result, const char *name)
{
    for (size_t i = 0; nq_result_statistic_name(result, i); i++)
        if (strcmp(nq_result_statistic_name(result, i), name) == 0)
            return (int)nq_result_statistic_value(result, i);
    return -1;
}

TEST(one_solver_answers_all_the_questions)
{
    nq_instance *instance = board_for_queens(10, NQ_FEWEST_QUEENS, true);
    nq_result *result = result_of_solve(instance, "cross-check=off");
    assert_int_equal(statistic(result, "solvers"), 1);
    assert_int_equal(statistic(result, "placed"), 5);
    nq_result_free(result);
    nq_instance_free(instance);
}

/* Two rows that are left only the first column can have one queen between them. */
TEST(a_large_board_gets_its_largest_partial_completion)
{
    assert_optimum(board_for_queens(60, NQ_MOST_QUEENS, false), "", 60);
    nq_instance *instance = board_for_queens(40, NQ_MOST_QUEENS, false);
    for (int column = 1; column < instance->n; column++)
        for (int row = 0; row < 2; row++)
            assert_true(nq_instance_add_blocked(instance, row, column, &(nq_error){0}));
    assert_optimum(instance, "", 39);
}

TEST(a_search_that_is_cut_short_has_its_best_board_and_bounds)
{
    const int optimum = 13; /* A075324 */
    nq_instance *instance = board_for_queens(24, NQ_FEWEST_QUEENS, true);
    const char *const engines[] = {"engine=sat timeout=0.5", "engine=backtrack timeout=0.2"};
    for (size_t i = 0; i < NQ_LENGTH(engines); i++) {
        nq_result *result = result_of_solve(instance, engines[i]);
        int lower = 0;
        int upper = 0;
        assert_int_equal(nq_result_verdict(result), NQ_UNKNOWN);
        assert_int_equal(nq_result_stop(result), NQ_ERROR_TIMEOUT);
        assert_true(nq_result_bounds(result, &lower, &upper));
        assert_in_range(optimum, lower, upper);
        assert_int_equal(statistic(result, "placed"), -1);
        if (i == 0 || nq_result_board(result)) {
            assert_int_equal(nq_result_placed(result), upper);
            assert_int_equal(queens_on(nq_result_board(result)), upper);
        }
        nq_result_free(result);
    }
    nq_instance_free(instance);
}

TEST(a_board_that_cannot_be_dominated_has_no_optimum)
{
    nq_instance *instance = board_for_queens(4, NQ_FEWEST_QUEENS, true);
    for (int square = 1; square < 16; square++)
        assert_true(nq_instance_add_blocked(instance, square / 4, square % 4, &(nq_error){0}));
    nq_result *result = result_of_solve(instance, "");
    assert_int_equal(nq_result_verdict(result), NQ_UNSATISFIABLE);
    assert_int_equal(nq_result_cross_check(result), NQ_CROSS_CHECK_AGREED);
    assert_int_equal(nq_result_placed(result), -1);
    assert_false(nq_result_bounds(result, &(int){0}, &(int){0}));
    nq_result_free(result);
    nq_instance_free(instance);
}

static bool settle_for_one_queen(nq_run *run)
{
    nq_optimum *optimum = &run->result->optimum;
    nq_board board = {.n = 4, .columns = (int[]){0, -1, -1, -1}};
    bool ok = nq_optimum_offer(optimum, run->instance, &board, "one queen", run->error);
    optimum->floor = optimum->cost;
    return ok;
}

TEST(the_reference_exposes_a_false_optimum)
{
    const nq_engine lazy = {.label = {"lazy", ""}, .optimise = settle_for_one_queen};
    nq_instance *instance = board_for_queens(4, NQ_MOST_QUEENS, false);
    nq_settings settings = {0};
    nq_budget budget = {0};
    nq_error error = {0};
    nq_run run = {instance, &settings, {NQ_TASK_FIND, .limit = 1},
                  &budget,  &error,    .engine = &lazy};
    nq_result *result = nq_run_search(&run, NULL);
    assert_int_equal(nq_result_cross_check(result), NQ_CROSS_CHECK_DISAGREED);
    assert_contains(nq_result_note(result), "and backtrack a board with 3: 1 3 - 2");
    assert_null(nq_result_board(result));
    nq_result_free(result);
    nq_instance_free(instance);
}

RUN_TESTS(T(the_fewest_dominating_queens_are_the_published_ones),
          T(the_most_queens_on_a_torus_are_the_published_ones),
          T(every_encoding_and_everything_counted_give_the_optimum),
          T(one_solver_answers_all_the_questions),
          T(a_large_board_gets_its_largest_partial_completion),
          T(a_search_that_is_cut_short_has_its_best_board_and_bounds),
          T(a_board_that_cannot_be_dominated_has_no_optimum),
          T(the_reference_exposes_a_false_optimum))
