#include "board/instance.h"
#include "support/rules.h"
#include "support/shell.h"

/* Some of the identities that hold for the instance, by the bits of a number from 1 to 15. */
static const char *identities(const nq_instance *instance, int set)
{
    static const char *const names[] = {"+counts", "+sums", "+squares", "+colours"};
    if (instance->rules.toroidal && instance->n % 2 == 1)
        set &= 7;
    if (instance->rules.regions || set == 0)
        return "all";
    const char *text = "";
    for (int i = 0; i < 4; i++)
        text = text_of("%s%s", text, set >> i & 1 ? names[i] : "");
    return text + 1;
}

static nq_instance *mixed_instance(nq_random *random, int round)
{
    int n = 1 + (int)nq_random_below(random, 5);
    return round % 2 ? random_rules(random, n) : random_instance(random, n + 3);
}

TEST(each_set_of_identities_keeps_the_solutions_of_the_reference)
{
    skip_among_core_tests();
    static const char *const others[] = {
        "",          "numbering=rows", "symmetry=none", "counted=squares", "counted=rows",
        "split=off", "amo=product"};
    nq_random random = {1};
    int with_solutions = 0;
    for (int round = 0; round < 3000; round++) {
        nq_instance *instance = mixed_instance(&random, round);
        uint64_t count = count_of(instance, "engine=backtrack cross-check=off");
        const char *options = text_of("cross-check=off threads=1 implied=%s %s",
                                      identities(instance, 1 + round % 15), others[round % 7]);
        assert_int_equal(count_of(instance, options), count);
        if (round % 11 == 0 && instance->rules.goal != NQ_PLACE_MOST &&
            instance->rules.goal != NQ_PLACE_FEWEST)
            assert_lists_the_reference(instance, text_of("%s", options));
        with_solutions += count > 0;
        nq_instance_free(instance);
    }
    assert_in_range(with_solutions, 500, 2500);
}

TEST(they_go_with_every_model_and_with_cubes)
{
    assert_int_equal(count_empty(7, "implied=all model=log"), known_solutions[7]);
    assert_int_equal(count_empty(7, "implied=all model=order amo=pairwise"), known_solutions[7]);
    assert_int_equal(count_empty(9, "implied=all"), known_solutions[9]);
    expect("nqueens count 11 --toroidal --engine sat -q", 0, "88\n", NULL);
}

TEST(choosing_the_diagonals_first_keeps_every_solution)
{
    static const int seeds[] = {1, 15, 21, 35};
    for (size_t i = 0; i < NQ_LENGTH(seeds); i++)
        expect(
            text_of("nqueens generate diagonals 17 --count 15 --min-free 4 --seed %d -o i.json; "
                    "nqueens solve i.json --all --engine mrv -q > all; [ -s all ] && "
                    "nqueens solve i.json --all --engine sat --stats --no-cross-check | cmp - all",
                    seeds[i]),
            0, "", "selections");
}

TEST(an_export_has_one_model_for_each_solution)
{
    need_program("clasp");
    static const char *const cases[][2] = {{"7", "40"},
                                           {"5 --queens 4", "82"},
                                           {"7 --toroidal", "28"},
                                           {"6 --toroidal --queens 5", "0"},
                                           {"4 --toroidal --queens 2", "32"},
                                           {"8 --place 1,1", "4"}};
    for (size_t i = 0; i < 2 * NQ_LENGTH(cases); i++)
        expect(text_of("nqueens encode %s --implied all %s > f; solve_with clasp -n0 -q f | "
                       "awk '$2 == \"Models\" { print $4 }'",
                       cases[i / 2][0], i % 2 ? "--format opb" : "--count-preserving --comments"),
               0, text_of("%s\n", cases[i / 2][1]), NULL);
}

TEST(the_header_and_the_comments_name_them)
{
    expect("nqueens encode 5 --implied squares+counts | grep 'nqueens implied'", 0,
           "c nqueens implied counts+squares\n", NULL);
    expect("nqueens encode 5 --toroidal --implied all | grep 'nqueens implied'", 0,
           "c nqueens implied counts+sums+squares\n", NULL);
    expect(
        "nqueens encode 6 --toroidal --implied squares --comments | grep -c 'Implied.*modulo 12'",
        0, "1\n", NULL);
    expect("nqueens encode 9 > a; for i in none auto; do nqueens encode 9 --implied $i | cmp - a; "
           "done",
           0, "", NULL);
    expect("nqueens encode 6 --implied all -o f.cnf && nqueens audit f.cnf > /dev/null", 0, "",
           NULL);
}

/* Stored certificates depend on the exact clauses. */
TEST(their_clauses_never_change)
{
    expect("for i in '9 --place 2,3 --block 5,5' '8 --toroidal --queens 7' '6 --queens 4'; do "
           "nqueens encode $i --implied all | grep -v '^c'; done | cksum",
           0, "1624250394 234299\n", NULL);
}

