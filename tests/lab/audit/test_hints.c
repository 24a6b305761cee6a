/* Slips that public encoders really make, each at several sizes and in several forms. */
#include "support/shell.h"

/* `encode N AMO [SLIP [EARLY]]` */
#define ENCODER                                                                                    \
    "encode() { awk -v n=$1 -v amo=$2 -v slip=$3 -v early=$4 "                                     \
    "-f \"$SOURCE/tests/lab/audit/line_encoder.awk\"; }; "

static const char *const encodings[] = {"sequential", "bitwise", "pairwise"};

static const char *audit(int n, const char *how, const char *flags, int status)
{
    const outcome *o =
        shell(text_of(ENCODER "encode %d %s | nqueens audit - --instance %d %s", n, how, n, flags));
    if (o->status != status)
        fail_msg("N=%d, %s: %s%s", n, how, o->out, o->err);
    return status == 2 ? o->err : o->out;
}

static void assert_says(const char *words, const char *wanted, const char *unwanted)
{
    if (!strstr(words, wanted) || strstr(words, unwanted))
        fail_msg("%s", words);
}

TEST(each_stored_case_gets_its_explanation)
{
    static const struct {
        const char *arguments, *words;
        int status;
    } cases[] = {
        {"diagonal-runs-on-8.cnf --instance 8", "diagonals wrap", 1},
        {"diagonal-runs-on-8.cnf --instance 8 --fundamental", "diagonals wrap", 0},
        {"aux-starts-on-last-square-5.cnf --instance 5", "Variable 25 is both a square", 1},
        {"one-positive-per-line-4.cnf --instance 4", "no clause requires a queen", 1},
        {"one-positive-per-line-4.cnf --instance 4", "forbids two queens in a row", 1},
        {"one-positive-per-line-4.cnf --instance 4", "forbids two queens in a column", 1},
        {"prompt-before-header-4.cnf --instance 4", "such as a prompt", 0},
        {"unsigned-negation-4.cnf --instance 4", "is -1 printed as unsigned", 2},
    };
    for (size_t i = 0; i < NQ_LENGTH(cases); i++) {
        const outcome *o = shell(
            text_of("nqueens audit \"$SOURCE\"/tests/lab/audit/cases/%s 2>&1", cases[i].arguments));
        assert_says(o->out, cases[i].words, "break symmetry");
        assert_int_equal(o->status, cases[i].status);
    }
}

TEST(a_diagonal_that_runs_on_is_not_taken_for_symmetry_breaking)
{
    for (int n = 7; n <= 14; n += n == 9 ? 5 : 1)
        for (size_t i = 0; i < NQ_LENGTH(encodings); i++)
            assert_says(audit(n, text_of("%s runs-on", encodings[i]), "", 1), "diagonals wrap",
                        "symmetry");
}

TEST(an_auxiliary_variable_that_is_a_square_is_named)
{
    static const int sizes[] = {5, 7, 8, 20};
    for (const int *size = sizes; size < sizes + NQ_LENGTH(sizes); size++) {
        int n = *size;
        const int early[] = {1, 2, n, n * n - n};
        for (size_t i = 0; i < 2 * NQ_LENGTH(early); i++)
            assert_says(audit(n, text_of("%s none %d", encodings[i % 2], early[i / 2]), "", 1),
                        text_of("Variable %d is both a square", n * n + 1 - early[i / 2]),
                        "symmetry");
    }
}

TEST(so_is_one_that_two_lines_share)
{
    for (int n = 6; n <= 30; n += 12)
        assert_says(audit(n, "sequential shared", "", 1), "share an auxiliary", "symmetry");
}

TEST(symmetry_breaking_gets_no_other_hint)
{
    expect("for n in 4 5 6 7 8; do for amo in pairwise sequential; do for s in mirror full; do "
           "nqueens encode $n --amo $amo --symmetry $s | { nqueens audit -; true; } | grep Hint | "
           "cut -c1-14; "
           "done; done; done | uniq -c | tr -s ' '",
           0, " 20 Hint: It keeps\n", NULL);
}

