/* The rules as a user meets them. The numbers are the OEIS's, as in encode/test_rules.c. */
#include "support/shell.h"

#include <unistd.h>

#define MODELS " | solve_with clasp -n0 -q | sed -n 's/^c Models *: //p'"
#define COST " | solve_with clasp -q | sed -n 's/^c Optimization *: //p'"
#define PLACED " --json | tail -1 | grep -o '\"placed\":[0-9]*'"

TEST(bad_rules_get_one_clear_message)
{
    expect_error("nqueens solve 8 --leap 0,0", "a leap of 0,0");
    expect_error("nqueens solve 8 --leap 1", "--leap takes two distances");
    expect_error("nqueens solve 8 --leap=-1,2", "--leap takes two distances");
    expect_error("nqueens solve 8 --piece rook", "--piece takes queen or amazon");
    expect_error("nqueens solve 8 --queens 9", "holds 0 to 8 queens");
    expect_error("nqueens solve 8 --queens many", "--queens takes a number");
    expect_error("nqueens solve 8 --queens min", "needs --dominating");
}

TEST(what_cannot_take_a_rule_refuses_it_by_name)
{
    expect_error("nqueens count 8 --piece amazon --engine join", "leaps");
    expect_error("nqueens solve 8 --queens 5 --engine mrv", "fewer queens");
    expect_error("nqueens solve 8 --queens max --engine local", "--queens max");
    expect_error("nqueens solve 8 --dominating --queens 5 --engine construct", "domination");
    expect_error("nqueens solve 8 --queens 5 --model log", "fewer queens");
    expect_error("nqueens encode 8 --queens max", "use --format wcnf or opb");
    expect_error("nqueens encode 8 --queens max --format knf", "KNF cannot take");
    expect_error("nqueens encode 8 --queens 5 --format opb --cardinality adder", "--cardinality");
}

TEST(auto_takes_no_shortcut_that_a_rule_breaks)
{
    expect("nqueens count 11 --piece amazon", 0, "44\n", NULL);
    expect("nqueens count 8 --queens 3", 0, "10320\n", NULL);
    expect("nqueens solve 6 --toroidal --queens max" PLACED, 0, "\"placed\":4\n", NULL);
    expect("nqueens solve 18 --toroidal --queens 9 --json | grep -c 'verdict\":\"sat'", 0, "1\n",
           NULL);
    expect("nqueens solve 5000 --queens 7 --stats > /dev/null --json", 0, "", "engine: local");
}

TEST(as_many_queens_as_rows_is_the_plain_formula)
{
    expect("nqueens encode 8 --queens 8 --piece queen | cmp - <(nqueens encode 8)", 0, "", NULL);
    expect_error("nqueens show 8 --piece amazon > i; nqueens count i --piece queen", "leaps");
}

TEST(an_optimum_is_counted_and_cross_checked)
{
    expect("nqueens count 7 --dominating --queens min", 0, "8\n", "agreed on the optimum and the");
    expect("nqueens count 7 --dominating --queens min --fundamental", 0, "1\n",
           "optimum: 4 queens");
    expect("for i in 1 2; do nqueens count 7 --dominating --queens min --checkpoint c; done", 0,
           "8\n8\n", "came from c");
}

TEST(a_time_out_leaves_the_best_board_in_the_file)
{
    expect("nqueens solve 40 --dominating --queens min --timeout 0.5 -o best.json; echo $?; "
           "nqueens check best.json --instance 40 --dominating --queens min",
           0, "3\nboard 1: valid\n", "the best board so far has");
}

TEST(a_solution_as_json_keeps_its_rules)
{
    expect("printf '%s\\n' EEEDDF EEECCF EECCCC BEEECC BEEACC BEAAAA > p; "
           "nqueens solve p -o s.json; nqueens check s.json; nqueens check s.json --instance p",
           0, "board 1: valid\nboard 1: valid\n", NULL);
    expect("for rules in '--queens 4' '--toroidal --queens max' '--dominating --queens min'; do "
           "nqueens solve 6 $rules --format json | nqueens check - | grep -c ': valid'; done",
           0, "1\n1\n1\n", NULL);
}

TEST(an_explanation_keeps_the_rules)
{
    expect("printf '%s\\n' ABCC CCCC CCCC DDDD | nqueens solve - --explain", 1, NULL,
           "these regions allow none");
    expect("nqueens solve 5 --dominating --queens 3 --place 1,2 --block 5,5 --explain -o why.json; "
           "nqueens count why.json; grep -c dominating why.json",
           0, "0\n1\n", "and 1 given queen is impossible already; no given can be dropped");
    expect("nqueens solve 10 --piece amazon --place 1,1 --block 5,5 --explain --json > /dev/null",
           1, "", "with the leap 1,2 and 1 given queen is impossible");
}

TEST(the_public_puzzles_have_their_answers)
{
    if (access(NQ_DATA_DIR "/regions/answers.tsv", R_OK) != 0)
        skip_for_lack_of("the public data");
    expect("cd \"$DATA/regions\"; for e in sat backtrack; do "
           "tail -n +2 answers.tsv | while read -r file _; do "
           "first=$(nqueens solve $file --all --limit 1 --format list --engine $e); "
           "printf '%s\\t%s\\t%s\\n' $file $(nqueens count $file --engine $e) \"${first:--}\"; "
           "done | diff - <(tail -n +2 answers.tsv); done",
           0, "", NULL);
}

