#include "support/results.h"
#include "support/shell.h"

/* `part` is some of the line of the program's one run. */
static void expect_run(const char *arguments, const char *command, int exit_status,
                       const char *status, const char *part)
{
    const outcome *o =
        shell(text_of("nqueens compare %s --engine backtrack --program 'mine=%s'" ONCE
                      "grep '\"engine\":\"mine\"'",
                      arguments, command));
    assert_contains(o->out, text_of("\"status\":\"%s\"", status));
    assert_contains(o->out, part);
    assert_int_equal(o->status, exit_status);
}

TEST(a_board_is_taken_in_any_form)
{
    static const char *const commands[] = {
        "echo 2 4 1 3",
        "echo [1, 3, 0, 2]",
        "printf \"Solution:\\r\\n.Q..\\r\\n...Q\\r\\nQ...\\r\\n..Q.\"",
        "printf \"no solution from a1\\n.Q..\\n...Q\\nQ...\\n..Q.\\n\"",
        "nqueens solve {instance} --exit-codes sat",
    };
    for (size_t i = 0; i < NQ_LENGTH(commands); i++)
        expect_run("4", commands[i], 0, "solved", "\"verdict\":\"sat\"");
    expect_run("1", "echo [0]", 0, "solved", "\"verdict\":\"sat\"");
}

TEST(there_are_several_ways_to_say_no)
{
    static const char *const commands[] = {
        "echo no solution",
        "echo UNSAT",
        "echo None",
        "echo []",
        "echo Solution does not exist",
        "echo N=3: there is no solution",
        "printf \"No solutions.\\nThat took long.\\n\"",
        "sh -c \"echo unsat; exit 20\"",
        "nqueens solve {n} --json",
        "nqueens solve {n} --exit-codes sat",
    };
    for (size_t i = 0; i < NQ_LENGTH(commands); i++)
        expect_run("3", commands[i], 0, "solved", "\"verdict\":\"unsat\"");
}

TEST(boards_and_counts_are_checked)
{
    expect_run("4", "echo 1 2 3 4", 4, "wrong", "attack each other along a diagonal");
    expect_run("4 --block 1,2", "echo 2 4 1 3", 4, "wrong", "blocked");
    expect_run("4", "echo no solution", 4, "solved", "unsat");
    expect_run("8 --task count", "echo 92 solutions", 0, "solved", "\"count\":\"92\"");
    expect("nqueens compare 8 --task count --engine mrv --seeds 1 --program 'mine=echo 91'", 4,
           NULL, "mrv counts 92; mine counts 91");
}

TEST(a_pipe_or_a_redirection_needs_a_shell)
{
    expect_error("nqueens compare 4 --program 'p=echo {n} | cat'", "'|' would be an argument");
    expect_error("nqueens compare 4 --encoder 'e=nqueens encode {n} >{out}'", "without a shell");
    expect_error("nqueens solve 4 --preprocess 'p=cat < {cnf}'", "without a shell");
    expect_run("4", "sh -c \"echo {n} | nqueens solve -\"", 0, "solved", "\"verdict\":\"sat\"");
}

TEST(a_crash_a_hang_and_rubbish_are_told_apart)
{
    expect_run("4", "sh -c \"kill -SEGV $$\"", 0, "crashed", "Segmentation fault");
    expect_run("4 --timeout 0.1", "sleep 60", 0, "timeout", "\"verdict\":\"unknown\"");
    expect_run("4", "echo hello", 0, "failed", "printed 'hello', which is no board");
    expect_run("4", "true", 0, "failed", "printed nothing");
    expect_run("4 --memory 2M", "yes", 0, "failed", "which is no answer");
    expect_run("4", "sh -c \"echo oops >&2; exit 1\"", 0, "failed", "exit status 1: oops");
    expect_run("4", "sh -c \"echo 2 4 1 3; exit 35\"", 0, "failed", "35 after printing '2 4 1 3'");
    expect_run("4 --task count", "echo 2.5", 0, "failed", "no count");
}

