#include "board/instance.h"
#include "logic/amo/table.h"
#include "support/support.h"

static const nq_amo_table built_in;

/* Each of these has been shipped by some program; the wrong count is beside it. */
TEST(known_mistakes_in_encoders_are_absent)
{
    const struct {
        int n;
        uint64_t right;
    } cases[] = {
        {8, 92}, /* shared auxiliary variables, or diagonals keyed by |row - column|: 0 */
        {1, 1},  /* a line of one square resets the variable counter */
        {4, 2},  /* auxiliary variables counted: 32; only the two long diagonals: 12 */
        {5, 10}, /* auxiliary variables counted: 930; only neighbouring rows: 14 */
        {6, 4},  /* auxiliary variables counted: 5184 */
    };
    for (size_t i = 0; i < NQ_LENGTH(cases); i++) {
        assert_int_equal(count_empty(cases[i].n, "amo=sequential cross-check=off"), cases[i].right);
        assert_int_equal(count_empty(cases[i].n, "amo=sequential textbook=on cross-check=off"),
                         cases[i].right);
    }
}

TEST(enumeration_does_not_crawl_after_many_models)
{
    assert_int_equal(count_empty(13, "engine=sat"), 73712);
}

TEST(every_encoding_lists_the_references_boards)
{
    for (size_t i = 0; nq_amo_at(&built_in, i); i++) {
        const char *name = nq_amo_at(&built_in, i)->label.name;
        for (int n = 1; n <= 10; n++)
            assert_lists_the_reference(&(nq_instance){.n = n}, text_of("amo=%s", name));
        for (int n = 1; n <= 8; n++) {
            assert_lists_the_reference(&(nq_instance){.n = n}, text_of("amo=%s model=order", name));
            assert_lists_the_reference(&(nq_instance){.n = n}, text_of("amo=%s model=log", name));
        }
    }
}

TEST(the_order_is_the_same_on_any_number_of_threads)
{
    const char *options[] = {"threads=1", "threads=2", "threads=7", "seed=9", "split=off"};
    for (size_t i = 0; i < NQ_LENGTH(options); i++)
        assert_lists_the_reference(&(nq_instance){.n = i < 4 ? 11 : 9}, options[i]);
}

TEST(instances_that_are_tried_whole_and_then_split_lose_nothing)
{
    nq_random random = {13};
    for (int squares = 130; squares <= 250; squares += 30) {
        nq_instance instance = {.n = 15};
        nq_error error = {0};
        for (int i = 0; i < squares; i++) {
            int64_t square = (int64_t)nq_random_below(&random, (uint64_t)15 * 15);
            nq_instance_add_blocked(&instance, square / 15, square % 15, &error);
        }
        assert_lists_the_reference(&instance, "");
        nq_instance_release(&instance);
    }
}

TEST(symmetry_breaking_never_reduces_the_total)
{
    for (int n = 1; n <= 10; n++) {
        assert_int_equal(count_empty(n, "symmetry=mirror"), known_solutions[n]);
        assert_int_equal(count_empty(n, "symmetry=full"), known_solutions[n]);
        assert_int_equal(count_empty(n, "engine=sat fundamental=on"), known_classes[n]);
        assert_lists_the_reference(&(nq_instance){.n = n}, "symmetry=full");
    }
}

RUN_TESTS(T(known_mistakes_in_encoders_are_absent), T(enumeration_does_not_crawl_after_many_models),
          T(every_encoding_lists_the_references_boards),
          T(the_order_is_the_same_on_any_number_of_threads),
          T(instances_that_are_tried_whole_and_then_split_lose_nothing),
          T(symmetry_breaking_never_reduces_the_total))
