#include "support/shell.h"

/* `at PIECE` lists the squares of that piece in a.svg; `count XPATH` counts what it holds. */
#define TOOLS                                                                                      \
    "at() { sed -n 's/.*\"#'$1'\" x=\"\\([0-9]*\\)\" y=\"\\([0-9]*\\)\".*/\\2 \\1/p' a.svg | "     \
    "  awk '{ printf \"%d,%d \", $1 / 100 + 1, $2 / 100 + 1 } END { print \"\" }'; }; "            \
    "count() { xmllint --xpath \"count($1)\" a.svg; }; "                                           \
    "path() { xmllint --xpath \"string(//*[@class='$1']/@d)\" a.svg; }; "

/* Gives a command a terminal that shows colours. */
#define ON_TERMINAL(environment, command)                                                          \
    "env -u NO_COLOR TERM=xterm " environment " script -qec '" command "' /dev/null | tr -d '\\r'"

TEST(the_pictures_in_the_docs_are_what_their_commands_make)
{
    expect("printf '%s\\n' ABBBCCC ABBBCCC ADBCCCC DDECCCC DDECCCC DEEFFFG DEEGGGG > puzzle.txt; "
           "draw() { echo $1 | nqueens check - -o $2.svg \"${@:3}\"; }; "
           "nqueens 8 --place b4 --place d5 --block 2,7 --block 3,3 --block 7,6 -o board.svg; "
           "draw '1 4 2 6 3 5 7' regions --instance puzzle.txt; "
           "draw '7 3 10 6 2 9 5 1 8 4' amazons --piece amazon; "
           "draw '1 - 5 8 - 7 2 6' fewer-queens --toroidal --queens 6; "
           "draw '6 - - 1 7 2 - 8' domination --dominating --queens 5; "
           "for f in *.svg; do cmp $f \"$SOURCE/docs/images/$f\" && echo same; done | grep -c same",
           0, "5\n", NULL);
}

TEST(a_solution_is_drawn_among_its_givens)
{
    const char *pieces = "1,5 2,1 3,8 6,7 7,3 8,6 \n4,4 5,2 \n2,7 \n\n";
    expect(TOOLS "nqueens 8 --place b4 --place d5 --block 2,7 -o a.svg; "
                 "at queen; at given; at blocked; at wrong",
           0, pieces, NULL);
    need_program("picosat");
    expect(TOOLS "nqueens encode 8 --place b4 --place d5 --block 2,7 -o f.cnf; "
                 "solve_with picosat f.cnf | nqueens decode f.cnf --format svg > a.svg; "
                 "at queen; at given; at blocked; at wrong",
           0, pieces, NULL);
}

TEST(queens_are_given_unless_they_fill_the_board)
{
    expect(TOOLS "nqueens show 4 --place 1,2 -o a.svg; at queen; at given; "
                 "echo 2 4 1 3 | nqueens show - -o a.svg; at queen; at given",
           0, "\n1,2 \n1,2 2,4 3,1 4,3 \n\n", NULL);
}

TEST(check_draws_what_is_wrong)
{
    need_program("xmllint");
    expect(TOOLS "echo 1 3 5 2 2 | nqueens check - --block 2,3 --place 3,1 -o a.svg; echo $?; "
                 "at wrong; at missing; path attacks",
           0, "1\n2,3 3,1 4,2 5,2 \n3,1 \nM150 350L150 450\n",
           "board 1: invalid: the queens at 4,2 and 5,2 attack");
    expect("echo 1 3 5 2 2 | nqueens check - --place 3,1 --format sketch", 1,
           "Q . . . .\n. . Q . .\n? . . . Q\n. ! . . .\n. ! . . .\n", "invalid");
    expect("echo 2 4 1 3 | nqueens check - --instance 5 --block 5,5 --format sketch", 1,
           ". Q . .\n. . . Q\nQ . . .\n. . Q .\n", "the board has 4 rows");
    expect_error("echo 1 | nqueens check - --json -o a.svg", "not both");
}