TEST(auto_lets_picosat_refute_a_crowded_torus)
{
    expect("nqueens solve 16 --toroidal --queens 15 --engine sat --no-cross-check", 1, "", NULL);
}

TEST(opb_states_each_identity_in_one_line)
{
    expect(
        "for i in none all; do nqueens encode 30 --implied $i --format opb | grep -c ' = '; done",
        0, "60\n66\n", NULL);
    expect("nqueens encode 30 --implied all --format opb-2024 | sed -n '1s/.*intsize= //p'", 0,
           "15\n", NULL);
}

TEST(what_does_not_hold_or_fit_is_refused_by_name)
{
    expect_error("nqueens encode 7 --toroidal --implied counts+colours", "'colours' does not hold");
    expect_error("printf 'AABB\\nAABB\\nCCDD\\nCCDD\\n' | nqueens solve - --implied sums",
                 "'sums' does not hold with regions");
    expect_error("nqueens encode 120 --implied all --memory 2G", "the identity 'squares' needs");
    expect_error("nqueens solve 90 --implied squares --memory 1G", "the identity 'squares' needs");
    expect_error("nqueens solve 8 --implied sum", "unknown constraint 'sum'");
    expect_error("nqueens solve 8 --implied counts+", "unknown constraint ''");
    expect_error("nqueens solve 8 --implied none+sums", "cannot be joined");
    expect_error("nqueens solve 8 --implied all --engine mrv", "--implied");
    expect_error("nqueens solve 8 --implied all --encoder x=true", "--implied has no use");
}

TEST(a_certificate_says_that_it_rests_on_them)
{
    expect(
        "nqueens certify 12 --toroidal --implied all -o c | grep -c 'rests on the identities' && "
        "nqueens verify c | grep -c 'rests on the identities'",
        0, "1\n1\n", NULL);
    expect("nqueens certify 6 --implied all -o c > /dev/null && "
           "grep -v 'nqueens implied' c/formula.cnf > f && mv f c/formula.cnf && "
           "nqueens verify c > /dev/null",
           1, "", NULL);
    expect("nqueens certify 6 -o c | grep -c .", 0, "1\n", NULL);
}

TEST(compare_takes_them_as_an_axis_and_uses_none_unasked)
{
    expect(
        "nqueens compare 6 --implied none,all,counts+sums --seeds 1 -o r.jsonl -q > /dev/null && "
        "grep -o '\"implied\": *\"[a-z+]*' r.jsonl | sed 's/.*\"//' | sort -u",
        0, "all\ncounts+sums\nnone\n", NULL);
    expect(
        "c() { nqueens compare 11 --toroidal --engine sat --seeds 1 -o $1.jsonl -q $2 $3 > "
        "/dev/null; "
        "grep -o '\"clauses\": *[0-9]*' $1.jsonl; }; "
        "[ \"$(c a)\" = \"$(c b --implied none)\" ] && [ \"$(c a)\" != \"$(c d --implied auto)\" ]",
        0, "", NULL);
}

TEST(a_replay_has_those_that_auto_chose)
{
    expect("nqueens solve 12 --toroidal --engine sat --set split=off --json | grep -o -e "
           "'--implied [a-z+]*'",
           1, "--implied counts+sums+squares+colours\n", NULL);
}

/* ---- The user's own ---- */

/* True: two queens are never in two corners. Its own variable says that the first has one. */
#define CORNERS                                                                                    \
    "echo 'n=$1; v=$((n*n+1)); echo run >> runs; echo -1 $v 0; echo 1 -$v 0; "                     \
    "echo -$v -$((n*n)) 0' > corners; "
#define WITH_CORNERS " --implied-command 'corners=sh corners {n}' "

TEST(a_command_numbers_by_rows_whatever_our_formula_does)
{
    static const char *const flags[] = {"", "--model log", "--numbering compact --block 1,1",
                                        "--scramble", "--implied all+corners --count-preserving"};
    for (size_t i = 0; i < NQ_LENGTH(flags); i++)
        expect(text_of(CORNERS "nqueens count 8 -q" WITH_CORNERS "%s", flags[i]), 0,
               i == 2 ? "88\n" : "92\n", NULL);
    expect(CORNERS "nqueens count 10 -q --set audit=off" WITH_CORNERS "&& cat runs", 0,
           "724\nrun\n", NULL);
    for (size_t i = 0; i < NQ_LENGTH(flags) - 1; i++)
        expect(text_of("nqueens count 9 -q --no-cross-check --set audit=off "
                       "--implied-command 'second=echo 2 0' %s",
                       flags[i]),
               0, "30\n", NULL);
    expect(
        "nqueens solve 120 --set audit=off --implied-command 'x=echo -7 0 -127 0' --place 1,7 -q "
        "--no-cross-check",
        1, "", NULL);
}

