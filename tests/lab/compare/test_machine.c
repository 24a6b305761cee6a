/* What the machine does to a run is told apart from what the run does. */
#include "base/os/system.h"
#include "support/results.h"
#include "support/shell.h"

/* Runs a script with a $TMPDIR of 64 KB that no other process sees. */
static const char *with_small_disk(const char *script)
{
    if (shell("mkdir t; unshare -rm mount -t tmpfs none t")->status != 0)
        skip_for_lack_of("unshare, and leave to mount a file system with it");
    return text_of("mkdir t; cat > inside.sh <<'END'\nmount -t tmpfs -o size=64k none t\n"
                   "export TMPDIR=$PWD/t\n%s\nEND\nunshare -rm bash inside.sh",
                   script);
}

/* Each writes far more than 64 KB, and does not mind that it fails. */
#define CLAUSES "nqueens encode 30 --amo pairwise | grep -v ^[cp]"

TEST(a_full_disk_is_never_a_wrong_encoder)
{
    static const char *const encoders[] = {
        CLAUSES " 2>&- > $1; true",
        CLAUSES " 2>&- > $TMPDIR/own; sed \\$d $TMPDIR/own | tee $TMPDIR/own2 2>&-; true",
        CLAUSES " > $TMPDIR/own; sed \\$d $TMPDIR/own; rm $TMPDIR/own",
    };
    for (size_t i = 0; i < NQ_LENGTH(encoders); i++)
        expect(with_small_disk(text_of("echo '%s' > e.sh; nqueens compare 30 --seeds 1 -o r "
                                       "--encoder 'e=sh e.sh %s' > out; echo $?; grep -c encoder r",
                                       encoders[i], i == 0 ? "{out}" : "")),
               1, "2\n0\n", "No space left on device");
    expect(with_small_disk("echo '" CLAUSES " 2>&- > $1; true' > e.sh; "
                           "nqueens solve 30 --encoder 'e=sh e.sh {out}'"),
           2, "", "No space left on device");
}

TEST(nor_is_a_limit_on_the_size_of_files)
{
    expect("echo 'trap \"\" XFSZ; " CLAUSES " 2>&- > $1; true' > e.sh; ulimit -f 8; "
           "nqueens compare 30 --seeds 1 -o r --encoder 'e=sh e.sh {out}'; echo $?; "
           "grep -c encoder r",
           1, "2\n0\n", "File too large");
}

/* The tests send the signal that the kernel would. */
TEST(a_run_that_is_killed_as_for_memory_ran_out_of_memory)
{
    static const char *const flags[] = {"--program 'p=sh k.sh'", "--encoder 'e=sh k.sh'",
                                        "--solver-command 'sh k.sh'",
                                        "--solver-command 'sh -c \"sh k.sh; exit\"'",
                                        "--solver-command 'sh -c \"kill -KILL $PPID\"'"};
    for (size_t i = 0; i < NQ_LENGTH(flags); i++)
        expect(text_of("echo 'kill -KILL $$' > k.sh; nqueens compare 4 --engine sat %s" ONCE
                       "tail -n 1 | %s",
                       flags[i], FIELD("status")),
               0, "memory\n", NULL);
}

static double cpu_seconds_until_time_out(const char *script)
{
    const outcome *o = shell(text_of(
        "echo '%s' > p.sh; nqueens compare 4 --engine mrv --timeout 1 --program 'p=sh p.sh'" ONCE
        "grep '\"status\":\"timeout' | %s; [ -e done ] && echo done >&2",
        script, FIELD("cpu_seconds")));
    assert_string_not_equal(o->out, "");
    if (!strstr(o->err, "done"))
        skip_for_lack_of("a machine that is less busy");
    return strtod(o->out, NULL);
}

TEST(processor_time_is_what_was_used)
{
    assert_true(cpu_seconds_until_time_out("touch done; sleep 60") < 0.5);
    if (!nq_adopt_orphans())
        skip_for_lack_of("a system where a process can adopt orphans");
    /* A shell that is killed never waits for this child, which has used 5 ticks of 10 ms. */
    assert_true(cpu_seconds_until_time_out(
                    "bash -c \"while read -a s < /proc/\\$\\$/stat && (( s[13] + s[14] < 5 )); "
                    "do :; done; touch done; sleep 60; :\"; :") >= 0.04);
}

TEST(a_time_out_ends_all_that_a_run_started)
{
    static const char *const flags[] = {"--program 'p=sh p.sh'", "--encoder 'e=sh p.sh'",
                                        "--solver-command 'sh p.sh'"};
    need_program("timeout");
    /* The pipe's reader sees its end only when no process holds it. */
    for (size_t i = 0; i < NQ_LENGTH(flags); i++)
        expect(
            text_of("echo 'timeout 100 sleep 100; :' > p.sh; "
                    "nqueens compare 4 --engine sat --seeds 1 --timeout 0.3 %s -o r 3>&1 > out | "
                    "timeout 50 cat && tail -n 1 r | %s",
                    flags[i], FIELD("status")),
            0, "timeout\n", NULL);
}

RUN_TESTS(T(a_full_disk_is_never_a_wrong_encoder), T(nor_is_a_limit_on_the_size_of_files),
          T(a_run_that_is_killed_as_for_memory_ran_out_of_memory),
          T(a_time_out_ends_all_that_a_run_started), T(processor_time_is_what_was_used))
