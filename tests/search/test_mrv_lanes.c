#include "board/collection.h"
#include "search/backtrack.h"
#include "search/mrv.h"
#include "support/support.h"

/* A kernel that the processor lacks stands for the fastest that it has. */
static const char *const kernels[] = {"portable", "avx2"};

typedef struct heard {
    int n;
    uint64_t limit; /* 0 for none */
    uint64_t count, unordered_hash, ordered_hash, nodes;
    bool is_exhausted;
} heard;

static bool hear(void *user, const int *columns, nq_error *error)
{
    (void)error;
    heard *h = user;
    h->unordered_hash += nq_hash_columns(columns, h->n);
    h->ordered_hash = nq_hash_on(h->ordered_hash, nq_hash_columns(columns, h->n));
    return ++h->count != h->limit;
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

/* Returns the number of solutions. */
static uint64_t assert_agrees_with_the_reference(const nq_instance *instance, uint64_t seed)
{
    heard expected = {.n = instance->n};
    nq_backtracker reference;
    nq_error error = {0};
    assert_true(nq_backtracker_init(&reference, instance, &error));
    while (nq_backtracker_next(&reference, UINT64_MAX) == NQ_STEP_FOUND)
        hear(&expected, reference.columns, &error);
    nq_backtracker_release(&reference);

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

TEST(so_it_does_on_tight_instances_that_take_several_rounds)
{
    nq_random random = {31};
    int satisfiable = 0;
    for (int round = 0; round < 12; round++) {
        nq_instance instance = {.n = 15};
        nq_error error = {0};
        for (int square = 0; square < 15 * 15; square++)
            if (nq_random_below(&random, 100) >= 30U + 2U * (unsigned)round)
                nq_instance_add_blocked(&instance, square / 15, square % 15, &error);
        satisfiable += assert_agrees_with_the_reference(&instance, (uint64_t)round) > 0;
        nq_instance_release(&instance);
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

static bool collect_new(void *seen, const int *columns, nq_error *error)
{
    bool is_new = false;
    assert_true(nq_collection_add_new(seen, columns, &is_new, error) && is_new);
    return true;
}

/* The trial on a roomy board finds a solution that the lanes then meet again. */
TEST(the_first_solution_of_a_roomy_board_is_not_shown_twice)
{
    nq_instance instance = {.n = 17, .rules.toroidal = true};
    nq_budget budget = {0};
    nq_error error = {0};
    nq_collection seen = nq_collection_empty(instance.n, &budget);
    nq_mrv_task task = {
        .instance = &instance, .restarts = true, .on_solution = collect_new, .user = &seen};
    assert_true(nq_mrv_search(&task, &budget, &error));
    assert_int_equal(seen.count, 140692); /* A051906 */
    nq_collection_release(&seen);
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

static void note_progress(void *last, const char *phase, uint64_t done, uint64_t total)
{
    double share = (double)done / (double)total;
    assert_string_equal(phase, "searching");
    assert_true(share >= *(double *)last && share <= 1);
    *(double *)last = share;
}

TEST(progress_rises_to_the_whole)
{
    double last = 0;
    nq_instance instance = {.n = 12};
    heard h = {.n = instance.n};
    nq_budget budget = {.on_progress = note_progress, .progress_user = &last};
    nq_error error = {0};
    nq_mrv_task task = {
        .instance = &instance, .on_solution = hear, .user = &h, .phase = "searching"};
    assert_true(nq_mrv_search(&task, &budget, &error));
    assert_true(last > 0.99);
}

RUN_TESTS(T(it_agrees_with_the_reference_on_givens_of_every_kind),
          T(so_it_does_on_tight_instances_that_take_several_rounds),
          T(it_agrees_with_sat_for_every_number_and_width_of_lanes),
          T(many_solutions_come_in_one_order),
          T(the_first_solution_of_a_roomy_board_is_not_shown_twice),
          T(it_stops_where_it_is_told_to), T(progress_rises_to_the_whole))
