/* Metrics, the ranking across instances, and tables and plots by factors. */
#include "lab/report/samples.h"

/* Twelve instances, one seed. The mean conflicts are 650, 711.7 and 653.5, and 643.75 for the least
 * of the three. In time, the order is the reverse. */
#define THREE                                                                                      \
    RESULTS("for (i = 1; i <= 12; i++) {"                                                          \
            "  b = 100 * i + (i * 7 % 12 + 1) * (i == 7 ? -10 : 10);"                              \
            "  c = 100 * i + (i % 2 ? 2 * i + 4 : 5 - 2 * i);"                                     \
            "  run(\"i\" i, 9, \"sat\", \"`amo`:`a`\", 3, \",`conflicts`:\" 100 * i);"             \
            "  run(\"i\" i, 9, \"sat\", \"`amo`:`b`\", 1, \",`conflicts`:\" b);"                   \
            "  run(\"i\" i, 9, \"sat\", \"`amo`:`c`\", 2, \",`conflicts`:\" c);"                   \
            "  run(\"i\" i, 9, \"mrv\", \"\", 4, \",`nodes`:7\") }")

TEST(the_metric_decides_the_ranking_and_one_seed_is_enough_for_a_test)
{
    expect(THREE "nqueens report r --metric conflicts --format markdown | grep '12/12' | "
                 "cut -d'|' -f2,4,5,9 | tr -d ' '",
           0,
           "sata|650|1.00|\nsatc|654|1.01|unclear\nsatb|712|1.09|unclear\nvirtualbest|644|0.99|\n",
           NULL);
    expect_words(THREE "nqueens report r --metric conflicts", "mrv recorded no conflicts");
    expect_words(THREE "nqueens report r --metric conflicts",
                 "sat c needs 1.01 times as many conflicts and sat b 1.09 times.");
    expect_words(THREE "nqueens report r", "On 12 instances, sat b comes first");
    expect_words(THREE "nqueens report r",
                 "sat c 12/12 2.00 s 2.00 2.00 to 2.00 1.0e-12 significant");
    expect_words(THREE "nqueens report r --metric nodes", "Search nodes to solve");
}

TEST(a_lead_that_rests_on_one_instance_is_called_so)
{
    expect_words(
        RESULTS("for (i = 1; i <= 30; i++) { run(i, i, \"sat\", \"\", 0.2, \"\");"
                "  run(i, i, \"mrv\", \"\", i == 1 ? 9 : 0.1, \"\") }") "nqueens report r",
        "The gap to mrv is due to a few instances; on a typical one, the order is the reverse.");
}

TEST(an_unsolved_run_never_wins_by_its_small_effort)
{
    expect_words(THREE "sed -i '/\"a\"/s/\"solved\",\"verdict\":\"sat\"/\"timeout\",\"verdict\":"
                       "\"unknown\"/' r; nqueens report r --metric conflicts",
                 "sat a 0/12 12 2,420 "); /* twice the most of any run, which is b's 1,210 */
}

TEST(the_conclusion_names_only_sizes_that_were_run)
{
    expect_words(RESULTS("for (n = 4; n <= 25; n += n < 7 ? 1 : 6) {"
                         "  run(n, n, \"sat\", \"\", 2, \"\");"
                         "  run(n, n, \"mrv\", \"\", n == 25 ? 3 : 1, \"\") }") "nqueens report r",
                 "mrv is faster than sat on N=4 to 7, 13 and 19, and slower on N=25");
    expect_words(RESULTS("run(\"5 (toroidal)\", 5, \"sat\", \"\", 2, \"\"); run(\"5 (toroidal)\", "
                         "5, \"mrv\", \"\", 1, \"\")") "nqueens report r",
                 "On N=5 (toroidal), mrv");
}

/* The time is N / 10 seconds, plus the group in hundredths, plus a thousandth for cadical. */
#define GRID                                                                                       \
    RESULTS("for (n = 4; n <= 5; n++) for (g = 10; g >= 2; g -= 8) for (s = 0; s < 2; s++)"        \
            "  run(n, n, \"sat\", \"`amo`:`commander:group=\" g \"`,`solver`:`\" "                 \
            "      (s ? \"cadical\" : \"picosat\") \"`\", n / 10 + g / 100 + s / 1000, \"\")")
