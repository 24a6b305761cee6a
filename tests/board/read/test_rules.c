/* The two rules of reading: an instance is read whole, and what has the shape of a board is one. */
#include "api/context.h"
#include "base/random.h"
#include "support/reading.h"
#include "support/shell.h"

#define GRID ". Q . .\n. . . Q\nQ . . .\n. . Q .\n"
#define OTHER ". . Q .\nQ . . .\n. . . Q\n. Q . .\n"
#define PUZZLE "AABB\nAABB\nCCDD\nCCDD\n"

static void assert_each_contains(const char *const cases[][2], size_t count,
                                 const char *(*read)(const char *text, const char *options))
{
    for (size_t i = 0; i < count; i++)
        if (!strstr(read(cases[i][0], ""), cases[i][1]))
            fail_msg("%s\ngives %s", cases[i][0], read(cases[i][0], ""));
}

/* Texts are joined from parts on purpose. NOLINTBEGIN(bugprone-suspicious-missing-comma) */
TEST(nothing_is_dropped_from_an_instance)
{
    static const char *const cases[][2] = {
        {"N = 4\nb4\nblocked: d3\n", "test:3:1: 'blocked: d3' is no part"},
        {GRID "piece: amazon\n", "test:5:1:"},
        {GRID "blocked: 2,4\n", "test:5:1:"},
        {GRID "\n\nSATISFIABLE\n", "test:7:1:"},
        {GRID "N = 4\n", "test:5:1:"},
        {GRID "7\n", "test:5:1:"},
        {GRID "####\n", "test:5:1:"},
        {"N = 8\nb4 d5\ntoroidal\n", "test:3:1:"},
        {"N = 8\npiece = amazon\nb4 d5\n", "test:2:1:"},
        {"N = 8\nforbidden: b4 d5\n", "test:2:1: 'forbidden' might not mean queens"},
        {"q = [2, 4, 1, 3];\npiece = amazon;\n", "test:2:1: unknown name 'piece'"},
        {"queen(1,2) queen(2,4) queen(3,1) queen(4,3) toroidal\n", "found 'toroidal'"},
        {"[2, 4, 1, 3] but not d3\n", "is no part"},
        {"1Q2/4/4/4 w - - 0 1 but not d3\n", "is no part"},
        {"N = 4\n1,2\nN/A,2\n", "test:3:1: expected a row or a column, found 'N/A'"},
        {"N = 4\nN/A,2\n1,2\n", "test:2:1: expected a row or a column, found 'N/A'"},
        {"N = 4\nblocked_row,blocked_col\n1,2\n", "test:2:1: 'blocked_row' names a given"},
        {"N = 4\n# blocked_row,blocked_col\n1,2\n", "'blocked_row' names a given"},
        {"N = 4\nbad_row,bad_col\n1,4\n", "'bad_col' might not mean queens"},
        {"A toroidal board\n" GRID, "test:1:3: 'toroidal' names a given or a rule"},
        {"piece: amazon\n" GRID, "test:1:1: 'piece' names"},
        {"Excluded: rising 3\nN = 4\nb4", "test:1:1: 'Excluded' names"},
    };
    assert_each_contains(cases, NQ_LENGTH(cases), refusal_of);
}

TEST(a_title_and_a_forms_own_lines_may_stand_with_an_instance)
{
    static const char *const texts[] = {
        "Four queens\nby Ann\n===========\n\n" GRID,
        "Max size: 10\n" GRID,
        "Maximum of size 10\n" GRID,
        "Sol #: 1\n" GRID "\nFound 1 unique solution\n",
        "clingo version 5.4\nSolving...\nAnswer: 1\nq(1,2) q(2,4) q(3,1) q(4,3)\nSATISFIABLE\n\n"
        "Models       : 1+\nCalls        : 1\nTime         : 0.003s (Solving: 0.00s)\n"
        "CPU Time     : 0.003s\n",
        "q = [2, 4, 1, 3];\n----------\n==========\n",
        "{\"queens\":[2,4,1,3]}\n{\"schema\":1,\"n\":4,\"verdict\":\"sat\"}\n",
        "N = 4\nqueen_col,queen_row\n4,2\n",
        "N = 4\nb4\n\nd3\n",
        "N = 4\n;Q;;\n;;;Q\n;;;\n;;;\n",
        "N = 4\nqueens: b4\n# the end\n",
        "# N = 5\n. Q . .\n# ------\n. . . .\n\n. . . .\n. . . .\n#\n# 2027\n",
        "\033[1mN = 4\033(B\033[m\n\033[31mb4\033[0m\n",
    };
    for (size_t i = 0; i < NQ_LENGTH(texts); i++) {
        nq_instance *instance = instance_of(texts[i], "");
        char *listing = listing_of(instance, "");
        assert_string_equal(listing, "2 4 1 3\n");
        free(listing);
        nq_instance_free(instance);
    }
}

