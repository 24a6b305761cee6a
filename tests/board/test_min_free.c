#include <nqueens/nqueens.h>

#include "board/instance.h"
#include "support/support.h"

enum {
    N = 9
};

static nq_status try_to_generate(const char *kind, uint64_t count, int min_free, int seed,
                                 nq_instance **instance)
{
    nq_context *context = nq_context_new();
    assert_int_equal(nq_set_option(context, "min-free", text_of("%d", min_free)), NQ_OK);
    assert_int_equal(nq_set_option(context, "seed", text_of("%d", seed)), NQ_OK);
    nq_status status = nq_generate(context, kind, N, count, instance);
    nq_context_free(context);
    return status;
}

static nq_instance *generated(const char *kind, uint64_t count, int min_free, int seed)
{
    nq_instance *instance = NULL;
    assert_int_equal(try_to_generate(kind, count, min_free, seed, &instance), NQ_OK);
    return instance;
}

static bool is_free(const nq_instance *instance, int row, int column)
{
    for (size_t i = 0; i < instance->blocked.count; i++)
        if (instance->blocked.items[i].row == row && instance->blocked.items[i].column == column)
            return false;
    for (size_t i = 0; i < instance->excluded.count; i++) {
        nq_diagonal diagonal = instance->excluded.items[i];
        if (diagonal.index == (diagonal.slope == NQ_RISING ? row + column : row - column + N - 1))
            return false;
    }
    return true;
}

static int fewest_free_in_a_line(const nq_instance *instance)
{
    int fewest = N;
    for (int line = 0; line < N; line++) {
        int in_row = 0;
        int in_column = 0;
        for (int i = 0; i < N; i++) {
            in_row += is_free(instance, line, i);
            in_column += is_free(instance, i, line);
        }
        fewest = NQ_MIN(fewest, in_row);
        fewest = NQ_MIN(fewest, in_column);
    }
    return fewest;
}

static int fewest_free_of_any(const char *kind, uint64_t count, int min_free)
{
    int fewest = N;
    for (int seed = 0; seed < 100; seed++) {
        nq_instance *instance = generated(kind, count, min_free, seed);
        assert_int_equal(nq_instance_blocked(instance) + nq_instance_excluded(instance), count);
        int of_this = fewest_free_in_a_line(instance);
        fewest = NQ_MIN(fewest, of_this);
        nq_instance_free(instance);
    }
    return fewest;
}

TEST(every_line_keeps_its_squares_and_some_line_no_more)
{
    assert_int_equal(fewest_free_of_any("blocked", 42, 4), 4);
    assert_int_equal(fewest_free_of_any("diagonals", 11, 4), 4);
    assert_in_range(fewest_free_of_any("blocked", 42, 0), 0, 2);
    assert_in_range(fewest_free_of_any("diagonals", 11, 0), 0, 2);
}

/* N rows of N - 4 blocked squares each. Not every order gets that far. */
TEST(the_largest_possible_count_is_reached)
{
    assert_int_equal(fewest_free_of_any("blocked", (uint64_t)N * (N - 4), 4), 4);
}

/* A coin gives all 8 the same slope in 1 case of 128. One urn of all 34 would in 1 of 373. */
TEST(a_coin_chooses_each_slope)
{
    int all_alike = 0;
    for (int seed = 0; seed < 6400; seed++) {
        nq_instance *instance = generated("diagonals", 8, 1, seed);
        int rising = 0;
        for (size_t i = 0; i < instance->excluded.count; i++)
            rising += instance->excluded.items[i].slope == NQ_RISING;
        all_alike += rising == 0 || rising == 8;
        nq_instance_free(instance);
    }
    assert_in_range(all_alike, 32, 72);
}

TEST(what_cannot_be_reached_is_refused)
{
    nq_instance *instance = NULL;
    assert_int_equal(try_to_generate("blocked", N * (N - 4) + 1, 4, 0, &instance), NQ_ERROR_USAGE);
    assert_int_equal(try_to_generate("diagonals", 25, 4, 0, &instance), NQ_ERROR_USAGE);
    assert_int_equal(try_to_generate("blocked", 0, N + 1, 0, &instance), NQ_ERROR_USAGE);
    assert_int_equal(try_to_generate("completion", 2, 1, 0, &instance), NQ_ERROR_USAGE);
    assert_null(instance);
}

RUN_TESTS(T(every_line_keeps_its_squares_and_some_line_no_more),
          T(the_largest_possible_count_is_reached), T(a_coin_chooses_each_slope),
          T(what_cannot_be_reached_is_refused))
