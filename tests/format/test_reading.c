#include "base/names.h"
#include "board/board.h"
#include "support/support.h"

enum {
    TEXT_SIZE = 2000
};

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
        "n : int = 8; init = [[3,3],[4,1],[3,3]]; blocks = [];",
    };
    const char *solutions = "5 1 8 4 2 7 3 6\n5 7 1 4 2 8 6 3\n";
    for (size_t i = 0; i < NQ_LENGTH(spellings); i++)
        assert_string_equal(solutions_of(spellings[i], ""), solutions);
    assert_string_equal(solutions_of("n = 8 init = [[4,4],[5,2]]", "base=1"), solutions);
}

TEST(blocks_count_from_one_and_diagonals_have_their_direction)
{
    assert_string_equal(solutions_of("n = 4 blocks = [[1,2]]", ""), "3 1 4 2\n");

    /* The queen in the top right corner of N=5 stands on row - column + n - 1 = 0. */
    assert_null(strstr(solutions_of("n = 5 numdiags = 1 diags = [[0,0]]", ""), "\n5 "));
    assert_contains(solutions_of("n = 5 numdiags = 1 diags = [[0,0]]", ""), "1 3 5 2 4");
    assert_null(strstr(solutions_of("n = 5 numdiags = 1 diags = [[0,1]]", ""), "1 3 5 2 4"));
    assert_contains(solutions_of("n = 5 diags = [[0,0],[0,1]]", "diagonals=1"), "1 3 5 2 4");
}

TEST(bad_instances_name_the_place_and_the_cause)
{
    const char *cases[][2] = {
        {"", "expected the board size"},
        {"letting n = 0", "test:1:13: a board has at least 1 row"},
        {"letting n = 8.5", "test:1:13: expected a whole number, found '8.5'"},
        {"n = 99999999999999999999", "too large"},
        {"n = 100000001", "past the limit"},
        {"n = 8\nn = 9", "test:2:1: 'n' is given twice"},
        {"n = 8\ninit = [[1,2],\n [8,0]]", "test:3:2: [8,0] is off the board"},
        {"n = 8 blocks = [[0,1]]", "--base 0"},
        {"n = 8 init = [[1,2,3]]", "expected ']' after a pair"},
        {"n = 8 init = [[1,2],", "is it cut off?"},
        {"n = 8 numdiags = 2 diags = [[1,1]]", "numdiags is 2, but 'diags' lists 1"},
        {"n = 8 numdiags = 0", "numdiags is 0"},
        {"n = 8 diags = [[15,1]]", "diagonal 15 is off the board"},
        {"n = 8 diags = [[1,2]]", "direction is 0 or 1"},
        {"n = 8 blocked = []", "found 'blocked'"},
    };
    for (size_t i = 0; i < NQ_LENGTH(cases); i++)
        assert_contains(solutions_of(cases[i][0], ""), cases[i][1]);
    assert_contains(solutions_of("n = 8 diags = [[1,1]]", "diagonals=2"), "lists 1 diagonals");
}

static bool append_board(void *text, const nq_board *board)
{
    nq_append(text, TEXT_SIZE, "%s\n", nq_describe_columns(board->columns, board->n).text);
    return true;
}

/* The boards in the text as lists, or the error. */
static const char *boards_of(const char *text, const char *options)
{
    char boards[TEXT_SIZE] = "";
    nq_context *context = context_with(options);
    nq_input *input = input_of(context, text);
    bool ok = nq_read_boards(context, input, append_board, boards) == NQ_OK;
    const char *result = text_of("%s", ok ? boards : nq_error_message(context));
    nq_input_free(input);
    nq_context_free(context);
    return result;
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
        "{\"queens\":[2,4,1,3]}\n{\"schema\":1,\"count\":\"1\"}\n",
    };
    for (size_t i = 0; i < NQ_LENGTH(spellings); i++)
        assert_string_equal(boards_of(spellings[i], ""), "2 4 1 3\n");
    assert_string_equal(boards_of("1 1 1 1\n", ""), "1 1 1 1\n");
}

TEST(a_damaged_board_is_never_skipped)
{
    const char *cases[][2] = {
        {"", "holds no board"},
        {"Sorry, no solutions exist\n", "holds no board"},
        {".Q..\n...Q\n", "ends after 2 of its 4 rows"},
        {".Q..\n..Q\n", "test:2:1: this row has 3 squares"},
        {"2 4 1 3\n2 4 one 3\n", "test:2:5: expected a column's number"},
        {"2 4 1 5\n", "column 5 of row 4 is off the board"},
        {"2 4 1 -3\n", "found '-3'"},
        {"[[\".Q..\",\"...", "expected a row in quotes"},
        {"{\"queens\":[2,4,1", "whole JSON object"},
    };
    for (size_t i = 0; i < NQ_LENGTH(cases); i++)
        assert_contains(boards_of(cases[i][0], ""), cases[i][1]);
}

RUN_TESTS(T(naucks_puzzle_has_its_two_solutions_in_every_spelling),
          T(blocks_count_from_one_and_diagonals_have_their_direction),
          T(bad_instances_name_the_place_and_the_cause), T(what_is_written_reads_back),
          T(boards_are_read_as_people_write_them), T(a_damaged_board_is_never_skipped))
