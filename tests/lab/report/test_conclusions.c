/* Results that invite a false conclusion, and what the report says of them. */
#include "lab/report/samples.h"

static void expect_without(const char *command, const char *pattern)
{
    expect(text_of("%s > out && ! grep -E '%s' out", command, pattern), 0, "", NULL);
}

TEST(seeds_that_change_nothing_are_one_observation_of_effort)
{
#define FIXED                                                                                      \
    RESULTS("for (seed = 0; seed < 5; seed++) {"                                                   \
            "  run(16, 16, \"sat\", \"`amo`:`pairwise`\", 1 + seed / 100, \",`conflicts`:878\");"  \
            "  run(16, 16, \"sat\", \"`amo`:`ladder`\", 2 + seed / 100, \",`conflicts`:1004\") }")
    expect_words(FIXED "nqueens report r --metric conflicts",
                 "ladder 5/5 1,004 1.14 one observation Conclusion");
    expect_without(FIXED "nqueens report r --metric conflicts", "significant| 0\\.0");
    expect_words(FIXED "nqueens report r", "The gap to ladder would hold with other seeds");
}

TEST(a_seed_that_is_repeated_is_still_one_seed)
{
#define TWICE                                                                                      \
    "grep '\"seed\":[01],' " SAMPLE                                                                \
    " > a; sed 's/\"wall_seconds\":[0-9]*\\.[0-9]*/&1/' a > b; nqueens report a b"
    expect_words(TWICE, "2 configurations, 2 seeds, with repeats");
    expect_words(TWICE, "too few seeds");
}

/* The instances of one sample agree, so there are three observations, and not thirty. */
TEST(the_instances_of_a_sweep_that_grow_from_one_seed_are_one_observation)
{
#define NESTED(samples)                                                                            \
    RESULTS("for (k = 0; k < " samples "; k++) for (d = 1; d <= 10; d++) for (e = 0; e < 2; e++)"  \
            "run(\"9 diagonals=\" d \" #\" k, 9, e ? \"mrv\" : \"sat\", \"\", 1 + e * (2 + k / "   \
            "10), \",`sweep`:`diagonals`,`givens`:\" d)")                                          \
    "nqueens report r --details"
    expect_words(NESTED("3"), "so few seeds and instances");
    expect_words(NESTED("6"), "across 6 independent samples");
}

/* The tutorial's comparison, in milliseconds. */
#define CROSSING                                                                                   \
    RESULTS("split(\".03 .03 .75 .18 135 30 205 900\", slow);"                                     \
            "for (seed = 0; seed < 5; seed++) for (i = 1; i <= 8; i++) { n = 7 + 3 * i; f = (1 + " \
            "seed / 20) / 1000;"                                                                   \
            "  run(n, n, \"sat\", \"\", (1 + i / 5) * f, \"\"); run(n, n, \"backtrack\", \"\", "   \
            "slow[i] * f, \"\");"                                                                  \
            "  run(n, n, \"mrv\", \"\", 0.1 * f, \"\") }")

TEST(a_conclusion_says_what_was_measured_then_how_far_it_carries_and_where_the_order_changes)
{
    expect_words(
        CROSSING "nqueens report r",
        "On 8 instances, mrv comes first: sat takes 19.0 times as long and backtrack 1,589 times. "
        "The gap to sat would hold on other such instances. The gap to backtrack is more than "
        "noise, but varies");
    expect_words(
        CROSSING "nqueens report r",
        "mrv is faster than sat on every instance; backtrack is faster than sat on N=10, 13, 16 "
        "and 19, and slower on N=22, 25, 28 and 31: the order changes between N=19 and N=22.");
    expect_without(CROSSING "nqueens report r", "within the noise|no clear winner");
}

TEST(ratios_and_tests_are_against_the_baseline)
{
    expect_words(CROSSING "nqueens report r --baseline sat", "Gap to the baseline");
    expect(
        CROSSING "nqueens report r --baseline sat --format markdown | grep 40/40 | cut -d'|' "
                 "-f2,5,9 | tr -d ' '",
        0,
        "mrv|0.053|significant\nsat|1.00|\nbacktrack|83.6|variesbyinstance\nvirtualbest|0.043|\n",
        NULL);
    expect_words(CROSSING "nqueens report r --baseline sat",
                 "Against the baseline, sat: mrv takes 0.053 times as long");
    expect_error(REPORT " --baseline sat --format csv", "--baseline is for a ranking");
    expect_error(REPORT " --baseline backtrack --metric conflicts", "");
    expect_error(REPORT " --against sat", "--against is for a page, or --plot scatter");
    expect_error(REPORT " --rows n --plot time", "--rows is for the table");
    expect("nqueens compare 8 --baseline mine -o r; ls", 0, "",
           "no configuration is called 'mine'");
}

