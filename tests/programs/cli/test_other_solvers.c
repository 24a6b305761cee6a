/* Exported formulas, judged by programs that share nothing with ours. */
#include "support/shell.h"

#define EACH_ENCODING "for e in $(nqueens amo list | cut -d' ' -f1); do "
#define MODELS " | solve_with clasp -n0 -q | sed -n 's/^c Models *: //p'"
#define VALID "board 1: valid\n"

TEST(a_formula_goes_through_picosat_and_back)
{
    expect("nqueens encode 30 | solve_with picosat | nqueens decode 30 | nqueens check -", 0, VALID,
           NULL);
    expect("nqueens encode 3 | solve_with picosat | nqueens decode 3", 1, "", "agreed");
    expect("nqueens encode 8 --numbering shuffled --model order --place b4 --place d5 -o f.cnf && "
           "solve_with picosat --all f.cnf | nqueens decode f.cnf --format list | sort",
           0, "5 1 8 4 2 7 3 6\n5 7 1 4 2 8 6 3\n", NULL);
    expect("nqueens encode 5 --amo sequential | solve_with picosat --all | "
           "nqueens decode 5 --format list | wc -l",
           0, "10\n", NULL);
}

TEST(strict_parsers_accept_every_export)
{
    need_program("cadical");
    expect(
        EACH_ENCODING
        "for o in 1 2 '13 --numbering shuffled --block 1,1' '6 --model log --symmetry full' "
        "         '4 --place 1,1 --place 1,2 --numbering compact'; do "
        "  nqueens encode $o --amo $e > f; solve_with cadical --strict -q f | grep -c '^s .*SAT'; "
        "  solve_with picosat f | grep -c '^s .*SAT'; done; done | uniq",
        0, "1\n", NULL);
}

TEST(an_outside_counter_finds_the_true_counts)
{
    need_program("clasp");
    expect(EACH_ENCODING "for m in direct order log; do "
                         "nqueens encode 8 --amo $e --model $m --count-preserving" MODELS
                         "; done; done | uniq",
           0, "92\n", NULL);
    expect(EACH_ENCODING "nqueens encode 8 --amo $e --count-preserving --symmetry full" MODELS
                         "; done | uniq",
           0, "12\n", NULL);
    expect("nqueens encode 9 --symmetry mirror" MODELS, 0, "176\n", NULL);
    expect("nqueens encode 8 --symmetry full --place 1,3" MODELS, 0, "16\n", NULL);
    expect("nqueens encode 7 --toroidal" MODELS, 0, "28\n", NULL);
    expect("for n in 4 5 6; do nqueens encode $n --amo sequential" MODELS "; done", 0,
           "32\n930\n5184\n", NULL);
}

/* Lines of more than 24 squares get auxiliary variables, and so does a number of queens. */
TEST(three_counters_get_an_export_right_with_no_flag)
{
    need_program("clasp");
    need_program("cryptominisat5");
    expect("count() { nqueens encode \"$@\" > f; solve_with clasp -n0 -q f | sed -n 's/^c Models "
           "*: //p'; "
           "solve_with picosat --all f | sed -n 's/^s SOLUTIONS //p'; "
           "solve_with cryptominisat5 --verb 0 --maxsol 9999 f | grep -c '^s SAT'; }; "
           "count 25 --queens 1 | uniq; count 6 --dominating --queens 4 | uniq; "
           "count 10 --piece amazon | uniq",
           0, "625\n120\n4\n", NULL);
}

TEST(clasp_solves_the_opb)
{
    need_program("clasp");
    expect("nqueens encode 8 -o f.opb && solve_with clasp -n0 --quiet=0 f.opb | "
           "nqueens decode f.opb --format list | wc -l",
           0, "92\n", NULL);
    expect("nqueens encode 8 --format opb --symmetry full" MODELS, 0, "12\n", NULL);
    expect("nqueens encode 30 --format opb | solve_with clasp | nqueens decode 30 | nqueens check",
           0, VALID, NULL);
    expect("nqueens encode 1 --block 1,1 --numbering compact -o f.opb && "
           "solve_with clasp f.opb | nqueens decode f.opb",
           1, "", NULL);
}

TEST(cadical_solves_the_icnf_and_its_cubes_cover_every_solution)
{
    need_program("cadical");
    expect("for m in direct order log; do nqueens encode 12 --model $m -o f.icnf && "
           "solve_with cadical f.icnf | nqueens decode f.icnf | nqueens check; done | uniq",
           0, VALID, NULL);
    expect("nqueens encode 6 --toroidal --format icnf | solve_with cadical | "
           "nqueens decode 6 --toroidal",
           1, "", NULL);
    expect("nqueens encode 8 --format icnf --set cubes=9 | sed -n 's/^a //p' | "
           "while read -r a b _; do "
           "  nqueens count 8 -q --place 1,$a --place 2,$((b - 8)); done | "
           "awk '{ total += $1 } END { print NR, total }'",
           0, "42 92\n", NULL);
}

