/* The forms of a report, on the stored sample. */
#include "lab/report/samples.h"

TEST(the_stored_sample_gives_the_table_that_was_worked_out_by_hand)
{
    expect(
        REPORT " | sed 1d", 0,
        " N  Solvable            sat      backtrack  Fastest\n"
        "--  --------  -------------  -------------  ----------------\n"
        " 8  yes       3.00 ms ±33%    300 µs ±33%   backtrack\n"
        "12  yes       60.0 ms ±33%   70.0 ms (4/5)  within the noise\n"
        "30  yes        300 ms ±33%   timeout (1/5)  sat\n"
        "\n"
        "Configuration  Solved  Timed out   PAR-2  Relative  95% interval       p  Gap to the "
        "first\n"
        "-------------  ------  ---------  ------  --------  ------------  ------  "
        "----------------\n"
        "sat             15/15          0  121 ms      1.00\n"
        "backtrack       10/15          5  736 ms      6.07  2.17 to 16.4  0.0071  significant\n"
        "Conclusion\n"
        "  On 3 instances, sat comes first: backtrack has 6.07 times the PAR-2 (10 of 15 runs "
        "solved, against\n"
        "    15).\n"
        "  The gap to backtrack would hold with other seeds; there are too few instances to speak "
        "for others.\n"
        "  backtrack is faster than sat on N=8, and slower on N=30: the order changes between N=8 "
        "and N=30.\n"
        "  25 of 30 runs finished, and no answers disagree.\n"
        "  In 5 runs, backtrack timed out at 1 s: on N=12 and 30.\n",
        NULL);
    expect(REPORT " --format csv | cut -d, -f1,3,5-15 | sed -n '1,2p;5p;7p'", 0,
           "instance,configuration,answer,runs,solved,failure,par2_seconds,min_seconds,q1_seconds,"
           "median_seconds,q3_seconds,max_seconds,encode_seconds\n"
           "8,sat,sat,5,5,,0.0040000,0.0010000,0.0020000,0.0030000,0.0040000,0.0100000,0.0007500\n"
           "12,backtrack,sat,5,4,timeout,0.4480000,0.0300000,0.0500000,0.0700000,0.0900000,,"
           "0.0000000\n"
           "30,backtrack,sat,5,1,timeout,1.7600000,0.8000000,,,,,\n",
           NULL);
}

static void expect_of_sample(const char *filter, const char *words)
{
    expect_words(text_of("%s < " SAMPLE " | nqueens report -", filter), words);
}

TEST(the_conclusion_claims_no_more_than_the_runs_show)
{
    expect_of_sample("grep '\"n\":8,'", "backtrack comes first: sat takes 13.3 times as long.");
    expect_of_sample("grep '\"n\":12,'",
                     "The gap to backtrack is within the noise. So there is no clear winner.");
    expect_of_sample("grep '\"seed\":[01],'",
                     "The gap to backtrack cannot be told from noise with so few seeds");
    expect_of_sample("grep '\"seed\":0,'",
                     "backtrack is faster than sat on N=8, and slower on N=12 and 30");
    expect_of_sample("head -n 5", "On the 2 of 3 instances on which all have run");
    expect_of_sample("sed -n '1p;4p'", "no instance on which all have run");
    expect_of_sample("grep '\"timeout\"'", "No run finished");
    expect_of_sample("sed '/backtrack/s/\"sample\"/\"other\"/'", "no fair race");
    expect_of_sample("sed 's/\"cpu_seconds\":[^,]*/\"cpu_seconds\":0/'", "if the machine was busy");
}

TEST(files_can_be_joined_compressed_or_cut_off)
{
    expect(REPORT
           " > whole; head -n 11 " SAMPLE " | gzip > a.gz; tail -n 25 " SAMPLE
           " | sed 's/$/\\r/' > b; printf '{\"sche' >> b; nqueens report a.gz b | cmp - whole",
           0, "", "b: the last line is cut off");
}

TEST(bad_results_get_one_message)
{
    static const char *const cases[][2] = {
        {"3s/\"schema\":1/\"schema\":2/", "r:3: these results are in version 2"},
        {"2s/.$//", "r:2: this is not a result"},
        {"4s/\"solved\"/\"done\"/", "r:4: unknown status"},
        {"1s/\"wall_seconds\":/&-/", "r:1: \"wall_seconds\""},
        {"1s/\"auto\"/1/", "r:1: \"amo\""},
        {"9s/\"solve\"/\"count\"/", "r:9: results of the task 'count' do not go with 'solve'"},
        {"d", "r holds no results"},
    };
    for (size_t i = 0; i < NQ_LENGTH(cases); i++)
        expect_error(text_of("sed '%s' " SAMPLE " > r; nqueens report r", cases[i][0]),
                     cases[i][1]);
    expect_error("nqueens 8 -q --json | nqueens report -", "not a result of 'nqueens compare'");
    expect_error("cp " SAMPLE " r; nqueens report r --format csv -o ./r", "over the input r");
    expect_error(REPORT " --plot scatter --against mrv", "there are: 'sat', 'backtrack'");
    expect_error("grep backtrack " SAMPLE " | nqueens report - --plot clauses", "engine sat");
}