TEST(a_program_is_told_of_its_run_and_leaves_nothing)
{
    expect("mkdir t; echo 'echo $1 $2 $(grep -c instance $3) >> told; sleep 60' > p.sh; "
           "TMPDIR=$PWD/t nqueens compare 5 --engine mrv --seed 7 --seeds 2 --timeout 0.5 --jobs 4 "
           "--program 'p=sh p.sh {n} {seed} {instance}' > out; sort told; ls t",
           0, "5 7 1\n5 8 1\n", NULL);
}

TEST(results_of_an_edited_program_are_not_resumed)
{
    expect_error("go() { nqueens compare 3 --seeds 1 --program 'p=sh p.sh' -o r > out; }; "
                 "echo 'echo unsat' > p.sh; go; echo 'echo no solution' > p.sh; go",
                 "the program 'p', before it was changed");
    expect_error("go() { nqueens compare 4 --seeds 1 --encoder 'e=sh e.sh' -o r > out; }; "
                 "echo 'nqueens encode 4' > e.sh; go; echo >> e.sh; go",
                 "encoder:e, before it was changed");
}

TEST(a_solver_command_goes_by_its_name)
{
    expect("nqueens compare 3 --solver-command 'mine=echo s UNSATISFIABLE'" ONCE
           "grep -o '\"solver-command[^,]*'",
           0, "\"solver-command\":\"mine\"\n\"solver-command:mine\":\"echo s UNSATISFIABLE\"\n",
           NULL);
}

TEST(a_program_that_cannot_be_is_refused)
{
    expect_error("nqueens compare 4 --program 'echo 1'", "expected NAME=COMMAND");
    expect_error("nqueens compare 4 --program mine=", "the command is empty");
    expect_error("nqueens compare 4 --program mrv=true", "another name");
    expect_error("nqueens compare 4 --program a=true --program a=false", "another name");
    expect_error("nqueens compare 4 --encoder a=true --encoder a=false", "to two commands");
    expect_error("nqueens compare 4 --program a=no-such-program", "there is no such program");
    expect_error("touch p; nqueens compare 4 --encoder a=./p", "make it executable");
}

/* Pairwise at N=6 has 2n + n(n-1)(5n-1)/3 = 302 clauses. The preprocessor adds one. */
TEST(encoders_and_preprocessors_are_compared_with_doing_without)
{
    expect("echo '{ echo p cnf 36 303; grep -v ^[pc] $1; echo 1 -1 0; } > $2' > p.sh; "
           "nqueens compare 6 --task count --amo pairwise --numbering rows --seeds 1 -o r "
           "--encoder 'e=nqueens encode {n} --amo pairwise' --preprocess 'p=sh p.sh {cnf} {out}' "
           "> out; cat r | " FIELD("clauses") " | xargs; cat r | " FIELD(
               "count") " | uniq; "
                        "for field in amo encoder encoder_seconds preprocess_seconds; do "
                        "grep -n \"\\\"$field\\\":\" r | cut -d: -f1 | xargs; done",
           0, "302 303 302 303\n4\n1 2\n3 4\n3 4\n2 4\n", NULL);
}

TEST(an_encoder_is_run_once_for_all_of_our_encodings)
{
    expect("nqueens compare 5 --amo ladder,bitwise --model direct,order "
           "--encoder 'e=nqueens encode {n}'" ONCE "wc -l",
           0, "5\n", NULL);
    expect("nqueens compare 5 --encoder 'bad=echo hi' --encoder 'slow=sleep 60' --timeout 0.5" ONCE
               FIELD("status") " | xargs",
           0, "solved failed timeout\n", NULL);
}

RUN_TESTS(T(a_board_is_taken_in_any_form), T(there_are_several_ways_to_say_no),
          T(boards_and_counts_are_checked), T(a_pipe_or_a_redirection_needs_a_shell),
          T(a_crash_a_hang_and_rubbish_are_told_apart),
          T(a_program_is_told_of_its_run_and_leaves_nothing),
          T(results_of_an_edited_program_are_not_resumed), T(a_solver_command_goes_by_its_name),
          T(a_program_that_cannot_be_is_refused),
          T(encoders_and_preprocessors_are_compared_with_doing_without),
          T(an_encoder_is_run_once_for_all_of_our_encodings))
