/* Proofs written by hand: what each form means, and what is said of one that is wrong. */
#include "support/refutation.h"

#include <stdio.h>

#define SQUARE "1 2 0 -1 2 0 1 -2 0 -1 -2 0"

/* The example of the DRAT format's description, whose first lemma is RAT and not RUP. */
#define NEEDS_RAT "1 2 -3 0 -1 -2 3 0 2 3 -4 0 -2 -3 4 0 -1 -3 -4 0 1 3 4 0 -1 2 4 0 1 -2 -4 0"

/* The proof is a string literal, which may hold zero bytes. */
#define DRAT(formula, proof) verdict_on(nq_check_drat, formula, proof, sizeof(proof) - 1)
#define LRAT(formula, proof) verdict_on(nq_check_lrat, formula, proof, sizeof(proof) - 1)
#define assert_holds(verdict) assert_string_equal(verdict, "")

static const char *verdict_on(nq_proof_checker *checker, const char *formula, const char *proof,
                              size_t size)
{
    nq_ints clauses = {0};
    nq_error error = {0};
    for (char *end = NULL; *formula; formula = end) {
        int literal = (int)strtol(formula, &end, 10);
        assert_true(NQ_PUSH(&clauses, literal, &error));
    }
    nq_proof_check check = {.formula = &clauses, .variables = 4};
    error = check_refutation(checker, &check, proof, size, 1 << 20);
    free(clauses.items);
    return text_of("%s", error.message);
}

TEST(drat_takes_rup_and_rat_steps_and_deletions)
{
    assert_holds(DRAT(SQUARE, "2 0\n0\n"));
    assert_holds(DRAT(SQUARE, "c first\r\n\r\n 2\t2 0 \r\nd 2 1 0\r\nd 3 4 0\r\n0"));
    assert_holds(DRAT(NEEDS_RAT, "-1 0\nd -1 -2 3 0\nd -1 -3 -4 0\nd -1 2 4 0\n2 0\n0\n"));
    assert_holds(DRAT("1 0 -1 0", "0\n"));
    assert_holds(DRAT("1 0 -1 2 0 -2 0", ""));
    assert_holds(DRAT("0", "0\n"));
    assert_contains(DRAT(SQUARE, "d 1 2 0\n\n2 0\n0\n"), "proof:3: lemma 1 does not follow");
    assert_contains(DRAT(SQUARE, "0\n"), "proof:1: lemma 1 does not follow");
}

TEST(a_new_variable_costs_the_same_whatever_its_number)
{
    assert_holds(DRAT(SQUARE, "2147483647 -2 0\n-2147483647 2 0\n9 0\n2147483647 0\n0\n"));
    assert_contains(DRAT("1 2 0", "7 0\n-7 0\n0\n"), "lemma 2 does not follow");
}

TEST(the_pivot_is_the_first_literal)
{
    assert_holds(LRAT(SQUARE, "5 9 1 0 0\n6 2 0 1 2 0\n7 0 6 3 4 0\n"));
    assert_contains(LRAT(SQUARE, "5 1 9 0 0\n"), "nor as a RAT step with clause 2");
}

/* A checker that forgets the clause but keeps its literal would take these. */
TEST(deleting_the_reason_for_a_literal_proves_nothing)
{
    assert_contains(DRAT("1 0", "d 1 0\n-1 0\n0\n"), "does not follow");
    assert_contains(DRAT("1 0 -1 2 0", "d -1 2 0\n-2 0\n0\n"), "does not follow");
    assert_contains(LRAT("1 0", "1 d 1 0\n2 -1 0 0\n3 0 1 2 0\n"), "clause 1, which is not there");
}

TEST(a_deletion_takes_one_copy_of_a_clause)
{
    assert_holds(DRAT(SQUARE " 2 1 0", "d 1 2 0\n2 0\n0\n"));
    assert_contains(DRAT(SQUARE " 2 1 0", "d 1 2 0\nd 1 2 0\n2 0\n0\n"), "does not follow");
}

TEST(a_lemma_that_nothing_rests_on_is_not_checked)
{
    assert_holds(DRAT(SQUARE " -3 4 0", "3 0\n2 0\n0\n"));
}

