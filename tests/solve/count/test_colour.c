#include "plain_tally.h"
#include "solve/count/colour/tile.h"
#include "solve/count/kernel.h"
#include "support/support.h"

static nq_colour_plan plan_for(int n)
{
    nq_colour_plan plan = {0};
    nq_job_plan jobs = {.instance = &(nq_instance){.n = n}, .state = &plan};
    assert_true(nq_colour_plan_jobs(&jobs, &(nq_error){0}));
    return plan;
}

static uint64_t count_tile(const nq_tile *tile, nq_colour_tuning tuning, const nq_kernel *kernel)
{
    nq_worker worker = {.kernel = kernel, .budget = &(nq_budget){0}};
    nq_uint128 solutions = 0;
    assert_true(nq_count_tile(tile, tuning, &worker, &solutions, &(nq_error){0}));
    nq_colour_jobs.free_workspace(worker.workspace);
    assert_true(solutions <= UINT64_MAX);
    return (uint64_t)solutions;
}

static uint64_t count_with(int n, nq_colour_tuning tuning, const nq_kernel *kernel)
{
    nq_colour_plan plan = plan_for(n);
    uint64_t solutions = 0;
    for (uint64_t index = 0; index < plan.tiles; index++) {
        nq_tile tile = nq_colour_plan_tile(&plan, index);
        solutions += count_tile(&tile, tuning, kernel);
    }
    nq_colour_plan_release(&plan);
    return solutions;
}

/* OEIS A000170. tests/solve/count/test_counters.c has the smaller boards. */
TEST(every_kernel_has_the_published_counts_of_17_and_18)
{
    skip_among_core_tests();
    for (size_t k = 0; nq_kernel_at(k); k++) {
        const char *options = text_of("engine=color kernel=%s", nq_kernel_at(k)->label.name);
        assert_int_equal(count_empty(17, options), 95815104);
        assert_int_equal(count_empty(18, options), 666090624);
    }
}

/* These do to small boards what happens to large ones: many fixed rows, cells too large for one
 * round of weights, and searches that pause. */
TEST(the_count_does_not_depend_on_the_tuning)
{
    static const nq_colour_tuning tunings[] = {
        {1, NQ_WEIGHT_BITS, false, 0}, {2, 1, false, 0},       {3, 2, false, 0},
        {1, NQ_WEIGHT_BITS, true, 1},  {5, 1, true, SIZE_MAX},
    };
    for (size_t k = 0; nq_kernel_at(k); k++)
        for (size_t i = 0; i < NQ_LENGTH(tunings); i++)
            for (int n = 11; n <= 14; n++)
                assert_int_equal(count_with(n, tunings[i], nq_kernel_at(k)), known_solutions[n]);
}

typedef struct corner {
    int n, white_queens;
    size_t odd_rows, columns[2];
} corner;

/* Of a random tile in that family. Most have solutions, and this one does. */
static nq_tile sample_corner(const nq_colour_plan *plan, corner size, nq_random *random)
{
    for (;;) {
        nq_tile tile = nq_colour_plan_tile(plan, nq_random_next(random) % plan->tiles);
        tile.rows[NQ_EVEN].count = 1;
        tile.rows[NQ_ODD].count = NQ_MIN(tile.rows[NQ_ODD].count, size.odd_rows);
        for (nq_parity parity = NQ_EVEN; parity <= NQ_ODD; parity++)
            tile.columns[parity].count = NQ_MIN(tile.columns[parity].count, size.columns[parity]);
        if (tile.family->white_queens == size.white_queens &&
            count_tile(&tile, nq_colour_tuning_for(tile.family), nq_kernel_at(0)) > 0)
            return tile;
    }
}

/* The plain tally takes minutes for a whole job, so it gets a corner of each. */
TEST(jobs_of_large_boards_agree_with_a_plain_tally)
{
    skip_among_core_tests();
    static const corner corners[] = {
        {24, 12, 2, {35, 34}}, {24, 16, 1, {20, 20}}, {25, 13, 2, {34, 9}}, {25, 9, 1, {12, 12}},
        {26, 14, 1, {9, 34}},  {27, 13, 1, {34, 4}},  {28, 14, 1, {3, 34}}, {29, 15, 2, {4, 4}},
        {29, 11, 1, {2, 2}},   {32, 16, 1, {1, 2}},
    };
    nq_random random = {15};
    for (size_t i = 0; i < NQ_LENGTH(corners); i++) {
        nq_colour_plan plan = plan_for(corners[i].n);
        nq_tile tile = sample_corner(&plan, corners[i], &random);
        uint64_t expected = plain_tally(&tile);
        for (size_t k = 0; nq_kernel_at(k); k++)
            assert_int_equal(count_tile(&tile, nq_colour_tuning_for(tile.family), nq_kernel_at(k)),
                             expected);
        nq_colour_plan_release(&plan);
    }
}

