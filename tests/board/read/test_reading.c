#include "api/context.h"
#include "support/reading.h"

/* The solutions of the instance in the text, or the error. */
static const char *solutions_of(const char *text, const char *options)
{
    nq_context *context = context_with(options);
    nq_input *input = input_of(context, text);
    nq_instance *instance = NULL;
    nq_instance_read(context, input, &instance);
    char *listing = instance ? listing_of(instance, "") : NULL;
    const char *result = text_of("%s", listing ? listing : nq_error_message(context));
    free(listing);
    nq_instance_free(instance);
    nq_input_free(input);
    nq_context_free(context);
    return result;
}

TEST(naucks_puzzle_has_its_two_solutions_in_every_spelling)
{
    const char *spellings[] = {
        "letting n = 8\nletting init = [[3, 3], [4, 1]]\n",
        "language ESSENCE' 1.0\r\n$ Nauck\r\nletting n be 8 $ rows\r\ninit be [[3,3],\r\n[4,1],]",
        "\xef\xbb\xbfLETTING init=[[3,3;int(1..2)],[4,1;int(1..2)];int(1..2)] LETTING N=8",
        "Nauck's puzzle\n\nboard(8).\nqueen(4,4). % given\nQueen( 5, 2 ).",
        "num(1..4). num(5).\nnum(8). num(7). num(6).\nqueen(5,2).queen(4,4).",
        "{\"schema\": 1, \"n\": 8,\n\"queens\": [[4, 4], [5, 2]]}",
        "N = 8\n........\n........\n........\n...Q....\n.Q......\n........\n........\n........",
        "--------\n--------\n--------\n---q----\n-q------\n--------\n--------\n--------\n",
        ";;;;;;;\n;;;;;;;\n;;;;;;;\n;;;Q;;;;\n;Q;;;;;;\n;;;;;;;\n;;;;;;;\n;;;;;;;\n",
        "8/8/8/3Q4/1Q6/8/8/8 w - - 0 1",
        "n : int = 8; init = [[3,3],[4,1],[3,3]]; blocks = [];",
    };
    const char *solutions = "5 1 8 4 2 7 3 6\n5 7 1 4 2 8 6 3\n";
    for (size_t i = 0; i < NQ_LENGTH(spellings); i++)
        assert_string_equal(solutions_of(spellings[i], ""), solutions);
    assert_string_equal(solutions_of("n = 8 init = [[4,4],[5,2]]", "base=1"), solutions);
}

TEST(blocks_count_from_one_and_diagonals_have_their_direction)
{
    const char *spellings[] = {
        "n = 4 blocks = [[1,2]]", "{\"n\": 4, \"blocks\": [[0, 1]]}", "board(4). block(1,2).",
        "n = 4; m = 1; /* one */ row = [1];\ncol = [2];", ".#..\n....\n....\n...."};
    for (size_t i = 0; i < NQ_LENGTH(spellings); i++)
        assert_string_equal(solutions_of(spellings[i], ""), "3 1 4 2\n");
    const char *marked = ".X..\n....\n....\n....";
    assert_contains(solutions_of(marked, ""), "a queen or a blocked square; give --input-format");
    assert_string_equal(solutions_of(marked, "input-format=grid"), "2 4 1 3\n");
    assert_string_equal(solutions_of(marked, "input-format=blocked-grid"), "3 1 4 2\n");

    /* The queen in the top right corner of N=5 stands on row - column + n - 1 = 0. */
    assert_null(strstr(solutions_of("n = 5 numdiags = 1 diags = [[0,0]]", ""), "\n5 "));
    assert_contains(solutions_of("n = 5 numdiags = 1 diags = [[0,0]]", ""), "1 3 5 2 4");
    assert_null(strstr(solutions_of("n = 5 numdiags = 1 diags = [[0,1]]", ""), "1 3 5 2 4"));
    assert_contains(solutions_of("n = 5 diags = [[0,0],[0,1]]", "diagonals=1"), "1 3 5 2 4");
}

