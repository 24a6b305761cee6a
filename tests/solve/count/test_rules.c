/* The counters under leaps, on a torus, and with fewer queens. */
#include "board/instance.h"
#include "solve/count/kernel.h"
#include "support/rules.h"

static const char *with_kernel(size_t index, const char *more)
{
    return text_of("engine=bitboard cross-check=off kernel=%s %s", nq_kernel_at(index)->label.name,
                   more);
}

static int below(nq_random *random, int limit)
{
    return (int)nq_random_below(random, (uint64_t)limit);
}

/* OEIS A051906 and A051223. */
TEST(larger_tori_and_amazons_have_the_published_counts)
{
    static const uint64_t of_amazons[] = {[10] = 4, 44, 156, 1876, 5180, 32516, 202900};
    for (size_t kernel = 0; nq_kernel_at(kernel); kernel++) {
        const char *options = with_kernel(kernel, "");
        assert_int_equal(count_of(&(nq_instance){.n = 15, .rules.toroidal = true}, options), 0);
        assert_int_equal(count_of(&(nq_instance){.n = 17, .rules.toroidal = true}, options),
                         140692);
        assert_int_equal(count_of(&(nq_instance){.n = 19, .rules.toroidal = true}, options),
                         820496);
        for (int n = 2; n <= 16; n++) {
            nq_instance *instance = amazons(n);
            assert_int_equal(count_of(instance, options), of_amazons[n]);
            nq_instance_free(instance);
        }
    }
}

static void add_leaps(nq_random *random, nq_instance *instance, int count)
{
    for (; count > 0; count--) {
        int rows = below(random, instance->n + 1);
        assert_true(nq_rules_add_leap(&instance->rules, rows, 1 + below(random, instance->n),
                                      &(nq_error){0}));
    }
}

TEST(kernels_agree_with_the_reference_on_leaps)
{
    nq_random random = {13};
    for (int round = 0; round < 200; round++) {
        nq_instance *instance = random_instance(&random, 2 + round % 10);
        add_leaps(&random, instance, 1 + round % 3);
        const char *more = round % 7 == 0 ? "fundamental=on" : "";
        uint64_t expected = count_of(instance, text_of("engine=backtrack %s", more));
        for (size_t kernel = 0; nq_kernel_at(kernel); kernel++)
            assert_int_equal(count_of(instance, with_kernel(kernel, more)), expected);
        nq_instance_free(instance);
    }
}

TEST(a_torus_is_shifted_rightly_with_a_leap_or_a_given)
{
    nq_random random = {14};
    int solvable = 0;
    for (int round = 0; round < 24; round++) {
        nq_instance *instance = empty_board(round % 4 == 0 ? 11 : 13);
        instance->rules.toroidal = true;
        add_leaps(&random, instance, round % 3 > 0);
        if (round % 2 == 1)
            assert_true(
                nq_instance_add_queen(instance, round % 11, below(&random, 11), &(nq_error){0}));
        if (round % 4 == 2)
            assert_true(nq_instance_add_blocked(instance, 3, round % 11, &(nq_error){0}));
        uint64_t expected = count_of(instance, "engine=mrv cross-check=off");
        solvable += expected > 0;
        for (size_t kernel = 0; nq_kernel_at(kernel); kernel++)
            assert_int_equal(count_of(instance, with_kernel(kernel, "")), expected);
        nq_instance_free(instance);
    }
    assert_true(solvable > 12);
}

TEST(sparse_agrees_with_the_reference)
{
    nq_random random = {15};
    for (int round = 0; round < 800; round++) {
        int n = 1 + round % 8;
        nq_instance *instance = round % 5 == 0 ? empty_board(n) : random_instance(&random, n);
        add_leaps(&random, instance, below(&random, 3) == 0);
        assert_true(nq_rules_set_goal(&instance->rules, n, below(&random, n + 1), &(nq_error){0}));
        const char *more = round % 3 == 0 ? "fundamental=on threads=3" : "threads=1";
        assert_int_equal(count_of(instance, text_of("engine=sparse cross-check=off %s", more)),
                         count_of(instance, text_of("engine=backtrack %s", more)));
        nq_instance_free(instance);
    }
}

static uint64_t count_sparse(int n, int queens)
{
    nq_instance *instance = board_for_queens(n, queens, false);
    uint64_t count = count_of(instance, "engine=sparse cross-check=off");
    nq_instance_free(instance);
    return count;
}

TEST(sparse_has_the_published_counts)
{
    static const uint64_t on_ten_rows[] = {1,       100,     3480,   54400, 412596, 1535440,
                                           2716096, 2119176, 636524, 56832, 724};
    for (int queens = 0; queens <= 10; queens++)
        assert_int_equal(count_sparse(10, queens), on_ten_rows[queens]);

    /* Lucas's formula for two queens. */
    for (uint64_t n = 2; n <= 2048; n *= 4)
        assert_int_equal(count_sparse((int)n, 2), n * (n - 1) * (n - 2) * (3 * n - 1) / 6);
    assert_int_equal(count_sparse(2048, 1), 2048 * 2048);
}

RUN_TESTS(T(larger_tori_and_amazons_have_the_published_counts),
          T(kernels_agree_with_the_reference_on_leaps),
          T(a_torus_is_shifted_rightly_with_a_leap_or_a_given), T(sparse_agrees_with_the_reference),
          T(sparse_has_the_published_counts))
