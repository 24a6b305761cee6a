/* The region puzzle as people type it. */
#include "board/instance.h"
#include "support/reading.h"

#define PUZZLE "AAABB\nACABB\nDCCBB\nDDCEB\nDDEEE\n"

static void assert_is_the_puzzle(const char *text, const char *options)
{
    static const char regions[] = "00011"
                                  "02011"
                                  "32211"
                                  "33241"
                                  "33444";
    nq_instance *instance = instance_of(text, options);
    assert_int_equal(nq_instance_size(instance), 5);
    for (int i = 0; i < 25; i++)
        if (nq_instance_region(instance, i / 5, i % 5) != regions[i] - '0')
            fail_msg("misread: %s", text);
    nq_instance_free(instance);
}

TEST(a_puzzle_is_read_with_and_without_the_flag)
{
    static const char *const spellings[] = {
        PUZZLE,
        "aaabb\r\nacabb\r\ndccbb\r\nddceb\r\nddeee",
        "Queens\n" PUZZLE "# Enjoy\n",
        "Daily\nQueen\n" PUZZLE,
        "# Puzzle 12\nN = 5\n\n" PUZZLE "\n% Solved in 0:45\n",
        "5\n" PUZZLE,
        "Aaabb\nACABB\nDCCBB\nDDCEB\nDDEEE",
        "  A A A B B\n\n  A C A B B\n\n  D C C B B\n\n  D D C E B\n\n  D D E E E\n",
        "Q,Q,Q,X,X\nQ,C,Q,X,X\nD,C,C,X,X\nD,D,C,E,X\nD,D,E,E,E\n,,,,\n",
        "|A|A|A|B|B|\n|A|C|A|B|B|\n|D|C|C|B|B|\n|D|D|C|E|B|\n|D|D|E|E|E|\n",
        "+---+---+\n|A A A B B|\n+-+-+\n|A C A B B|\n|D C C B B|\n|D D C E B|\n|D D E E "
        "E|\n+---+\n",
        "00011\n02011\n32211\n33241\n33444\n",
        "1\t1\t1\t2\t2\n1\t3\t1\t2\t2\n4\t3\t3\t2\t2\n4\t4\t3\t5\t2\n4\t4\t5\t5\t5\n",
        "1.0,1.0,1.0,2.0,2.0\n1,3,1,2,2\n4E+00,3E+00,3E+00,2E+00,2E+00\n4,4,3,5,2\n4,4,5,5,5\n",
        "10 10 10 2 2\n10 3 10 2 2\n4 3 3 2 2\n4 4 3 11 2\n4 4 11 11 11\n",
        "🟥🟥🟥🟦🟦\n🟥🟩🟥🟦🟦\n🟨🟩🟩🟦🟦\n🟨🟨🟩⬜️🟦\n"
        "🟨🟨⬜️⬜️⬜️\n",
        "[\"AAABB\", \"ACABB\", \"DCCBB\", \"DDCEB\", \"DDEEE\"]",
        "[[0,0,0,1,1],\n [0,2,0,1,1],\n [3,2,2,1,1],\n [3,3,2,4,1],\n [3,3,4,4,4]]",
        "['A','A','A','B','B']\n['A','C','A','B','B']\n['D','C','C','B','B']\n['D','D','C','E','B']"
        "\n['D','D','E','E','E']\n",
        "{\"regions\": [\"AAABB\", \"ACABB\", \"DCCBB\", \"DDCEB\", \"DDEEE\"]}",
        "{\"schema\": 2, \"n\": 5, \"regions\": [\"AAABB\", \"A C A B B\", \"DCCBB\", \"DDCEB\", "
        "\"DDEEE\"]}",
    };
    for (size_t i = 0; i < NQ_LENGTH(spellings); i++) {
        assert_is_the_puzzle(spellings[i], "");
        assert_is_the_puzzle(spellings[i], "input-format=regions");
    }
}

