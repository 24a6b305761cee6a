/* More to vary: the order of a line, a parameter of one's own encoding, and several preprocessors.
 */
#include "support/results.h"
#include "support/shell.h"

/* Pairwise clauses show the order: the first three name the first input with the others. */
TEST(an_encoding_gets_its_line_in_the_order_asked_for)
{
    expect("nqueens encode 5 --amo ladder --amo-rows pairwise --set order=outside-in | "
           "grep -E '^-(1|5) -[1-5] 0' | sort | xargs",
           0, "-1 -2 0 -1 -3 0 -1 -4 0 -1 -5 0 -5 -2 0 -5 -3 0 -5 -4 0\n", NULL);
    expect("f() { nqueens encode 8 --amo sequential \"$@\" | grep -v ^c | cksum; }; "
           "{ f; f --set order=natural; f --set order=outside-in; f --set order=random; "
           "f --set order=random; f --set order=random --seed 1; } | uniq | wc -l",
           0, "4\n", NULL);
    expect(
        "nqueens encode 4 --amo sequential --set order=outside-in --comments | grep 'Variable 18 '",
        0,
        "c   Variable 18 is true with a queen at 1,1 or 1,4, and false with one at 1,2 or 1,3.\n",
        NULL);
    expect_error("nqueens encode 4 --set order=inside-out", "outside-in");
}

TEST(every_order_keeps_the_solutions)
{
    expect("nqueens compare 7 --task count --amo sequential,product --set order=all --model "
           "direct,order" ONCE FIELD("count") " | uniq -c | xargs",
           0, "12 40\n", NULL);
    expect("nqueens compare 4 --queens 3 --task count --set order=all --set counted=all" ONCE FIELD(
               "count") " | uniq -c | xargs",
           0, "9 24\n", NULL);
    expect("nqueens compare 5 --dominating --queens min --set order=all" ONCE FIELD(
               "placed") " | xargs",
           0, "3 3 3\n", NULL);
}

TEST(the_header_states_the_order_and_its_seed)
{
    expect("nqueens encode 6 --set order=random --seed 7 -o f; grep -E 'order|seed' f; "
           "solve_with picosat f | nqueens decode f | nqueens check",
           0, "c nqueens seed 7\nc nqueens order random\nboard 1: valid\n", NULL);
    expect("nqueens certify 3 --amo sequential --set order=random --seed 7 -o c > out; nqueens "
           "verify c > out",
           0, "", NULL);
}

#define MINE " --amo-command 'mine=sh -c \"nqueens amo encode commander:group={k} $0\"'"

TEST(an_own_encoding_takes_a_parameter)
{
    expect("nqueens encode 9 --amo mine:k=4 -o a" MINE "; grep amo-rows a; grep -v ^c a > b; "
           "nqueens encode 9 --amo commander:group=4 | grep -v ^c | cmp - b",
           0, "c nqueens amo-rows mine:k=4\n", NULL);
    expect("nqueens compare 9 --amo mine:k=2..3,commander:group=2..3 --set audit=off" MINE ONCE
               FIELD("clauses") " > c; "
                                "sort -u c | wc -l; [ \"$(head -2 c)\" = \"$(tail -2 c)\" ]",
           0, "2\n", NULL);
    expect_error("nqueens encode 9" MINE, "expected mine:k=K");
    expect_error("nqueens encode 9 --amo mine:k=2 --amo-command mine=true", "takes one as {k}");
}

TEST(each_value_of_the_parameter_is_audited)
{
    expect_error("echo '[ $1 = 2 ] && nqueens amo encode pairwise $2 || echo p cnf $2 0' > e.sh; "
                 "nqueens 6 --amo-command 'e=sh e.sh {k}' --amo e:k=2 --amo-diagonals e:k=3",
                 "'e:k=3' is wrong");
}

TEST(preprocessors_run_in_order_but_are_compared_as_alternatives)
{
    expect("echo 'echo $1 >> order; cat' > p.sh; both=(--preprocess 'b=sh p.sh b' --preprocess "
           "'a=sh p.sh a'); "
           "nqueens encode 4 \"${both[@]}\" | grep preprocessor; cat order; rm order; "
           "nqueens compare 4 \"${both[@]}\" --seeds 2 > out; cat order",
           0, "c nqueens preprocessor b\nc nqueens preprocessor a\nb\na\nb\na\nb\na\n", NULL);
    expect("nqueens count 6 --no-cross-check --preprocess 'a=sed \"$ a -2 0\"' --preprocess 'b=sed "
           "\"$ a -3 0\"'",
           0, "2\n", NULL);
}

RUN_TESTS(T(an_encoding_gets_its_line_in_the_order_asked_for), T(every_order_keeps_the_solutions),
          T(the_header_states_the_order_and_its_seed), T(an_own_encoding_takes_a_parameter),
          T(each_value_of_the_parameter_is_audited),
          T(preprocessors_run_in_order_but_are_compared_as_alternatives))