TEST(compressed_files_are_written_and_read)
{
    need_program("xz");
    expect("nqueens encode 40 > f; nqueens encode 40 -o f.gz; nqueens encode 40 -o f.xz; "
           "gzip -dc f.gz | cmp - f && xz -dc f.xz | cmp - f && solve_with picosat f > answer && "
           "gzip -c answer | nqueens decode f.xz | nqueens check && "
           "xz -c answer | nqueens decode f.gz | nqueens check && "
           "iconv -t UTF-16 answer | nqueens decode f | nqueens check",
           0, VALID VALID VALID, NULL);
    expect("nqueens encode 8 -o f.opb.gz && gzip -dc f.opb.gz | sed -n 1p", 0,
           "* #variable= 64 #constraint= 42\n", NULL);
    expect_error("echo 's UNKNOWN' | gzip | head -c -3 | nqueens decode 8", "cut off or damaged");
    expect_error("echo 's UNKNOWN' | xz | head -c -3 | nqueens decode 8", "cut off or damaged");
}

TEST(a_wrong_answer_is_a_disagreement)
{
    expect("echo 'v 1 6 11 16 0' | nqueens decode 4", 4, "",
           "model 1 of standard input is no solution");
    expect("echo 's UNSATISFIABLE' | nqueens decode 8", 4, "", "backtrack finds");
    expect("echo 's UNSATISFIABLE' | nqueens decode 8 --no-cross-check", 1, "", NULL);
}

TEST(no_solution_is_refuted_on_a_board_too_large_to_search)
{
    const char *instances[] = {"3000", "3001 --toroidal", "3000 --place 1,1 --block 2,3",
                               "3000 --queens 2990", "3000 --dominating"};
    for (size_t i = 0; i < NQ_LENGTH(instances); i++)
        expect(text_of("echo 's UNSATISFIABLE' | nqueens decode %s", instances[i]), 4, "",
               "finds the solution");
    expect("echo 's UNSATISFIABLE' | nqueens decode 3000 --toroidal", 1, "", NULL);
    expect("echo 's UNSATISFIABLE' | nqueens decode 3000 --place 1,1 --place 2,2", 1, "", NULL);
}

TEST(wcnf_2022_has_the_same_clauses_and_no_p_line)
{
    expect("for f in wcnf wcnf-2022; do nqueens encode 5 --dominating --queens min --format $f | "
           "grep -v '^c' > $f; done; sed '/^p /d; s/^1073741825 /h /' wcnf | cmp - wcnf-2022 && "
           "cut -d' ' -f1 wcnf-2022 | uniq",
           0, "1\nh\n", NULL);
    expect("nqueens encode 3 --queens max --set counted=squares --format wcnf-2022 -o f; "
           "printf 'o 1\\ns OPTIMUM FOUND\\nv 1000\\nv 01000\\n' | nqueens decode f --format list",
           0, "1 3 -\n", "optimum: 2 queens");
}

TEST(the_first_line_of_opb_2024_counts_the_equalities)
{
    expect("nqueens encode 8 --format opb-2024 | sed -n 1p", 0,
           "* #variable= 64 #constraint= 42 #equal= 16 intsize= 8\n", NULL);
    expect("for o in '6 --symmetry full' '5 --queens 3' '4 --set at-least-one=rows' '5 --toroidal' "
           "'3 --place 2,2' '4 --place 1,1 --place 2,2 --numbering compact'; do "
           "nqueens encode $o --format opb-2024 | awk 'NR == 1 { all = $5; equal = $7 } "
           "/=.*;/ { all-- } / = / { equal-- } END { print all, equal }'; done | uniq",
           0, "0 0\n", NULL);
}

TEST(a_formula_with_no_constraint_is_decoded)
{
    const char *formats[] = {"opb", "opb-2024", "wcnf-2022"};
    for (size_t i = 0; i < NQ_LENGTH(formats); i++)
        expect(
            text_of("nqueens encode 1 --block 1,1 --queens 0 --numbering compact --format %s > f; "
                    "echo 's SATISFIABLE' | nqueens decode f --format list",
                    formats[i]),
            0, "-\n", NULL);
}

TEST(a_formula_that_cannot_be_decoded_says_why)
{
    expect_error("nqueens encode 4 | sed 's/formula 2/formula 3/' > f; nqueens decode f", "newer");
    expect_error("nqueens encode 4 > f; nqueens decode f --amo ladder", "--amo has no use here");
    expect_error("nqueens encode 4 | grep -v '^c' > f; nqueens decode f", "give the board size");
}

RUN_TESTS(T(a_formula_goes_through_picosat_and_back), T(strict_parsers_accept_every_export),
          T(an_outside_counter_finds_the_true_counts),
          T(three_counters_get_an_export_right_with_no_flag), T(clasp_solves_the_opb),
          T(cadical_solves_the_icnf_and_its_cubes_cover_every_solution),
          T(compressed_files_are_written_and_read), T(a_wrong_answer_is_a_disagreement),
          T(no_solution_is_refuted_on_a_board_too_large_to_search),
          T(wcnf_2022_has_the_same_clauses_and_no_p_line),
          T(the_first_line_of_opb_2024_counts_the_equalities),
          T(a_formula_with_no_constraint_is_decoded), T(a_formula_that_cannot_be_decoded_says_why))