TEST(an_attack_on_a_torus_goes_round_the_edge)
{
    need_program("xmllint");
    expect(TOOLS "nqueens show 5 --place 1,5 --place 3,2 -o a.svg; at wrong; "
                 "nqueens show 5 --place 1,5 --place 3,2 --toroidal -o a.svg; at wrong; "
                 "path attacks",
           0, "\n1,5 3,2 \nM450 50L650 250M-50 50L150 250\n", NULL);
}

TEST(an_excluded_diagonal_runs_through_its_squares)
{
    need_program("xmllint");
    expect(TOOLS "echo '{\"schema\":1,\"n\":3,\"excluded\":[[\"rising\",2],[\"falling\",3]]}' > i; "
                 "nqueens show i -o a.svg; path excluded; nqueens show i --format sketch",
           0,
           "M-50 -50L350 350M250 -50L-150 350\n\\ / .\n/ \\ .\n. . \\\nexcluded: rising 2, falling "
           "3\n",
           NULL);
}

TEST(several_boards_make_one_sheet)
{
    need_program("xmllint");
    expect(TOOLS "for n in 3 1 6 8; do nqueens $n --all -o a.svg; count '//*[@class=\"board\"]'; "
                 "done; at queen | wc -w",
           0, "0\n1\n4\n92\n736\n", NULL);
    expect("echo old > a.svg; nqueens 11 --all --engine mrv -o a.svg; echo $?; cat *", 0,
           "2\nold\n", "more than 1000 boards; give --limit");
}

TEST(a_huge_board_makes_a_small_file)
{
    need_program("xmllint");
    expect(TOOLS "awk 'BEGIN { for (r = 0; r < 400009; r++) printf \"%d \", r * r % 400009 + 1 }' |"
                 " nqueens show - -o a.svg; count '//*[@class=\"queens\" or @class=\"wrong\"]'; "
                 "find a.svg -size -1000k",
           0, "2\na.svg\n", NULL);
    expect(TOOLS "nqueens show 100000000 --place 1,1 --place 50000000,50000000 -o a.svg; "
                 "path attacks",
           0, "M0 0L4999 4999\n", NULL);
}

TEST(every_kind_of_picture_renders_with_no_font)
{
    need_program("xmllint");
    need_program("rsvg-convert");
    expect(TOOLS "set -e; nqueens 1 -o 1.svg; nqueens 6 --all -o 2.svg; nqueens 100 -o 3.svg; "
                 "nqueens generate diagonals 500 --count 99 -o 4.svg; "
                 "nqueens generate blocked 150 --count 12000 -o 5.svg; "
                 "nqueens show 101 --place 1,1 --place 1,9 --block 2,2 --toroidal -o 6.svg; "
                 "nqueens 2 -o 7.svg || true; "
                 "for i in 1 2 3 4 5 6 7; do cp $i.svg a.svg; "
                 "  rsvg-convert -w 200 a.svg | head -c 4 | tail -c 3 || true; "
                 "  count '//*[local-name()=\"text\"]'; done",
           0, "PNG0\nPNG0\nPNG0\nPNG0\nPNG0\nPNG0\nPNG0\n", NULL);
}

TEST(unicode_is_chequered_only_on_a_colour_terminal)
{
    const char *framed = "┌───┐\n│ ♛ │\n└───┘\n";
    need_program("script");
    expect(ON_TERMINAL(
               "",
               "nqueens 4 --place 1,2 --block 1,1 -q --format unicode") " | "
                                                                        "sed 's/\\x1b[[0-9;]*m//g'",
           0, "   1  2  3  4\n1  # (♛)      \n2           ♛ \n3  ♛          \n4        ♛    \n",
           NULL);
    expect(ON_TERMINAL("", "nqueens show 2 --format unicode") " | grep -o '48;5;[0-9]*\\|\\[0m'", 0,
           "48;5;230\n48;5;180\n[0m\n48;5;180\n48;5;230\n[0m\n", NULL);
    expect(ON_TERMINAL("NO_COLOR=1", "nqueens 1 -q --format unicode"), 0, framed, NULL);
    expect(ON_TERMINAL("TERM=dumb", "nqueens 1 -q --format unicode"), 0, framed, NULL);
    expect(ON_TERMINAL("", "nqueens 1 -q --format unicode | cat"), 0, framed, NULL);
    expect(ON_TERMINAL("", "nqueens 1 -q --format unicode -o f; cat f"), 0, framed, NULL);
}

