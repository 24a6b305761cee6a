/* What a program's output is taken to claim. The files are in forms that public solvers write. */
#include "support/results.h"
#include "support/shell.h"

#define OUTPUTS "\"$SOURCE\"/tests/lab/compare/outputs/"
#define BOARD ".Q..\\n...Q\\nQ...\\n..Q.\\n"
#define MIRROR "..Q.\\nQ...\\n...Q\\n.Q..\\n"
#define COUNT "4 --task count"

/* `output` is a file, or else a format for printf. `part` is some of the run's line. */
typedef struct answer_case {
    const char *arguments, *output, *status, *part;
} answer_case;

static void expect_all(const answer_case *cases, size_t count)
{
    for (const answer_case *c = cases; c < cases + count; c++) {
        const char *make = strstr(c->output, ".txt") ? text_of("cat " OUTPUTS "%s", c->output)
                                                     : text_of("printf -- '%s'", c->output);
        const outcome *o =
            shell(text_of("%s > o; nqueens compare %s --engine backtrack "
                          "--program 'p=cat o'" ONCE "grep -o '\"status.*' | tail -n 1",
                          make, c->arguments));
        bool disagrees = strcmp(c->status, "wrong") == 0 || strcmp(c->status, "disputed") == 0;
        const char *status = strcmp(c->status, "disputed") == 0 ? "solved" : c->status;
        if (!strstr(o->out, text_of("\"status\":\"%s\"", status)) || !strstr(o->out, c->part) ||
            o->status != (disagrees ? 4 : 0))
            fail_msg("'%s' gave %d and %s%s", c->output, o->status, o->out, o->err);
    }
}

TEST(the_last_board_of_the_size_is_the_answer)
{
    static const answer_case cases[] = {
        {"4", "echoed-start-board.txt", "solved", "\"sat\""},
        {"4", "debug-clause-then-board.txt", "solved", "\"sat\""},
        {"4", "short-board-then-board.txt", "solved", "\"sat\""},
        {"4", "ansi-colour.txt", "solved", "\"sat\""},
        {"4", "z3-int-model.txt", "solved", "\"sat\""},
        {"4", "z3-bool-model.txt", "solved", "\"sat\""},
        {"4 --glyphs 'D#'", "other-glyphs.txt", "solved", "\"sat\""},
        {"4 --glyphs '#_'", "hash-is-queen.txt", "solved", "\"sat\""},
        {"4", "Enter n: " BOARD "None\\n", "solved", "\"sat\""},
        {"4", BOARD "\\n1 3 5 2 4\\nn = 4\\n17\\n", "solved", "\"sat\""},
        {"4", BOARD "\\n....\\n....\\n....\\n....\\n", "solved", "\"sat\""},
        {"4", "unsatisfied: 3\\r" BOARD, "solved", "\"sat\""},
        {"4", BOARD "\\n[1, 2, 3, 4]\\n17\\n", "wrong", "it printed '[1, 2, 3, 4]'"},
        {"4", "QQ..\\n....\\n...Q\\nQ...\\n", "wrong", "QQ.. / .... / ...Q / Q..."},
        {"4", ".Q..\\n...Q\\nQ...\\n....\\n", "wrong", "row 4"},
    };
    expect_all(cases, NQ_LENGTH(cases));
}

TEST(what_may_be_misread_is_never_wrong)
{
    static const answer_case cases[] = {
        {"4", "hash-is-queen.txt", "failed", "--glyphs"},
        {"4", "other-glyphs.txt", "failed", "--glyphs"},
        {"4", "[1, 2, 3, 4]\\n_ # _ _\\n_ _ _ #\\n# _ _ _\\n_ _ # _\\n", "failed", "--glyphs"},
        {"4", "[1, 2, 3, 4]\\n# D # #\\n# # # D\\nD # # #\\n# # D #\\n", "failed", "--glyphs"},
        {"4", "X O X X\\nX X X O\\nO X X X\\nX X O X\\n", "failed", "X O X X / X X X O"},
        {"5", "2 4 1 3", "failed", "'2 4 1 3', which is a board of another size"},
        {"4", BOARD "No solution exists\\n", "failed", "--none-pattern"},
        {"4 --none-pattern never", BOARD "No solution exists\\n", "solved", "\"sat\""},
    };
    expect_all(cases, NQ_LENGTH(cases));
}

TEST(no_solution_is_a_fixed_phrase_or_a_pattern)
{
    static const answer_case cases[] = {
        {"3", "unsat-sentence.txt", "failed", "--none-pattern"},
        {"3 --none-pattern 'impossible to'", "unsat-sentence.txt", "solved", "\"unsat\""},
        {"3 --task count", "unsat-sentence.txt", "failed", "--none-pattern"},
        {"3 --task count --none-pattern ^It", "unsat-sentence.txt", "solved", "\"count\":\"0\""},
        {"4 --none-pattern impossible", "unsat-sentence.txt", "disputed", "seat 3 queens"},
        {"3", "No solution\\n0 0 0\\n0 0 0\\n0 0 0\\n", "solved", "\"unsat\""},
        {"3", "=====UNSATISFIABLE=====", "solved", "\"unsat\""},
        {"3 --task count", "[]", "solved", "\"count\":\"0\""},
        {"3", "Enter n: Total solutions: 0", "solved", "\"unsat\""},
        {"3", "", "failed", "--none-pattern '^$'"},
        {"3 --task count --none-pattern '^$'", "", "solved", "\"count\":\"0\""},
        {"4 --none-pattern '^$'", BOARD "\\n" MIRROR, "solved", "\"sat\""},
        {"4", "Impossible to open the file", "failed", "Impossible to open"},
        {"4", "unsatisfied clauses: 3", "failed", "no board"},
    };
    expect_all(cases, NQ_LENGTH(cases));
}

