#include "solve/count/join.h"
#include "support/support.h"

static uint64_t plan_jobs(nq_join *join, int n, nq_join_split split)
{
    *join = (nq_join){0};
    nq_job_plan plan = {.instance = &(nq_instance){.n = n}, .state = join};
    assert_true(nq_join_plan(&plan, split, &(nq_error){0}));
    return plan.jobs;
}

static uint64_t run_jobs(nq_join *join, uint64_t first, uint64_t count, const nq_kernel *kernel)
{
    nq_worker worker = {.kernel = kernel, .budget = &(nq_budget){0}};
    uint64_t total = 0;
    for (uint64_t job = first; job < first + count; job++) {
        nq_uint128 solutions = 0;
        assert_true(nq_join_jobs.run(join, job, &worker, &solutions, &(nq_error){0}));
        total += (uint64_t)solutions;
    }
    nq_join_jobs.free_workspace(worker.workspace);
    return total;
}

static uint64_t count_with(int n, nq_join_split split, const nq_kernel *kernel)
{
    nq_join join;
    uint64_t jobs = plan_jobs(&join, n, split);
    uint64_t solutions = run_jobs(&join, 0, jobs, kernel);
    nq_join_jobs.release_state(&join);
    return solutions;
}

/* These are the splits of the large boards, in small. */
TEST(the_count_does_not_depend_on_the_split)
{
    for (size_t kernel = 0; nq_kernel_at(kernel); kernel++)
        for (int n = 11; n <= 12; n++)
            for (int filled = 1; filled <= 5; filled++) {
                nq_join_split split = {n - filled, (n + filled) % 4};
                assert_int_equal(count_with(n, split, nq_kernel_at(kernel)), known_solutions[n]);
            }
}

/* Only dense ones clash often enough to be split. */
static nq_placements random_placements(nq_random *random, size_t count, bool is_dense)
{
    nq_error error = {0};
    nq_placements p = {NQ_NEW(uint32_t, count + NQ_SLACK, &error),
                       NQ_NEW(uint32_t, count + NQ_SLACK, &error), NULL, count, count + NQ_SLACK};
    for (size_t i = 0; i < p.capacity; i++) {
        uint64_t bits = nq_random_next(random);
        bits &= is_dense ? UINT64_MAX : nq_random_next(random);
        p.left[i] = (uint32_t)bits;
        p.right[i] = (uint32_t)(bits >> 32);
    }
    return p;
}

static uint64_t match_pair_by_pair(const nq_placements *a, const nq_placements *b, int shared)
{
    uint64_t pairs = 0;
    for (size_t i = 0; i < a->count; i++)
        for (size_t j = 0; j < b->count; j++)
            pairs += !(a->left[i] >> (32 - shared) & b->right[j]) &&
                     !(b->left[j] >> (32 - shared) & a->right[i]);
    return pairs;
}

TEST(matching_counts_the_disjoint_pairs_at_every_width_and_length)
{
    static const size_t lengths[] = {0, 1, 7, 127, 128, 129, 255, 256, 257, 512, 513, 1100, 4097};
    nq_random random = {5};
    for (size_t k = 0; nq_kernel_at(k); k++) {
        const nq_join_kernel *kernel = nq_kernel_at(k)->join;
        void *workspace = calloc(1, kernel->workspace_size);
        for (int round = 0; round < 4 * NQ_MOST_SHARED_DIAGONALS; round++) {
            int shared = 1 + round % NQ_MOST_SHARED_DIAGONALS;
            bool is_split = round % 8 == 0;
            size_t tops = is_split ? 3000 : lengths[(size_t)round % NQ_LENGTH(lengths)];
            size_t bottoms =
                is_split ? 2500 : lengths[nq_random_below(&random, NQ_LENGTH(lengths))];
            nq_placements a = random_placements(&random, tops, is_split);
            nq_placements b = random_placements(&random, bottoms, is_split);
            uint64_t expected = match_pair_by_pair(&a, &b, shared);
            assert_int_equal(kernel->match(&a, &b, shared, workspace), expected);
            free(a.left), free(a.right), free(b.left), free(b.right);
        }
        free(workspace);
    }
}

static uint64_t count_by_backtracking(const nq_masks *masks)
{
    nq_empty_rows rows = {.masks = masks};
    for (uint32_t rest = masks->free_rows; rest; rest &= rest - 1)
        rows.position[rows.count++] = __builtin_ctz(rest);
    const nq_kernel *kernel = nq_kernel_at(0);
    void *workspace = malloc(kernel->workspace_size);
    nq_tally tally = {0, 0};
    assert_true(kernel->count_rows(&rows, workspace, &tally, &(nq_budget){0}, &(nq_error){0}));
    free(workspace);
    return tally.solutions;
}

/* No test can count these boards, so every column is dealt, which leaves a job one set of them. */
TEST(jobs_of_large_boards_agree_with_backtracking)
{
    static const int sizes[] = {19, 22, 25, NQ_JOIN_LIMIT};
    for (size_t i = 0; i < NQ_LENGTH(sizes); i++) {
        int n = sizes[i];
        int open = nq_join_split_for(n).empty_rows;
        nq_join join;
        plan_jobs(&join, n, (nq_join_split){open, open});
        assert_in_range(join.spines.count, 1, UINT8_MAX);
        size_t chosen = 0;
        nq_spine spine;
        uint32_t to_top = 0;
        uint64_t expected = 0;
        for (; expected == 0; chosen++) {
            const nq_middle *middle = &join.middles.items[chosen];
            spine = join.spines.items[middle->spine];
            for (int grown = 0; nq_spine_empty_rows(&spine) > open; grown++)
                assert_true(nq_spine_grow(&spine, middle->columns[grown]));
            to_top = 0x55555555U << chosen % 2 & nq_low_bits(open);
            uint32_t top_rows = nq_low_bits(spine.top + 1);
            uint32_t side = to_top;
            for (uint32_t rest = spine.masks.free_columns; rest; rest &= rest - 1, side /= 2)
                nq_masks_confine(&spine.masks, __builtin_ctz(rest),
                                 side % 2 ? top_rows : ~top_rows);
            expected = count_by_backtracking(&spine.masks) * (uint64_t)spine.weight;
        }
        for (size_t k = 0; nq_kernel_at(k); k++)
            assert_int_equal(run_jobs(&join, (chosen - 1) << open | to_top, 1, nq_kernel_at(k)),
                             expected);
        nq_join_jobs.release_state(&join);
    }
}

RUN_TESTS(T(the_count_does_not_depend_on_the_split),
          T(matching_counts_the_disjoint_pairs_at_every_width_and_length),
          T(jobs_of_large_boards_agree_with_backtracking))
