#include "board/board.h"
#include "solve/search/backtrack.h"
#include "solve/search/mrv_descent.h"
#include "support/rules.h"
#include "support/tight.h"

/* A kernel that the processor lacks stands for the fastest that it has. */
static const char *const kernels[] = {"portable", "avx2"};

typedef struct heard {
    int n;
    uint64_t limit; /* 0 for none */
    uint64_t count, unordered_hash, ordered_hash, nodes;
    bool is_exhausted;
} heard;

static nq_flow hear(void *user, const int *columns, nq_error *error)
{
    (void)error;
    heard *h = user;
    h->unordered_hash += nq_hash_columns(columns, h->n);
    h->ordered_hash = nq_hash_on(h->ordered_hash, nq_hash_columns(columns, h->n));
    return ++h->count == h->limit ? NQ_STOP : NQ_GO_ON;
}

static heard search_with(nq_mrv_task task, uint64_t limit)
{
    heard h = {.n = task.instance->n, .limit = limit};
    nq_budget budget = {0};
    nq_error error = {0};
    task.on_solution = hear;
    task.user = &h;
    h.is_exhausted = nq_mrv_search(&task, &budget, &error);
    h.nodes = task.nodes;
    assert_ok(error.status);
    assert_int_equal(budget.memory_used, 0);
    return h;
}

/* Every kernel, on one thread and on several, must find the same in the same order. */
static heard search_every_way(nq_mrv_task task, uint64_t limit)
{
    heard first = search_with(task, limit);
    for (size_t i = 0; i < 2 * NQ_LENGTH(kernels); i++) {
        task.kernel = kernels[i / 2];
        task.threads = i % 2 ? 2 + (int)i / 2 : 1;
        heard again = search_with(task, limit);
        assert_int_equal(again.ordered_hash, first.ordered_hash);
        assert_int_equal(again.nodes, first.nodes);
        assert_int_equal(again.is_exhausted, first.is_exhausted);
    }
    return first;
}

static heard ask_the_reference(const nq_instance *instance)
{
    heard expected = {.n = instance->n};
    nq_backtracker reference;
    nq_error error = {0};
    assert_true(nq_backtracker_init(&reference, instance, &error));
    while (nq_backtracker_next(&reference, UINT64_MAX) == NQ_STEP_FOUND)
        hear(&expected, reference.columns, &error);
    nq_backtracker_release(&reference);
    return expected;
}

/* Returns the number of solutions. */
static uint64_t assert_agrees_with_the_reference(const nq_instance *instance, uint64_t seed)
{
    heard expected = ask_the_reference(instance);
    nq_mrv_task task = {.instance = instance, .seed = seed, .restarts = seed % 2};
    heard found = search_every_way(task, 0);
    assert_true(found.is_exhausted);
    assert_int_equal(found.count, expected.count);
    assert_int_equal(found.unordered_hash, expected.unordered_hash);
    return found.count;
}

TEST(it_agrees_with_the_reference_on_givens_of_every_kind)
{
    nq_random random = {29};
    for (int round = 0; round < 100; round++) {
        nq_instance *instance = random_instance(&random, 1 + round % 10);
        assert_agrees_with_the_reference(instance, (uint64_t)round / 10);
        nq_instance_free(instance);
    }
}

TEST(so_it_does_with_leaps_and_regions)
{
    nq_random random = {53};
    uint64_t solutions = 0;
    for (int round = 0; round < 300; round++) {
        nq_instance *instance = random_rules(&random, 1 + round % 9);
        instance->rules.goal = NQ_PLACE_ALL;
        instance->rules.dominating = false;
        solutions += assert_agrees_with_the_reference(instance, (uint64_t)round / 9);
        nq_instance_free(instance);
    }
    assert_true(solutions > 1000);
}

/* The search by counts is for large boards, but only on small ones can all its solutions be had. */
TEST(so_does_the_search_by_counts)
{
    nq_random random = {59};
    for (int round = 0; round < 1000; round++) {
        nq_instance *instance = random_rules(&random, 1 + round % 8);
        instance->rules.goal = NQ_PLACE_ALL;
        instance->rules.dominating = false;
        heard found = {.n = instance->n};
        nq_mrv_task task = {.instance = instance, .on_solution = hear, .user = &found};
        nq_budget budget = {0};
        nq_error error = {0};
        nq_mrv_board board;
        assert_true(nq_mrv_board_init(&board, instance, &error));
        if (!board.is_hopeless && board.size > 0) {
            assert_int_equal(nq_descend(&task, &board, false, &budget, &error),
                             NQ_DESCENT_EXHAUSTED);
            assert_int_equal(found.unordered_hash, ask_the_reference(instance).unordered_hash);
        }
        nq_mrv_board_release(&board);
        nq_instance_free(instance);
    }
}