TEST(every_kind_of_missing_clause_is_said)
{
    for (int n = 4; n <= 7; n++) {
        const char *words = audit(n, "one-positive", "", 1);
        assert_contains(words, "no clause requires a queen in a row");
        assert_contains(words, "no clause forbids two queens in a row");
        assert_contains(words, "no clause forbids two queens in a column");
        assert_contains(words, "on all but one of its");
    }
    const char *words = audit(8, "pairwise exactly,no-rising,no-columns", "", 1);
    assert_contains(words, "not exactly one");
    assert_contains(words, "no clause forbids two queens on a rising diagonal");
    assert_contains(words, "no clause forbids two queens in a column");
    assert_says(audit(8, "pairwise no-rising | sed 's/ -/ /'", "", 1), "on a rising", "falling");
}

TEST(a_very_long_clause_reaches_the_solver_whole)
{
    const char *formula =
        "audit() { { echo $(seq 2 1000) 1 0; seq 3 1000 | sed 's/.*/-& 2 0/'; echo $1; } | "
        "nqueens audit - --instance 1 --json | grep -o '\"sound\":[a-z]*'; true; }";
    expect(text_of("%s; audit '1001 0'", formula), 0, "\"sound\":false\n", NULL);
    expect(text_of("%s; audit '-2 1001 0 -2 -1001 0'", formula), 0, "\"sound\":true\n", NULL);
}

TEST(a_prompt_before_the_header_is_passed_over)
{
    static const char *const prompts[] = {"Size? ", "Enter N:", "N = \\n",
                                          "Queens\\n=====\\nn (4-20): ", "> c by me\\n"};
    for (size_t i = 0; i < NQ_LENGTH(prompts); i++)
        assert_contains(audit(5, text_of("pairwise | { printf '%s'; cat; }", prompts[i]), "", 0),
                        "such as a prompt");
    assert_contains(audit(5, "pairwise | sed '1s/.*/Size? /'", "", 2), ":1:1: expected a literal");
}

TEST(a_literal_that_is_printed_as_unsigned_is_refused_as_such)
{
    expect_error("echo 18446744073709551615 2 0 | nqueens audit - --instance 4",
                 "is -1 printed as unsigned");
    expect_error("echo 4294967280 2 0 | nqueens audit - --instance 4",
                 "is -16 printed as unsigned");
    expect_error("echo 2000000000 2 0 | nqueens audit - --instance 4", "past the limit");
}

TEST(an_encoder_that_writes_a_file_is_told_how_to_hand_it_over)
{
    const char *writes = "echo 'nqueens encode $1 -o ${2:-q.cnf}' > e.sh; ";
    const char *command =
        text_of("%s nqueens audit --encoder 'e=sh e.sh {n}' --instance 4", writes);
    expect_error(command, "printed nothing. If it writes a file, put {out}");
    expect_error("nqueens count 4 --encoder 'e=echo Wrote q.cnf'",
                 "sh -c 'COMMAND >&2 && cat FILE'");
    expect(
        text_of("%s nqueens count 4 --encoder \"e=sh -c 'sh e.sh {n} >&2 && cat q.cnf'\"", writes),
        0, "2\n", NULL);
}

RUN_TESTS(T(a_very_long_clause_reaches_the_solver_whole), T(each_stored_case_gets_its_explanation),
          T(a_diagonal_that_runs_on_is_not_taken_for_symmetry_breaking),
          T(an_auxiliary_variable_that_is_a_square_is_named), T(so_is_one_that_two_lines_share),
          T(symmetry_breaking_gets_no_other_hint), T(every_kind_of_missing_clause_is_said),
          T(a_prompt_before_the_header_is_passed_over),
          T(a_literal_that_is_printed_as_unsigned_is_refused_as_such),
          T(an_encoder_that_writes_a_file_is_told_how_to_hand_it_over))
