/* Certificates under the other rules. */
#include "board/instance.h"
#include "support/rules.h"
#include "support/shell.h"

#include <unistd.h>

#define PUZZLE "printf '%s\\n' AAAB ACBB CCDB CCDD > p; "

static void expect_claim(const char *instance, const char *claim)
{
    const outcome *o =
        shell(text_of("%s nqueens certify %s -o c > /dev/null && nqueens verify c && "
                      "grep 'nqueens certificate' c/formula.cnf",
                      PUZZLE, instance));
    assert_int_equal(o->status, 0);
    assert_contains(o->out, claim);
    assert_contains(o->out, "c nqueens certificate 2\n");
}

/* The counts are those of the OEIS: A051223, A047659 and A002568. */
TEST(published_counts_are_certified_in_the_next_version)
{
    expect_claim("10 --piece amazon", "has exactly 4 solutions");
    expect_claim("9 --piece amazon", "has no solution");
    expect_claim("5 --queens 3", "has exactly 204 solutions");
    expect_claim("5 --dominating --queens 3", "has exactly 16 solutions");
    expect_claim("5 --dominating --queens 2", "has no solution");
    expect_claim("4 --queens 0", "has exactly 1 solution");
    expect_claim("p --input-format regions", "has exactly 1 solution");
    need_program("cadical");
    expect_claim("5 --dominating --queens 3 --solver cadical", "has exactly 16 solutions");
}

/* lrat-check refuses a comment of over 1,024 characters. */
TEST(the_header_has_no_long_projection_line)
{
    expect("nqueens certify 20 --place 1,1 --place 2,2 -o c > /dev/null; "
           "awk 'length > 1024' c/formula.cnf",
           0, "", NULL);
}

TEST(a_formula_with_the_empty_clause_needs_no_proof)
{
    expect("nqueens certify 1 --block 1,1 -o c > /dev/null; for p in drat lrat; do "
           "rm c/proof.*; : > c/proof.$p; nqueens verify c | cut -d: -f1; done",
           0, "verified\nverified\n", NULL);
    expect(
        "nqueens certify 3 -o c > /dev/null; rm c/proof.drat; : > c/proof.lrat; nqueens verify c",
        1, NULL, NULL);
}

/* Stored certificates are verified by making their formulas again, so these must never change. */
TEST(the_clauses_of_the_rules_are_frozen)
{
    expect("for e in $(nqueens amo list --bound 2 | cut -d' ' -f1); do echo $e $(for o in "
           "'--queens 5' '--queens 3 --dominating --set counted=rows --count-preserving' "
           "'--queens 7 --set counted=squares --piece amazon --toroidal'; do "
           "nqueens encode 9 --place 2,3 --block 9,9 --cardinality $e $o; "
           "done | grep -v '^c' | cksum | cut -d' ' -f1); done",
           0,
           "sequential 1943767893\n"
           "totalizer 611819158\n"
           "modulo-totalizer 4207674927\n"
           "sorting-network 1854810784\n"
           "cardinality-network 761840875\n"
           "adder 388832159\n",
           NULL);
    expect(text_of("%s nqueens encode p --input-format regions | grep -v '^c' | cksum", PUZZLE), 0,
           "1844873547 961\n", NULL);
}

TEST(every_way_to_count_queens_is_made_again)
{
    expect("for e in totalizer sequential; do for o in lines rows squares "
           "'lines --count-preserving --numbering shuffled'; do rm -rf c; "
           "nqueens certify 4 --queens 2 --cardinality $e --set counted=$o -o c > /dev/null && "
           "nqueens verify c; done; done | uniq -c | xargs",
           0, "8 verified: N=4 with 2 queens has exactly 44 solutions, in boards.txt\n", NULL);
}

static void expect_refused(const char *instance, const char *tampering, const char *cause)
{
    const outcome *o = shell(text_of(
        "nqueens certify %s -o c > /dev/null; cd c; %s; nqueens verify .", instance, tampering));
    assert_int_equal(o->status, 1);
    assert_contains(o->out, cause);
}

