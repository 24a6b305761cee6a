#include "board/instance.h"
#include "solve/count/kernel.h"
#include "support/rules.h"

static const char *with_kernel(size_t index, const char *more)
{
    return text_of("engine=bitboard cross-check=off kernel=%s %s", nq_kernel_at(index)->label.name,
                   more);
}

TEST(the_reference_has_the_published_counts_and_first_solutions)
{
    for (int n = 1; n <= 11; n++) {
        assert_int_equal(count_empty(n, "engine=backtrack"), known_solutions[n]);
        assert_int_equal(count_empty(n, "engine=backtrack fundamental=on"), known_classes[n]);
    }
    char *listing = listing_of(&(nq_instance){.n = 10}, "engine=backtrack");
    assert_memory_equal(listing, "1 3 6 8 10 5 9 2 4 7\n", 21);
    free(listing);
}

/* N=5 is where a mirror trick that doubles the middle column gives 12. */
TEST(every_kernel_has_the_published_counts)
{
    skip_among_core_tests();
    for (size_t kernel = 0; nq_kernel_at(kernel); kernel++)
        for (int n = 1; n <= 16; n++) {
            assert_int_equal(count_empty(n, with_kernel(kernel, "")), known_solutions[n]);
            assert_int_equal(count_empty(n, with_kernel(kernel, "engine=join")),
                             known_solutions[n]);
            assert_int_equal(count_empty(n, with_kernel(kernel, "engine=colour")),
                             known_solutions[n]);
        }
}

TEST(classes_are_counted_without_listing)
{
    for (int n = 1; n <= 16; n++)
        assert_int_equal(count_empty(n, with_kernel(0, "fundamental=on")), known_classes[n]);
    assert_int_equal(count_empty(13, "engine=join fundamental=on"), known_classes[13]);
}

TEST(toroidal_counts_are_the_published_ones)
{
    skip_among_core_tests();
    for (int n = 1; n <= 13; n++) {
        nq_instance torus = {.n = n, .rules.toroidal = true};
        assert_int_equal(count_of(&torus, "engine=backtrack"), known_toroidal[n]);
        assert_int_equal(count_of(&torus, "engine=sat cross-check=off"), known_toroidal[n]);
        for (size_t kernel = 0; nq_kernel_at(kernel); kernel++)
            assert_int_equal(count_of(&torus, with_kernel(kernel, "")), known_toroidal[n]);
    }
}

TEST(kernels_agree_with_the_reference_on_random_instances)
{
    nq_random random = {11};
    for (int round = 0; round < 440; round++) {
        nq_instance *instance = random_instance(&random, 1 + round % 11);
        const char *more = round % 3 == 0 ? "fundamental=on threads=3" : "threads=1";
        uint64_t expected = count_of(instance, text_of("engine=backtrack %s", more));
        for (size_t kernel = 0; nq_kernel_at(kernel); kernel++)
            assert_int_equal(count_of(instance, with_kernel(kernel, more)), expected);
        for (size_t kernel = 0; !instance->rules.toroidal && nq_kernel_at(kernel); kernel++)
            assert_int_equal(
                count_of(instance, with_kernel(kernel, text_of("%s engine=colour", more))),
                expected);
        nq_instance_free(instance);
    }
}

static int below(nq_random *random, int limit)
{
    return (int)nq_random_below(random, (uint64_t)limit);
}

static nq_instance *blocked_with_images(nq_random *random, int n, nq_group group)
{
    nq_instance *instance = empty_board(n);
    for (int i = 0; i < 2; i++) {
        nq_square square = {below(random, n), 0};
        square.column = below(random, n);
        for (int symmetry = 0; symmetry < NQ_SYMMETRIES; symmetry++) {
            nq_square image = nq_map_square(n, symmetry, square);
            if (nq_group_has(group, symmetry))
                assert_true(
                    nq_instance_add_blocked(instance, image.row, image.column, &(nq_error){0}));
        }
    }
    return instance;
}