#define TABLE " --format markdown | sed -n '3p;5,/^$/p' | tr -d ' '"

TEST(tables_pivot_by_any_factors)
{
    expect(GRID "nqueens report r --rows solver,n --columns group" TABLE, 0,
           "|solver|N|group=2|group=10|\n|picosat|4|**420ms**|500ms|\n|picosat|5|**520ms**|600ms|\n"
           "|cadical|4|421ms|501ms|\n|cadical|5|521ms|601ms|\n\n",
           NULL);
    /* What is not named still keeps configurations apart; instances are pooled. */
    expect(GRID "nqueens report r --rows group" TABLE, 0,
           "|group|picosat|cadical|\n|2|470ms±5%|471ms±5%|\n|10|550ms±5%|551ms±5%|\n\n", NULL);
    expect(GRID "grep -v cadical r | nqueens report - --columns N" TABLE, 0,
           "|Configuration|N=4|N=5|\n|commander:group=10|500ms|600ms|\n"
           "|commander:group=2|**420ms**|**520ms**|\n\n",
           NULL);
}

TEST(the_csv_has_a_column_for_each_factor_after_the_first_releases)
{
    expect(GRID "nqueens report r --format csv | sed -n '1s/.*,nodes,.*,givens,//p;2s/.*,,//p'", 0,
           "amo,group,solver,selections\ncommander,10,picosat,\n", NULL);
}

#define TEXTS " | sed -n 's/.*<text[^>]*>\\([^<]*\\)<.*/\\1/p' | tr '\\n' '|'"

TEST(any_factor_can_be_the_horizontal_axis)
{
    expect_words(GRID "nqueens report r --plot time --x group" TEXTS,
                 "|group|picosat N=4|picosat N=5|cadical N=4|cadical N=5|");
    expect_words(GRID "nqueens report r --plot time --x solver" TEXTS, "|picosat|cadical|solver|");
}

TEST(wishes_that_cannot_be_met_are_refused_before_anything_runs)
{
    expect_error(GRID "nqueens report r --x grup",
                 "there are: 'engine', 'amo', 'group', 'solver', 'n'");
    expect_error(GRID "nqueens report r --rows n --columns n", "name 'n' twice");
    expect_error(GRID "nqueens report r --metric conflicts", "no run has recorded its conflicts");
    expect_error(GRID "nqueens report r --metric conflict", "did you mean 'conflicts'");
    expect_error(REPORT " --plot phase", "number of givens");
    expect("nqueens compare 8 --rows group -o r; nqueens compare 8 --engine mrv --metric decisions "
           "-o r; ls",
           0, "", "--metric decisions is for the engine sat");
}

/* The intervals are SciPy's, by Wilson's method. */
TEST(a_sweep_is_told_by_its_number_of_givens)
{
    expect(SWEEP "nqueens report r --metric conflicts" TABLE, 0,
           "|N|Excludeddiagonals|Instances|Solvable|95%interval|sat|\n"
           "|9|1|10|100.0%|72.2to100.0%|10±0%|\n|9|2|10|80.0%|49.0to94.3%|30±0%|\n"
           "|9|3|10|20.0%|5.7to51.0%|20±0%|\n|9|4|10|0.0%|0.0to27.8%|5±0%|\n\n",
           NULL);
    expect_words(SWEEP "nqueens report r --metric conflicts",
                 "has its peak at 2 excluded diagonals; the share of instances with a solution "
                 "falls through 50% at about 2.5.");
    expect_words(SWEEP "nqueens report r --plot phase" TEXTS, "|1|2|3|4|");
    /* With one instance undecided, 7 to 8 of 10 have a solution. */
    expect_words(SWEEP "sed -i '/\"2-1\"/s/\"solved\",\"verdict\":\"sat\"/\"timeout\",\"verdict\":"
                       "\"unknown\"/' r; nqueens report r",
                 "9 2 10 77.8% 39.7 to 94.3%");
}

