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
         "--set kernel is for --engine bitboard or join"},
        {"8 --engine bitboard", "only counts"},
        {"8 --cross-check --no-cross-check", "not both"},
    };
    for (size_t i = 0; i < NQ_LENGTH(cases); i++)
        expect_error(text_of("nqueens %s", cases[i][0]), cases[i][1]);
}

TEST(limits_are_refused_before_any_work)
{
    expect_error("nqueens count 33", "limited to 32 rows");
    expect_error("nqueens encode 32769", "2^30");
    expect_error("nqueens encode 20000 --amo sequential --size", "2^30");
    expect_error("nqueens 100000000 --engine sat", "2^30");
    expect_error("nqueens 2000000 --engine sat --memory 1G", "memory limit of 1.0 GB");
    expect_error("nqueens 9000 --amo pairwise --textbook --memory 100G", "memory limit");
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

TEST(a_full_disk_is_an_error_and_a_closed_pipe_is_not)
{
    const char *commands[] = {"8",        "10 --all", "count 8", "encode 50",
                              "amo list", "info",     "--help"};
    for (size_t i = 0; i < NQ_LENGTH(commands); i++)
        expect_error(text_of("nqueens %s > /dev/full", commands[i]), "No space left");
    expect_error("nqueens encode 8 -o /dev/full", "No space left");
    expect("(nqueens 20 --all --engine backtrack --format list | head -c 5) 2>&1", 0, "1 3 5",
           NULL);
    expect("(sleep 0.2; nqueens 3 --format numbered) | true", 1, "", NULL);
    expect("(nqueens encode 2000 --amo pairwise | head -c 1) 2>&1", 0, "c", NULL);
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

TEST(memory_that_the_system_refuses_is_unknown)
{
#ifdef NQ_SANITIZED
    skip(); /* Sanitizers cannot start under a limit on address space. */
#endif
    expect("ulimit -v 100000; nqueens 1000 --set widen=off --memory 9G", 3, "", "memory ran out");
}

RUN_TESTS(T(bad_sizes_get_one_message), T(bad_flags_get_one_message),
          T(limits_are_refused_before_any_work),
          T(a_failure_leaves_no_partial_file_and_the_older_one_untouched),
          T(a_full_disk_is_an_error_and_a_closed_pipe_is_not), T(links_are_followed_and_modes_kept),
          T(a_stop_is_unknown_and_never_a_count_or_no_solution),
          T(memory_that_the_system_refuses_is_unknown))
