/* colour against bitboard, which test_counters.c holds to the reference. */
#include "solve/count/masks.h"
#include "support/support.h"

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
                             count_of(instance, "engine=bitboard cross-check=off"));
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
                             count_of(instance, "engine=bitboard cross-check=off"));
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
                assert_true(
                    nq_instance_add_queen(instance, queen.row, queen.column, &(nq_error){0}));
        }
        uint64_t expected = count_of(instance, "engine=bitboard cross-check=off");
        assert_true(expected > 0);
        assert_int_equal(count_of(instance, "engine=colour cross-check=off"), expected);
        nq_instance_free(instance);
    }
}

RUN_TESTS(T(colour_uses_each_group_of_symmetries_rightly), T(colour_takes_a_queen_on_any_square),
          T(colour_agrees_with_bitboard_on_large_boards_with_many_queens))
