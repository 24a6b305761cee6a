/* `auto` must never leave the user waiting where another engine answers at once. The time-outs
 * only keep a failure short. */
#include "support/shell.h"

static void expect_engine(const char *arguments, const char *engine, int status)
{
    const outcome *run =
        shell(text_of("nqueens %s --json --timeout 60 | tail -n 1 | cut -c 1-200", arguments));
    assert_int_equal(run->status, status);
    assert_contains(run->out, text_of("\"engine\":\"%s\"", engine));
}

TEST(sat_comes_first)
{
    expect_engine("solve 8", "sat", 0);
    expect_engine("solve 8 --all", "sat", 0);
    expect_engine("solve 13 --toroidal", "sat", 0);
    expect_engine("solve 1000", "sat", 0);
    expect_engine("solve 200 --place 1,1 --block 2,3", "sat", 0);
    expect_engine("solve 600 --fundamental", "sat", 0);
}

TEST(a_torus_is_settled_in_closed_form)
{
    expect_engine("solve 16 --toroidal", "construct", 1);
    expect_engine("solve 45 --toroidal --all --place 2,2", "construct", 1);
    expect("nqueens count 24 --toroidal", 0, "0\n", "divisible by 2 or 3");
    expect("nqueens solve 101 --toroidal | nqueens check - --toroidal", 0, NULL, "construct");
    expect("givens='--toroidal --place 3,7 --block 4,9'; nqueens solve 101 $givens --limit 50 "
           "--format list | tee boards | sort -u | wc -l; nqueens check boards $givens > /dev/null",
           0, "50\n", "construct");
}

TEST(a_torus_with_no_solution_on_a_line_is_searched)
{
    expect_engine("solve 17 --toroidal --place 1,1 --place 2,4 --place 3,8", "sat", 0);
}

TEST(a_large_and_mostly_free_board_goes_to_local_search)
{
    expect_engine("solve 20000 --place 1,1", "local", 0);
    expect_engine("solve 100000 --place 1,1 --block 2,3", "local", 0);
    expect("nqueens solve 100000 --place 1,1 --place 5,5", 1, "", "attack each other");
}

TEST(the_most_queens_on_a_board_that_can_be_filled_are_an_ordinary_solution)
{
    expect_engine("solve 101 --toroidal --queens max", "construct", 0);
    expect("nqueens solve 20000 --place 1,1 --queens max --timeout 60 --json | grep -o 'placed.*'",
           0, "placed\":20000,\"lower_bound\":20000,\"upper_bound\":20000}\n",
           "optimum: 20000 queens");
    expect("nqueens count 14 --queens max --timeout 60", 0, "365596\n", "optimum: 14 queens");
    expect("nqueens solve 12 --toroidal --queens max", 0, NULL, "optimum: 10 queens");
    expect_engine("solve 17 --toroidal --queens max --engine sat", "sat", 0);
}

TEST(a_row_or_column_with_no_free_square_needs_no_formula)
{
    expect_engine("solve 300 $(seq -f --block=150,%g 300)", "mrv", 1);
    expect_engine("solve 300 $(seq -f --block=%g,150 300)", "mrv", 1);
}

TEST(many_boards_go_to_mrv)
{
    expect("nqueens solve 30 --limit 10000 --format list | sort -u | wc -l", 0, "10000\n",
           "engine: mrv");
}

TEST(what_sat_has_shown_is_not_shown_again)
{
    skip_among_core_tests();
    const char *listing = "nqueens solve 14 --place 1,1 --format list";
    const char *handed_over = "engine: mrv, as SAT did not finish";
    expect(text_of("%s --all > a && %s --all --engine backtrack | cmp - a", listing, listing), 0,
           "", handed_over);
    expect("nqueens solve 11 --limit 9999 --format list | sort | uniq -c | awk '{ print $1 }' | "
           "uniq -c | xargs",
           0, text_of("%d 1\n", (int)known_solutions[11]), NULL);
    expect("for t in 1 2; do nqueens solve 31 --toroidal --place 1,1 --place 2,4 --place 3,8 "
           "--limit 20 "
           "--threads $t --format list > $t; done; cmp 1 2 && sort -u 1 | wc -l",
           0, "20\n", "engine: balance, as neither SAT nor mrv finished");
}

TEST(a_named_engine_or_an_option_of_sat_is_never_swapped)
{
    expect_engine("solve 6 --toroidal --engine sat", "sat", 1);
    expect_engine("solve 6 --toroidal --amo product", "sat", 1);
    expect_engine("solve 20 --limit 300 --engine sat", "sat", 0);
}

#define BLOCK_ALL_BUT_FIRST(n, row)                                                                \
    "$(for c in $(seq 2 " #n "); do echo --block " #row ",$c; done) "

TEST(a_dead_end_in_the_last_rows_does_not_hold_up_a_count)
{
    expect("nqueens count 30 --timeout 60 " BLOCK_ALL_BUT_FIRST(30, 29) BLOCK_ALL_BUT_FIRST(30, 30),
           0, "0\n", NULL);
}

