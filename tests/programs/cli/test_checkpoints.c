#include "support/shell.h"

/* `start FLAGS` runs a count in the background until it has saved one more job, or has ended. */
#define START                                                                                      \
    "start() { before=$(grep -s done saved); "                                                     \
    "nqueens count \"$@\" --checkpoint saved -q > count & pid=$!; "                                \
    "while kill -0 $pid 2> /dev/null && [ \"$(grep -s done saved)\" = \"$before\" ]; "             \
    "do sleep 0.002; done; }; "

/* Kills a count three times and resumes it. False if it was over before the last kill. */
static bool resumes_midway(const char *flags, int n)
{
    const outcome *run =
        shell(text_of(START "for threads in 3 2 1; do start %d %s --threads $threads; "
                            "kill -KILL $pid; wait $pid; done 2> killed; "
                            "nqueens count %d --checkpoint saved",
                      n, flags, n));
    assert_int_equal(run->status, 0);
    assert_string_equal(run->out, text_of("%llu\n", (unsigned long long)known_solutions[n]));
    assert_contains(run->err, "jobs came from saved");

    char *rest = strstr(run->err, "checkpoint: ") + strlen("checkpoint: ");
    unsigned long resumed = strtoul(rest, &rest, 10);
    return resumed < strtoul(rest + strlen(" of "), NULL, 10);
}

/* The board grows until the kills come first, so that the machine's speed does not matter. */
static void kill_and_resume(const char *flags, int smallest_n)
{
    for (int n = smallest_n; n < (int)NQ_LENGTH(known_solutions); n++)
        if (resumes_midway(flags, n))
            return;
    fail_msg("every count with %s ended before it was killed", flags);
}

TEST(a_count_that_is_killed_goes_on_to_the_exact_number)
{
    kill_and_resume("--engine colour --set kernel=portable", 17);
    kill_and_resume("--engine join --set kernel=portable", 15);
    kill_and_resume("--engine bitboard --set kernel=portable", 15);
    kill_and_resume("--engine sat", 11);
}

