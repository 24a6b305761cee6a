#include "support/shell.h"

/* `start FLAGS` runs a count in the background until it has saved one more job, or has ended. */
#define START                                                                                      \
    "start() { before=$(grep -s done saved); nqueens count \"$@\" --checkpoint saved -q > count "  \
    "& "                                                                                           \
    "pid=$!; while kill -0 $pid 2> /dev/null && [ \"$(grep -s done saved)\" = \"$before\" ]; do "  \
    "sleep 0.002; done; }; "

static void kill_at_random_and_resume(const char *flags, int n, uint64_t solutions)
{
    expect(text_of(START "RANDOM=7; killed=0; for round in {1..8}; do "
                         "start %d %s --threads $((1 + round %% 3)); sleep 0.0$((RANDOM %% "
                         "3))$((RANDOM %% 10)); "
                         "kill -KILL $pid; wait $pid; [ $? != 137 ] || killed=1; done; "
                         "[ $killed = 1 ] && nqueens count %d --checkpoint saved",
                   n, flags, n),
           0, text_of("%llu\n", (unsigned long long)solutions), "jobs came from saved");
}

TEST(a_count_that_is_killed_goes_on_to_the_exact_number)
{
    kill_at_random_and_resume("--engine colour --set kernel=portable", 17, 95815104);
    kill_at_random_and_resume("--engine join --set kernel=portable", 16, known_solutions[16]);
    kill_at_random_and_resume("--engine bitboard --set kernel=portable", 16, known_solutions[16]);
    kill_at_random_and_resume("--engine sat", 11, known_solutions[11]);
}

TEST(a_signal_or_a_time_out_saves_and_says_so)
{
    expect("nqueens count 21 --checkpoint saved --timeout 0.2", 3, "", "the same command goes on");
    expect(START "start 15 --engine sat --threads 1; kill $pid; wait $pid; "
                 "echo $?; ls -A",
           0, "143\ncount\nsaved\n", NULL);
}

TEST(a_finished_checkpoint_gives_the_count_again)
{
    expect("nqueens count 9 --checkpoint saved && nqueens count 9 --checkpoint saved --fundamental",
           0, "352\n46\n", "jobs came from saved");
}

static void expect_refusal(const char *damage, const char *flags, const char *message)
{
    expect_error(
        text_of("nqueens count 9 -q --checkpoint saved > count; %s; cp saved copy; "
                "nqueens count %s --checkpoint saved; status=$?; cmp saved copy && exit $status",
                damage, flags),
        message);
}

TEST(a_checkpoint_of_another_count_is_refused_untouched)
{
    expect_refusal("true", "10", "from another count, of N=9");
    expect_refusal("true", "9 --block 1,1", "other givens or rules");
    expect_refusal("true", "9 --toroidal", "other givens or rules");
    expect_refusal("true", "9 --engine join", "by --engine bitboard");
    expect_refusal("rm saved; nqueens count 9 -q --engine sat --checkpoint saved > count",
                   "9 --symmetry full", "other symmetry or splitting");
}

TEST(a_damaged_checkpoint_is_refused_untouched)
{
    expect_refusal(": > saved", "9", "not a checkpoint");
    expect_refusal("echo my thesis > saved", "9", "not a checkpoint");
    expect_refusal("truncate -s 70 saved", "9", "is damaged");
    expect_refusal("echo done 1..2 >> saved", "9", "saved:10: the checkpoint is damaged");
    expect_refusal("sed -i s/352/353/ saved", "9", "checksum is wrong");
    expect_refusal("sed -i 's/done 0/done 1/' saved", "9", "checksum is wrong");
    expect_refusal("sed -i '1s/1/2/' saved", "9", "version 2, newer");
}

TEST(a_checkpoint_in_use_is_refused)
{
    expect_error(
        START "start 15 --engine sat --threads 1; nqueens count 15 --checkpoint saved; status=$?; "
              "kill $pid; wait $pid; exit $status",
        "in use");
}

TEST(line_ends_and_links_change_nothing)
{
    expect("ln -s real saved; nqueens count 9 --checkpoint saved; sed -i 's/$/\\r/' real; "
           "nqueens count 9 --checkpoint saved; test -L saved",
           0, "352\n352\n", "came from");
}

TEST(a_checkpoint_that_cannot_be_kept_is_refused_before_the_work)
{
    expect_error("nqueens count 21 --checkpoint no/such/folder", "cannot write no/such/folder");
    expect_error("nqueens count 21 --checkpoint .", "must be a regular file");
    expect_error("nqueens count 9 --engine mrv --checkpoint saved", "has no jobs");
#ifndef NQ_SANITIZED /* ThreadSanitizer writes a file as it starts. */
    expect("(ulimit -f 0; nqueens count 21 --checkpoint saved 2>&1) | cat; ls -A", 0,
           "nqueens: cannot write saved: File too large\n", NULL);
#endif
}

RUN_TESTS(T(a_count_that_is_killed_goes_on_to_the_exact_number),
          T(a_signal_or_a_time_out_saves_and_says_so),
          T(a_finished_checkpoint_gives_the_count_again),
          T(a_checkpoint_of_another_count_is_refused_untouched),
          T(a_damaged_checkpoint_is_refused_untouched), T(a_checkpoint_in_use_is_refused),
          T(line_ends_and_links_change_nothing),
          T(a_checkpoint_that_cannot_be_kept_is_refused_before_the_work))
