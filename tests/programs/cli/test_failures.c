#include "support/shell.h"

TEST(bad_sizes_get_one_message)
{
    expect_error("nqueens 0", "a board size is a whole number from 1, not '0'");
    expect_error("nqueens solve -3", "not '-3'");
    expect_error("nqueens count 8.5", "not '8.5'");
    expect_error("nqueens abc", "neither a board size nor a file");
    expect_error("nqueens encode 4294967304", "past the limit");
    expect_error("nqueens 99999999999999999999999", "past the limit");
    expect_error("nqueens ''", "neither");
    expect_error("nqueens solve .", "Is a directory");
    expect_error("nqueens solve /dev/zero", "not text");
}

TEST(bad_flags_get_one_message)
{
    const char *cases[][2] = {
        {"8 --fromat list", "did you mean '--format'"},
        {"8 --thr 2", "did you mean '--threads'"},
        {"8 -x", "unknown flag '-x'"},
        {"8 -all", "did you mean '--all'"},
        {"8 --count", "did you mean 'nqueens count'"},
        {"8 --size 8", "--size does not apply to 'solve'"},
        {"8 count", "the command comes first"},
        {"help nonsense", "'nonsense' is no command"},
        {"count 4..8", "'nqueens compare' takes ranges"},
        {"certify 4 -o -", "give the folder"},
        {"8 --format png", "unknown board format 'png'"},
        {"encode 8 --size --format png", "unknown formula format 'png'"},
        {"trace 8 --format png", "choose from text, html"},
        {"report <(nqueens show 4 --format json)", "not a result of 'nqueens compare'"},
        {"8 --seed", "needs a value"},
        {"8 --all=1", "takes no value"},
        {"8 --limit 0", "from 1"},
        {"8 9", "unexpected argument '9'"},
        {"count", "an argument is missing"},
        {"conut 8", "did you mean 'count'"},
        {"count 8 --all", "does not apply to 'count'"},
        {"8 --widen off", "--set widen="},
        {"8 --set widn=off", "did you mean 'widen'"},
        {"8 --place 9,1", "off the board"},
        {"8 --block a9", "off the board"},
        {"8 --place 3", "such as 5,2"},
        {"8 --diagonals 2", "needs a file"},
        {"8 --format opb", "unknown board format"},
        {"encode 8 --format grid", "unknown formula format"},
        {"encode 8 --format opb --amo ladder", "takes no --amo"},
        {"8 --engine backtrack --amo ladder", "--amo is for --engine sat"},
        {"count 8 --engine sat --set kernel=portable",
         "--set kernel is for --engine mrv, balance, bitboard, join or colour"},
        {"8 --engine bitboard", "only counts"},
        {"8 --cross-check --no-cross-check", "not both"},
    };
    for (size_t i = 0; i < NQ_LENGTH(cases); i++)
        expect_error(text_of("nqueens %s", cases[i][0]), cases[i][1]);
}

TEST(a_failure_leaves_no_partial_file_and_the_older_one_untouched)
{
    const char *failures[][2] = {
        {"nqueens encode 0 -o f", "2"},
        {"(ulimit -f 8; nqueens encode 40 -o f)", "2"},
        {"(ulimit -f 1; nqueens 9 --all -o f)", "2"},
        {"nqueens 20 --all --timeout 0.2 -o f", "3"},
        {"timeout --preserve-status -s INT 0.3 nqueens 20 --all -o f", "130"},
        {"timeout --preserve-status -s TERM 0.3 nqueens count 30 -o f", "143"},
    };
    for (size_t i = 0; i < NQ_LENGTH(failures); i++)
        expect(text_of("echo old > f; %s; echo $?; ls -A; cat f", failures[i][0]), 0,
               text_of("%s\nf\nold\n", failures[i][1]), NULL);
    expect_error("nqueens 8 -o missing/f", "cannot write missing/f");
}

/* Decoding takes the header's word for the instance, and the checker's for each board. */
TEST(a_formula_that_is_cut_or_edited_never_decodes_to_a_wrong_board)
{
    const char *made = "nqueens encode 4 --block 1,3 --numbering compact > f; "
                       "solve_with picosat f > answer";
    const char *damages[][2] = {
        {"head -n 12 f", "header is cut off"},
        {"sed 's/^p cnf .*/p cnf 1/' f", "was it edited or cut off?"},
        {"sed '/row 2/d' f", "the rows of the map in order"},
        {"sed 's/variables 1 2/variables 2 2/' f", "variable 2 stands twice"},
        {"sed 's/variables 4 5/variables 3 5/' f", "variable 3 stands twice"},
        {"sed '/nqueens/d' f", "no header"},
        {"nqueens encode 4 | sed 's/nqueens n 4/nqueens n 5/'", "was it edited"},
    };
    for (size_t i = 0; i < NQ_LENGTH(damages); i++)
        expect_error(text_of("%s; %s > g; nqueens decode g answer", made, damages[i][0]),
                     damages[i][1]);
    expect(text_of("%s; head -n -20 f > g; nqueens decode g answer --format list", made), 0,
           "2 4 1 3\n", NULL);
    expect(text_of("%s; sed 's/blocked 1 3/blocked 1 2/' f > g; nqueens decode g answer", made), 4,
           "", "blocked square");
    expect_error("printf 'v %070d 0' 2 | nqueens decode 4", "expected a literal");
}

TEST(links_are_followed_and_modes_kept)
{
    expect("mkdir d; ln -s d/real link; nqueens count 8 -o link; test -L link && cat d/real", 0,
           "92\n", NULL);
    expect("touch f; chmod 640 f; nqueens count 8 -o f; stat -c %a f", 0, "640\n", NULL);
    expect("mkfifo p; cat p & nqueens count 8 -o p; wait; test -p p", 0, "92\n", NULL);
}

TEST(a_stop_is_unknown_and_never_a_count_or_no_solution)
{
    expect("nqueens count 30 --timeout 0.1", 3, "", "unknown: time ran out");
    expect("nqueens 200 --engine backtrack --format rows --timeout 0.1", 3, "", "time ran out");
    expect("nqueens 900 --textbook --timeout 0.3 --json | grep -c '\"verdict\":\"unknown\"'", 3,
           "1\n", NULL);
    expect("nqueens 18 --all --format numbered --timeout 0.2 | grep -c 'Found\\|Sorry'", 1, "0\n",
           NULL);
    expect("sleep 1 | nqueens decode 8 --timeout 0.1", 3, "", "time ran out");
    expect("nqueens 14 --all --timeout 0.2 | sleep 2", 3, "", "time ran out");
    expect("timeout --preserve-status -s INT 0.3 nqueens count 30", 130, "",
           "unknown: interrupted");
}

RUN_TESTS(T(bad_sizes_get_one_message), T(bad_flags_get_one_message),
          T(a_failure_leaves_no_partial_file_and_the_older_one_untouched),
          T(a_formula_that_is_cut_or_edited_never_decodes_to_a_wrong_board),
          T(links_are_followed_and_modes_kept),
          T(a_stop_is_unknown_and_never_a_count_or_no_solution))