/* The four sizes differ in their sets of lines: 12 alone can have as many white as black queens. */
TEST(colour_uses_each_group_of_symmetries_rightly)
{
    static const nq_group groups[] = {1, 3, 5, 9, 17, 129, 15, 105, 153, 255};
    nq_random random = {12};
    for (int n = 11; n <= 14; n++)
        for (size_t i = 0; i < NQ_LENGTH(groups); i++) {
            nq_instance *instance = blocked_with_images(&random, n, groups[i]);
            assert_int_equal(count_of(instance, "engine=colour cross-check=off"),
                             count_of(instance, with_kernel(0, "")));
            nq_instance_free(instance);
        }
}

TEST(colour_takes_a_queen_on_any_square)
{
    for (int n = 9; n <= 12; n++)
        for (int square = 0; square < n * n; square += n < 11 ? 1 : n - 1) {
            nq_instance *instance = empty_board(n);
            assert_true(nq_instance_add_queen(instance, square / n, square % n, &(nq_error){0}));
            assert_int_equal(count_of(instance, "engine=colour cross-check=off"),
                             count_of(instance, "engine=backtrack"));
            nq_instance_free(instance);
        }
}

TEST(colour_agrees_with_bitboard_on_large_boards_with_many_queens)
{
    nq_random random = {16};
    for (int n = 17; n <= 27; n++) {
        nq_instance *instance = blocked_with_images(&random, n, NQ_TRIVIAL_GROUP);
        nq_masks masks;
        assert_true(nq_masks_of_instance(&masks, instance));
        while (__builtin_popcount(masks.free_rows) > 14) {
            nq_square queen = {below(&random, n), 0};
            queen.column = below(&random, n);
            if (nq_masks_place(&masks, queen))
                assert_true(nq_instance_add_queen(instance, queen.row, queen.column, &(nq_error){0}));
        }
        uint64_t expected = count_of(instance, with_kernel(0, ""));
        assert_true(expected > 0);
        assert_int_equal(count_of(instance, "engine=colour cross-check=off"), expected);
        nq_instance_free(instance);
    }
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

TEST(all_32_bits_are_usable)
{
    skip_among_core_tests();
    static const int solution[] = {1,  3,  5,  2,  4,  9,  11, 13, 15, 6,  18, 24, 26, 30, 25, 31,
                                   28, 32, 27, 29, 16, 19, 10, 8,  17, 12, 21, 7,  14, 23, 20, 22};
    nq_instance instance = {.n = 32};
    nq_error error = {0};
    for (int row = 1; row < 31; row += 2)
        nq_instance_add_queen(&instance, row, solution[row] - 1, &error);
    uint64_t expected = count_of(&instance, "engine=backtrack");
    assert_true(expected > 0);
    for (size_t kernel = 0; nq_kernel_at(kernel); kernel++)
        assert_int_equal(count_of(&instance, with_kernel(kernel, "")), expected);
    assert_int_equal(count_of(&instance, "engine=colour cross-check=off"), expected);
    nq_instance_release(&instance);
}

RUN_TESTS(T(colour_agrees_with_bitboard_on_large_boards_with_many_queens), T(the_reference_has_the_published_counts_and_first_solutions),
          T(every_kernel_has_the_published_counts), T(classes_are_counted_without_listing),
          T(toroidal_counts_are_the_published_ones),
          T(kernels_agree_with_the_reference_on_random_instances), T(all_32_bits_are_usable),
          T(colour_uses_each_group_of_symmetries_rightly), T(colour_takes_a_queen_on_any_square),
          T(larger_tori_and_amazons_have_the_published_counts),
          T(kernels_agree_with_the_reference_on_leaps),
          T(a_torus_is_shifted_rightly_with_a_leap_or_a_given), T(sparse_agrees_with_the_reference),
          T(sparse_has_the_published_counts))
