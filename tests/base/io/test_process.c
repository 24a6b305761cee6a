/* Child processes and their files: nothing outlives us, and each fault is put down to its cause. */
#include "base/io/process.h"
#include "support/shell.h"

#include <signal.h>
#include <sys/resource.h>

/* Every process inherits descriptor 5, so `cat` ends only when all are gone, the guardians too. */
static void expect_nothing_left(const char *script, const char *command)
{
    expect(text_of("mkdir t bin; printf '#!/bin/sh\\n%%s\\n' '%s' > bin/minisat; chmod +x bin/*; "
                   "export TMPDIR=$PWD/t PATH=$PWD/bin:$PATH; "
                   "{ %s 5>&1 > /dev/null; echo $?; } | timeout 60 cat; echo $?; cat made; ls -A t",
                   script, command),
           0, "137\n0\nsome\n", NULL);
}

#define KILL_PARENT "ls t | sed -n 1s/.*/some/p > made; kill -KILL $PPID; "

TEST(kill_9_leaves_no_process_and_no_file)
{
    expect_nothing_left("sleep 200 & " KILL_PARENT "wait", "nqueens 8 --solver minisat");
    expect_nothing_left("trap \"\" TERM HUP; " KILL_PARENT "sleep 200",
                        "nqueens 8 --solver-command 'minisat {out}'");
    expect_nothing_left(KILL_PARENT "sleep 200", "nqueens 8 --encoder 'e=minisat {instance}'");
}

TEST(nor_does_it_in_a_later_run_of_the_solver)
{
    need_program("picosat");
    expect_nothing_left("[ -e first ] && { " KILL_PARENT "sleep 200; }; touch first; "
                        "picosat -o $2 $1; sleep 200 > /dev/null &",
                        "nqueens count 6 --solver minisat");
    expect_nothing_left("[ -e first ] && { " KILL_PARENT "sleep 200; }; touch first; "
                        "trap \"\" TERM; kill 0; sleep 0.3; picosat -o $2 $1",
                        "nqueens count 6 --solver minisat");
}

TEST(a_solver_may_remove_its_formula_and_never_finds_an_old_answer)
{
    need_program("picosat");
    expect("mkdir t; TMPDIR=t nqueens count 6 --solver-command "
           "'sh -c \"picosat {cnf} >> {out}; rm {cnf}\"'; ls -A t",
           0, "4\n", "agreed");
}

TEST(nor_does_it_leave_a_program_that_has_a_group_of_its_own)
{
    expect_nothing_left("ours=$PPID; exec timeout 200 sh -c \"sleep 0.2; echo some > made; "
                        "kill -KILL $ours; sleep 200\"",
                        "nqueens 8 --solver minisat");
}

static nq_failure_cause cause_of_failure(const char *command, nq_status expected)
{
    nq_context *context = nq_context_new();
    nq_instance *instance = empty_board(30);
    nq_result *result = NULL;
    assert_ok(nq_set_option(context, "solver-command", command));
    nq_status status = nq_solve(context, instance, &result);
    nq_failure_cause cause = nq_error_cause(context);
    nq_instance_free(instance);
    nq_context_free(context);
    return status == expected ? cause : (nq_failure_cause)-1;
}

TEST(a_file_that_cannot_be_written_is_the_fault_of_the_machine)
{
    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){4096, usual.rlim_max});
    nq_failure_cause too_large = cause_of_failure("true", NQ_ERROR_IO);
    setrlimit(RLIMIT_FSIZE, &usual);
    assert_int_equal(too_large, NQ_CAUSE_MACHINE);

    assert_int_equal(cause_of_failure("sh -c 'ulimit -f 1; exec yes > {out}'", NQ_ERROR_IO),
                     NQ_CAUSE_MACHINE);
    assert_int_equal(cause_of_failure("no-such-solver", NQ_ERROR_IO), NQ_CAUSE_NONE);
    assert_int_equal(cause_of_failure("true {out}", NQ_ERROR_INPUT), NQ_CAUSE_NONE);

    setenv("TMPDIR", "/no/such/folder", 1);
    nq_failure_cause no_folder = cause_of_failure("true", NQ_ERROR_IO);
    unsetenv("TMPDIR");
    assert_int_equal(no_folder, NQ_CAUSE_MACHINE);
}

static uint64_t peak_megabytes(const char *line)
{
    nq_error error = {0};
    nq_command command = {0};
    nq_guardian guardian = {0};
    nq_process process;
    assert_true(nq_command_split(&command, line, &error));
    assert_true(nq_process_start(&process, &command, -1, &guardian, (nq_patience){0}, &error));
    nq_process_end(&process, &(nq_budget){0});
    nq_guardian_dismiss(&guardian);
    nq_command_release(&command);
    return process.peak_bytes >> 20;
}

TEST(the_peak_memory_of_a_child_is_its_own)
{
    need_linux();
    const size_t size = 64 << 20;
    char *ballast = malloc(size);
    assert_non_null(ballast);
    for (size_t i = 0; i < size; i += 1024)
        ((volatile char *)ballast)[i] = 1;

    assert_in_range(peak_megabytes("true"), 0, 8);
    /* It fills its buffer, and then waits for a reader until it is ended. */
    assert_in_range(peak_megabytes("sh -c '(sleep 0.8; kill $$) & exec dd if=/dev/zero bs=24M'"),
                    24, 32);
    assert_in_range(peak_megabytes("dd if=/dev/zero of=/dev/null bs=300M count=1"), 299, 310);
    free(ballast);
}

RUN_TESTS(T(kill_9_leaves_no_process_and_no_file), T(nor_does_it_in_a_later_run_of_the_solver),
          T(a_solver_may_remove_its_formula_and_never_finds_an_old_answer),
          T(nor_does_it_leave_a_program_that_has_a_group_of_its_own),
          T(a_file_that_cannot_be_written_is_the_fault_of_the_machine),
          T(the_peak_memory_of_a_child_is_its_own))