TEST(a_header_whose_rules_were_changed_is_found_out)
{
    const char *none = "5 --dominating --queens 2";
    expect_refused("8 --piece amazon", "sed -i '/nqueens leap/d' formula.cnf", "formula.cnf");
    expect_refused(none, "sed -i '/nqueens dominating/d' formula.cnf", "formula.cnf");
    expect_refused(none, "sed -i 's/place 2/place 3/' formula.cnf", "formula.cnf");
    expect_refused(none, "sed -i 's/cardinality .*/cardinality mine/' formula.cnf", "built-in");
    expect_refused(none, "sed -i 's/model direct/model order/' formula.cnf", "--model");
    expect_refused("4 --queens 2", "sed -i '1s/.*/1 - - -/' boards.txt", "no solution");
}

TEST(an_optimum_and_an_encoding_of_your_own_are_refused_by_name)
{
    expect_error("nqueens certify 5 --queens max -o c", "--queens max");
    expect_error("nqueens certify 5 --dominating --queens min -o c", "--queens min");
    expect_error("nqueens certify 4 --queens 2 -o c > /dev/null; "
                 "sed -i 's/place 2/place max/' c/formula.cnf; nqueens verify c",
                 "--queens max");

    nq_instance *instance = board_for_queens(4, 2, false);
    const char *options[] = {"cardinality-command=mine=true cardinality=mine", "encoder=mine=true"};
    for (size_t i = 0; i < NQ_LENGTH(options); i++) {
        nq_context *context = context_with(options[i]);
        nq_result *result = NULL;
        assert_int_equal(nq_certify(context, instance, "/no/such", &result), NQ_ERROR_USAGE);
        assert_contains(nq_error_message(context), "built-in encoding");
        nq_context_free(context);
    }
    nq_instance_free(instance);
}

TEST(too_many_solutions_are_refused_before_the_solver_starts)
{
    expect_error("nqueens certify 30 --queens 3 --timeout 20 -o c",
                 "more solutions than the 20000");
}

static void assert_verified_count(const nq_instance *instance, const char *folder)
{
    nq_context *context = nq_context_new();
    nq_instance *stated = NULL;
    nq_result *result = NULL;
    assert_ok(nq_certify(context, instance, folder, &result));
    nq_result_free(result);
    assert_ok(nq_verify(context, folder, &stated, &result));
    assert_string_equal(nq_result_note(result), "");
    assert_int_equal(strtoull(nq_result_count(result), NULL, 10),
                     count_of(instance, "engine=backtrack"));
    nq_result_free(result);
    nq_instance_free(stated);
    nq_context_free(context);
}

TEST(random_mixtures_of_rules_get_the_count_of_the_reference)
{
    char folder[] = "/tmp/nqueens-test-XXXXXX";
    assert_non_null(mkdtemp(folder));
    nq_random random = {17};
    for (int i = 0; i < 60; i++) {
        nq_instance *instance = random_rules(&random, 2 + i % 5);
        if (!nq_seeks_optimum(&instance->rules))
            assert_verified_count(instance, text_of("%s/%d", folder, i));
        nq_instance_free(instance);
    }
    expect(text_of("rm -r %s", folder), 0, "", NULL);
}

RUN_TESTS(T(the_header_has_no_long_projection_line),
          T(published_counts_are_certified_in_the_next_version),
          T(a_formula_with_the_empty_clause_needs_no_proof), T(the_clauses_of_the_rules_are_frozen),
          T(every_way_to_count_queens_is_made_again),
          T(a_header_whose_rules_were_changed_is_found_out),
          T(an_optimum_and_an_encoding_of_your_own_are_refused_by_name),
          T(too_many_solutions_are_refused_before_the_solver_starts),
          T(random_mixtures_of_rules_get_the_count_of_the_reference))