TEST(the_best_encoding_and_the_peak_are_named_though_a_backtracker_comes_first)
{
#define BEHIND                                                                                     \
    RESULTS("split(\"1 3 2\", peak); for (k = 0; k < 6; k++) for (d = 1; d <= 3; d++) {"           \
            "name = \"9 diagonals=\" d \" #\" k; more = \",`sweep`:`diagonals`,`givens`:\" d; "    \
            "run(name, 9, \"mrv\", \"\", 0.1, more);"                                              \
            "run(name, 9, \"sat\", \"`amo`:`a`\", 2 * peak[d], more); run(name, 9, \"sat\", "      \
            "\"`amo`:`b`\", peak[d], more) }")                                                     \
    "nqueens report r"
    expect_words(BEHIND, "Among the SAT configurations, sat b comes first: sat a takes 2.00 times "
                         "as long. The gap to sat a would hold");
    expect_words(BEHIND, "the median wall time of sat b has its peak at 2 excluded diagonals.");
}

TEST(a_missing_shard_is_named)
{
#define SHARDS                                                                                     \
    "for i in 1 2 3; do nqueens compare 4..6 --seeds 1 --shard $i/3 -o $i > out$i; done; "
    expect_error(SHARDS "nqueens report 1 3",
                 "shard 2/3 is missing; give all the files, or --partial");
    expect_words(SHARDS "nqueens report 2 --partial",
                 "These results are partial: shards 1/3 and 3/3 are missing. 3 of 3 runs");
    expect_words(SHARDS "cat out1", "These results are partial");
    expect_words(SHARDS "nqueens report 3 1 2", "All 9 runs finished");
    expect("sed 's/\"seed\"/\"sharded\":true,&/' " SAMPLE
           " | nqueens report - | grep -c 'some may be missing'",
           0, "1\n", "do not name their shards");
}

TEST(what_nothing_confirms_wins_nothing)
{
#define CLAIM                                                                                      \
    "nqueens compare 20 --task count --timeout 0.1 --seeds 1 --engine backtrack --program "        \
    "'m=echo 7' -o r"
    expect_words(CLAIM, "No run has a confirmed answer, so there is nothing to rank.");
    expect_without(CLAIM, "comes first|PAR-2|no answers disagree");
    expect_words(CLAIM, "m gave an answer that no other run confirms. On N=20: it counts 7");
    expect(CLAIM " > /dev/null; grep -c '\"solved\"' r; nqueens report r --format csv | cut -d, "
                 "-f3,5,7,8 | tail -n 1",
           0, "1\nm,7,0,unconfirmed\n", NULL);

    /* Only other code can confirm, and a board needs no confirming. */
    static const char *const cases[][3] = {{"unsat", "`encoder`:`mine`,`solver`:`cadical`", "0"},
                                           {"unsat", "`encoder`:`yours`", "1"},
                                           {"unsat", "`amo`:`ladder`", "1"},
                                           {"sat", "`encoder`:`mine`,`solver`:`cadical`", "1"}};
    for (size_t i = 0; i < NQ_LENGTH(cases); i++)
        expect(
            text_of(RESULTS("verdict = \"%s\"; run(4, 4, \"sat\", \"`encoder`:`mine`\", 1, \"\"); "
                            "run(4, 4, \"sat\", \"%s\", 1, \"\")") "nqueens report r --format csv "
                                                                   "| sed -n 2p | cut -d, -f7",
                    cases[i][0], cases[i][1]),
            0, text_of("%s\n", cases[i][2]), NULL);
    expect_words(
        RESULTS("run(4, 4, \"m\", \"`program`:`m`\", 1, \",`placed`:3\")") "nqueens report r",
        "it places 3 queens");
}

