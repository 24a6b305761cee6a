#include "support/shell.h"

#define SPLIT " --amo-command \"split=sh '$SOURCE/examples/split.sh'\""

TEST(the_example_works_wherever_a_built_in_one_does)
{
    skip_among_core_tests();
    expect("nqueens amo verify split" SPLIT, 0,
           "split, for 0 to 64 inputs\ncorrect           yes\npropagation       yes\n"
           "count-preserving  yes\npropagation-complete yes\n",
           NULL);
    expect("nqueens count 10 --threads 3" SPLIT, 0, "724\n",
           "agreed on the solutions (sat and backtrack)");
    expect("nqueens 70 --amo-diagonals split --model order" SPLIT " | nqueens check", 0,
           "board 1: valid\n", NULL);
    expect("nqueens encode 8 --count-preserving -o f" SPLIT
           " && solve_with picosat --all f | tail -1 "
           "&& grep amo-rows f",
           0, "s SOLUTIONS 92\nc nqueens amo-rows split\n", NULL);
    expect("nqueens amo list" SPLIT " | wc -l", 0, "14\n", NULL);
}

TEST(a_command_gives_the_clauses_that_it_prints)
{
    expect("nqueens encode 9 --amo-command 'copy=nqueens amo encode ladder' | grep -v ^c > a; "
           "nqueens encode 9 --amo ladder | grep -v ^c | cmp - a",
           0, "", NULL);
}

static void expect_refusal(const char *script, const char *message)
{
    expect_error(text_of("cat > e.sh <<'END'\n%s\nEND\n"
                         "nqueens 8 --amo-command 'e=sh e.sh' --set patience=0.5",
                         script),
                 message);
}

TEST(each_kind_of_failure_has_its_own_message)
{
    expect_error("nqueens count 6 --queens 4 --cardinality-command m=false", "'false 2 1' failed");
    expect_refusal("kill -SEGV $$", "'sh e.sh 2' crashed (Segmentation fault)");
    expect_refusal("echo oops >&2; exit 7", "failed with exit status 7: oops");
    expect_refusal("sleep 100", "hangs");
    expect_refusal("exec >&-; sleep 100", "hangs");
    expect_refusal("echo hello", "not DIMACS: output:1:1: expected a literal, found 'hello'");
    expect_refusal("yes", "not DIMACS");
    expect_refusal("echo -1 -2", "cut off");
    expect_refusal("echo p cnf 2 2; echo -1 -2 0", "declares 2 clauses");
    expect_refusal("echo -1 -2 0", "is wrong: with 3 inputs, x1 and x3 can both be true");
    expect_refusal("echo -1 -2 0 -1 0", "only x1 true, the clauses cannot be satisfied");
    expect_error("nqueens 8 --amo-command e=no-such-program", "cannot start no-such-program");
    expect_error("nqueens encode 8 --count-preserving --amo-command 'e=nqueens amo encode nested'",
                 "cannot serve --count-preserving");
}

TEST(a_command_that_hangs_leaves_no_process_behind)
{
    expect("echo '(sleep 1; touch alive) & wait' > e.sh; "
           "nqueens 8 --amo-command 'e=sh e.sh' --timeout 0.3; echo $?; sleep 1.2; ls",
           0, "3\ne.sh\n", "time ran out");
}

TEST(only_correctness_decides_the_exit_status)
{
    expect("nqueens amo verify sequential | grep -c 'count-preserving  no: with 2 inputs'", 0,
           "1\n", NULL);
    expect("nqueens amo verify e --amo-command e=true --inputs 2", 1,
           "e, for 2 to 2 inputs\ncorrect           no: with 2 inputs, x1 and x2 can both be true: "
           "this satisfies every clause: 1 2\n",
           NULL);
    expect("nqueens amo encode pairwise 3 | tail -n +2", 0,
           "p cnf 3 3\n-1 -2 0\n-1 -3 0\n-2 -3 0\n", NULL);
}

RUN_TESTS(T(the_example_works_wherever_a_built_in_one_does),
          T(a_command_gives_the_clauses_that_it_prints),
          T(each_kind_of_failure_has_its_own_message),
          T(a_command_that_hangs_leaves_no_process_behind),
          T(only_correctness_decides_the_exit_status))
