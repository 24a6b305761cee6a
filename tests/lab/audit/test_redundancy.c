/* audit --redundant */
#include "support/shell.h"

TEST(clauses_are_listed_by_kind_and_the_rest_is_right)
{
    const outcome *o =
        shell("nqueens encode 20 --amo pairwise | nqueens audit - --redundant -o f.cnf");
    assert_int_equal(o->status, 0);
    assert_contains(o->out, "3820 of its 12580 clauses can go together, and perhaps more");
    assert_contains(o->out, "at least one in a column: 20 of 20");
    assert_contains(o->out, "at most one in a row: 3800 of 3800");
}

TEST(the_smaller_formula_keeps_its_numbering_and_has_nothing_to_spare)
{
    static const char *const flags[] = {"--amo pairwise", "--amo sequential --count-preserving",
                                        "--scramble --amo bitwise", "--model order --place 1,2",
                                        "--queens 4 --numbering shuffled"};
    for (size_t i = 0; i < NQ_LENGTH(flags); i++)
        expect(text_of("nqueens encode 5 %s | nqueens audit - --redundant -o f.cnf.gz > said && "
                       "nqueens audit f.cnf.gz --redundant | grep 'header\\|^redundant\\|wrong'",
                       flags[i]),
               0, "redundant         no: each clause is needed\n", NULL);
}

TEST(json_has_their_lines)
{
    expect("printf 'p cnf 1 3\\n1 0\\n1 -1 0\\n1 0\\n' | nqueens audit - --instance 1 --redundant "
           "--json -o f | grep -o '\"redundant_lines[^}]*}'; cat f",
           0, "\"redundant_lines\":{\"other\":[3,4]}\np cnf 1 1\n1 0\n", NULL);
}

TEST(a_wrong_formula_leaves_the_file_alone)
{
    expect("echo old > f; echo 1 0 | nqueens audit - --instance 4 --redundant -o f > said; "
           "echo $?; cat f",
           0, "1\nold\n", "f is not written");
    expect_error("nqueens encode 4 | nqueens audit - --redundant -o f.png", ".png");
    expect_error("nqueens audit --encoder 'e=nqueens encode {n}' --instance 4..5 --redundant",
                 "one size");
}

TEST(the_library_gives_them_too)
{
    nq_context *context = context_with("redundant=on");
    nq_instance *instance = empty_board(1);
    nq_input *input = input_of(context, "1 0\n1 0\n");
    nq_findings *findings = NULL;
    const char *kind = NULL;
    assert_ok(nq_audit_formula(context, input, instance, &findings));
    assert_int_equal(nq_findings_answer(findings, NQ_TOPIC_REDUNDANT), NQ_YES);
    assert_int_equal(nq_findings_redundant(findings, 0, &kind), 2);
    assert_string_equal(kind, "other");
    assert_int_equal(nq_findings_redundant(findings, 1, &kind), 0);
    assert_string_equal(nq_findings_smaller(findings), "p cnf 1 1\n1 0\n");
    nq_findings_free(findings);
    nq_input_free(input);
    nq_instance_free(instance);
    nq_context_free(context);
}

RUN_TESTS(T(clauses_are_listed_by_kind_and_the_rest_is_right),
          T(the_smaller_formula_keeps_its_numbering_and_has_nothing_to_spare),
          T(json_has_their_lines), T(a_wrong_formula_leaves_the_file_alone),
          T(the_library_gives_them_too))