TEST(what_has_the_shape_of_a_board_is_one)
{
    static const char *const cases[][2] = {
        {"2 4 1 3\nundefined undefined 1 3\n", "test:2:1: expected a column's number"},
        {"undefined undefined 1 3\n2 4 1 3\n", "test:1:1: expected a column's number"},
        {"2 4 1 3\nerror 1 error 2\n", "test:2:1: expected a column's number"},
        {"2 4 1 3\nSolution 2: foo bar 4 2\n", "test:2:13: expected a column's number"},
        {"15863724\n174\n", "test:2:1: expected a board in digits"},
        {"15863724\n2\n", "test:2:1: expected a board in digits"},
        {"1,2\n2,\n3,1\n4,3\n", "test:2:3: expected a row or a column, but this cell is empty"},
        {"row,col\n1,\n2,4\n3,1\n4,3\n",
         "test:2:3: expected a row or a column, but this cell is empty"},
        {"1;2\n;4\n3;1\n4;3\n", "test:2:1: expected a row or a column, but this cell is empty"},
        {"1,NaN\n2,4\n3,1\n4,3\n", "test:1:3: expected a row or a column, found 'NaN'"},
        {"1 2\n2 NaN\n3 1\n4 3\n", "test:2:3: expected a row or a column, found 'NaN'"},
        {"1,2\n2,4\n3,1\n4,3\nN/A,2\n", "test:5:1: expected a row or a column"},
        {"#VALUE!,2\n2,4\n3,1\n4,3\n", "test:1:1: expected a row or a column"},
        {"row,col\n1,\n2,\n3,\n", "test:2:3: expected a row or a column, but this cell is empty"},
        {"row,col\nabout 1,2\n2,4\n3,1\n4,3\n", "test:2:1: expected a row and a column"},
        {"2,4,1,3\n#N/A,1,4,2\n", "test:2:1: expected a column's number"},
        {"2 4 1 3\n1:3 2:? 3:4 4:2\n", "test:2:5: expected a pair like the first, found '2:?'"},
        {"24x3\n2413\n", "test:1:1: expected a column's number"},
        {"24x3\nand now:\n2413\n", "test:1:1: expected a column's number"},
        {"Solution 1: x4y3\nSolution 2: 2413\n", "test:1:13: expected a column's number"},
        {"2\n174\n15863724\n16837425\n", "test:2:1: expected a board in digits"},
        {"8\n174\n15863724\n16837425\n17468253\n", "the number 174 at the top"},
        {"Solution 1: x 4 1-3\n3 1 4 2\n", "test:1:13: expected a column's number"},
        {"3 1 4 2\nSolution 2: Q3/Q3 Q3/Q3\n", "test:2:13: this rank"},
        {"2413\n31undefined2\n", "test:2:1: expected a column's number"},
        {"2\n4\n1\n3\n\n3\n1\nundefined\n2\n", "test:8:1: expected a column's number"},
        {"2 4 foo bar\n2 4 1 3\n", "test:1:5: expected a column's number"},
        {"2413\n?142\n", "test:2:1: expected a column's number"},
        {"2 4 1 3\n2Q1/Q3/3undefined/1Q2\n", "test:2:8: this rank"},
        {"2,4,,1,3\n", "test:1:5: this cell is empty"},
        {"blocked_row,blocked_col\n1,2\n2,4\n3,1\n4,3\n", "names a given"},
        {". . . Q\nQ . . .\n. . Q .\n\n" OTHER, "test:4:1: the board ends after 3 of its 4 rows"},
        {". . . Q\nQ . . .\n. . Q .\n=======\n" OTHER, "the board ends after 3 of its 4 rows"},
        {". . . Q\n\n" OTHER, "the board ends after 2 of its 4 rows"},
        {"2 4 1 3\n2Q1/Q3/3?/1Q2\n", "test:2:8: this rank"},
        {"# D # #\n# # # D\nD # # #\n# # D #\n", "give --glyphs"},
    };
    assert_each_contains(cases, NQ_LENGTH(cases), boards_of);
}