TEST(what_could_be_something_else_needs_the_flag)
{
    static const char *const texts[] = {"A", "AB\nAB", "112\n332\n332",
                                        "1 2 3 4\n1 2 3 4\n1 2 3 4\n1 2 3 4", "red red\nblue red"};
    for (size_t i = 0; i < NQ_LENGTH(texts); i++) {
        assert_contains(refusal_of(texts[i], ""), "regions");
        nq_instance *instance = instance_of(texts[i], "input-format=regions");
        assert_int_equal(nq_instance_region(instance, 0, 0), 0);
        nq_instance_free(instance);
    }
    assert_string_equal(boards_of("2 4 1 3", "input-format=regions"), "2 4 1 3\n");
}

TEST(a_damaged_puzzle_gets_the_cause)
{
    static const char *const cases[][2] = {
        {"AAABB\nACABB\nDCCB\nDDCEB\nDDEEE", "test:3:1: row 3 has 4 squares, and the first row 5"},
        {"AAAB\nACABB\nDCCBB\nDDCEB\nDDEEE", "row 2 has 5 squares, and the first row 4"},
        {"AABB\nAAB\nCCDD\nCCDD", "row 2 has 3 squares, and the first row 4"},
        {"AABBB\nAABB\nCCDD\nCCDD", "row 2 has 4 squares, and the first row 5"},
        {"AAABB\nACABB\nDCCBB\nDDCEB\n", "the board ends after 4 of its 5 rows"},
        {PUZZLE "DDEEE\n", "test:6:"},
        {"AAABB\nACABB\nDCCBB\nDDCDB\nDDDDD", "needs 5 regions, and this one has 4"},
        {"AAABB\nACABB\nDCCBB\nDDCEB\nDDEEF", "needs 5 regions, and this one has 6"},
        {"AAABB\nACABB\nDC?BB\nDDCEB\nDDEEE", "test:3:1: the board ends after 2 of its 5 rows"},
        {"N = 6\n" PUZZLE, "the size is stated as 6"},
        {"[\"AAABB\", \"ACABB\", \"DCCB\", \"DDCEB\", \"DDEEE\"]", "row 3 has 4"},
        {"{\"n\": 3, \"regions\": [\"AB\", \"AB\"]}", "the size is stated as 3"},
        {"{\"regions\": \"AABB\"}", "test:1:14: expected a list in brackets"},
    };
    for (size_t i = 0; i < NQ_LENGTH(cases); i++) {
        assert_contains(refusal_of(cases[i][0], ""), cases[i][1]);
        assert_contains(refusal_of(cases[i][0], "input-format=regions"), cases[i][1]);
    }
    static const char *const named[][2] = {
        {"1 1 2\n1 3\n3 3 2", "row 2 has 2 squares"},
        {"AAAA\nAAAA\nAAAA\nAAAA", "needs 4 regions, and this one has 1"},
        {"ABCD\nEFGH\nIJKL\nMNOP", "needs 4 regions, and this one has 16"},
        {"AAAAAA\nAB\nAAABBB", "row 2 has 2 squares"},
        {".Q..\n...Q\nQ...\n..Q.", "no region puzzle"},
    };
    for (size_t i = 0; i < NQ_LENGTH(named); i++)
        assert_contains(refusal_of(named[i][0], "input-format=regions"), named[i][1]);
}

TEST(bad_rules_in_json_get_the_cause)
{
    assert_contains(refusal_of("{\"n\": 4, \"leaps\": [[0, 0]]}", ""), "test:1:20: a leap of 0,0");
    assert_contains(refusal_of("{\"n\": 4, \"leaps\": [1, 2]}", ""), "no pair");
    assert_contains(refusal_of("{\"n\": 4, \"place\": 5}", ""), "holds 0 to 4 queens");
    assert_contains(refusal_of("{\"n\": 4, \"place\": \"most\"}", ""), "max or min");
    assert_contains(refusal_of("{\"n\": 4, \"dominating\": 1}", ""), "true or false");
}

RUN_TESTS(T(a_puzzle_is_read_with_and_without_the_flag),
          T(what_could_be_something_else_needs_the_flag), T(a_damaged_puzzle_gets_the_cause),
          T(bad_rules_in_json_get_the_cause))