TEST(a_count_is_a_phrase_the_one_number_or_a_listing)
{
    static const char *const outputs[] = {
        "count-then-digit-boards.txt",
        "count-equals.txt",
        "count-then-time.txt",
        "count-by-listing.txt",
        "count-s-mc.txt",
        "The 4-queens problem has 2 solutions on 4x4, in 1.5e-05 s.",
        "Enter n: Total solutions: 2\\nNodes: 17",
        "Found 1 solution\\nFound 2 solutions",
        "nodes 17\\n2\\r\\n\\r\\n",
        "\\033[1;32m2\\033[0m",
        ("Solution 1:\\n" BOARD "Solution 2:\\n" MIRROR),
        ("Board 0\\n" BOARD "\\nBoard 1\\n" MIRROR),
        ("Solution 1:\\n" BOARD "Solution 2:\\n" MIRROR "That makes 2."),
        "2413\\n3142\\n2413\\n",
        "n=4 count=2",
    };
    for (size_t i = 0; i < NQ_LENGTH(outputs); i++)
        expect_all(&(answer_case){COUNT, outputs[i], "solved", "\"count\":\"2\""}, 1);
    static const answer_case cases[] = {
        {"11 --task count", "2,680 ways", "solved", "\"count\":\"2680\""},
        {"1 --task count", "solutions = 1", "solved", "\"count\":\"1\""},
        {"1 --task count --block 1,1", "0", "solved", "\"count\":\"0\""},
        {COUNT, "3", "disputed", "it printed '3'"},
        {COUNT, "Found 3 solutions\\n17 ms", "disputed", "'Found 3 solutions'"},
        {COUNT, BOARD "\\n" BOARD, "disputed", "\"count\":\"1\""},
        {COUNT, "[1, 3, 0, 2]\\n[0, 1, 2, 3]\\n[2, 0, 3, 1]", "wrong", "'[0, 1, 2, 3]'"},
    };
    expect_all(cases, NQ_LENGTH(cases));
}

TEST(a_count_in_doubt_fails_and_a_pattern_settles_it)
{
    static const answer_case cases[] = {
        {COUNT, "2 ways in 17 steps", "failed", "'2 ways in 17 steps'; give --count-pattern"},
        {COUNT, "Done in 17 steps", "failed", "--count-pattern"},
        {COUNT " --jobs 2", "Unique solutions: 1", "failed", "where another run has 2"},
        {COUNT, "2\\n17", "failed", "'2 / 17'"},
        {COUNT, "0100\\n0001\\n1000\\n", "failed", "--count-pattern"},
        {COUNT, "Q...\\n....\\n....\\n....\\n\\n" BOARD, "failed", "--count-pattern"},
        {COUNT " --count-pattern '([0-9]+) ways'", "1 ways, 2 ways in 17 steps", "solved", "\"2\""},
        {COUNT " --count-pattern '([0-9]+) ways'", "2 ways\\n3 ways", "disputed", "\"3\""},
        {COUNT " --count-pattern '([0-9]+) ways'", "2", "failed", "matches nothing in '2'"},
        {COUNT " --count-pattern '([a-z]+) ways|x'", "two ways", "failed", "is no count"},
        {COUNT " --count-pattern '(a)?x'", "x", "failed", "matches nothing"},
    };
    expect_all(cases, NQ_LENGTH(cases));
}

TEST(a_bad_pattern_is_refused_before_anything_runs)
{
    static const char *const cases[][2] = {
        {"--task count --count-pattern '(a'", "POSIX extended expression"},
        {"--task count --count-pattern a", "in a group"},
        {"--task count --count-pattern '(\\d+)'", "write [0-9]"},
        {"--none-pattern ''", "it is empty"},
        {"--count-pattern '(a)'", "without --task count"},
        {"--glyphs Q", "two different"},
    };
    for (size_t i = 0; i < NQ_LENGTH(cases); i++)
        expect(
            text_of("nqueens compare 4 --program 'p=touch ran' -o r %s; echo $?; ls", cases[i][0]),
            0, "2\n", cases[i][1]);
    expect_error("nqueens compare 4 --none-pattern a", "give --program too");
    expect_error("go() { nqueens compare 3 --program 'p=echo no' -o r \"$@\" > out; }; go; go "
                 "--none-pattern no",
                 "none-pattern not set");
}

TEST(glyphs_are_for_answers_and_never_for_the_instance)
{
    expect("nqueens check " OUTPUTS "regions-solved-hash.txt --instance " OUTPUTS "regions.txt", 0,
           "board 1: valid\n", NULL);
    expect("nqueens check " OUTPUTS "regions-answer-o.txt --glyphs o. --instance " OUTPUTS
           "regions.txt",
           0, "board 1: valid\n", NULL);
    static const answer_case cases[] = {
        {OUTPUTS "regions.txt --glyphs o.", "regions-answer-o.txt", "solved", "\"sat\""},
        {OUTPUTS "regions.txt", "regions-solved-hash.txt", "solved", "\"sat\""},
        {"<(printf '.#..\\n....\\n....\\n....') --glyphs '#_'", "hash-is-queen.txt", "wrong",
         "blocked"},
    };
    expect_all(cases, NQ_LENGTH(cases));
}

RUN_TESTS(T(the_last_board_of_the_size_is_the_answer), T(what_may_be_misread_is_never_wrong),
          T(no_solution_is_a_fixed_phrase_or_a_pattern),
          T(a_count_is_a_phrase_the_one_number_or_a_listing),
          T(a_count_in_doubt_fails_and_a_pattern_settles_it),
          T(a_bad_pattern_is_refused_before_anything_runs),
          T(glyphs_are_for_answers_and_never_for_the_instance))
