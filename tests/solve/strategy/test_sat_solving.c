#include "board/collection.h"
#include "support/support.h"

/* By the definition, owing nothing to the checker. */
static void assert_solution(const nq_board *board)
{
    for (int a = 0; a < board->n; a++) {
        assert_in_range(board->columns[a], 0, board->n - 1);
        for (int b = 0; b < a; b++) {
            int distance = abs(board->columns[a] - board->columns[b]);
            if (distance == 0 || distance == a - b)
                fail_msg("rows %d and %d attack each other", b, a);
        }
    }
}

static nq_result *solve(const nq_instance *instance, const char *options)
{
    nq_result *result = result_of_solve(instance, options);
    assert_string_equal(nq_result_engine(result), "sat");
    if (nq_result_verdict(result) == NQ_SATISFIABLE)
        assert_solution(nq_result_board(result));
    return result;
}

static void assert_verdict(const nq_instance *instance, const char *options, nq_verdict verdict)
{
    nq_result *result = solve(instance, options);
    assert_int_equal(nq_result_verdict(result), verdict);
    nq_result_free(result);
}

TEST(every_size_up_to_300_gets_the_right_verdict)
{
    for (int n = 1; n <= 300; n++)
        assert_verdict(&(nq_instance){.n = n}, "cross-check=off",
                       n == 2 || n == 3 ? NQ_UNSATISFIABLE : NQ_SATISFIABLE);
}

static double statistic(const nq_result *result, const char *name)
{
    size_t i = 0;
    while (strcmp(nq_result_statistic_name(result, i), name) != 0)
        i++;
    return nq_result_statistic_value(result, i);
}

static double statistic_of(int n, const char *options, const char *name)
{
    nq_result *result = solve(&(nq_instance){.n = n}, options);
    assert_int_equal(nq_result_verdict(result), NQ_SATISFIABLE);
    double value = statistic(result, name);
    nq_result_free(result);
    return value;
}

TEST(with_restart_off_one_solver_goes_on_where_a_second_would_start)
{
    int seed = 0;
    while (seed < 200 && statistic_of(60, text_of("seed=%d", seed), "solvers") < 2)
        seed++;
    assert_true(seed < 200);
    assert_true(statistic_of(60, text_of("seed=%d restart=off", seed), "solvers") == 1);
}

TEST(with_widen_off_every_square_has_a_variable)
{
    assert_true(statistic_of(200, "", "variables") < 200 * 200);
    assert_true(statistic_of(200, "widen=off", "variables") >= 200 * 200);
}

TEST(large_boards_are_solved_with_other_encodings)
{
    assert_verdict(&(nq_instance){.n = 200}, "symmetry=mirror", NQ_SATISFIABLE);
    assert_verdict(&(nq_instance){.n = 200}, "amo=sequential", NQ_SATISFIABLE);
    assert_verdict(&(nq_instance){.n = 40}, "textbook=on", NQ_SATISFIABLE);
}

/* A part of the board would be likely to lack the one free square of a line. */
TEST(a_forced_row_or_column_needs_no_whole_formula)
{
    nq_instance instance = {.n = 260};
    nq_error error = {0};
    for (int i = 1; i < instance.n; i++) {
        for (int row = 0; row < 4; row++)
            nq_instance_add_blocked(&instance, row, (i + 2 * row) % instance.n, &error);
        nq_instance_add_blocked(&instance, (i + 100) % instance.n, 30, &error);
    }
    nq_result *result = solve(&instance, "engine=sat cross-check=off");
    assert_int_equal(nq_result_verdict(result), NQ_SATISFIABLE);
    assert_true(statistic(result, "variables") < 200 * 200);
    nq_result_free(result);

    /* Only the whole formula says "no solution". */
    nq_instance_add_blocked(&instance, 0, 0, &error);
    result = solve(&instance, "engine=sat cross-check=off");
    assert_int_equal(nq_result_verdict(result), NQ_UNSATISFIABLE);
    assert_true(statistic(result, "variables") > 255 * 259);
    nq_result_free(result);
    nq_instance_release(&instance);
}

TEST(a_seed_gives_one_board_and_seed_zero_is_a_seed)
{
    const nq_instance instance = {.n = 60};
    nq_result *results[] = {solve(&instance, ""), solve(&instance, "seed=0 threads=3"),
                            solve(&instance, "seed=1")};
    const int *first = nq_result_board(results[0])->columns;
    assert_int_equal(nq_compare_columns(first, nq_result_board(results[1])->columns, 60), 0);
    assert_int_not_equal(nq_compare_columns(first, nq_result_board(results[2])->columns, 60), 0);
    for (size_t i = 0; i < NQ_LENGTH(results); i++)
        nq_result_free(results[i]);
}

static bool collect(void *boards, const nq_board *board)
{
    bool is_new = false;
    nq_error error = {0};
    assert_solution(board);
    assert_true(nq_collection_add_new(boards, board->columns, &is_new, &error) && is_new);
    return true;
}

static size_t distinct_found(int n, uint64_t limit, const char *options)
{
    nq_budget budget = {0};
    nq_collection boards = nq_collection_empty(n, &budget);
    nq_context *context = context_with(options);
    nq_result *result = NULL;
    assert_ok(nq_solve_some(context, &(nq_instance){.n = n}, limit, collect, &boards, &result));
    assert_int_equal(nq_result_verdict(result), NQ_SATISFIABLE);
    size_t found = boards.count;
    assert_int_equal(nq_result_count(result) != NULL, found < limit);
    nq_collection_release(&boards);
    nq_result_free(result);
    nq_context_free(context);
    return found;
}

TEST(a_limit_gives_that_many_distinct_solutions_or_all)
{
    assert_int_equal(distinct_found(8, 5, ""), 5);
    assert_int_equal(distinct_found(8, 1000, ""), 92);
    assert_int_equal(distinct_found(8, 1000, "symmetry=full"), 92);
    assert_int_equal(distinct_found(8, 1000, "fundamental=on"), 12);
    assert_int_equal(distinct_found(8, 7, "engine=backtrack"), 7);
    assert_int_equal(distinct_found(12, 20000, ""), 14200);
    assert_int_equal(distinct_found(30, 3000, ""), 3000);
    assert_int_equal(distinct_found(300, 20, ""), 20);
}

RUN_TESTS(T(every_size_up_to_300_gets_the_right_verdict),
          T(with_restart_off_one_solver_goes_on_where_a_second_would_start),
          T(with_widen_off_every_square_has_a_variable),
          T(large_boards_are_solved_with_other_encodings),
          T(a_forced_row_or_column_needs_no_whole_formula),
          T(a_seed_gives_one_board_and_seed_zero_is_a_seed),
          T(a_limit_gives_that_many_distinct_solutions_or_all))
