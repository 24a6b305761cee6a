#include "solve/strategy/strategies.h"
#include "support/rules.h"

#include "api/context.h"

typedef struct tally {
    nq_classes classes;
    uint64_t boards;
} tally;

static nq_flow add_class(void *user, const int *columns, nq_error *error)
{
    (void)error;
    tally *t = user;
    t->boards += (uint64_t)nq_classes_orbit(&t->classes, columns).size;
    return NQ_GO_ON;
}

/* Even where a run would not use them. */
static uint64_t count_by_frames(const nq_instance *instance)
{
    nq_context *context = context_with("");
    nq_budget budget = {0};
    nq_error error = {0};
    nq_run run = {instance, &context->settings, {.task = NQ_TASK_COUNT}, &budget, .error = &error};
    nq_sat_run sat;
    tally t = {0};
    assert_true(nq_sat_begin(&sat, &run));
    assert_true(nq_classes_init(&t.classes, instance->n, sat.hidden, &error));
    nq_conquest conquest = {add_class, &t, .threads = 2};
    assert_int_equal(nq_sat_frames(&sat, instance->rules.queens, &conquest, &error), NQ_GO_ON);
    nq_sat_end(&sat);
    nq_classes_release(&t.classes);
    nq_context_free(context);
    return t.boards;
}

TEST(the_frames_keep_every_board_that_the_reference_finds)
{
    nq_random random = {4};
    for (int n = 3; n <= 9; n++) {
        for (int queens = 1; queens <= NQ_MIN(n - 2, 5); queens++) {
            nq_instance *instance = board_for_queens(n, queens, true);
            for (int givens = 0; givens < (n < 8 ? 3 : 1); givens++) {
                assert_int_equal(count_by_frames(instance), count_of(instance, "engine=backtrack"));
                int row = (int)nq_random_below(&random, (uint64_t)n);
                if (givens == 0)
                    nq_instance_add_blocked(instance, row, row, &(nq_error){0});
                else
                    nq_instance_add_queen(instance, row, n / 2, &(nq_error){0});
            }
            nq_instance_free(instance);
        }
    }
}

TEST(a_run_finds_lists_and_counts_by_frames)
{
    nq_instance *instance = board_for_queens(11, 5, true);
    assert_int_equal(count_of(instance, "engine=sat cross-check=off"), 2); /* A002568 */
    assert_int_equal(count_of(instance, "engine=sat cross-check=off fundamental=on"), 1);
    char *listing = listing_of(instance, "engine=sat cross-check=off");
    assert_string_equal(listing, "- 4 - 10 - 6 - 2 - 8 -\n- 8 - 2 - 6 - 10 - 4 -\n");
    free(listing);
    nq_instance_free(instance);

    /* The second has too few queens for any frame. */
    const int refuted[][2] = {{12, 6}, {60, 29}};
    for (size_t i = 0; i < NQ_LENGTH(refuted); i++) {
        nq_context *context = context_with("engine=sat cross-check=off");
        nq_result *result = NULL;
        instance = board_for_queens(refuted[i][0], refuted[i][1], true);
        assert_ok(nq_solve(context, instance, &result));
        assert_int_equal(nq_result_verdict(result), NQ_UNSATISFIABLE);
        nq_result_free(result);
        nq_instance_free(instance);
        nq_context_free(context);
    }
}

RUN_TESTS(T(the_frames_keep_every_board_that_the_reference_finds),
          T(a_run_finds_lists_and_counts_by_frames))
