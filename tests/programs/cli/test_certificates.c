#include "support/shell.h"

/* Stored certificates are verified by making their formulas again, so these must never change. */
TEST(the_clauses_of_every_encoding_are_frozen)
{
    expect("for e in auto $(nqueens amo list | cut -d' ' -f1); do echo $e $(for o in '' "
           "'--count-preserving --numbering shuffled --seed 7' '--model order --numbering compact' "
           "'--model log --toroidal'; do nqueens encode 27 --place 2,3 --block 9,9 --amo $e $o; "
           "done | grep -v '^c' | cksum | cut -d' ' -f1); done",
           0,
           "auto 582629461\n"
           "pairwise 2546495415\n"
           "sequential 1419002441\n"
           "ladder 3051122663\n"
           "bitwise 2567361616\n"
           "commander 3203071302\n"
           "product 3189920920\n"
           "bimander 1689775812\n"
           "nested 479205677\n"
           "totalizer 118310523\n"
           "modulo-totalizer 1901864572\n"
           "sorting-network 3188054478\n"
           "cardinality-network 21281733\n"
           "multipartite 92778406\n",
           NULL);
}

static void expect_verified(const char *instance, const char *claim)
{
    const outcome *o =
        shell(text_of("nqueens certify %s -o c > /dev/null && nqueens verify c", instance));
    assert_int_equal(o->status, 0);
    assert_contains(o->out, claim);
}

TEST(certificates_of_small_boards_pass)
{
    for (int n = 1; n <= 10; n++)
        expect_verified(text_of("%d", n), known_solutions[n]
                                              ? text_of("verified: N=%d has exactly %d solution", n,
                                                        (int)known_solutions[n])
                                              : "has no solution");
    expect_verified("6 --toroidal", "verified: the torus N=6 has no solution");
    expect_verified("8 --toroidal", "has no solution");
    expect_verified("1 --queens 0", "has exactly 1 solution");
    expect_verified("8 --place b4 --place d5", "N=8 with 2 given queens has exactly 2 solutions");
    expect_verified("200 --place 1,1 --place 2,2", "has no solution");
    expect("nqueens certify 7 -o c > /dev/null; nqueens 7 --all --format list | cmp - c/boards.txt",
           0, "", NULL);
}

TEST(so_they_do_with_every_encoding_and_model)
{
    expect("for e in $(nqueens amo list | cut -d' ' -f1); do for o in 'direct --count-preserving' "
           "'order --numbering shuffled --seed 3' log; do rm -rf c; "
           "nqueens certify 6 --amo $e --model $o -o c > /dev/null && nqueens verify c; done; done "
           "| uniq",
           0, "verified: N=6 has exactly 4 solutions, in boards.txt\n", NULL);
}

static void expect_refused(const char *tampering, const char *cause)
{
    const outcome *o =
        shell(text_of("nqueens certify 8 -o c > /dev/null; cd c; %s; nqueens verify .", tampering));
    assert_contains(o->out, "not verified: ");
    assert_contains(o->out, cause);
    assert_int_equal(o->status, 1);
}

TEST(verify_names_what_was_tampered_with)
{
    expect_refused("sed -i '$d' boards.txt; sed -i '$d; s/^p cnf 64 836/p cnf 64 835/' formula.cnf",
                   "does not follow");
    expect_refused("sed -i '$d' boards.txt", "more clauses than the encoding");
    expect_refused("sed -i 3p boards.txt", "board 4 of boards.txt is a duplicate");
    expect_refused("sed -i '2s/.*/1 2 3 4 5 6 7 8/' boards.txt",
                   "board 2 of boards.txt is no solution");
    expect_refused("sed -i 's/^p cnf 64 836/p cnf 64 837\\n-1 0/' formula.cnf",
                   "clause 1 of formula.cnf is not");
    expect_refused("echo -1 0 >> formula.cnf", "declares 836 clauses, but there are 837");
    expect_refused("sed -i '/toroidal/a c nqueens blocked 1 1' formula.cnf",
                   "stands on a blocked square");
    expect_refused("sed -i 's/amo-rows .*/amo-rows ladder/' formula.cnf",
                   "encoding of the stated instance");
    expect_refused("sed -i 's/symmetry none/symmetry full/' formula.cnf", "breaks symmetries");
    expect_refused("sed -i '100,$d' proof.drat", "cut short");
    expect_refused("sed -i '$d' proof.drat", "cut short");
    expect_refused("sed -i '1i 1 0' proof.drat", "proof.drat:1: lemma 1 does not follow");
    expect_refused("echo 0 > proof.drat", "lemma 1 does not follow");
    expect("nqueens certify 3 -o c > /dev/null; sed -i 's/nqueens n 3/nqueens n 4/' c/formula.cnf; "
           "nqueens verify c | grep -c 'encoding of the stated instance'",
           1, "1\n", NULL);
    expect_error("nqueens certify 4 -o c > /dev/null; sed -i 's/certificate 2/certificate 3/' "
                 "c/formula.cnf; nqueens verify c",
                 "newer");
}