#define PUZZLE "printf 'AABB\\nAABB\\nCCDD\\nCCDD\\n' > p; "

TEST(regions_are_told_apart_without_colour)
{
    expect(PUZZLE "nqueens p --place 1,2 -q --format sketch", 0,
           "A. AQ B. B.\nA. A. B. BQ\nCQ C. D. D.\nC. C. DQ D.\n", NULL);
    need_program("xmllint");
    need_program("rsvg-convert");
    expect(
        TOOLS PUZZLE
        "nqueens show p -o a.svg; path borders; grep -o '#d[A-Z]' a.svg | cut -c3 | tr -d '\\n'; "
        "echo; "
        "grep -o 'stroke=\"#[0-9a-f]*\" d=\"M[0-9]* [0-9]*H' a.svg | cut -c9-15 | sort -u | wc -l; "
        "count '//*[@id=\"dA\"]'; rsvg-convert a.svg > a.png",
        0,
        "M200 0v100M200 100v100M0 200h100M100 200h100M200 200h100M200 200v100M300 200h100M200 "
        "300v100\nAABBAABBCCDDCCDD\n4\n1\n",
        NULL);
}

TEST(regions_have_colours_on_a_terminal)
{
    need_program("script");
    expect(PUZZLE ON_TERMINAL(
               "", "nqueens p --place 1,2 -q") " > out; sed 's/\\x1b[[0-9;]*m//g' out; "
                                               "grep -o '48;5;[0-9]*;38;5;238m[A-D]' out | sort -u "
                                               "| cut -d';' -f3 | uniq | wc -l",
           0,
           "    1   2   3   4\n1 A   A(♛)B   B   \n2 A   A   B   B ♛ \n3 C ♛ C   D   D   \n4 C   C "
           "  D ♛ D   \n4\n",
           NULL);
    expect(PUZZLE ON_TERMINAL("NO_COLOR=1", "nqueens show p --format unicode") " | sed -n 1p", 0,
           "A. A. B. B.\n", NULL);
    expect(PUZZLE ON_TERMINAL("", "nqueens p --place 1,2 -q --format list"), 0, "2 4 1 3\n", NULL);
}

TEST(leaps_and_uncovered_squares_are_marked)
{
    expect("echo 1 3 - - 2 | nqueens check - --queens 3 --piece amazon --format sketch", 1,
           "! . . . .\n. . ! . .\n. . . . .\n. . . . .\n. Q . . .\nleaps: 1 2\nplace: 3\n",
           "by the leap 1,2");
    expect("echo 1 - - - | nqueens check - --queens 1 --dominating --block 2,3 --format sketch", 1,
           "Q . . .\n. . O o\n. o . o\n. o o .\nplace: 1\ndominating: on\n", "invalid");
    need_program("xmllint");
    expect(TOOLS "echo 1 - - | nqueens check - --queens 1 --dominating -o a.svg; path uncovered | "
                 "grep -o 'M[0-9]* [0-9]*'; "
                 "echo 1 3 - | nqueens check - --queens 2 --leap 2,1 -o a.svg; path attacks | grep "
                 "-c '^M50 50q.* 200 100$'",
           0, "M250 150\nM150 250\n1\n", NULL);
}

RUN_TESTS(T(the_pictures_in_the_docs_are_what_their_commands_make),
          T(regions_are_told_apart_without_colour), T(regions_have_colours_on_a_terminal),
          T(leaps_and_uncovered_squares_are_marked), T(a_solution_is_drawn_among_its_givens),
          T(queens_are_given_unless_they_fill_the_board), T(check_draws_what_is_wrong),
          T(an_attack_on_a_torus_goes_round_the_edge),
          T(an_excluded_diagonal_runs_through_its_squares), T(several_boards_make_one_sheet),
          T(a_huge_board_makes_a_small_file), T(every_kind_of_picture_renders_with_no_font),
          T(unicode_is_chequered_only_on_a_colour_terminal))