TEST(a_count_that_mrv_cannot_finish_at_a_glance_is_a_counters)
{
    expect("given='--place 1,3 --block 9,9'; nqueens count 18 $given --place 2,1 --engine bitboard "
           "> a; "
           "nqueens count 18 $given $(for c in $(seq 2 18); do echo --block 2,$c; done) --json | "
           "grep -c \"\\\"colour\\\".*\\\"$(cat a)\\\"\"",
           0, "1\n", NULL);
}

TEST(each_kind_of_count_has_its_counter_and_a_second_method)
{
    static const char *const counts[][2] = {
        {"16 --block 5,7 --block 9,2", "(colour and bitboard)"},
        {"16 --place 1,1", "(colour and bitboard)"},
        {"20 --place 1,2 --place 4,9 --place 7,20 --place 10,5 --place 13,17",
         "(bitboard and backtrack)"},
        {"14 --piece amazon", "(bitboard and backtrack)"},
        {"16 --dominating", "(colour and bitboard)"},
        {"13 --toroidal", "(bitboard and backtrack)"},
        {"9 --queens 4 --block 2,3", "(sparse and backtrack)"},
    };
    for (size_t i = 0; i < NQ_LENGTH(counts); i++)
        expect(text_of("nqueens count %s --cross-check", counts[i][0]), 0, NULL, counts[i][1]);
}

TEST(an_evident_reason_needs_no_solver)
{
    skip_among_core_tests();
    const outcome *run = shell("nqueens solve 1000 --place 500,7 --place 1,1 --block 3,3 --place "
                               "2,2 --explain --json --memory 20M");
    assert_int_equal(run->status, 1);
    assert_contains(run->err,
                    "N=1000 with 2 given queens is impossible already; no given can be dropped");
    expect(
        "nqueens solve 200 --explain --timeout 60 --place 1,5 --block 200,1 " BLOCK_ALL_BUT_FIRST(
            200, 200),
        1, NULL, "no given can be dropped");
    expect("nqueens solve 40 --toroidal --place 1,5 --explain", 1, NULL,
           "even the empty board has none");
}

TEST(a_count_by_sat_is_cross_checked_by_a_counter)
{
    skip_among_core_tests();
    expect("nqueens count 16 --place 1,2 --place 2,5 --place 8,1 --engine sat", 0, NULL,
           "cross-check: agreed");
    expect("nqueens count 12 --engine sat", 0, "14200\n", "cross-check: agreed");
    expect("nqueens count 14 --piece amazon --engine sat", 0, "5180\n", "(sat and bitboard)");
    expect("nqueens count 10 --queens 9 --engine sat", 0, "56832\n", "(sat and sparse)");
}

TEST(the_engine_that_is_reported_can_be_named)
{
    static const char *const commands[] = {
        "count 100 --toroidal",
        "solve 45 --toroidal --all --place 2,2",
        "solve 101 --toroidal --place 3,7 --block 4,9 --limit 3",
        "solve 101 --toroidal --piece amazon",
        "solve 3000 --place 1,1",
        "count 9 --queens 3",
    };
    for (size_t i = 0; i < NQ_LENGTH(commands); i++)
        expect(text_of("run() { nqueens %s --json --no-cross-check \"$@\"; }; run > a; "
                       "engine=$(grep -o '\"engine\":\"[a-z]*' a | cut -d '\"' -f 4); "
                       "run --engine \"$engine\" > b; test -s a && cmp a b",
                       commands[i]),
               0, "", NULL);
}

TEST(verbose_says_why_each_engine_was_tried)
{
    const outcome *run = shell("nqueens solve 14 --place 1,1 --all --verbose > /dev/null");
    assert_contains(run->err, "trying sat with an allowance of 652000, as SAT comes first\n");
    assert_contains(run->err, "sat gave up: ");
    assert_contains(run->err, "trying mrv, as SAT did not finish");
    expect("nqueens count 8 --verbose", 0, "92\n", "trying bitboard, as it is the fastest");
    expect("nqueens count 8 --amo ladder --verbose", 0, "92\n", "trying sat, as an option");
    assert_null(strstr(shell("nqueens count 8")->err, "trying"));
}

RUN_TESTS(T(each_kind_of_count_has_its_counter_and_a_second_method),
          T(the_engine_that_is_reported_can_be_named), T(verbose_says_why_each_engine_was_tried),
          T(sat_comes_first), T(a_torus_is_settled_in_closed_form),
          T(a_torus_with_no_solution_on_a_line_is_searched),
          T(a_large_and_mostly_free_board_goes_to_local_search),
          T(the_most_queens_on_a_board_that_can_be_filled_are_an_ordinary_solution),
          T(a_row_or_column_with_no_free_square_needs_no_formula), T(many_boards_go_to_mrv),
          T(what_sat_has_shown_is_not_shown_again),
          T(a_named_engine_or_an_option_of_sat_is_never_swapped),
          T(a_dead_end_in_the_last_rows_does_not_hold_up_a_count),
          T(a_count_that_mrv_cannot_finish_at_a_glance_is_a_counters),
          T(an_evident_reason_needs_no_solver), T(a_count_by_sat_is_cross_checked_by_a_counter))