TEST(bad_instances_name_the_place_and_the_cause)
{
    const char *cases[][2] = {
        {"", "holds no instance"},
        {"init = []", "the size is missing"},
        {"b4 d5", "do not say how large the board is"},
        {"1 -1 2", "could count from 0 or from 1; give --base"},
        {"1 1 2", "repeats column 1"},
        {"2 4 1 3\n3 1 4 2", "several boards"},
        {"block(1,2).", "the size is missing"},
        {"num(1). num(3).", "test:1:9: expected num(2)"},
        {"board(4). block(1,", "cut off"},
        {"board(4).\nbloc(1,2).", "test:2:1: expected a fact"},
        {"n = 5; m = 2; row = [1,4];", "'row' lists 2 numbers, and 'col' 0"},
        {"{\"schema\": 99, \"n\": 4}", "newer"},
        {"{\"n\": 4, \"block\": []}", "unknown key 'block'"},
        {"{\"n\": 4,\n \"blocks\": [[1", "test:2:15: expected an entry"},
        {"{\"n\": 4, \"n\": 5}", "test:1:15: 'n' is given twice"},
        {"{\"n\": 4.5}", "'n' must be a whole number"},
        {"{\"blocks\": []}", "the size is missing"},
        {"{\"n\": 4, \"blocks\": [[0, 0],\n [4, 0]]}", "test:2:2: [4,0] is off the board"},
        {"{\"schema\": 1, \"n\": 4, \"excluded\": [[\"up\", 1]]}",
         "excluded takes rising or falling"},
        {"{\"schema\": 1, \"n\": 4, \"excluded\": [[\"rising\", 8]]}", "from 1 to 2N - 1"},
        {"letting n = 0", "test:1:13: a board has at least 1 row"},
        {"letting n = 8.5", "test:1:13: 'n' must be a whole number"},
        {"n = 99999999999999999999", "past the limit"},
        {"n = 100000001", "past the limit"},
        {"n = 8\nn = 9", "test:2:5: this board has 9 rows, but the size is stated as 8"},
        {"n = 8\ninit = [[1,2],\n [8,0]]", "test:3:2: [8,0] is off the board"},
        {"n = 8 blocks = [[0,1]]", "--base 0"},
        {"n = 8 init = [[1,2,3]]", "test:1:20: expected the end of this pair, found '3'"},
        {"n = 8 init = [[1,2],", "is it cut off?"},
        {"n = 8 numdiags = 2 diags = [[1,1]]", "numdiags is 2, but its list has 1"},
        {"n = 8 numdiags = 0", "numdiags is 0"},
        {"n = 8 diags = [[15,1]]", "diagonal 15 is off the board"},
        {"n = 8 diags = [[1,2]]", "direction is 0 or 1"},
        {"n = 8 bloks = []", "unknown name 'bloks'"},
    };
    for (size_t i = 0; i < NQ_LENGTH(cases); i++)
        assert_contains(solutions_of(cases[i][0], ""), cases[i][1]);
    assert_contains(solutions_of("n = 8 diags = [[1,1]]", "diagonals=2"), "lists 1 diagonals");
}

TEST(what_is_written_reads_back)
{
    const char *formats[] = {"grid", "compact", "rows", "numbered"};
    const char *glyphs[] = {"Q.", "q-", "10", "01", "♛·", "\"\\", "ab"};
    for (int n = 1; n <= 7; n += n == 1 ? 3 : 1) {
        nq_instance instance = {.n = n};
        char *expected = listing_of(&instance, "");
        assert_string_equal(boards_of(expected, ""), expected);
        for (size_t i = 0; i < NQ_LENGTH(formats) * NQ_LENGTH(glyphs); i++) {
            const char *option = text_of("glyphs=%s", glyphs[i / NQ_LENGTH(formats)]);
            char *text = listing_of(
                &instance, text_of("format=%s %s", formats[i % NQ_LENGTH(formats)], option));
            assert_string_equal(boards_of(text, option), expected);
            free(text);
        }
        free(expected);
    }
}

