/* Natural mistakes, and the message that gets a person past each. */
#include "support/shell.h"

TEST(a_name_that_promises_a_picture_gets_one_or_a_refusal)
{
    expect_error("nqueens 8 -o board.png; status=$?; ls; exit $status",
                 "cannot be written as .png");
    expect_error("nqueens trace 4 -o trace.svg", "cannot be written as .svg");
    expect_error("nqueens encode 4 -o formula.pdf", "cannot be written as .pdf");
    expect("nqueens 1 -o board.png --format list && cat board.png", 0, "1\n", NULL);
}

TEST(a_file_of_the_wrong_kind_is_named)
{
    expect_error("nqueens encode 4 -o four.cnf; nqueens solve four.cnf", "decode FORMULA OUTPUT");
    expect_error("printf 's SATISFIABLE\\nv 1 0\\n' > out; nqueens decode out",
                 "decode FORMULA OUTPUT");
    expect_error("printf 'b4 d5\\n' | nqueens solve -", "{\"n\": 8, \"queens\"");
    expect("echo '{\"n\": 8, \"queens\": [[1, 1], [2, 5]]}' | nqueens solve - --format list", 0,
           "1 5 8 6 3 7 2 4\n", NULL);
}

TEST(a_model_of_another_numbering_points_to_the_file)
{
    need_program("picosat");
    expect("nqueens encode 8 --numbering shuffled | solve_with picosat | nqueens decode 8", 4, "",
           "give its file as FORMULA");
}

TEST(commands_and_ranges_get_their_spelling)
{
    expect_error("touch mine.awk; nqueens 8 --amo-command mine=mine.awk", "write ./mine.awk");
    expect_error("nqueens compare 4-8", "a range is like 4..12");
}

static void expect_refusal_after(const char *edit, const char *message)
{
    expect_error(text_of("race() { nqueens compare board --amo-command 'mine=sh mine' --amo mine "
                         "--set audit=off "
                         "--seeds 1 -q -o results > table; }; nqueens show 6 --block 1,1 -o board; "
                         "echo 'nqueens amo encode ladder $1' > mine; race && race && cp results "
                         "before && %s; race; "
                         "status=$?; cmp before results && exit $status",
                         edit),
                 message);
}

TEST(a_comparison_does_not_go_on_with_what_was_edited)
{
    expect_refusal_after("sed -i s/ladder/nested/ mine", "your encoding, before it was changed");
    expect_refusal_after("nqueens show 6 --block 2,2 -o board", "'board', before it was changed");
}

RUN_TESTS(T(a_name_that_promises_a_picture_gets_one_or_a_refusal),
          T(a_file_of_the_wrong_kind_is_named), T(a_model_of_another_numbering_points_to_the_file),
          T(commands_and_ranges_get_their_spelling),
          T(a_comparison_does_not_go_on_with_what_was_edited))