TEST(so_it_does_on_tight_instances_that_take_several_rounds)
{
    nq_random random = {31};
    int satisfiable = 0;
    for (int round = 0; round < 12; round++) {
        nq_instance *instance = mostly_blocked(&random, 15, 4.5 + 0.3 * round);
        satisfiable += assert_agrees_with_the_reference(instance, (uint64_t)round) > 0;
        nq_instance_free(instance);
    }
    assert_in_range(satisfiable, 1, 11);
}

/* On a prime n these are two solutions. A few squares more give the search choices, and a wide
 * last row needs a wide lane. */
static nq_instance two_solutions_and_a_wide_row(int n, int width, nq_random *random)
{
    nq_instance instance = {.n = n};
    nq_error error = {0};
    for (int row = 0; row < n; row++) {
        for (int column = 0; column < n; column++) {
            bool is_free = column == 2 * row % n || column == 3 * row % n ||
                           (row == n - 1 && column < width) ||
                           nq_random_below(random, 3 * (uint64_t)n) == 0;
            if (!is_free)
                nq_instance_add_blocked(&instance, row, column, &error);
        }
    }
    return instance;
}

TEST(it_agrees_with_sat_for_every_number_and_width_of_lanes)
{
    static const int sizes[] = {13, 19, 29, 37, 47, 53, 61, 67, 131, 251, 257};
    static const int widths[] = {0, 14, 20, 30, 40, 60, 70};
    nq_random random = {37};
    for (size_t i = 0; i < NQ_LENGTH(sizes); i++) {
        for (size_t w = 0; w < NQ_LENGTH(widths) && widths[w] < sizes[i]; w++) {
            if (sizes[i] > 100 && w % 3 != 2)
                continue;
            nq_instance instance = two_solutions_and_a_wide_row(sizes[i], widths[w], &random);
            heard found = search_every_way((nq_mrv_task){.instance = &instance}, 0);
            assert_true(found.is_exhausted && found.count >= 2);
            assert_int_equal(found.count, count_of(&instance, "engine=sat cross-check=off"));
            nq_instance_release(&instance);
        }
    }
}

TEST(many_solutions_come_in_one_order)
{
    nq_instance instance = {.n = 12};
    heard found = search_every_way((nq_mrv_task){.instance = &instance}, 0);
    assert_int_equal(found.count, known_solutions[12]);
}

TEST(it_stops_where_it_is_told_to)
{
    for (int n = 14; n <= 44; n += 10) {
        nq_instance instance = {.n = n};
        heard found = search_every_way((nq_mrv_task){.instance = &instance, .restarts = true}, 500);
        assert_int_equal(found.count, 500);
        assert_false(found.is_exhausted);
    }
    nq_instance instance = {.n = 20};
    heard found = search_every_way((nq_mrv_task){.instance = &instance, .work_limit = 100000}, 0);
    assert_false(found.is_exhausted);
    assert_in_range(found.nodes, 1, 100000);
}

TEST(progress_rises_to_the_whole)
{
    double last = 0;
    nq_instance instance = {.n = 12};
    heard h = {.n = instance.n};
    nq_budget budget = {.on_progress = note_rising_progress, .progress_user = &last};
    nq_error error = {0};
    nq_mrv_task task = {
        .instance = &instance, .on_solution = hear, .user = &h, .phase = "searching"};
    assert_true(nq_mrv_search(&task, &budget, &error));
    assert_true(last > 0.99);
}

RUN_TESTS(T(it_agrees_with_the_reference_on_givens_of_every_kind),
          T(so_it_does_with_leaps_and_regions), T(so_does_the_search_by_counts),
          T(so_it_does_on_tight_instances_that_take_several_rounds),
          T(it_agrees_with_sat_for_every_number_and_width_of_lanes),
          T(many_solutions_come_in_one_order),

          T(it_stops_where_it_is_told_to), T(progress_rises_to_the_whole))
