#include "support/shell.h"

#define NAUCK "5 1 8 4 2 7 3 6\n5 7 1 4 2 8 6 3\n"

TEST(each_known_solver_solves_lists_and_counts)
{
    const char *solvers[][2] = {{"cadical", "cadical"},
                                {"minisat", "minisat"},
                                {"cryptominisat", "cryptominisat5"},
                                {"clasp", "clasp"}};
    for (size_t i = 0; i < NQ_LENGTH(solvers); i++) {
        need_program(solvers[i][1]);
        const char *name = solvers[i][0];
        expect(text_of("nqueens 40 --solver %s | nqueens check", name), 0, "board 1: valid\n",
               NULL);
        expect(text_of("nqueens 3 --solver %s", name), 1, "", "agreed");
        expect(text_of("nqueens count 6 --amo sequential --solver %s", name), 0, "4\n", "agreed");
        expect(text_of("nqueens 8 --place b4 --place d5 --all --format list --solver %s", name), 0,
               NAUCK, "agreed");
        expect(text_of("nqueens count 1 --block 1,1 --solver %s", name), 0, "0\n", NULL);
        expect(text_of("nqueens info | grep -c ', %s'", name), 0, "1\n", NULL);
    }
}

TEST(a_command_gets_paths_or_standard_streams)
{
    expect("nqueens count 5 --solver-command picosat", 0, "10\n", NULL);
    expect("mkdir 'a b;c'; TMPDIR=\"$PWD/a b;c\" nqueens count 5 "
           "--solver-command 'picosat -o {out} {cnf}'; ls -A a*",
           0, "10\n", NULL);
    expect("printf '#!/bin/sh\\nexec picosat\\n' > kissat; chmod +x kissat; "
           "PATH=.:$PATH nqueens count 9 --solver kissat --threads 2",
           0, "352\n", NULL);
}

/* Also that it leaves no file behind. */
static void expect_failure(const char *script, const char *task, int status, const char *message)
{
    expect(text_of("cat > s.sh <<'END'\n%s\nEND\nmkdir t; TMPDIR=t nqueens %s --timeout 1 "
                   "--solver-command 'sh s.sh'; s=$?; ls -A t; exit $s",
                   script, task),
           status, "", message);
}

TEST(each_failure_is_reported_as_what_it_is)
{
    expect_error("PATH=$(dirname $(command -v nqueens)) nqueens 8 --solver cadical", "not found");
    expect_error("nqueens 8 --solver-command no-such-solver", "cannot start no-such-solver");
    expect_failure("kill -ABRT $$", "8", 2, "crashed (Aborted)");
    expect_failure("echo s UNSATISFIABLE; kill -KILL $$", "3", 2, "crashed (Killed)");
    expect_failure("echo s UNSATISFIABLE; echo oops >&2; exit 1", "3", 2, "exit status 1: oops");
    expect_failure("true", "3", 2, "no usable answer");
    expect_failure("echo s SATISFIABLE; echo v 1 -2; exit 10", "8", 2, "cut off");
    expect_failure("echo s UNKNOWN", "3", 3, "gave up");
    expect_failure("sleep 100", "3", 3, "time ran out");
    expect_failure("yes c thinking", "3", 3, "time ran out");
}

TEST(a_lie_is_a_disagreement)
{
    expect_failure("echo s UNSATISFIABLE; exit 20", "8", 4, "backtrack finds");
    expect_failure("echo s UNSATISFIABLE; exit 20", "100", 4, "mrv finds");
    expect_failure("echo s SATISFIABLE; echo v 1 2 0", "8", 4, "does not satisfy");
    expect_failure("echo s SATISFIABLE; echo v 2 8 9 15 0", "count 4 --numbering rows", 4,
                   "does not satisfy");
}

TEST(an_interrupted_solver_leaves_no_process_and_no_file)
{
    expect("echo '(sleep 1; touch alive) & wait' > s.sh; TMPDIR=. timeout --preserve-status -s INT "
           "0.3 nqueens 8 --solver-command 'sh s.sh {cnf} {out}'; echo $?; sleep 1.2; ls",
           0, "130\ns.sh\n", "interrupted");
}

RUN_TESTS(T(each_known_solver_solves_lists_and_counts), T(a_command_gets_paths_or_standard_streams),
          T(each_failure_is_reported_as_what_it_is), T(a_lie_is_a_disagreement),
          T(an_interrupted_solver_leaves_no_process_and_no_file))