/* No board has these numbers: every pair fits, and every weight is the largest. */
TEST(the_largest_counts_and_weights_do_not_overflow)
{
    enum {
        PLACEMENTS = 1024,
        RUNS = UINT16_MAX
    };
    nq_error error = {0};
    nq_list list = {.lanes = 1, .starts = {0, PLACEMENTS}};
    list.placements.items = NQ_NEW(nq_diagonals, PLACEMENTS + NQ_LIST_SLACK, &error);
    list.placements.count = PLACEMENTS;
    nq_script script = {0};
    script.sets.items = NQ_NEW(uint16_t, RUNS, &error);
    script.unions.items = NQ_NEW(nq_union, RUNS * NQ_LONGEST_WEIGHED_RUN, &error);
    for (size_t i = 0; i < (size_t)RUNS * NQ_LONGEST_WEIGHED_RUN; i++)
        script.unions.items[i] = (nq_union){NQ_EMPTY_PIECE * NQ_SCALE, NQ_EMPTY_PIECE * NQ_SCALE};
    nq_paragraph paragraph = {.runs[NQ_LONGEST_WEIGHED_RUN] = RUNS};
    uint8_t bytes[2 * NQ_WIDEST_VECTOR];
    memset(bytes, UINT8_MAX, sizeof bytes);

    for (size_t k = 0; nq_kernel_at(k); k++) {
        const nq_colour_kernel *kernel = nq_kernel_at(k)->colour;
        void *scratch = malloc(kernel->scratch_size(&list) + NQ_CACHE_LINE);
        nq_weights weights = {{bytes, bytes}, NQ_WIDEST_VECTOR, true, UINT64_MAX};
        kernel->weigh(&list, &(nq_passage){&script, &paragraph, &weights}, 1,
                      nq_line_aligned(scratch));
        nq_uint128 pairs = (nq_uint128)PLACEMENTS * RUNS * NQ_LONGEST_WEIGHED_RUN;
        assert_true(weights.sum == UINT64_MAX + pairs * UINT16_MAX);
        free(scratch);
    }
    free(list.placements.items);
    nq_script_release(&script);
}

/* A checkpoint has room for 2^28 jobs, and a quarter for so many fixed rows. */
TEST(every_board_has_a_plan_within_the_limits)
{
    for (int n = 4; n <= NQ_COLOUR_LIMIT; n++) {
        nq_colour_plan plan = plan_for(n);
        assert_in_range(plan.jobs, 1, 1 << 28);
        for (size_t band = 0; band < plan.bands.count; band += 1 + plan.bands.count / 100) {
            nq_tile tile = nq_colour_plan_tile(&plan, plan.bands.items[band].first_tile);
            assert_true(tile.family->heavy_queens <=
                        2 * (NQ_MOST_FIXED_ROWS + NQ_WEIGHED_LOOSE_ROWS));
            assert_in_range(tile.columns[NQ_EVEN].count, 1, NQ_MOST_SETS - 1);
            assert_in_range(tile.columns[NQ_ODD].count, 1, NQ_MOST_SETS - 1);
        }
        nq_colour_plan_release(&plan);
    }
}

TEST(the_join_checks_a_large_count)
{
    nq_context *context = context_with("cross-check=on");
    nq_instance *board = empty_board(17);
    nq_result *result = NULL;
    assert_ok(nq_count(context, board, &result));
    assert_string_equal(nq_result_engine(result), "colour");
    assert_string_equal(nq_result_cross_checker(result), "join");
    assert_int_equal(nq_result_cross_check(result), NQ_CROSS_CHECK_AGREED);
    nq_result_free(result);
    nq_instance_free(board);
    nq_context_free(context);
}

RUN_TESTS(T(every_kernel_has_the_published_counts_of_17_and_18),
          T(the_count_does_not_depend_on_the_tuning),
          T(jobs_of_large_boards_agree_with_a_plain_tally),
          T(the_largest_counts_and_weights_do_not_overflow),
          T(every_board_has_a_plan_within_the_limits), T(the_join_checks_a_large_count))
