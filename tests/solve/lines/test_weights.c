#include "board/checker.h"
#include "solve/lines/weighing.h"
#include "support/rules.h"
#include "support/shell.h"

/* Draws a board of `n` rows on which only the squares r, c that meet the condition are free. */
#define FREE_WHERE(n, condition)                                                                   \
    "awk 'BEGIN { for (r = 0; r < " #n "; r++) { for (c = 0; c < " #n "; c++) "                    \
    "printf \"%s\", (" condition ") ? \".\" : \"#\"; print \"\" } }' > i.txt; "

/* A solution for 17 in the centre of 61 rows. */
#define CENTRE_FILLED                                                                              \
    "nqueens show 61 -o i.txt $(awk 'BEGIN { for (r = 0; r < 17; r++) "                            \
    "print \"--place\", 23 + r \",\" 23 + 2 * r % 17 }'); "

static bool holds(const nq_instance *instance, const nq_weighting *weighting)
{
    nq_error error = {0};
    return nq_require_weighting(instance, weighting, &error);
}

/* A square is free if a queen on it breaks no rule. */
static bool holds_by_definition(nq_instance *instance, const nq_weighting *weighting)
{
    nq_error error = {0};
    bool ok = nq_total_weight(weighting) < (int64_t)weighting->queens * weighting->bound;
    for (int i = 0; i < instance->n * instance->n; i++) {
        nq_square square = {i / instance->n, i % instance->n};
        int sum = 0;
        for (nq_family family = 0; family < NQ_FAMILIES; family++)
            sum += weighting->weights[family][nq_family_line(instance, family, square)];
        bool is_given = false;
        for (size_t j = 0; j < instance->queens.count; j++)
            is_given |= nq_compare_squares(&instance->queens.items[j], &square) == 0;
        nq_flaw flaw;
        assert_true(nq_instance_add_queen(instance, square.row, square.column, &error));
        assert_true(nq_find_flaw_in_givens(instance, &flaw, &error));
        instance->queens.count--;
        ok &= is_given || *flaw.text || sum >= weighting->bound;
    }
    return ok;
}

/* Returns how many of the changes the checker refused. */
static int change_each_number(nq_instance *instance, nq_weighting *weighting)
{
    int refused = 0;
    for (nq_family family = 0; family < NQ_FAMILIES; family++) {
        for (int line = 0; line < weighting->lines[family]; line++) {
            int *weight = &weighting->weights[family][line];
            for (int change = -1; change <= 1; change += 2) {
                *weight += change;
                bool is_true = *weight >= 0 && holds_by_definition(instance, weighting);
                assert_int_equal(holds(instance, weighting), is_true);
                refused += !is_true;
                *weight -= change;
            }
        }
    }
    weighting->bound++;
    assert_int_equal(holds(instance, weighting), holds_by_definition(instance, weighting));
    weighting->bound--;
    weighting->queens++;
    assert_false(holds(instance, weighting));
    return refused;
}

TEST(it_refutes_only_what_has_no_solution_and_the_checker_judges_each_change)
{
    nq_random random = {2};
    int refuted = 0;
    int refused = 0;
    for (int i = 0; i < 4000; i++) {
        int n = 1 + (int)nq_random_below(&random, 8);
        nq_instance *instance = i % 2 ? random_rules(&random, n) : random_instance(&random, n);
        nq_budget budget = {0};
        nq_error error = {0};
        nq_weighting weighting = {0};
        bool is_taken = !(nq_rules_in_use(&instance->rules) & ~(unsigned)NQ_WEIGHTING_RULES);
        if (is_taken && nq_weigh_lines(instance, i % 4 < 2, &weighting, &budget, &error)) {
            assert_int_equal(count_of(instance, "engine=backtrack"), 0);
            if (refuted++ < 60)
                refused += change_each_number(instance, &weighting);
        } else if (is_taken) {
            assert_int_equal(error.status, NQ_ERROR_GAVE_UP);
        }
        nq_weighting_release(&weighting);
        nq_instance_free(instance);
    }
    assert_true(refuted > 200);
    assert_true(refused > 1000);
}

TEST(auto_sees_hidden_pigeonholes)
{
    static const char *const boards[] = {
        FREE_WHERE(40, "r >= 18 || c < 17"),
        FREE_WHERE(100, "r >= 40 || c < 39"),
        FREE_WHERE(40, "(r + c) % 2 == 0"),
        FREE_WHERE(40, "r - c <= 19 && c - r <= 19"),
        FREE_WHERE(40, "(r < 20) == (c < 20)"),
        FREE_WHERE(40, "r < 8 || r >= 32 || c < 8 || c >= 32"),
        CENTRE_FILLED,
    };
    for (size_t i = 0; i < NQ_LENGTH(boards); i++) {
        expect(text_of("%s nqueens solve i.txt", boards[i]), 1, "", "a weighting of the lines");
        expect(text_of("%s nqueens count i.txt", boards[i]), 0, "0\n", NULL);
    }
}

TEST(without_a_weighting_the_verdict_is_unknown)
{
    expect("nqueens solve 8 --engine weights", 3, "", "no weighting");
    expect("nqueens count 6 --toroidal --engine weights", 3, "", "no weighting");
}

TEST(the_weights_are_shown_as_text_as_json_and_as_a_picture)
{
    expect(FREE_WHERE(40, "r >= 18 || c < 17") "nqueens solve i.txt --explain", 1,
           "weight 1: row 19 to 40\n"
           "weight 1: column 1 to 17\n"
           "The four lines through any free square weigh at least 1 together.\n"
           "Queens share no line, so placing 40 takes lines that weigh 40.\n"
           "All the lines together weigh only 39.\n",
           NULL);
    expect("nqueens solve 2 --block 1,1 --block 1,2 --engine weights --explain --format json", 1,
           "{\"queens\": 2, \"bound\": 1, \"rows\": [0, 1], \"columns\": [0, 0], "
           "\"falling\": [0, 0, 0], \"rising\": [0, 0, 0]}\n",
           NULL);
    expect("nqueens solve 2 --engine weights --explain --block 1,1 -o w.svg; grep -c "
           "'class=\"weights\"' w.svg",
           0, "1\n", NULL);
    expect("nqueens solve 2 --engine weights --explain --block 1,1 --format fen", 2, "",
           "cannot hold a weighting");
}

TEST(a_plain_cause_is_still_explained_by_its_givens)
{
    expect(FREE_WHERE(20, "r > 0") "nqueens solve i.txt --explain > out", 1, "",
           "no given can be dropped");
}

RUN_TESTS(T(it_refutes_only_what_has_no_solution_and_the_checker_judges_each_change),
          T(auto_sees_hidden_pigeonholes), T(without_a_weighting_the_verdict_is_unknown),
          T(the_weights_are_shown_as_text_as_json_and_as_a_picture),
          T(a_plain_cause_is_still_explained_by_its_givens))
