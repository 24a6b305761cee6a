#include "support/rules.h"

#include "board/symmetry.h"

static int below(nq_random *random, int bound)
{
    return (int)nq_random_below(random, (uint64_t)bound);
}

static void place(nq_instance *instance, int queens, bool dominating)
{
    nq_context *context = context_with("");
    assert_ok(nq_instance_set_queens_to_place(context, instance, queens));
    nq_instance_set_dominating(instance, dominating);
    nq_context_free(context);
}

nq_instance *board_for_queens(int n, int queens, bool dominating)
{
    nq_instance *instance = empty_board(n);
    place(instance, queens, dominating);
    return instance;
}

nq_instance *amazons(int n)
{
    nq_instance *instance = empty_board(n);
    assert_true(nq_rules_add_leap(&instance->rules, 1, 2, &(nq_error){0}));
    return instance;
}

/* Broken diagonals have a half turn as their symmetry. Stray squares take that away. */
static void add_regions(nq_random *random, nq_instance *instance)
{
    int n = instance->n;
    int *marks = test_calloc((size_t)n * (size_t)n, sizeof *marks);
    int step = below(random, 3);
    for (int i = 0; i < n * n; i++)
        marks[i] = 100 - (i % n + step * (i / n)) % n;
    for (int strays = n > 1 ? below(random, 2) * n * n / 2 : 0; strays > 0; strays--)
        marks[n + below(random, n * n - n)] = 100 - below(random, n);
    assert_true(nq_rules_set_regions(&instance->rules, n, marks, &(nq_error){0}));
    test_free(marks);
}

nq_instance *random_rules(nq_random *random, int n)
{
    nq_instance *instance = below(random, 2) ? random_instance(random, n) : empty_board(n);
    instance->rules.toroidal = below(random, 5) == 0;
    for (int leaps = below(random, 5) - 2; leaps > 0; leaps--) {
        int rows = below(random, 4);
        int columns = 1 + below(random, n + 1);
        assert_true(nq_rules_add_leap(&instance->rules, rows, columns, &(nq_error){0}));
    }
    if (below(random, 3) == 0)
        add_regions(random, instance);

    bool dominating = below(random, 3) == 0;
    const int numbers[] = {n, below(random, n + 1), (2 * n + 1) / 3, NQ_MOST_QUEENS,
                           dominating ? NQ_FEWEST_QUEENS : n};
    place(instance, numbers[below(random, NQ_LENGTH(numbers))], dominating);
    return instance;
}
