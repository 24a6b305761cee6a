#include "support/shell.h"

#define FIRST_OF_FOUR "nqueens solve 4 --all --limit 1 "

TEST(formats_are_as_documented)
{
    expect(FIRST_OF_FOUR, 0, ". Q . .\n. . . Q\nQ . . .\n. . Q .\n", NULL);
    expect(FIRST_OF_FOUR "--format compact --glyphs q-", 0, "-q--\n---q\nq---\n--q-\n", NULL);
    expect(FIRST_OF_FOUR "--format rows --glyphs 10", 0,
           "[[\"0100\",\"0001\",\"1000\",\"0010\"]]\n", NULL);
    expect("nqueens 4 --all --format list", 0, "2 4 1 3\n3 1 4 2\n", NULL);
    expect("nqueens 4 --all --format=compact", 0,
           ".Q..\n...Q\nQ...\n..Q.\n\n..Q.\nQ...\n...Q\n.Q..\n", NULL);
    expect("nqueens 3 --all --format rows", 1, "[]\n", "no solution");
    expect("nqueens 100 | wc -l; nqueens 101 | wc -l", 0, "100\n1\n", NULL);
}

TEST(numbered_has_three_endings)
{
    expect("nqueens solve 4 --all --format numbered", 0,
           "Sol #: 1\n. Q . .\n. . . Q\nQ . . .\n. . Q .\n\n"
           "Sol #: 2\n. . Q .\nQ . . .\n. . . Q\n. Q . .\n\nFound 2 unique solutions\n",
           NULL);
    expect("nqueens solve 1 --all --format numbered", 0, "Sol #: 1\nQ\n\nFound 1 unique solution\n",
           NULL);
    expect("nqueens solve 2 --all --format numbered", 1, "Sorry, no solutions exist\n", NULL);
    expect("nqueens solve 4 --format numbered | tail -1", 0, "Found 1 unique solution\n",
           "there may be more solutions");
    expect("nqueens solve 4 --limit 3 --format numbered 2>&1 | grep -c 'may be more'", 1, "0\n",
           NULL);
}

TEST(json_is_one_object_a_line_and_the_result_last)
{
    expect(
        "nqueens 4 --place 1,2 --json", 0,
        "{\"schema\":1,\"n\":4,\"engine\":\"sat\",\"verdict\":\"sat\",\"cross_check\":\"agreed\","
        "\"cross_checker\":\"backtrack\",\"queens\":[2,4,1,3],"
        "\"replay\":\"--place 1,2 --amo auto --numbering shuffled --symmetry none --seed 0\"}\n",
        NULL);
    expect(
        "nqueens 4 --all --json --no-cross-check", 0,
        "{\"queens\":[2,4,1,3]}\n{\"queens\":[3,1,4,2]}\n"
        "{\"schema\":1,\"n\":4,\"engine\":\"sat\",\"verdict\":\"sat\",\"cross_check\":\"skipped\","
        "\"count\":\"2\",\"listed\":2,"
        "\"replay\":\"--amo auto --numbering shuffled --symmetry none --seed 0\"}\n",
        NULL);
    expect("nqueens count 3 --json --stats | grep -c 'unsat.*\"count\":\"0\".*\"nodes\":'", 0,
           "1\n", "nodes");
}

TEST(the_cross_check_is_told_unless_quiet)
{
    expect("nqueens 8 | nqueens check -", 0, "board 1: valid\n", "cross-check: agreed");
    expect("nqueens count 13", 0, "73712\n", "cross-check: skipped");
    expect("nqueens generate blocked 40 --count 1500 | nqueens count -", 0, "0\n", "(weights and");
    expect("nqueens count 8 --quiet 2>&1", 0, "92\n", NULL);
}

TEST(squares_are_row_and_column_or_chess)
{
    const char *nauck = "5 1 8 4 2 7 3 6\n5 7 1 4 2 8 6 3\n";
    expect("nqueens 8 --place b4 --place d5 --all --format list", 0, nauck, NULL);
    expect("nqueens 8 --place 5,2 --place 4,4 --all --format list", 0, nauck, NULL);
    expect("echo 'n = 8 init = [[3,3]]' | nqueens - --place B4 --all --format list", 0, nauck,
           NULL);
    expect("nqueens count 4 --block 1,2", 0, "1\n", NULL);
}

TEST(givens_that_clash_are_named)
{
    expect("nqueens 8 --place 1,1 --place 3,3", 1, "", "the queens at 1,1 and 3,3 attack");
    expect("nqueens count 8 --place 2,1 --place 2,5", 0, "0\n", "2,1 and 2,5");
    expect("nqueens 5000 --place 1,1 --block 1,1", 1, "", "stands on a blocked square");
}

TEST(exit_codes_can_be_those_of_sat_competitions)
{
    expect("nqueens 8 --exit-codes sat", 10, NULL, NULL);
    expect("nqueens 3 --exit-codes sat", 20, "", NULL);
    expect("nqueens count 30 --timeout 0.1 --exit-codes sat", 0, "", "unknown");
}

TEST(check_judges_each_board)
{
    expect("printf '2 4 1 3\\n1 2 3 4\\n' | nqueens check -", 1,
           "board 1: valid\n"
           "board 2: invalid: the queens at 1,1 and 2,2 attack each other along a diagonal\n",
           NULL);
    expect("printf '.Q..\\n...Q\\n....\\n..Q.\\n' | nqueens check -", 1,
           "board 1: invalid: row 3 has no queen\n", NULL);
    expect("printf 'QQ\\n..\\n' | nqueens check - | grep -c 'along a row'", 1, "1\n", NULL);
    expect("echo 2 4 1 3 | nqueens check - --instance 5", 1, NULL, NULL);
    expect("echo 2 4 1 3 | nqueens check - --toroidal", 1, NULL, NULL);
    expect("nqueens 9 --all --json | nqueens check - --json | tail -1", 0,
           "{\"schema\":1,\"valid\":true,\"boards\":352,\"invalid\":0}\n", NULL);
}

TEST(every_command_has_help_whose_examples_run)
{
    need_program("clasp");
    expect("nqueens", 2, "", "Usage");
    expect("nqueens --version | cut -d' ' -f1", 0, "nqueens\n", NULL);
    expect("ln -s \"$SOURCE/examples\"; set +o pipefail; "
           "for c in solve count encode decode check certify verify show generate amo info "
           "compare report; do "
           "  nqueens help $c | grep '^  nqueens \\|^  echo ' > examples.sh || exit 9; "
           "  while read -r line; do eval \"$line\" > /dev/null < /dev/null; "
           "    case $? in 0|1|30) ;; *) echo $line;; esac; done < examples.sh; done",
           0, "", NULL);
}

RUN_TESTS(T(formats_are_as_documented), T(numbered_has_three_endings),
          T(json_is_one_object_a_line_and_the_result_last), T(the_cross_check_is_told_unless_quiet),
          T(squares_are_row_and_column_or_chess), T(givens_that_clash_are_named),
          T(exit_codes_can_be_those_of_sat_competitions), T(check_judges_each_board),
          T(every_command_has_help_whose_examples_run))