TEST(boards_are_read_as_people_write_them)
{
    const char *spellings[] = {
        "[1, 3, 0, 2]",
        "{2,4,1,3}\r\n",
        "My board\n\n-q--\n---q\nq---\n--q-",
        "4 queens:\n0 1 0 0\n0 0 0 1\n1 0 0 0\n0 0 1 0\n",
        "xQxx\nxxxQ\nQxxx\nxxQx\n",
        ".*..\n...*\n*...\n..*.\n",
        "[\n [\".Q..\",\n \"...Q\",\n \"Q...\",\n \"..Q.\"\n ]\n]\n",
        "{\"queens\":[2,4,1,3]}\n{\"schema\":1,\"verdict\":\"sat\"}\n",
        "[[\".\\u265b..\", \"...Q\", \"Q...\", \"..\\u2655.\"]]",
        "{\"note\": \"[{\\\"\", \"stats\": {\"s\": [-1.5e3, null]}, \"queens\": [2, 4, 1, 3]}",
        "2413",
        "```csv\n0.0,1.0,0.0,0.0\n0,0,0,1\n1,0,0,0\n0,0,1,0\n```",
        "column;row\n2;1\n4;2\n1;3\n3;4",
        "column\n2\n4\n\n1\n3\n",
        "1\n3\n0\n2\n",
        "Solution 1: 2;4;1;3 # found first",
        "(1,2) (2,4) (3,1) (4,3)",
        "[(2, 0), (0, 1), (1, 3), (3, 2)]",
        "row,col\n0,1\n1,3\n2,0\n3,2\n",
        "[[1,2],[2,4],[3,1],[4,3]]",
        "B4, D3, A2, C1",
        "Qa2\nQb4\nQc1\nQd3\n",
        "1q2/3q/q3/2q1",
        "[[0,1,0,0],[0,0,0,1],[1,0,0,0],[0,0,1,0]]",
        "[['.Q..', '...Q', 'Q...', '..Q.']]",
        "[[0 1 0 0]\n [0 0 0 1]\n [1 0 0 0]\n [0 0 1 0]]",
        "_ Q _ _\n\n_ _ _ Q\n\nQ _ _ _\n\n_ _ Q _\n",
        "□ ♕ · □\n· □ · ♕\n♕ · □ ·\n· □ ♕ □\n",
        "  a b c d\n4 . Q . . 4\n3 . . . Q 3\n2 Q . . . 2\n1 . . Q . 1\n  a b c d\n",
        "  1 2 3 4\n +-------+\n1|. Q . .|\n2|. . . Q|\n3|Q . . .|\n4|. . Q .|\n +-------+\n",
        ",0,1,2,3\n0,0,1,0,0\n1,0,0,0,1\n2,1,0,0,0\n3,0,0,1,0\n",
        "c1,c2,c3,c4\n,,,\n\"0\",\"1\",0,0,\n0,0,0,1,\n1,0,0,0,\n0,0,1,0,\n,,,\n",
        "A\tB\tC\tD\n\tQ\t\t\n\t\t\tQ\nQ\t\t\t\n\t\tQ\t\n",
        "q = [2, 4, 1, 3];\n----------\n==========\n",
        "q = array1d(1..4, [2, 4, 1, 3]);",
        "clingo 5\nAnswer: 1\nqueen(3,1) queen(1,2) queen(2,4) queen(4,3)\nSATISFIABLE\n",
    };
    for (size_t i = 0; i < NQ_LENGTH(spellings); i++)
        if (strcmp(boards_of(spellings[i], ""), "2 4 1 3\n") != 0)
            fail_msg("%s\nreads as %s", spellings[i], boards_of(spellings[i], ""));
    assert_string_equal(boards_of("1 1 1 1\n", ""), "1 1 1 1\n");
}

TEST(a_damaged_board_is_never_skipped)
{
    const char *cases[][2] = {
        {"", "holds no board"},
        {"Sorry, no solutions exist\n", "holds no board"},
        {".Q..\n...Q\n", "ends after 2 of its 4 rows"},
        {".Q..\n..Q\n", "test:2:1: row 2 has 3 squares"},
        {"2 4 1 3\n2 4 one 3\n", "test:2:5: expected a column's number"},
        {"2 4 1 5\n", "column 5 of row 4 is off the board"},
        {"2 4 1 -3\n", "column -3 of row 4 is off the board"},
        {"[[\".Q..\",\"...", "is the file cut off?"},
        {"[[\".Q..\",\"...Q\"]]", "ends after 2 of its 4 rows"},
        {"0 4 1 3", "give --base"},
        {"1Q2/3Q/Q2/2Q1", "test:1:8: this rank"},
        {"[[0,0],[1,1]]", "--input-format grid or pairs"},
        {"{\"queens\":[2,4,1", "is it cut off?"},
    };
    for (size_t i = 0; i < NQ_LENGTH(cases); i++)
        assert_contains(boards_of(cases[i][0], ""), cases[i][1]);
}

RUN_TESTS(T(naucks_puzzle_has_its_two_solutions_in_every_spelling),
          T(blocks_count_from_one_and_diagonals_have_their_direction),
          T(bad_instances_name_the_place_and_the_cause), T(what_is_written_reads_back),
          T(boards_are_read_as_people_write_them), T(a_damaged_board_is_never_skipped))