TEST(other_programs_answers_are_read)
{
    static const char *const texts[] = {
        ". \033[31mQ\033[0m . .\n. . . \033[1;31mQ\033[0m\nQ . . .\n. . Q .\n",
        "[row_2 = 4, row_1 = 2, row_4 = 3, row_3 = 1]",
        "sat\n[Q_0 = 1,\n Q_1 = 3,\n Q_2 = 0,\n Q_3 = 2]",
        "[x_1_1 = False,\n x_1_2 = True,\n x_4_4 = False,\n x_2_4 = True,\n x_3_1 = True,\n"
        " x_4_3 = True]",
        "A#BB\nAAB#\n#CDD\nCC#D\n",
        PUZZLE "\nA * B B\nA A B *\n* C D D\nC C * D\n",
        "2413\n1\n",
        "|False True False False|\n|False False False True|\n|True False False False|\n|False "
        "False True False|\n",
    };
    for (size_t i = 0; i < NQ_LENGTH(texts); i++)
        assert_string_equal(boards_of(texts[i], ""), "2 4 1 3\n");
    nq_instance_free(instance_of(PUZZLE, "glyphs=o."));
}

TEST(a_drawing_in_two_letters_or_symbols_is_no_puzzle)
{
    nq_instance_free(instance_of("xQxx\nxxxQ\nQxxx\nxxQx\n", ""));
    nq_instance_free(instance_of("· ♛ · ·\n· · · ♛\n♛ · · ·\n· · ♛ ·\n", ""));
}

TEST(a_huge_table_is_read_to_its_last_row)
{
    expect("nqueens 70000 --engine construct -q | tr ' ' '\\n' > column; "
           "awk '{print NR \",\" $1 \"\\r\"; if (NR == 50000) print \"/*\\n1,1\\n*/\"}' column > "
           "pairs; "
           "nqueens check column; nqueens check pairs; echo x,1 >> pairs; nqueens check pairs",
           2, "board 1: valid\nboard 1: valid\n", "pairs:70004:1: expected a row or a column");
}

TEST(check_says_what_it_passed_over)
{
    expect("printf '2 4 1 3\\n\\nno solution\\n' | nqueens check", 0, "board 1: valid\n",
           "passed over 1 other line, which holds no board: line 3");
    expect("printf '2 4 1 3\\nQueen at (1,1)\\nBoard 1 of 2\\n' | nqueens show - --format list", 0,
           "2 4 1 3\n", "passed over 2 other lines, which hold no board; the first is line 2");
    expect("printf '%s\\n' 2413 'Traceback (most recent call last):' "
           "'  File \"q.py\", line 3, in <module>' '    x = solve(4)[0]' '        ~~~~~^^^' "
           "'KeyError: 2' | nqueens check --json | tail -1",
           0, "{\"schema\":1,\"valid\":true,\"boards\":1,\"invalid\":0,\"other_lines\":5}\n",
           "the first is line 2");
    expect("nqueens solve 4 --all --format numbered -q | nqueens check 2>&1", 0,
           "board 1: valid\nboard 2: valid\n", NULL);
    expect("echo b4 d3 a2 c1 | nqueens check --verbose", 0, "board 1: valid\n", "form 'algebraic'");
    expect_error("printf '" GRID "toroidal: on\\n' | nqueens show - -o /dev/null", "names a given");
    expect_error("printf '. .\\n. .\\nleaps: 1 2\\n' | nqueens show - -o /dev/null",
                 "names a given");
}

