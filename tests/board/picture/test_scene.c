#include "board/picture/scene.h"
#include "support/rules.h"

static bool is_leap(const nq_instance *instance, int down, int right, nq_leap leap)
{
    int period = instance->rules.toroidal ? instance->n : 4 * instance->n + 4 * leap.longer;
    for (int i = 0; i < 8; i++) {
        int rows = (i & 1 ? leap.shorter : leap.longer) * (i & 2 ? 1 : -1);
        int columns = (i & 1 ? leap.longer : leap.shorter) * (i & 4 ? 1 : -1);
        if ((down - rows) % period == 0 && (right - columns) % period == 0)
            return true;
    }
    return false;
}

static bool attack(const nq_instance *instance, nq_square a, nq_square b)
{
    const nq_rules *rules = &instance->rules;
    int down = a.row - b.row;
    int right = a.column - b.column;
    int period = rules->toroidal ? instance->n : 4 * instance->n;
    bool attacks = !down || !right;
    if (rules->regions)
        attacks |= nq_instance_region(instance, a.row, a.column) ==
                   nq_instance_region(instance, b.row, b.column);
    else
        attacks |= (down - right) % period == 0 || (down + right) % period == 0;
    for (size_t i = 0; i < nq_leap_count(rules); i++)
        attacks |= is_leap(instance, down, right, nq_leap_at(rules, i));
    return (down || right) && attacks;
}

static bool is_attacked(const nq_instance *instance, nq_square queen)
{
    for (size_t i = 0; i < instance->queens.count; i++)
        if (attack(instance, queen, instance->queens.items[i]))
            return true;
    return false;
}

typedef struct links {
    const nq_instance *instance;
    bool is_linked[9][9];
} links;

static void link_pair(links *l, nq_attack pair)
{
    assert_true(attack(l->instance, pair.from, pair.to));
    assert_int_equal((pair.from.column + pair.reach - pair.to.column) % l->instance->n, 0);
    l->is_linked[pair.from.row][pair.from.column] = true;
    l->is_linked[pair.to.row][pair.to.column] = true;
}

TEST(just_the_attacked_queens_and_the_uncovered_squares_are_marked)
{
    nq_random random = {5};
    for (int round = 0; round < 2000; round++) {
        nq_error error = {0};
        nq_instance *instance = random_rules(&random, 1 + round % 9);
        instance->queens.count = instance->blocked.count = instance->excluded.count = 0;
        uint64_t n = (uint64_t)instance->n;

        for (int i = round % 7; i > 0; i--) {
            uint64_t square = nq_random_below(&random, n * n);
            nq_instance_add_queen(instance, (int)(square / n), (int)(square % n), &error);
        }
        nq_position position;
        nq_scene scene;
        links l = {.instance = instance};
        assert_true(nq_position_of_instance(&position, instance, &error));
        assert_true(nq_scene_init(&scene, &position, &error));
        nq_attacks attacks = {0};
        assert_true(nq_list_attacks(&scene, SIZE_MAX, &attacks, &error));
        for (size_t i = 0; i < attacks.count; i++)
            link_pair(&l, attacks.items[i]);
        free(attacks.items);
        for (size_t i = 0; i < instance->queens.count; i++) {
            nq_square queen = instance->queens.items[i];
            bool expected = is_attacked(instance, queen);
            assert_int_equal(!!(nq_marks_at(&scene, queen) & NQ_MARK_WRONG), expected);
            assert_int_equal(l.is_linked[queen.row][queen.column], expected);
        }
        for (int i = 0; i < instance->n * instance->n; i++) {
            nq_square square = {i / instance->n, i % instance->n};
            bool is_uncovered = instance->rules.dominating && position.queens > 0 &&
                                !nq_has_queen_on(&position, square) &&
                                !is_attacked(instance, square);
            assert_int_equal(!!(nq_marks_at(&scene, square) & NQ_MARK_UNCOVERED), is_uncovered);
        }
        nq_scene_release(&scene);
        nq_position_release(&position);
        nq_instance_free(instance);
    }
}

TEST(a_full_board_is_written_from_where_it_is)
{
    int columns[] = {1, 3, 0, 2};
    nq_error error = {0};
    nq_position position;
    assert_true(nq_position_of_board(&position, &(nq_board){4, columns, {0}}, &error));
    assert_ptr_equal(position.columns, columns);
    assert_null(position.sorted.items);
    nq_position_release(&position);
}

RUN_TESTS(T(just_the_attacked_queens_and_the_uncovered_squares_are_marked),
          T(a_full_board_is_written_from_where_it_is))