TEST(joined_shards_give_the_report_of_one_run)
{
    expect("sweep='7 --generate diagonals --count 1..3 --samples 3 --seeds 1 --amo ladder,pairwise,"
           "product'; for i in 1 2 3 4; do nqueens compare $sweep --shard $i/4 -o $i > /dev/null; "
           "done; nqueens compare $sweep -o whole > /dev/null; "
           "for how in '' '--plot phase' '--plot scatter' '--rows instance'; do "
           "cmp <(nqueens report whole --metric conflicts $how) "
           "<(tac 3 1 4 2 | nqueens report - --metric conflicts $how) || exit; done; "
           "nqueens report 4 3 2 1 | head -n 1",
           0, "Time to solve: 9 instances, 3 configurations, 1 seed\n", NULL);
}

TEST(the_report_says_how_each_solver_was_treated)
{
#define SOLVERS                                                                                    \
    RESULTS(                                                                                       \
        "for (n = 4; n <= 6; n++) {"                                                               \
        "  run(n, n, \"sat\", \"`solver`:`picosat`\", 1, \",`tuned`:1,`restarts`:\" (n == 4));"    \
        "  run(n, n, \"sat\", \"`solver-command`:`picosat`\", 2,"                                  \
        "      \",`tuned`:0,`restarts`:0,`solver_version`:`9`\");"                                 \
        "  run(n, n, \"mine\", \"`program`:`./mine`\", 3, \"\") }")
    static const char *const sentences[] = {
        "The solver picosat was tuned and restarted in 1 of 3 runs.",
        "The solver picosat (program), version 9, was not tuned and not restarted.",
        "tuned or restarted picosat, but not picosat (program);",
        "The time of the program mine includes starting a process.",
        "Engines: sat (encodes the board",
    };
    for (size_t i = 0; i < NQ_LENGTH(sentences); i++)
        expect_words(SOLVERS "nqueens report r --details", sentences[i]);
}

TEST(an_encoders_time_and_a_preprocessors_are_shown_apart)
{
    expect_words(
        RESULTS("for (n = 4; n <= 6; n++) run(n, n, \"sat\", \"\", n, \",`encoder_seconds`:\" "
                "n / 10 \",`preprocess_seconds`:2\")") "nqueens report r | tr -d -",
        "Wall time Encoder Preprocessing sat 5.00 s 500 ms 2.00 s");
}

TEST(a_name_leaves_out_the_defaults_that_another_merely_lacks)
{
    expect(
        RESULTS(
            "run(4, 4, \"sat\", \"`amo`:`auto`,`model`:`direct`\", 1, \"\");"
            "run(4, 4, \"sat\", \"`encoder`:`mine`,`encoder:mine`:`./mine`\", 1, \"\")") "nqueens "
                                                                                         "report r "
                                                                                         "--format "
                                                                                         "csv | "
                                                                                         "cut -d, "
                                                                                         "-f3",
        0, "configuration\nsat\nmine\n", NULL);
}

RUN_TESTS(T(a_name_leaves_out_the_defaults_that_another_merely_lacks),

          T(the_metric_decides_the_ranking_and_one_seed_is_enough_for_a_test),
          T(a_lead_that_rests_on_one_instance_is_called_so),
          T(an_unsolved_run_never_wins_by_its_small_effort),
          T(the_conclusion_names_only_sizes_that_were_run), T(tables_pivot_by_any_factors),
          T(the_csv_has_a_column_for_each_factor_after_the_first_releases),
          T(any_factor_can_be_the_horizontal_axis),
          T(wishes_that_cannot_be_met_are_refused_before_anything_runs),
          T(a_sweep_is_told_by_its_number_of_givens), T(joined_shards_give_the_report_of_one_run),
          T(the_report_says_how_each_solver_was_treated),
          T(an_encoders_time_and_a_preprocessors_are_shown_apart))