TEST(each_name_of_a_form_chooses_it)
{
    static const char *const forms[][2] = {
        {"fen", "1Q2/3Q/Q3/2Q1"},
        {"algebraic", "N = 4\nb4 d3 a2 c1"},
        {"csv", "0,1,0,0\n0,0,0,1\n1,0,0,0\n0,0,1,0"},
        {"json", "[2, 4, 1, 3]"},
        {"dzn", "q = [2, 4, 1, 3];"},
        {"asp", "q(1,2) q(2,4) q(3,1) q(4,3)"},
    };
    for (size_t name = 0; name < NQ_LENGTH(forms); name++) {
        const char *option = text_of("input-format=%s", forms[name][0]);
        for (size_t text = 0; text < NQ_LENGTH(forms); text++)
            assert_contains(boards_of(forms[text][1], option),
                            text == name ? "2 4 1 3\n" : "which --input-format names");
        assert_contains(boards_of("2 4 1 3", option), "which --input-format names");
    }
}

static bool ignore_board(void *user, const nq_board *board)
{
    (void)user;
    (void)board;
    return true;
}

static void note_lines(void *user, size_t first, size_t last)
{
    nq_append(user, NQ_MESSAGE_SIZE, "%zu-%zu ", first, last);
}

TEST(a_caller_learns_which_lines_were_boards)
{
    char lines[NQ_MESSAGE_SIZE] = "";
    nq_context *context = context_with("");
    nq_input *input = input_of(context, "start\n" GRID "\nthen\n[2, 4,\n 1, 3]\n2413\ntook 3 ms\n");
    input->notes.on_board_lines = note_lines;
    assert_ok(nq_read_boards(context, input, ignore_board, lines));
    assert_string_equal(lines, "2-5 8-9 10-10 ");
    nq_input_free(input);
    nq_context_free(context);
}

static bool note_board(void *user, const nq_board *board)
{
    nq_append(user, NQ_MESSAGE_SIZE, "%s; ", nq_describe_columns(board->columns, board->n).text);
    return true;
}

static void note_damage(void *user, const nq_error *cause)
{
    nq_append(user, NQ_MESSAGE_SIZE, "%.6s; ", cause->message);
}

TEST(a_caller_may_go_on_after_a_damaged_board)
{
    char seen[NQ_MESSAGE_SIZE] = "";
    nq_context *context = context_with("");
    nq_input *input = input_of(context, "...Q\nQ...\n..Q.\n\n" OTHER "[1, 2, x, 4]\n2 4 1 3\n");
    input->notes.on_damaged_board = note_damage;
    assert_ok(nq_read_boards(context, input, note_board, seen));
    assert_string_equal(seen, "test:4; 3 1 4 2; test:9; 2 4 1 3; ");
    nq_input_free(input);
    nq_context_free(context);
}