/* The steps in the middle take several times the memory that there is. */
TEST(a_lemma_is_checked_though_only_a_later_part_needs_it)
{
    char *proof = NULL;
    size_t size = 0;
    FILE *file = open_memstream(&proof, &size);
    fputs("-1 -2 0\n", file);
    for (int i = 0; i < 50000; i++)
        fputs("3 4 0\nd 3 4 0\n", file);
    fputs("2 0\n0\n", file);
    fclose(file);
    assert_holds(verdict_on(nq_check_drat, SQUARE, proof, size));
    assert_contains(verdict_on(nq_check_drat, "1 2 0 -1 2 0 1 -2 0", proof, size),
                    "proof:1: lemma 1 does not follow");
    free(proof);
}

TEST(binary_is_told_from_text)
{
    assert_holds(DRAT(SQUARE, "a\4\0a\0"));
    assert_holds(DRAT(SQUARE, "d \n\0a\x80\1\r\0a\4\0a\0")); /* d 16 5 0, then 64 -6 0 */
    assert_holds(DRAT(SQUARE, "d 3 0\n2 0\n0\n"));
    assert_holds(LRAT(SQUARE, "a\12\4\0\2\4\0d\2\4\0a\14\0\12\6\10\0"));
}

TEST(lrat_follows_its_hints_and_nothing_else)
{
    assert_holds(LRAT(SQUARE, "5 2 0 1 2 0\n5 d 1 2 0\n9 0 5 3 4 0\n"));
    assert_holds(LRAT(NEEDS_RAT, "9 -1 0 -1 5 7 -6 2 7 -8 5 2 0\n10 2 0 9 1 6 3 0\n"
                                 "11 0 9 10 8 6 4 0\n"));
    assert_contains(LRAT(NEEDS_RAT, "9 -1 0 -1 5 7 -8 5 2 0\n"), "as a RAT step with clause 6");
    assert_contains(LRAT(SQUARE, "5 2 0 1 2 0\n6 0 3 5 4 0\n"),
                    "proof:2: lemma 2 does not follow: clause 3 is not unit");
    assert_contains(LRAT(SQUARE, "5 2 0 1 2 0\n6 0 5 3 0\n"), "lead to no conflict");
    assert_contains(LRAT(SQUARE, "5 0 5 0\n"), "uses clause 5, which is not there");
    assert_contains(LRAT(SQUARE, "4 2 0 1 2 0\n"), "the id 4, which is taken");
    assert_contains(LRAT(SQUARE, "-5 2 0 1 2 0\n"), "not positive");
}

TEST(damage_is_named_with_its_place)
{
    assert_contains(DRAT(SQUARE, ""), "ends before the empty clause");
    assert_contains(DRAT(SQUARE, "2 0\n"), "ends before the empty clause");
    assert_contains(DRAT(SQUARE, "2 0\n1 2"), "proof:2:4: the step is cut short");
    assert_contains(DRAT(SQUARE, "2 x 0\n"), "proof:1:3: expected a number below 2^31, found 'x'");
    assert_contains(DRAT(SQUARE, "2 -0\n"), "found '-0'");
    assert_contains(DRAT(SQUARE, "-2147483648 0\n"), "below 2^31");
    assert_contains(DRAT(SQUARE, "5 2 0 1 2 0\n"), "one step of DRAT on a line");
    assert_contains(LRAT(SQUARE, "5 2 0\n"), "cut short");
    assert_contains(DRAT(SQUARE, "a\4\0"), "ends before the empty clause");
    assert_contains(DRAT(SQUARE, "a\x84"), "cut short within a step");
    assert_contains(DRAT(SQUARE, "a\4\0x"), "expected the byte 'a' or 'd'");
    assert_contains(DRAT(SQUARE, "a\1\0"), "below 2^31");
    assert_contains(DRAT(SQUARE, "a\x80\x80\x80\x80\x10\0"), "below 2^31");
    assert_contains(DRAT(SQUARE, "a\x80\x80\x80\x80\x80\0"), "below 2^31");
}

RUN_TESTS(T(drat_takes_rup_and_rat_steps_and_deletions),
          T(a_new_variable_costs_the_same_whatever_its_number), T(the_pivot_is_the_first_literal),
          T(deleting_the_reason_for_a_literal_proves_nothing),
          T(a_deletion_takes_one_copy_of_a_clause), T(a_lemma_that_nothing_rests_on_is_not_checked),
          T(a_lemma_is_checked_though_only_a_later_part_needs_it), T(binary_is_told_from_text),
          T(lrat_follows_its_hints_and_nothing_else), T(damage_is_named_with_its_place))
