#include "board/checker.h"
#include "board/symmetry.h"
#include "support/support.h"

static const char *flaw_of(const nq_instance *instance, const int *columns)
{
    nq_board board = {.n = instance->n, .columns = (int *)columns};
    nq_flaw flaw;
    nq_error error = {0};
    assert_true(nq_find_flaw(instance, &board, &flaw, &error));
    return text_of("%s", flaw.text);
}

TEST(the_checker_does_not_skip_the_diagonals)
{
    nq_instance four = {.n = 4};
    assert_string_equal(flaw_of(&four, (int[]){0, 1, 2, 3}),
                        "the queens at 1,1 and 2,2 attack each other along a diagonal");
    assert_contains(flaw_of(&four, (int[]){1, 3, 2, 0}), "2,4 and 3,3");
    assert_contains(flaw_of(&four, (int[]){1, 3, 0, 3}),
                    "2,4 and 4,4 attack each other along a col");
    assert_string_equal(flaw_of(&four, (int[]){1, 3, -1, 2}), "row 3 has no queen");
    assert_string_equal(flaw_of(&four, (int[]){1, 3, 0, 2}), "");
}

TEST(of_all_boards_it_accepts_the_published_number)
{
    for (int n = 1; n <= 6; n++) {
        uint64_t accepted[2] = {0, 0};
        int columns[7] = {0};
        while (columns[n] == 0) {
            for (int toroidal = 0; toroidal < 2; toroidal++)
                accepted[toroidal] +=
                    !*flaw_of(&(nq_instance){.n = n, .rules.toroidal = toroidal}, columns);
            for (int row = 0; ++columns[row] == n && row < n; row++)
                columns[row] = 0;
        }
        assert_int_equal(accepted[0], known_solutions[n]);
        assert_int_equal(accepted[1], known_toroidal[n]);
    }
}

TEST(givens_are_enforced)
{
    const int solution[] = {1, 3, 0, 2};
    nq_instance instance = {.n = 4};
    nq_error error = {0};
    nq_instance_add_queen(&instance, 0, 2, &error);
    assert_string_equal(flaw_of(&instance, solution), "the given queen at 1,3 is missing");
    nq_instance_add_blocked(&instance, 1, 3, &error);
    assert_string_equal(flaw_of(&instance, solution),
                        "the queen at 2,4 stands on a blocked square");
    nq_instance_add_excluded(&instance, NQ_FALLING, 5, &error);
    assert_string_equal(flaw_of(&instance, solution),
                        "the queen at 3,1 stands on an excluded diagonal");
    nq_instance_release(&instance);
}

static int symmetries_of(const nq_instance *instance)
{
    nq_group group = 0;
    nq_error error = {0};
    assert_true(nq_instance_group(instance, &group, &error));
    return __builtin_popcount(group);
}

TEST(an_instance_has_only_the_symmetries_of_its_givens)
{
    nq_instance instance = {.n = 7};
    nq_error error = {0};
    nq_instance_add_queen(&instance, 3, 3, &error);
    assert_int_equal(symmetries_of(&instance), 8);
    nq_instance_add_excluded(&instance, NQ_FALLING, 6, &error);
    assert_int_equal(symmetries_of(&instance), 4);
    nq_instance_add_excluded(&instance, NQ_RISING, 2, &error);
    assert_int_equal(symmetries_of(&instance), 2);
    nq_instance_add_blocked(&instance, 0, 1, &error);
    assert_int_equal(symmetries_of(&instance), 1);
    nq_instance_release(&instance);
}

RUN_TESTS(T(the_checker_does_not_skip_the_diagonals),
          T(of_all_boards_it_accepts_the_published_number), T(givens_are_enforced),
          T(an_instance_has_only_the_symmetries_of_its_givens))
