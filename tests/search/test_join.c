#include "search/join.h"
#include "support/support.h"

static uint64_t count_with(int n, nq_join_split split, const nq_kernel *kernel)
{
    nq_error error = {0};
    nq_budget budget = {0};
    nq_join join;
    assert_true(nq_join_init(&join, n, split, &error));
    nq_join_workspace *workspace = nq_join_workspace_new(kernel->join, &error);
    uint64_t solutions = 0;
    for (size_t job = 0; job < nq_join_jobs(&join); job++) {
        nq_tally tally;
        assert_true(nq_join_run(&join, job, workspace, &tally, &budget, &error));
        solutions += tally.solutions;
    }
    nq_join_workspace_free(workspace);
    nq_join_release(&join);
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

static nq_placements random_placements(nq_random *random, size_t count)
{
    nq_error error = {0};
    nq_placements p = {NQ_NEW(uint32_t, count + NQ_SLACK, &error),
                       NQ_NEW(uint32_t, count + NQ_SLACK, &error), NULL, count, count + NQ_SLACK};
    for (size_t i = 0; i < p.capacity; i++) {
        uint64_t sparse = nq_random_next(random);
        sparse &= nq_random_next(random);
        p.left[i] = (uint32_t)sparse;
        p.right[i] = (uint32_t)(sparse >> 32);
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
            nq_placements a =
                random_placements(&random, lengths[(size_t)round % NQ_LENGTH(lengths)]);
            nq_placements b =
                random_placements(&random, lengths[nq_random_below(&random, NQ_LENGTH(lengths))]);
            uint64_t expected = match_pair_by_pair(&a, &b, shared);
            assert_int_equal(kernel->match(&a, &b, shared, workspace), expected);
            free(a.left), free(a.right), free(b.left), free(b.right);
        }
        free(workspace);
    }
}

/* Placements of the rows on the columns, by plain backtracking. */
static size_t fillings(const nq_masks *masks, int row, uint32_t columns)
{
    size_t count = columns == 0;
    for (uint32_t rest = columns; rest; rest &= rest - 1) {
        nq_masks next = *masks;
        if (nq_masks_place(&next, (nq_square){row, __builtin_ctz(rest)}))
            count += fillings(&next, row - 1, columns ^ (rest & -rest));
    }
    return count;
}

/* On the widest board, the diagonals of the outer rows run off both ends of a word. */
TEST(halves_are_whole_on_the_widest_board)
{
    enum {
        ROWS = 9,
        FREE = 11
    };
    static const int free_columns[FREE] = {0, 1, 2, 3, 7, 13, 19, 23, 24, 25, NQ_JOIN_LIMIT - 1};
    nq_masks masks;
    nq_masks_of_instance(&masks, &(nq_instance){.n = NQ_JOIN_LIMIT});
    masks.free_columns = 0;
    for (int i = 0; i < FREE; i++)
        masks.free_columns |= UINT32_C(1) << free_columns[i];

    nq_error error = {0};
    nq_budget budget = {0};
    for (size_t k = 0; nq_kernel_at(k); k++) {
        nq_half *half = nq_half_new(nq_kernel_at(k)->join, &error);
        assert_true(
            nq_half_prepare(half, (nq_half_shape){&masks, ROWS - 1, -1, ROWS}, &budget, &error));
        const uint32_t middle_two = 3 << 4;
        uint32_t columns = masks.free_columns & ~(1U << 7 | 1U << 13);
        assert_int_equal(nq_half_list(half, nq_low_bits(FREE) ^ middle_two, &error)->count,
                         fillings(&masks, ROWS - 1, columns));
        nq_half_free(half);
    }
}

RUN_TESTS(T(the_count_does_not_depend_on_the_split),
          T(matching_counts_the_disjoint_pairs_at_every_width_and_length),
          T(halves_are_whole_on_the_widest_board))
