#include "board/instance.h"
#include "support/support.h"

static bool has_solution(const nq_instance *instance)
{
    return count_of(instance, "engine=backtrack") > 0;
}

/* Each item is one of the instance's, and without it there is a solution. */
static void assert_all_needed(nq_instance *explanation, void *items, size_t *count, const void *all,
                              size_t all_count)
{
    enum {
        SIZE = sizeof(nq_square)
    };
    _Static_assert(sizeof(nq_diagonal) == SIZE, "givens of each kind are moved alike");
    for (size_t i = 0, total = *count; i < total; i++) {
        char dropped[SIZE];
        char *item = (char *)items + i * SIZE;
        size_t origin = 0;
        while (origin < all_count && memcmp((const char *)all + origin * SIZE, item, SIZE) != 0)
            origin++;
        assert_true(origin < all_count);

        memcpy(dropped, item, SIZE);
        memmove(item, (char *)items + (total - 1) * SIZE, SIZE);
        *count = total - 1;
        assert_true(has_solution(explanation));
        *count = total;
        memcpy(item, dropped, SIZE);
    }
}

TEST(the_reference_confirms_that_explanations_are_impossible_and_minimal)
{
    nq_random random = {31};
    nq_context *context = context_with("");
    size_t with_several = 0;
    for (int round = 0; round < 700; round++) {
        nq_instance *all = random_instance(&random, 2 + round % 7);
        nq_instance *some = NULL;
        bool is_minimal = false;
        nq_status status = nq_explain(context, all, &some, &is_minimal);
        assert_int_equal(status, has_solution(all) ? NQ_ERROR_USAGE : NQ_OK);
        if (some) {
            assert_true(is_minimal);
            assert_false(has_solution(some));
            assert_all_needed(some, some->queens.items, &some->queens.count, all->queens.items,
                              all->queens.count);
            assert_all_needed(some, some->blocked.items, &some->blocked.count, all->blocked.items,
                              all->blocked.count);
            assert_all_needed(some, some->excluded.items, &some->excluded.count,
                              all->excluded.items, all->excluded.count);
            with_several += some->queens.count + some->blocked.count + some->excluded.count > 1;
        }
        nq_instance_free(some);
        nq_instance_free(all);
    }
    assert_true(with_several > 50);
    nq_context_free(context);
}

TEST(a_search_that_is_cut_short_gives_what_it_has)
{
    nq_context *context = context_with("");
    nq_instance *instance = NULL;
    nq_instance *explanation = NULL;
    bool is_minimal = true;
    assert_ok(nq_generate(context, "blocked", 8, 60, &instance));
    nq_interrupt(context);
    assert_ok(nq_explain(context, instance, &explanation, &is_minimal));
    assert_false(is_minimal);
    assert_int_equal(nq_instance_blocked(explanation), 60);
    nq_instance_free(explanation);
    nq_instance_free(instance);
    nq_context_free(context);
}

RUN_TESTS(T(the_reference_confirms_that_explanations_are_impossible_and_minimal),
          T(a_search_that_is_cut_short_gives_what_it_has))