TEST(each_plot_is_a_picture_of_its_own)
{
    need_program("xmllint");
    expect("for p in time cactus scatter clauses variables; do " REPORT " --plot $p -o p.svg && "
           "xmllint --xpath 'string(/*/*[1])' p.svg; done",
           0,
           "Time to solve\nRuns solved within a given time\nMedian wall time on each instance\n"
           "Formula size: clauses\nFormula size: variables\n",
           NULL);
    expect(REPORT " --plot scatter --baseline backtrack | grep rotate | grep -o '>sat<'", 0,
           ">sat<\n", NULL);
}

TEST(help_lists_only_the_formats_that_apply)
{
    const char *formats =
        "--help | sed -n '/^  --format/,/^  -\\|^$/s/^      \\([a-z0-9-]*\\).*/\\1/p' | xargs";
    expect(text_of("nqueens report %s", formats), 0, "text html csv markdown latex svg\n", NULL);
    expect(text_of("nqueens encode %s", formats), 0,
           "dimacs icnf opb opb-2024 wcnf wcnf-2022 knf\n", NULL);
    expect(text_of("nqueens solve %s | grep -c 'dimacs\\|html\\|latex'", formats), 1, "0\n", NULL);
}

TEST(names_stay_text_in_tables_and_pictures)
{
    expect(HOSTILE "--format csv | sed -n 's/,sat,sat,.*//;2p'", 0,
           "\"'=1+<img src=x onerror=alert(1)>&\"\"|*_\\%$#{},??\",5,'-a_b\n", NULL);
    expect(HOSTILE "--format markdown | grep -o '^| =.*?? |'", 0,
           "| =1+&lt;img src=x onerror=alert(1)&gt;&amp;\"\\|\\*\\_\\\\%\\$\\#{},?? |\n", NULL);
    expect(
        HOSTILE "--format latex | grep -o '^=.*?? &' | uniq", 0,
        "=1+\\textless{}img src=x onerror=alert(1)\\textgreater{}\\&\\texttt{\\char34}\\textbar{}"
        "{*}\\_\\textbackslash{}\\%\\$\\#\\{\\},?? &\n",
        NULL);
    need_program("xmllint");
    expect(HOSTILE
           "--plot time | xmllint --xpath 'count(//*[.=\"</script><svg onload=alert(1)>\"])' -",
           0, "1\n", NULL);
}

TEST(a_long_table_is_cut_into_pages_for_latex)
{
    expect(THOUSAND_ROWS " --format latex > t; grep -c '^Instance' t; grep -c ' yes ' t", 0,
           "21\n1000\n", NULL);
}

/* TeX is large, so the suite does not ask for it; what is installed must compile the report. */
TEST(latex_takes_names_in_any_script)
{
#define SCRIPTS RESULTS("run(\"Ж皇ąé\", 4, \"sat\", \"\", 1, \"\")") "nqueens report r -o r.tex; "
    expect(SCRIPTS "grep -o '^.*é &' r.tex", 0,
           "\\nqchar{0416}{Ж}\\nqchar{7687}{皇}\\nqchar{0105}{ą}é &\n", NULL);
    expect(SCRIPTS "for tex in $(type -p pdflatex lualatex); do $tex -halt-on-error "
                   "'\\documentclass{article}\\begin{document}\\input{r}\\input{r}\\end{document}' "
                   "> log || { tail log; exit 1; }; done",
           0, "", NULL);
}

RUN_TESTS(T(the_stored_sample_gives_the_table_that_was_worked_out_by_hand),
          T(the_conclusion_claims_no_more_than_the_runs_show),
          T(files_can_be_joined_compressed_or_cut_off), T(bad_results_get_one_message),
          T(each_plot_is_a_picture_of_its_own), T(help_lists_only_the_formats_that_apply),
          T(names_stay_text_in_tables_and_pictures), T(a_long_table_is_cut_into_pages_for_latex),
          T(latex_takes_names_in_any_script))