/* The formula for N=2 has the squares 1 and 2 in its first row, and 3 and 4 in its second. */
TEST(an_lrat_proof_stands_in_and_both_must_hold)
{
    const char *certify =
        "nqueens certify 2 -o c > /dev/null; cd c; "
        "id() { grep -v '^[cp]' formula.cnf | grep -nxm1 -- \"$1 0\" | cut -d: -f1; }; "
        "for v in 1 2; do echo 10$v -$v 0 $(id \"-$v -3\") $(id \"-$v -4\") $(id '3 4') 0; done "
        "> proof.lrat; echo 103 0 101 102 $(id '1 2') 0 >> proof.lrat";
    const char *verified = "verified: N=2 has no solution\n";
    expect(text_of("%s; nqueens verify .", certify), 0, verified, NULL);
    expect(text_of("%s; rm proof.drat; nqueens verify .", certify), 0, verified, NULL);
    expect(text_of("%s; sed -i 1d proof.lrat; nqueens verify .", certify), 1,
           "not verified: proof.lrat:2: lemma 2 uses clause 101, which is not there\n", NULL);
    expect(text_of("%s; echo 0 > proof.drat; nqueens verify .", certify), 1, NULL, NULL);
    expect_error(text_of("%s; rm proof.*; nqueens verify .", certify), "proof.drat");
}

TEST(certify_refuses_what_it_could_not_establish_and_leaves_nothing)
{
    expect_error("nqueens certify 8", "-o DIR");
    expect_error("nqueens certify 8 --symmetry mirror -o c", "does not apply");
    expect_error("nqueens certify 8 --fundamental -o c", "does not apply");
    expect_error("nqueens certify 8 --amo-command e=true -o c", "does not apply");
    expect_error("mkdir c; touch c/mine; nqueens certify 8 -o c", "not empty");
    expect("nqueens certify 14 -o c; echo $?; ls -A", 0, "2\n", "more solutions than the 20000");
    expect("nqueens certify 12 --timeout 0.3 -o c; echo $?; ls -A", 0, "3\n", "time ran out");
    expect("(ulimit -f 6; nqueens certify 7 -o c); echo $?; ls -A", 0, "2\n", "cannot write");
}

TEST(an_explanation_is_drawn_and_can_be_saved)
{
    expect("nqueens 4 --place 1,1 --block 3,2 --explain", 1, "Q . . .\n. . . .\n. . . .\n. . . .\n",
           "no given can be dropped");
    expect("nqueens 2 --place 1,1 --explain", 1, ". .\n. .\n", "even the empty board has none");
    expect("nqueens 4 --explain --place 1,2 --format list", 0, "2 4 1 3\n", NULL);
    expect("echo 'n = 4 diags = [[1,1],[0,0]]' | nqueens - --explain -o why.json; nqueens count "
           "why.json",
           0, "0\n", ". / . .\n/ . . .\n");
    expect("nqueens 6 --place 1,1 --explain -o why.svg; grep -c '#given' why.svg", 0, "1\n", NULL);
    expect("nqueens 3 --explain --json | grep -c 'instance\\|\"explanation_is_minimal\":true'", 1,
           "2\n", NULL);
}

RUN_TESTS(T(the_clauses_of_every_encoding_are_frozen), T(certificates_of_small_boards_pass),
          T(so_they_do_with_every_encoding_and_model), T(verify_names_what_was_tampered_with),
          T(an_lrat_proof_stands_in_and_both_must_hold),
          T(certify_refuses_what_it_could_not_establish_and_leaves_nothing),
          T(an_explanation_is_drawn_and_can_be_saved))
