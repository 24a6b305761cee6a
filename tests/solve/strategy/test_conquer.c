#include "board/instance.h"
#include "solve/search/backtrack.h"
#include "solve/strategy/lookahead.h"
#include "support/rules.h"
#include "support/tight.h"

typedef struct pruned {
    nq_domain domain;
    bool *is_free;
    bool is_refuted;
    nq_prospect prospect;
} pruned;

static pruned look_ahead(const nq_instance *instance)
{
    nq_budget budget = {0};
    nq_error error = {0};
    nq_pairwise_formula formula;
    pruned p = {0};
    assert_true(nq_domain_of_instance(&p.domain, instance, &budget, &error));
    assert_true(nq_pairwise_formula_init(&formula, instance, &p.domain, &budget, &error));
    nq_lookahead *ahead = nq_lookahead_new(&formula, &error);
    p.is_free = NQ_NEW(bool, formula.squares, &error);
    for (int square = 0; square < formula.squares; square++)
        p.is_free[square] = true;
    p.is_refuted = !nq_lookahead_prune(ahead, p.is_free, &p.prospect);
    nq_lookahead_free(ahead);
    nq_pairwise_formula_release(&formula);
    return p;
}

static void release(pruned *p)
{
    nq_domain_release(&p->domain);
    free(p->is_free);
}

/* A queen in a corner or in the centre leaves a line empty; any other forces a solution. */
TEST(look_ahead_leaves_of_four_rows_the_squares_of_the_two_solutions)
{
    pruned p = look_ahead(&(nq_instance){.n = 4});
    for (int square = 0; square < 16; square++)
        assert_int_equal(p.is_free[square], ".QQ.Q..QQ..Q.QQ."[square] == 'Q');
    assert_int_equal(p.prospect.undecided, 8);
    assert_true(p.is_free[p.prospect.split]);
    release(&p);

    p = look_ahead(&(nq_instance){.n = 3});
    assert_true(p.is_refuted);
    release(&p);
}

TEST(look_ahead_rules_out_no_square_of_a_solution_under_any_rules)
{
    nq_random random = {41};
    for (int round = 0; round < 600; round++) {
        nq_instance *instance = round % 2 ? random_rules(&random, 1 + round / 2 % 8)
                                          : mostly_blocked(&random, 10 + round % 14, 4.5);
        if (nq_fills_every_row(&instance->rules)) {
            pruned p = look_ahead(instance);
            nq_backtracker reference;
            nq_error error = {0};
            assert_true(nq_backtracker_init(&reference, instance, &error));
            while (nq_backtracker_next(&reference, 20000) == NQ_STEP_FOUND) {
                assert_false(p.is_refuted);
                for (int row = 0; row < instance->n; row++) {
                    int i = nq_domain_find(&p.domain, (nq_square){row, reference.columns[row]});
                    assert_true(p.is_free[p.domain.starts[row] + (size_t)i]);
                }
            }
            nq_backtracker_release(&reference);
            release(&p);
        }
        nq_instance_free(instance);
    }
}

TEST(look_ahead_finds_a_split_where_every_line_is_longer_than_its_trials)
{
    pruned p = look_ahead(&(nq_instance){.n = 130});
    assert_int_equal(p.prospect.undecided, 130 * 130);
    assert_true(p.prospect.share > 0 && p.prospect.share < 1);
    release(&p);
}

typedef struct answer {
    uint64_t boards, hash; /* of them in order */
    double lookaheads, propagations;
} answer;

static bool note_board(void *user, const nq_board *board)
{
    answer *a = user;
    a->boards++;
    a->hash = nq_hash_on(a->hash, nq_hash_columns(board->columns, board->n));
    return true;
}

static answer find(const nq_instance *instance, uint64_t limit, const char *options)
{
    nq_context *context = context_with(text_of("cross-check=off %s", options));
    nq_result *result = NULL;
    answer a = {0};
    assert_ok(nq_solve_some(context, instance, limit, note_board, &a, &result));
    for (size_t i = 0; nq_result_statistic_name(result, i); i++) {
        if (strcmp(nq_result_statistic_name(result, i), "lookaheads") == 0)
            a.lookaheads = nq_result_statistic_value(result, i);
        if (strcmp(nq_result_statistic_name(result, i), "propagations") == 0)
            a.propagations = nq_result_statistic_value(result, i);
    }
    nq_result_free(result);
    nq_context_free(context);
    return a;
}

/* Near this density one solver is not enough. */
TEST(threads_find_the_same_boards_with_the_same_effort_and_as_many_as_mrv)
{
    nq_random random = {23};
    int satisfiable = 0;
    int shared = 0;
    for (int round = 0; round < 10; round++) {
        nq_instance *instance = mostly_blocked(&random, 38, 6.4 + 0.15 * round);
        answer alone = find(instance, 3, "engine=sat threads=1");
        answer together = find(instance, 3, text_of("engine=sat threads=%d", 2 + round % 4));
        assert_int_equal(alone.boards, find(instance, 3, "engine=mrv").boards);
        assert_int_equal(together.hash, alone.hash);
        assert_true(together.lookaheads == alone.lookaheads);
        assert_true(together.propagations == alone.propagations);
        satisfiable += alone.boards > 0;
        shared += alone.lookaheads > 300;
        nq_instance_free(instance);
    }
    assert_in_range(satisfiable, 1, 9);
    assert_true(shared >= 2);
}

TEST(cubes_count_and_list_each_solution_once)
{
    nq_random random = {43};
    uint64_t total = 0;
    for (int round = 0; round < 6; round++) {
        nq_instance *instance = mostly_blocked(&random, 16 + 3 * round, 7.2);
        uint64_t expected = count_of(instance, "engine=mrv cross-check=off");
        assert_int_equal(count_of(instance, "engine=sat threads=3 cross-check=off"), expected);
        char *by_mrv = listing_of(instance, "engine=mrv cross-check=off");
        char *by_sat = listing_of(instance, "engine=sat threads=2 cross-check=off");
        assert_string_equal(by_sat, by_mrv);
        free(by_mrv);
        free(by_sat);
        total += expected;
        nq_instance_free(instance);
    }
    assert_true(total > 100);
}

TEST(the_progress_of_a_count_rises_to_the_whole)
{
    nq_random random = {47};
    nq_instance *instance = mostly_blocked(&random, 22, 7.5);
    nq_context *context = context_with("engine=sat threads=1 cross-check=off");
    nq_result *result = NULL;
    double share = 0;
    nq_on_progress(context, note_rising_progress, &share);
    assert_ok(nq_count(context, instance, &result));
    assert_true(share > 0.999);
    nq_result_free(result);
    nq_context_free(context);
    nq_instance_free(instance);
}

RUN_TESTS(T(look_ahead_leaves_of_four_rows_the_squares_of_the_two_solutions),
          T(look_ahead_rules_out_no_square_of_a_solution_under_any_rules),
          T(look_ahead_finds_a_split_where_every_line_is_longer_than_its_trials),
          T(threads_find_the_same_boards_with_the_same_effort_and_as_many_as_mrv),
          T(cubes_count_and_list_each_solution_once), T(the_progress_of_a_count_rises_to_the_whole))
