#include "board/instance.h"
#include "support/shell.h"

static nq_result *solve(const nq_instance *instance, const char *options)
{
    nq_context *context = context_with(text_of("cross-check=off %s", options));
    nq_result *result = NULL;
    const char *flaw = NULL;
    assert_ok(nq_solve(context, instance, &result));
    assert_int_not_equal(nq_result_stop(result), NQ_ERROR_DISAGREEMENT);
    if (nq_result_board(result))
        assert_ok(nq_check(context, instance, nq_result_board(result), &flaw));
    assert_null(flaw);
    nq_context_free(context);
    return result;
}

static nq_verdict verdict_of(const nq_instance *instance, const char *options)
{
    nq_result *result = solve(instance, options);
    nq_verdict verdict = nq_result_verdict(result);
    assert_int_equal(verdict == NQ_SATISFIABLE, nq_result_board(result) != NULL);
    nq_result_free(result);
    return verdict;
}

TEST(both_engines_pass_the_checker_up_to_2000)
{
    for (int n = 1; n <= 2000; n += n == 1 ? 3 : 1) {
        assert_int_equal(verdict_of(&(nq_instance){.n = n}, "engine=construct"), NQ_SATISFIABLE);
        assert_int_equal(verdict_of(&(nq_instance){.n = n}, "engine=local"), NQ_SATISFIABLE);
    }
}

TEST(construct_has_a_board_exactly_where_one_exists)
{
    for (int n = 1; n <= 13; n++) {
        assert_int_equal(verdict_of(&(nq_instance){.n = n}, "engine=construct"),
                         known_solutions[n] ? NQ_SATISFIABLE : NQ_UNSATISFIABLE);
        assert_int_equal(
            verdict_of(&(nq_instance){.n = n, .rules.toroidal = true}, "engine=construct"),
            known_toroidal[n] ? NQ_SATISFIABLE : NQ_UNSATISFIABLE);
    }
    for (int n = 5; n < 500; n += n % 6 == 5 ? 2 : 4)
        assert_int_equal(
            verdict_of(&(nq_instance){.n = n, .rules.toroidal = true}, "engine=construct"),
            NQ_SATISFIABLE);
}

TEST(local_honours_givens)
{
    static const char *const kinds[] = {"completion", "blocked", "diagonals"};
    for (int round = 0; round < 30; round++) {
        nq_context *context = context_with(text_of("seed=%d", round));
        nq_instance *instance = NULL;
        uint64_t givens = round % 3 == 1 ? 5000 : 20;
        assert_ok(nq_generate(context, kinds[round % 3], 200, givens, &instance));
        assert_int_equal(verdict_of(instance, "engine=local"), NQ_SATISFIABLE);
        nq_instance_free(instance);
        nq_context_free(context);
    }
}

TEST(local_takes_leaps_and_fewer_queens)
{
    for (int round = 0; round < 40; round++) {
        nq_context *context = context_with(text_of("seed=%d", round));
        nq_instance *instance = NULL;
        nq_error error = {0};
        assert_ok(nq_generate(context, "blocked", 150, 50, &instance));
        nq_instance_add_queen(instance, 149, 0, &error);
        if (round % 2)
            nq_rules_add_leap(&instance->rules, 1 + round % 3, 4, &error);
        if (round % 4 > 0)
            nq_rules_set_goal(&instance->rules, 150, round % 4 == 1 ? round : 149, &error);
        for (int column = 0; round % 4 > 1 && column < 150; column++)
            nq_instance_add_blocked(instance, round, column, &error);
        assert_int_equal(verdict_of(instance, "engine=local"), NQ_SATISFIABLE);
        nq_instance_free(instance);
        nq_context_free(context);
    }
}

TEST(local_never_says_that_there_is_no_solution)
{
    expect("nqueens solve 3 --engine local", 3, "", "unknown: local search gave up");
    expect("nqueens solve 8 --engine local --place 1,1 --place 2,2", 3, "", "attack each other");
    expect("nqueens solve 4 --engine local --limit 3 --format list | sort", 3, "2 4 1 3\n3 1 4 2\n",
           "another solution");
}

TEST(a_seed_fixes_the_board)
{
    expect(
        "for seed in 0 0 1; do nqueens solve 300 --engine local --seed $seed; done | uniq | wc -l",
        0, "2\n", NULL);
}

TEST(auto_takes_local_for_a_huge_empty_board_and_says_so)
{
    expect("nqueens solve 2001 --limit 3 | sort -u | nqueens check - | wc -l", 0, NULL,
           "engine: local");
    expect("nqueens solve 2001 --dominating > /dev/null", 0, "", "engine: local");
    expect("nqueens solve 2001 --json | grep -o 'engine.:.[a-z]*'", 0, "engine\":\"local\n", NULL);
    expect("nqueens solve 2001 --json --place 1,1 | grep -o 'engine.:.[a-z]*'", 0,
           "engine\":\"sat\n", NULL);
}

TEST(what_an_engine_cannot_do_is_refused)
{
    expect_error("nqueens solve 8 --engine construct --place 1,1", "cannot honour givens");
    expect_error("nqueens solve 8 --engine construct --limit 2", "knows one solution");
    expect_error("nqueens solve 7 --engine local --toroidal", "cannot solve a torus");
    expect_error("nqueens solve 8 --engine local --all", "only finds boards");
    expect_error("nqueens count 8 --engine construct", "only finds boards");
    expect_error("nqueens solve 100000000 --memory 100M", "above the memory limit");
    expect_error("nqueens count 8 --engine join --block 1,1", "only the empty board");
    expect_error("nqueens count 28 --engine join", "limited to 27 rows");
    expect_error("nqueens count 20 --engine join --memory 8M", "above the memory limit");
}

RUN_TESTS(T(both_engines_pass_the_checker_up_to_2000),
          T(construct_has_a_board_exactly_where_one_exists), T(local_honours_givens),
          T(local_takes_leaps_and_fewer_queens), T(local_never_says_that_there_is_no_solution),
          T(a_seed_fixes_the_board), T(auto_takes_local_for_a_huge_empty_board_and_says_so),
          T(what_an_engine_cannot_do_is_refused))
