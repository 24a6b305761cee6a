/* Certificates by CaDiCaL and Kissat, and proofs in other forms. Debian has neither Kissat nor a
 * proof checker, so recorded/ has Kissat 4.0.4's proofs for `certify 7` and `certify 8 --toroidal`.
 * The second rests on 432 RAT steps, and is also there as the LRAT that drat-trim made of it. */
#include "support/shell.h"

#define RECORDED "\"$SOURCE\"/tests/lab/evidence/recorded/"

TEST(cadical_writes_certificates)
{
    need_program("cadical");
    const char *cases[][2] = {
        {"8", "N=8 has exactly 92 solutions, in boards.txt"},
        {"1", "N=1 has exactly 1 solution, in boards.txt"},
        {"3", "N=3 has no solution"},
        {"6 --model order --amo ladder --numbering shuffled --seed 5",
         "N=6 has exactly 4 solutions, in boards.txt"},
        {"10 --toroidal", "the torus N=10 has no solution"},
        {"4 --place 1,1 --place 2,2", "N=4 with 2 given queens has no solution"},
    };
    for (size_t i = 0; i < NQ_LENGTH(cases); i++)
        expect(text_of(
                   "mkdir t; TMPDIR=t nqueens certify %s --solver cadical -o c && nqueens verify c "
                   "&& nqueens certify %s -o p > /dev/null && cmp c/boards.txt p/boards.txt && "
                   "cmp c/formula.cnf p/formula.cnf && ls -A t",
                   cases[i][0], cases[i][0]),
               0, text_of("certified: %s\nverified: %s\n", cases[i][1], cases[i][1]), NULL);
    expect("nqueens certify 8 --solver cadical -o c > /dev/null; grep -qm1 '^d ' c/proof.drat", 0,
           "", NULL);
}

TEST(kissat_writes_certificates)
{
    expect(
        "printf '%s\\n' '#!/bin/sh' '[ $1 = --no-binary ] && grep -q \"^p cnf 64 \" $2 || exit 1' "
        "'cat " RECORDED
        "kissat-torus-8.drat > $3; echo s UNSATISFIABLE' > kissat; chmod +x kissat; "
        "PATH=.:$PATH nqueens certify 8 --toroidal --solver kissat -o c > /dev/null && nqueens "
        "verify c && "
        "cmp c/proof.drat " RECORDED "kissat-torus-8.drat",
        0, "verified: the torus N=8 has no solution\n", NULL);
}

TEST(a_binary_or_compressed_proof_may_take_the_place_of_ours)
{
    need_program("cadical");
    expect("nqueens certify 8 -o c > /dev/null; cd c; "
           "solve_with cadical -q formula.cnf proof.drat > /dev/null; grep -c ' 0$' proof.drat; "
           "nqueens verify . | cut -d: -f1; gzip < proof.drat > z; mv z proof.drat; "
           "nqueens verify . | cut -d: -f1",
           0, "0\nverified\nverified\n", NULL);
}

TEST(so_may_the_lrat_that_drat_trim_writes)
{
    expect("nqueens certify 8 --toroidal -o c > /dev/null; rm c/proof.drat; "
           "cp " RECORDED "drat-trim-torus-8.lrat c/proof.lrat; nqueens verify c",
           0, "verified: the torus N=8 has no solution\n", NULL);
}

/* With the last board and its clause dropped, the formula has a model. A mutant loses, repeats or
 * changes a few steps of the proof, or gets a step that defines a new variable. */
static void expect_mutants_refused(const char *solver, const char *proof)
{
    expect(text_of("nqueens certify 7 --solver %s -o c > /dev/null; cd c; cp %s whole; "
                   "sed -i '$d' boards.txt; sed -i '$d' formula.cnf; "
                   "awk '$1 == \"p\" { $4-- } 1' formula.cnf > f; mv f formula.cnf; "
                   "for seed in $(seq 40); do awk -v seed=$seed 'BEGIN { srand(seed) } "
                   "NF == 1 || rand() > seed / 400 { print; next } "
                   "{ kind = int(5 * rand()); at = 1 + ($1 == \"d\") } "
                   "kind == 1 { print; print } "
                   "kind == 2 { $at = -$at; print } "
                   "kind == 3 { if (at == 1) $1 = 900 + NR \" \" $1; print } "
                   "kind == 4 { print (at == 1 ? \"d \" $0 : substr($0, 3)) }' whole > proof.drat; "
                   "nqueens verify . | grep -o '^not verified: proof.drat.*does not follow' | "
                   "cut -d: -f1; done | uniq -c | xargs; true",
                   solver, proof),
           0, "40 not verified\n", NULL);
}

TEST(no_mutant_of_a_proof_by_cadical_refutes_a_formula_with_a_model)
{
    need_program("cadical");
    expect_mutants_refused("cadical", "proof.drat");
}

TEST(no_mutant_of_a_proof_by_kissat_refutes_a_formula_with_a_model)
{
    expect_mutants_refused("picosat", RECORDED "kissat-7.drat");
}

TEST(a_solver_whose_proof_does_not_hold_certifies_nothing)
{
    expect("printf '#!/bin/sh\\necho s UNSATISFIABLE\\n' > kissat; chmod +x kissat; "
           "PATH=.:$PATH nqueens certify 8 --solver kissat -o c | cut -d: -f1,2; echo $?; ls",
           0, "not certified: the proof from 'kissat' does not hold\n4\nkissat\n", NULL);
}

TEST(a_solver_that_is_missing_or_writes_no_proof_is_refused)
{
    expect_error("nqueens certify 8 --solver minisat -o c", "picosat, cadical, kissat");
    expect_error("PATH=$(dirname $(command -v nqueens)) nqueens certify 8 --solver kissat -o c",
                 "not found");
}

RUN_TESTS(T(cadical_writes_certificates), T(kissat_writes_certificates),
          T(a_binary_or_compressed_proof_may_take_the_place_of_ours),
          T(so_may_the_lrat_that_drat_trim_writes),
          T(no_mutant_of_a_proof_by_cadical_refutes_a_formula_with_a_model),
          T(no_mutant_of_a_proof_by_kissat_refutes_a_formula_with_a_model),
          T(a_solver_whose_proof_does_not_hold_certifies_nothing),
          T(a_solver_that_is_missing_or_writes_no_proof_is_refused))