/* One instance of each form, as it stands below any title. */
static const char *const instances[] = {
    "language ESSENCE' 1.0\nletting n = 8\nletting init = [\n[3, 3],\n[4, 1]\n]\n",
    "letting n = 8\nletting blocks = [[1, 1],\n [2, 5]]\n",
    "n = 8\nnumdiags = 2\ndiags = [[4, 1], [14, 0]]\n",
    "{\n\"n\": 8,\n\"blocks\": [\n[0, 0],\n[1, 1]\n]\n}\n",
    "{\"schema\": 2,\n \"n\": 8,\n \"toroidal\": true,\n \"queens\": [[5, 2]]}\n",
    "#const n = 5.\nboard(n).\nblock(2,1).\nqueen(1,3).\n",
    "num(1..5).\nblock(1,1;2,2).\n",
    "n = 5;\nm = 2;\nrow = [1,4];\ncol = [2,3];\n",
    "n = 5;\nblocks = [| 1, 2\n | 4, 3 |];\n",
    "N = 4\n" PUZZLE,
    PUZZLE,
    "[\"AABB\",\n \"AABB\",\n \"CCDD\",\n \"CCDD\"]\n",
    ". Q # .\n. . . .\n. . . .\n# . . .\n",
    "0100\n0000\n0000\n0000\n",
    ";Q;;\n;;;Q\nQ;;;\n;;Q;\n",
    "  a b c d\n4 . Q . .\n3 . . . .\n2 . . . .\n1 . . . .\n  a b c d\n",
    "┌───┬───┐\n│ ♛ │   │\n├───┼───┤\n│   │   │\n└───┴───┘\n",
    "Sol #: 1\n" GRID "\nFound 1 unique solution\n",
    "[[\".Q..\",\n\"....\",\n\"....\",\n\"....\"]]\n",
    "[0, 1, 0, 0]\n[0, 0, 0, 1]\n[1, 0, 0, 0]\n[0, 0, 1, 0]\n",
    "2 - - 3\n",
    "N = 4\n2413\n",
    "2\n4\n1\n3\n",
    "[2,\n4,\n1,\n3]\n",
    "N = 5\n(1,5) (2,3)\n",
    "5\nrow,col\n1,5\n2,3\n",
    "1 2\n2 4\n3 1\n4 3\n",
    "N = 8\nb4\nd5\n",
    "b4\nd3\na2\nc1\n",
    "8/8/8/3Q4/1Q6/8/8/8 w - - 0 1\n",
    "q = [2, 4, 1, 3];\n----------\n",
    "Answer: 1\nqueen(1,2) queen(2,4) queen(3,1) queen(4,3)\nSATISFIABLE\n",
    "12\n",
};

static const char *random_prose(nq_random *random)
{
    static const char *const words[] = {"keep",   "the",    "corner", "free",  "Note:", "but",
                                        "please", "queens", "row",    "wraps", "Time",  "Found"};
    static const char *const ends[] = {"", ".", " d3", " 2", ": none", " (see above)"};
    char prose[NQ_MESSAGE_SIZE] = "";
    for (uint64_t count = 1 + nq_random_below(random, 5); count > 0; count--)
        nq_append(prose, sizeof prose, "%s%s", *prose ? " " : "",
                  words[nq_random_below(random, NQ_LENGTH(words))]);
    return text_of("%s%s", prose, ends[nq_random_below(random, NQ_LENGTH(ends))]);
}

TEST(prose_anywhere_below_the_title_is_refused_by_its_line)
{
    static const char *const titles[] = {"", "Tuesday's queens\n", "% a comment\n"};
    nq_random random = {20};
    for (size_t i = 0; i < 12 * NQ_LENGTH(instances); i++) {
        const char *title = titles[nq_random_below(&random, NQ_LENGTH(titles))];
        const char *text = instances[i % NQ_LENGTH(instances)];
        nq_instance_free(instance_of(text_of("%s%s", title, text), ""));
        size_t line = *title ? 3 : 2;
        for (const char *end = text; (end = strchr(end, '\n')); line++) {
            end++;
            const char *spoilt =
                text_of("%s%.*s%s\n%s", title, (int)(end - text), text, random_prose(&random), end);
            const char *refusal = refusal_of(spoilt, "");
            if (!strstr(refusal, text_of("test:%zu:", line)))
                fail_msg("%sline %zu gives %s", spoilt, line, refusal);
        }
    }
}
/* NOLINTEND(bugprone-suspicious-missing-comma) */

RUN_TESTS(T(nothing_is_dropped_from_an_instance),
          T(a_title_and_a_forms_own_lines_may_stand_with_an_instance),
          T(what_has_the_shape_of_a_board_is_one), T(other_programs_answers_are_read),
          T(a_drawing_in_two_letters_or_symbols_is_no_puzzle),
          T(a_huge_table_is_read_to_its_last_row), T(check_says_what_it_passed_over),
          T(each_name_of_a_form_chooses_it), T(a_caller_learns_which_lines_were_boards),
          T(a_caller_may_go_on_after_a_damaged_board),
          T(prose_anywhere_below_the_title_is_refused_by_its_line))
