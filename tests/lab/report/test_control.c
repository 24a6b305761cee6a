/* Choosing the runs, the metric and the table of a report, and its ranking for each solver. */
#include "lab/report/samples.h"
#include "support/results.h"

/* For N from 4 to 9, in tenths of a second times N: with the solver x, a takes 1 and b:k=2 takes 2;
 * with y, they take 6 and 3. The solver's own time is the other way round with x. */
#define GRID                                                                                       \
    RESULTS(                                                                                       \
        "split(\"1 2 6 3\", t); split(\"0.5 0.1 5 2\", own); for (n = 4; n <= 9; n++) { "          \
        "for (i = 1; i <= 4; i++) run(n, n, \"sat\", \"`amo`:`\" (i % 2 ? \"a\" : \"b:k=2\") "     \
        "\"`,`solver`:`\" "                                                                        \
        "(i < 3 ? \"x\" : \"y\") \"`\", n * t[i] / 10, \",`solve_seconds`:\" n * own[i] / 10); "   \
        "run(n, n, \"mrv\", \"\", n, \"\") }")                                                     \
    "nqueens report r "

static void expect_runs(const char *flags, const char *cells)
{
    expect(text_of("%s%s --format csv | tail -n +2 | cut -d, -f1,3 | xargs", GRID, flags), 0, cells,
           NULL);
}

TEST(where_keeps_the_runs_that_meet_every_condition)
{
    expect_runs("--where n=4,7..9:2 --where engine=mrv", "4,mrv 7,mrv 9,mrv\n");
    expect_runs("--where N=5 --where solver=y", "5,a 5,b:k=2\n");
    expect_runs("--where instance=5 --where amo=b", "5,x 5,y\n");
    expect_runs("--where n=5 --where k=1..3", "5,x 5,y\n");
    expect_runs("--where n=5 --where 'configuration=mrv,sat a y'", "5,sat 5,mrv\n");
    expect_words(GRID "--where n=4..5 --where solver=x",
                 "2 instances, 2 configurations, 1 seed, where n=4..5 and solver=x");
}

TEST(a_where_that_means_nothing_is_refused_with_the_choices)
{
    expect_error(GRID "--where n", "takes FACTOR=LIST");
    expect_error(GRID "--where slover=x", "there are: 'engine', 'amo', 'solver', 'k', 'n'");
    expect_error(GRID "--where solver=x,z",
                 "no value of solver is called 'z'; there are: 'x', 'y'");
    expect_error(GRID "--where n=10..12", "there are: '4', '5'");
    expect_error(GRID "--where solver=x --where engine=mrv", "no run meets every --where");
    expect("nqueens compare 4 --where n=5 -o r; nqueens compare 4 --where amo=ladder -o r; ls", 0,
           "", "there are: 'auto'");
}

TEST(where_leaves_out_no_run_of_a_comparison_and_no_evidence)
{
    expect(
        "nqueens compare 4 5 --task count --engine mrv --program 'p=nqueens count {n}' --seeds 1 "
        "--where engine=p --where n=5 -o r | tail -n 1; wc -l < r",
        0, "  1 of 1 run finished, and no answers disagree.\n4\n", NULL);
    expect_words("for i in 1 2; do nqueens compare 4 5 --seeds 1 --shard $i/2 -o $i > out; done; "
                 "nqueens report 1 2 --where n=4",
                 "All 3 runs finished");
    expect("nqueens compare 4 --task count --engine mrv --program 'p=echo 3' -o r > out; "
           "nqueens report r --where engine=p | grep -c 'No run has a confirmed'",
           0, "1\n", "DISAGREEMENT");
}

TEST(each_solver_has_its_own_ranking)
{
    expect_words(GRID, "With x, sat a comes first: sat b:k=2 takes 2.00 times as long.");
    expect_words(GRID, "With y, sat b:k=2 comes first: sat a takes 2.00 times as long.");
    expect(
        GRID "--where engine=sat --baseline a --table solvers --format markdown | grep -v virtual "
             "| cut -d'|' -f2,3,6 | tr -d ' ' | xargs",
        0,
        "Solver|Configuration|Relative ---|---|---: x|a|1.00 x|b:k=2|2.00 y|b:k=2|0.50 y|a|1.00\n",
        NULL);
    expect_words(GRID "--where solver=y --baseline 'sat a y'", "Against the baseline, a:");
    expect_error(GRID "--where solver=y --table solvers", "needs several solvers");
}

TEST(the_solvers_time_is_a_metric)
{
    expect_words(GRID "--where solver=x --metric solve",
                 "b:k=2 comes first: a takes 5.00 times as long.");
    expect_words("nqueens compare 6 --metric solve --seeds 1", "Solver time to solve");
}

TEST(a_table_can_be_had_alone)
{
    expect(GRID "--where n=4,5 --where solver=x --table results -o t.tex; tail -n +4 t.tex", 0,
           "\\begin{tabular}{rlrrl}\n\\hline\nN & Solvable & a & b:k=2 & Fastest \\\\\n\\hline\n"
           "4 & yes & \\textbf{400 ms} & 800 ms & a \\\\\n5 & yes & \\textbf{500 ms} & 1.00 s & a "
           "\\\\\n"
           "\\hline\n\\end{tabular}\n",
           NULL);
    expect(THOUSAND_ROWS " --table results --format latex | grep -c tabular", 0, "2\n", NULL);
    expect("nqueens compare 4 --table ranking --report t.tex | grep -c Conclusion; grep -c "
           "'tabular\\|first:' t.tex",
           0, "1\n2\n", NULL);
    expect_error("nqueens compare 4 --table ranking", "--table is for a report that is");
}

TEST(an_interval_that_says_nothing_is_called_too_wide)
{
#define SCATTERED(times)                                                                           \
    RESULTS("split(\"" times "\", t); for (n = 1; n <= 4; n++) { run(n, n, \"sat\", \"\", "        \
            "0.00001, \"\"); run(n, n, \"mrv\", \"\", t[n], \"\") }")                              \
    "nqueens report r"
    expect_words(SCATTERED("0.000001 0.00002 0.01 1"), "too wide to tell");
    expect_words(SCATTERED("0.1 0.3 0.8 2"), " or more");
}

RUN_TESTS(T(where_keeps_the_runs_that_meet_every_condition),
          T(a_where_that_means_nothing_is_refused_with_the_choices),
          T(where_leaves_out_no_run_of_a_comparison_and_no_evidence),
          T(each_solver_has_its_own_ranking), T(the_solvers_time_is_a_metric),
          T(a_table_can_be_had_alone), T(an_interval_that_says_nothing_is_called_too_wide))