TEST(one_that_loses_a_solution_is_refused_with_a_drawing)
{
    expect("nqueens solve 50 --implied-command 'bad=sh -c \"echo -1 0\" {n}'", 2, "",
           "'bad' loses this solution for N=5:\nQ . . . .\n. . Q . .\n");
    expect("nqueens encode 10 --implied-command 'bad=echo -1 0'", 2, "", "for N=10:\nQ . . .");
    expect("nqueens encode 6 --count-preserving --implied-command 'free=echo 37 38 0'", 2, "",
           "'free' cannot serve --count-preserving");
}

TEST(its_name_is_used_unless_the_flag_says_otherwise)
{
    expect(CORNERS "nqueens encode 5" WITH_CORNERS "| grep -c -e 'implied corners$' -e '^c p show'",
           0, "2\n", NULL);
    expect(CORNERS "nqueens encode 5 --implied sums" WITH_CORNERS "| grep 'nqueens implied'", 0,
           "c nqueens implied sums\n", "'corners' is not used");
    expect(CORNERS "nqueens compare 6 --seeds 1 -o r.jsonl -q" WITH_CORNERS "> /dev/null && "
                   "grep -o '\"implied\": *\"[a-z+]*' r.jsonl | sed 's/.*\"//' | sort -u",
           0, "corners\nnone\n", NULL);
    expect(CORNERS
           "nqueens compare 6 --seeds 1 -o r.jsonl -q --implied all,all+corners" WITH_CORNERS
           "> /dev/null && grep -c implied-command:corners r.jsonl",
           0, "1\n", NULL);
    expect_error("nqueens solve 8 --implied-command sums=true", "is taken");
    expect_error("nqueens solve 8 --implied-command a+b=true", "has a +");
    expect_error("nqueens solve 8 --implied-command x=false", "the implied constraint 'x'");
}

TEST(a_checkpoint_notices_that_it_has_changed)
{
    expect(CORNERS "c() { nqueens count 9 -q --checkpoint saved" WITH_CORNERS "; }; c && c && "
                   "echo 'echo -1 -2 0' >> corners && c",
           2, "352\n352\n", "saved");
}

static void forbid_neighbours(void *first, nq_sink *sink, const nq_instance *instance)
{
    int n = nq_instance_size(instance);
    nq_lit own = nq_sink_add_variable(sink);
    assert_int_equal(own, n * n + 1);
    nq_sink_add_clause(sink, (nq_lit[]){-1, own}, 2);
    nq_sink_add_clause(sink, (nq_lit[]){-own, -(n + *(int *)first)}, 2);
}

TEST(a_function_is_audited_and_used_while_the_option_names_it)
{
    nq_context *context = context_with("implied-command=program=true");
    nq_instance *instance = empty_board(9);
    nq_result *result = NULL;
    int diagonal = 2;
    int knight = 3;
    assert_ok(nq_implied_register(context, "right", forbid_neighbours, &diagonal));
    assert_ok(nq_implied_register(context, "wrong", forbid_neighbours, &knight));
    assert_int_equal(nq_implied_register(context, "all", forbid_neighbours, NULL), NQ_ERROR_USAGE);
    assert_ok(nq_set_option(context, "implied", "counts+right+program"));
    assert_ok(nq_set_option(context, "implied-command", NULL));
    assert_ok(nq_count(context, instance, &result));
    assert_string_equal(nq_result_count(result), "352");
    nq_result_free(result);
    assert_int_equal(nq_certify(context, instance, "unused", &result), NQ_ERROR_USAGE);

    assert_ok(nq_set_option(context, "implied", "wrong"));
    assert_int_equal(nq_count(context, instance, &result), NQ_ERROR_INPUT);
    nq_instance_free(instance);
    nq_context_free(context);
}

RUN_TESTS(T(each_set_of_identities_keeps_the_solutions_of_the_reference),
          T(they_go_with_every_model_and_with_cubes),
          T(choosing_the_diagonals_first_keeps_every_solution),
          T(an_export_has_one_model_for_each_solution), T(the_header_and_the_comments_name_them),
          T(their_clauses_never_change), T(auto_lets_picosat_refute_a_crowded_torus),
          T(opb_states_each_identity_in_one_line), T(what_does_not_hold_or_fit_is_refused_by_name),
          T(a_certificate_says_that_it_rests_on_them),
          T(compare_takes_them_as_an_axis_and_uses_none_unasked),
          T(a_replay_has_those_that_auto_chose),
          T(a_command_numbers_by_rows_whatever_our_formula_does),
          T(one_that_loses_a_solution_is_refused_with_a_drawing),
          T(its_name_is_used_unless_the_flag_says_otherwise),
          T(a_checkpoint_notices_that_it_has_changed),
          T(a_function_is_audited_and_used_while_the_option_names_it))