TEST(a_run_that_waited_is_said_to_have_used_no_processor)
{
    expect_words(
        RESULTS("run(4, 4, \"sat\", \"\", 1, \",`cpu_seconds`:1\"); run(4, 4, \"m\", "
                "\"`program`:`sleep`\", 10, \",`cpu_seconds`:0.002\")") "sed -i "
                                                                        "'2s/\"solved\"/"
                                                                        "\"timeout\"/' r; nqueens "
                                                                        "report r --metric cpu",
        "m timed out at 10 s: on N=4. That limit is on the clock: those runs used at most 2.00 ms "
        "of CPU time");
}

TEST(configurations_that_differ_in_an_option_without_effect_are_not_ranked_against_each_other)
{
#define PAIR(first, second, more)                                                                  \
    RESULTS("run(8, 8, \"sat\", \"" first                                                          \
            "\", 1, \",`clauses`:9,`restarts`:0\"); run(8, 8, \"sat\", \"" second "\", 2, \"" more \
            "\")")                                                                                 \
    "nqueens report r"
    expect_words(PAIR("`cardinality`:`a`", "`cardinality`:`b`", ",`clauses`:9"),
                 "b differs from a only in an option that had no effect, and is left out.");
    expect_without(PAIR("`restart`:`off`", "`restart`:`on`", ",`restarts`:0"),
                   "comes first|Relative");
    expect_words(PAIR("`cardinality`:`a`", "`cardinality`:`b`", ",`clauses`:10"), "a comes first");
    expect_words(PAIR("`restart`:`off`", "`restart`:`on`", ",`restarts`:1"),
                 "restart=off comes first");
}

TEST(a_crowded_plot_keeps_the_users_configuration)
{
    expect(
        RESULTS(
            "for (n = 4; n <= 5; n++) { for (i = 1; i <= 27; i++) run(n, n, \"sat\", \"`amo`:`a\" "
            "i \"`\", i / 10, \"\");"
            "run(n, n, \"sat\", \"`amo`:`mine`,`amo-command:mine`:`./mine`\", 9, \"\") }") "for p "
                                                                                           "in "
                                                                                           "time "
                                                                                           "cactus;"
                                                                                           " do "
                                                                                           "nqueens"
                                                                                           " report"
                                                                                           " r "
                                                                                           "--plot "
                                                                                           "$p | "
                                                                                           "grep "
                                                                                           "-c "
                                                                                           "'>mine<"
                                                                                           "\\|>12 "
                                                                                           "more "
                                                                                           "not "
                                                                                           "shown<'"
                                                                                           "; done",
        0, "2\n2\n", NULL);
}

/* With the times of a quiet machine, so that no warning is added. */
TEST(the_first_comparison_fits_a_screen_and_the_method_is_behind_details)
{
#define FIRST                                                                                      \
    RESULTS(                                                                                       \
        "for (seed = 0; seed < 5; seed++) for (n = 4; n <= 12; n++) { f = (n + seed / 10) / 1e6;"  \
        "run(n, n, \"sat\", \"\", 42 * f, \"\"); run(n, n, \"backtrack\", \"\", 3 * f, \"\"); "    \
        "run(n, n, \"mrv\", \"\", 12 * f, \"\") }")
    expect(FIRST
           "nqueens report r | sed 's/[±µ]/x/g' | awk 'length > 100 || NR > 24 || /Bonferroni/'",
           0, "", NULL);
    expect_words(FIRST "nqueens report r --details", "Bonferroni");
    expect_words(FIRST "nqueens report r -o r.txt; cat r.txt", "Bonferroni");
}

RUN_TESTS(
    T(seeds_that_change_nothing_are_one_observation_of_effort),
    T(a_seed_that_is_repeated_is_still_one_seed),
    T(the_instances_of_a_sweep_that_grow_from_one_seed_are_one_observation),
    T(a_conclusion_says_what_was_measured_then_how_far_it_carries_and_where_the_order_changes),
    T(ratios_and_tests_are_against_the_baseline),
    T(the_best_encoding_and_the_peak_are_named_though_a_backtracker_comes_first),
    T(a_missing_shard_is_named), T(what_nothing_confirms_wins_nothing),
    T(a_run_that_waited_is_said_to_have_used_no_processor),
    T(configurations_that_differ_in_an_option_without_effect_are_not_ranked_against_each_other),
    T(a_crowded_plot_keeps_the_users_configuration),
    T(the_first_comparison_fits_a_screen_and_the_method_is_behind_details))