/* With its rows for regions, a puzzle counts the kings that do not touch (A002464). No turn by a
 * quarter keeps those regions, which leaves four classes and not three. */
TEST(regions_keep_only_the_symmetries_of_their_shape)
{
    expect("for r in A B C D E; do echo $r$r$r$r$r; done > p; nqueens count p --engine sat; "
           "nqueens solve p --all --fundamental --format list | wc -l",
           0, "14\n4\n", NULL);
}

TEST(clasp_counts_the_same_boards)
{
    need_program("clasp");
    expect("for o in '10 --piece amazon' '5 --queens 3' '6 --dominating --queens 4' "
           "'5 --dominating --queens 3 --set counted=squares' '4 --queens 0'; do "
           "for f in '--count-preserving' '--format opb' '--format wcnf --count-preserving'; do "
           "nqueens encode $o $f" MODELS "; done | uniq; done",
           0, "4\n204\n120\n16\n1\n", NULL);
}

TEST(clasp_finds_the_same_optimum)
{
    need_program("clasp");
    expect("for f in opb wcnf; do "
           "nqueens encode 7 --dominating --queens min --format $f" COST "; "
           "nqueens encode 6 --toroidal --queens max --format $f" COST "; done",
           0, "4\n-4\n4\n2\n", NULL);
    expect("for f in opb wcnf; do "
           "nqueens encode 7 --dominating --queens min --numbering shuffled -o f.$f; "
           "solve_with clasp f.$f | nqueens decode f.$f" PLACED "; done",
           0, "\"placed\":4\n\"placed\":4\n", "agreed on the optimum");
}

TEST(a_model_in_smt_lib_is_refused_by_name)
{
    expect_error(
        "nqueens encode 4 --queens max -o f.wcnf; "
        "printf 'sat\\n(define-fun k!1 () Bool\\n  false)\\n 0\\n' | nqueens decode f.wcnf",
        "in SMT-LIB");
}

TEST(decode_believes_no_optimum_that_is_not_one)
{
    const char *decode = " | nqueens decode 4 --queens max";
    expect(
        text_of("printf 'o 0\\ns OPTIMUM FOUND\\nv 0100000110000010\\n'%s --format list", decode),
        0, "2 4 1 3\n", "optimum: 4 queens");
    expect(text_of("printf 's SATISFIABLE\\nv 0100000100000000\\n'%s" PLACED, decode), 3,
           "\"placed\":2\n", "between 2 and 4");
    expect(text_of("printf 's OPTIMUM FOUND\\nv 0100000100000000\\n'%s", decode), 4, "",
           "disagreed");
    expect_error(text_of("printf 's OPTIMUM FOUND\\nv 010000010000\\n'%s", decode), "cut off");
}

/* A line "k B literals 0" becomes an inequality of OPB. */
TEST(knf_means_what_the_formula_means)
{
    need_program("clasp");
    expect(
        "for o in 6 '5 --queens 3' '6 --dominating --queens 4'; do "
        "nqueens encode $o -o f.knf; "
        "awk '/^c/ { next } /^p knf/ { print \"* #variable= \" $3 \" #constraint= \" $4; next } "
        "{ k = $1 == \"k\"; for (i = 1 + 2 * k; i < NF; i++) "
        "printf \"+1 %sx%d \", $i < 0 ? \"~\" : \"\", $i < 0 ? -$i : $i; "
        "print \">= \" (k ? $2 : 1) \" ;\" }' f.knf" MODELS "; "
        "[ $(grep -vc '^[cp]' f.knf) = $(sed -n 's/^p knf [0-9]* //p' f.knf) ] || echo wrong size; "
        "done",
        0, "4\n204\n120\n", NULL);
}

TEST(a_header_brings_its_rules_to_decode)
{
    expect("nqueens encode 5 --queens 2 --leap 1,2 --toroidal -o f.cnf; "
           "echo UNSAT | nqueens decode f.cnf",
           1, "", "agreed");
    expect_error("nqueens encode 5 --leap 1,2 | sed 's/leap 1 2/leap 0 0/' > f; nqueens decode f",
                 "a leap of 0,0");
    expect_error("nqueens encode 5 > f; nqueens decode f --queens 3", "header says");
}

RUN_TESTS(T(bad_rules_get_one_clear_message), T(what_cannot_take_a_rule_refuses_it_by_name),
          T(auto_takes_no_shortcut_that_a_rule_breaks),
          T(as_many_queens_as_rows_is_the_plain_formula),
          T(an_optimum_is_counted_and_cross_checked),
          T(a_time_out_leaves_the_best_board_in_the_file), T(a_solution_as_json_keeps_its_rules),
          T(an_explanation_keeps_the_rules), T(the_public_puzzles_have_their_answers),
          T(regions_keep_only_the_symmetries_of_their_shape), T(clasp_counts_the_same_boards),
          T(clasp_finds_the_same_optimum), T(a_model_in_smt_lib_is_refused_by_name),
          T(decode_believes_no_optimum_that_is_not_one), T(knf_means_what_the_formula_means),
          T(a_header_brings_its_rules_to_decode))