TEST(a_signal_or_a_time_out_saves_and_says_so)
{
    expect("nqueens count 23 --checkpoint saved --timeout 0.2", 3, "", "the same command goes on");
    expect(START "start 17 --engine sat --threads 1; kill $pid; wait $pid; "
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
    expect_refusal("echo done 1..2 >> saved", "9", "saved:11: the checkpoint is damaged");
    expect_refusal("sed -i s/352/353/ saved", "9", "checksum is wrong");
    expect_refusal("sed -i 's/done 0/done 1/' saved", "9", "checksum is wrong");
    expect_refusal("sed -i '1s/2/3/' saved", "9", "version 3, newer");
}

TEST(a_checkpoint_in_use_is_refused)
{
    expect_error(
        START "start 17 --engine sat --threads 1; nqueens count 17 --checkpoint saved; status=$?; "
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

#define OWN_CODE "solver, library, encoding, encoder or preprocessor of your own"

/* The count with `flags` goes on only with them, and only until `edit` has been done. */
static void expect_tied_to_code(const char *setup, const char *flags, const char *edit)
{
    const char *begun = text_of("%s; count() { nqueens count 6 --checkpoint saved \"$@\"; }; "
                                "count -q %s > first || exit 9; ",
                                setup, flags);
    expect(text_of("%s count %s", begun, flags), 0, "4\n", "came from saved");
    expect_error(text_of("%s count", begun), "with a " OWN_CODE);
    expect_error(text_of("%s %s; count %s", begun, edit, flags), "since changed " OWN_CODE);
    expect_error(text_of("%s rm saved; count -q --engine sat > first; count %s", begun, flags),
                 "with no " OWN_CODE);
}

TEST(a_checkpoint_knows_the_users_encoding_encoder_and_preprocessor)
{
    const char *edit = "echo '# edited' >> own";
    expect_tied_to_code("cp \"$SOURCE/examples/split.sh\" own", "--amo-command 'a=sh own'", edit);
    expect_tied_to_code("cp \"$SOURCE/examples/split.sh\" part; echo 'sh part $1' > own",
                        "--amo-command 'a=sh own'", "echo 'echo 1 -1 0' >> part");
    expect_tied_to_code("echo 'nqueens encode $1' > own", "--encoder 'e=sh own {n}'", edit);
    expect_tied_to_code("echo cat > own", "--preprocess 'p=sh own'", edit);
}

TEST(a_checkpoint_knows_the_users_solver)
{
    need_program("picosat");
    const char *script =
        "printf '#!/bin/sh\\nexec picosat\\n' > own; chmod +x own; PATH=$PATH:$PWD";
    expect_tied_to_code(script, "--solver-command ./own", "echo >> own");
    expect_tied_to_code(script, "--solver-command own", "echo >> own");
    expect_tied_to_code(script, "--solver-command 'mine=sh own'", "echo >> own");
}

TEST(a_checkpoint_knows_the_users_library)
{
    need_ipasir_library();
    expect_tied_to_code("cp '" NQ_IPASIR_LIBRARY "' own.so", "--solver-library ./own.so",
                        "echo >> own.so");
}

/* This solver says "no solution" to three cubes, and then fails. */
TEST(jobs_of_a_wrong_solver_never_reach_the_count)
{
    expect_error("echo 'cat > /dev/null; echo >> calls; [ $(wc -l < calls) -le 3 ] && "
                 "echo s UNSATISFIABLE' > wrong; nqueens count 10 --checkpoint saved --threads 1 "
                 "--solver-command 'sh wrong' 2> said; grep -q done saved || exit 9; "
                 "nqueens count 10 --checkpoint saved",
                 "with a " OWN_CODE);
}

TEST(a_checkpoint_with_no_job_done_takes_any_code)
{
    expect("nqueens count 8 --checkpoint saved --solver-command false; test -s saved && "
           "nqueens count 8 --checkpoint saved",
           0, "92\n", NULL);
}

TEST(a_refuted_count_is_not_kept)
{
    expect("echo 'cat > /dev/null; echo s UNSATISFIABLE' > wrong; ln -s real saved; "
           "nqueens count 8 --checkpoint saved --solver-command 'sh wrong'; echo $?; ls; "
           "nqueens count 8 --checkpoint saved",
           0, "4\nsaved\nwrong\n92\n", "saved held the refuted count, and is removed");

    /* With no optimum there is nothing to count, and the file is never looked at. */
    expect("echo 'cat > /dev/null; echo s UNSATISFIABLE' > wrong; echo my thesis > saved; "
           "nqueens count 4 --dominating --queens min --block 1,1 --block 4,4 --checkpoint saved "
           "--solver-command 'sh wrong' > out; cat saved",
           0, "my thesis\n", NULL);
}

/* The limit leaves room for the first checkpoint, and for none with a line of finished jobs. */
TEST(a_finished_count_is_printed_though_the_disk_has_filled)
{
#ifndef NQ_SANITIZED
    need_program("prlimit");
    const outcome *run =
        shell("nqueens count 12 -q --checkpoint saved > first; room=$(($(wc -c < saved) - 11)); rm "
              "saved; "
              "prlimit --fsize=$room nqueens count 12 --checkpoint saved --threads 2 2>&1 | cat");
    assert_int_equal(run->status, 2);
    assert_contains(run->out, "the count goes on");
    assert_contains(strstr(run->out, "\n14200\n"), "nqueens: cannot write saved: File too large\n");
#endif
    expect_error("nqueens count 12 > /dev/full", "the count is 14200: cannot write");
}

TEST(escape_codes_in_the_name_do_not_reach_the_terminal)
{
    expect("for i in 1 2; do nqueens count 8 --checkpoint $'a\\e[2Jb'; done", 0, "92\n92\n",
           "came from a?[2Jb");
    expect("nqueens count 21 --checkpoint $'a\\e[2Jb' --timeout 0.1", 3, "", "a?[2Jb has");
}

RUN_TESTS(T(a_checkpoint_knows_the_users_encoding_encoder_and_preprocessor),
          T(a_checkpoint_knows_the_users_solver), T(a_checkpoint_knows_the_users_library),
          T(jobs_of_a_wrong_solver_never_reach_the_count),
          T(a_checkpoint_with_no_job_done_takes_any_code), T(a_refuted_count_is_not_kept),
          T(a_finished_count_is_printed_though_the_disk_has_filled),
          T(escape_codes_in_the_name_do_not_reach_the_terminal),
          T(a_count_that_is_killed_goes_on_to_the_exact_number),
          T(a_signal_or_a_time_out_saves_and_says_so),
          T(a_finished_checkpoint_gives_the_count_again),
          T(a_checkpoint_of_another_count_is_refused_untouched),
          T(a_damaged_checkpoint_is_refused_untouched), T(a_checkpoint_in_use_is_refused),
          T(line_ends_and_links_change_nothing),
          T(a_checkpoint_that_cannot_be_kept_is_refused_before_the_work))
