/* The limits, in a process that may use 1 GB or less. */
#include "support/shell.h"

static const char *within(int megabytes, const char *command)
{
#ifdef NQ_SANITIZED
    /* They cannot start under a limit on address space. */
    skip_for_lack_of("a build without sanitizers");
#endif
    return text_of("ulimit -v %d; %s", megabytes * 1024, command);
}

#define HEADER "printf 'c nqueens %%s\\n' 'formula 1' 'n %d' 'model direct' "

/* With so little memory, a refusal that came after an allocation would say "memory ran out". */
TEST(a_stated_size_past_a_limit_is_refused_before_memory_is_taken)
{
    skip_among_core_tests();
    const char *cases[][2] = {
        {"nqueens 100000001", "past the limit of 100000000"},
        {"echo 'letting n = 100000001' | nqueens -", "past the limit of 100000000"},
        {"echo 'num(1..100000001).' | nqueens show -", "past the limit of 100000000"},
        {"echo 'a100000001' | nqueens check", "past the limit of 100000000"},
        {"echo 'a100000000' | nqueens check", "memory limit of 32.0 MB"},
        {"nqueens count 33", "limited to 32 rows"},
        {"nqueens encode 32769", "2^30"},
        {"nqueens encode 20000 --amo sequential --size", "2^30"},
        {"nqueens encode 20000", "memory limit of 32.0 MB"},
        {"nqueens decode 32769 /dev/null", "2^30"},
        {"nqueens decode 32768 /dev/null", "memory limit of 32.0 MB"},
        {"nqueens 100000000 --engine sat", "2^30"},
        {"nqueens 2000000 --engine sat --memory 1G", "memory limit of 1.0 GB"},
        {"nqueens 9000 --amo pairwise --textbook --memory 100G", "memory limit"},
        {"nqueens certify 100000000 -o c", "2^30"},
        {"nqueens amo encode ladder 100000001", "limited to 100000000 inputs"},
        {"nqueens amo encode ladder 100000000", "memory limit of 32.0 MB"},
        {"nqueens amo verify ladder --inputs 100000000", "memory limit of 32.0 MB"},
        {"nqueens generate blocked 100000 --count 1000000000", "memory limit of 32.0 MB"},
        {"nqueens generate completion 100000000 --count 1", "memory limit of 32.0 MB"},
    };
    for (size_t i = 0; i < NQ_LENGTH(cases); i++)
        expect_error(within(64, cases[i][0]), cases[i][1]);
    expect_error(within(64, text_of(HEADER "'row 1' | nqueens decode - /dev/null", 100000000)),
                 "memory limit of 32.0 MB");
    expect_error(within(64, text_of("(" HEADER "'numbering rows'; echo p cnf 1073741825 1) | "
                                    "nqueens decode - /dev/null",
                                    4)),
                 "2^30");
}

TEST(a_native_engine_refuses_a_board_that_does_not_fit_before_memory_is_taken)
{
    const char *engines[] = {"backtrack", "mrv", "local", "construct"};
    for (size_t i = 0; i < NQ_LENGTH(engines); i++)
        expect_error(within(64, text_of("nqueens 100000000 --engine %s", engines[i])),
                     "memory limit of 32.0 MB");
}

TEST(nesting_ends_at_64)
{
    const char *nested =
        "for i in $(seq $N); do a+=[ b+=]; done; echo $a 2,4,1,3 $b | nqueens check";
    expect(within(1024, text_of("N=64; %s", nested)), 0, "board 1: valid\n", NULL);
    expect_error(within(1024, text_of("N=65; %s", nested)), "past the limit of 64");
}

/* `bomb TEXT` is a small file that holds the text over and over, 12 million times. */
#define BOMB                                                                                       \
    "bomb() { yes \"$1\" | head -n 400000 | tr -d \"$2\" | gzip -1 > part; "                       \
    "for i in $(seq 30); do cat part; done; }; "

TEST(a_small_file_that_decompresses_past_the_memory_is_refused)
{
    skip_among_core_tests();
    const char *certify = "nqueens certify 4 -o c > /dev/null; ";
    const char *cases[] = {
        "bomb abcdefgh '\\n' > f.gz; nqueens check f.gz",
        "(echo 'board(8).' | gzip; bomb 'block(1,1).') > f.gz; nqueens count f.gz",
        text_of("%s(gzip < c/formula.cnf; bomb '1 2 3 4 5 0') > f; mv f c/formula.cnf; nqueens "
                "verify c",
                certify),
        text_of("%sbomb '1 2 3 4 5 ' '\\n' > c/proof.drat; nqueens verify c", certify),
        "bomb '1 2 1 2 1 ' '\\n' > f.gz; nqueens 4 --amo-command 'x=sh -c \"cat f.gz\"'",
    };
    for (size_t i = 0; i < NQ_LENGTH(cases); i++)
        expect_error(within(32, text_of(BOMB "%s", cases[i])), "memory limit of 16.0 MB");
    expect_error("nqueens certify 6 -o c > /dev/null; yes 1 2 3 4 5 6 0 | head -n 20000 > "
                 "c/proof.drat; nqueens verify c --memory 200K",
                 "proof.drat");
}

TEST(a_board_of_ten_million_rows_is_checked_in_little_more_than_its_columns)
{
    expect(
        within(128,
               "(seq -s ' ' 2 2 10000000 | tr '\\n' ' '; seq -s ' ' 1 2 10000000) | nqueens check"),
        0, "board 1: valid\n", NULL);
}

TEST(memory_that_the_system_refuses_is_unknown)
{
    expect(within(100, "nqueens 1000 --set widen=off --memory 9G"), 3, "", "memory ran out");
}

RUN_TESTS(T(a_stated_size_past_a_limit_is_refused_before_memory_is_taken),
          T(a_native_engine_refuses_a_board_that_does_not_fit_before_memory_is_taken),
          T(nesting_ends_at_64), T(a_small_file_that_decompresses_past_the_memory_is_refused),
          T(a_board_of_ten_million_rows_is_checked_in_little_more_than_its_columns),
          T(memory_that_the_system_refuses_is_unknown))
