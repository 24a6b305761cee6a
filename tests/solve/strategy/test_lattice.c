#include "board/instance.h"
#include "support/rules.h"
#include "support/shell.h"

#define WIDENED " --stats 2>&1 > /dev/null | grep '^widened' | tr -cd 01"

/* A075324 */
TEST(the_lattices_reach_the_published_optimum)
{
    const int fewest[][2] = {{13, 7}, {15, 9}, {16, 9}, {18, 10}, {21, 11}, {23, 13}};
    for (size_t i = 0; i < NQ_LENGTH(fewest); i++) {
        const char *instance = text_of("%d --dominating --queens %d", fewest[i][0], fewest[i][1]);
        expect(text_of("nqueens solve %s --timeout 60 --no-cross-check --format json | "
                       "nqueens check - --instance %s",
                       instance, instance),
               0, "board 1: valid\n", NULL);
    }
    expect("nqueens solve 17 --dominating --queens min --no-cross-check", 0, NULL, "optimum: 9 ");
}

TEST(they_are_widening_and_follow_its_switch)
{
    expect("nqueens solve 12 --dominating --queens 9" WIDENED, 0, "1", NULL);
    expect("nqueens solve 12 --dominating --queens 9 --set widen=off" WIDENED, 0, "0", NULL);
    expect("nqueens solve 12 --dominating --queens 9 --textbook" WIDENED, 0, "0", NULL);
}

/* N=11 has two boards with five queens, and each is on a lattice. */
TEST(no_board_comes_twice_and_none_is_lost)
{
    expect("nqueens solve 11 --dominating --queens 5 --limit 9 --format list | sort", 0,
           "- 4 - 10 - 6 - 2 - 8 -\n- 8 - 2 - 6 - 10 - 4 -\n", NULL);
    const char *const flags[] = {"", "--fundamental", "--symmetry full", "--place 2,4"};
    for (size_t i = 0; i < NQ_LENGTH(flags); i++)
        expect(text_of("nqueens solve 12 --dominating --queens 8 --limit 60 --format list %s | "
                       "sort -u | wc -l",
                       flags[i]),
               0, "60\n", NULL);
}

static int fewest_queens(const nq_instance *instance, const char *options)
{
    nq_result *result = result_of_solve(instance, options);
    assert_int_equal(nq_result_verdict(result), NQ_SATISFIABLE);
    int placed = nq_result_placed(result);
    nq_result_free(result);
    return placed;
}

TEST(givens_that_spoil_a_lattice_change_no_optimum)
{
    nq_random random = {11};
    for (int trial = 0; trial < 6; trial++) {
        nq_instance *instance = board_for_queens(11, NQ_FEWEST_QUEENS, true);
        int row = (int)nq_random_below(&random, 11);
        nq_instance_add_queen(instance, row, (int)nq_random_below(&random, 11), &(nq_error){0});
        for (int column = 0; column < 2 * trial; column++)
            nq_instance_add_blocked(instance, (row + 1) % 11, column, &(nq_error){0});
        assert_int_equal(fewest_queens(instance, "cross-check=off"),
                         fewest_queens(instance, "cross-check=off widen=off"));
        nq_instance_free(instance);
    }
}

RUN_TESTS(T(the_lattices_reach_the_published_optimum), T(they_are_widening_and_follow_its_switch),
          T(no_board_comes_twice_and_none_is_lost),
          T(givens_that_spoil_a_lattice_change_no_optimum))
