#include "board/instance.h"
#include "solve/count/kernel.h"
#include "support/support.h"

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

RUN_TESTS(T(the_reference_has_the_published_counts_and_first_solutions),
          T(every_kernel_has_the_published_counts), T(classes_are_counted_without_listing),
          T(toroidal_counts_are_the_published_ones),
          T(kernels_agree_with_the_reference_on_random_instances), T(all_32_bits_are_usable))
