/* The encoder and the reference under each rule: against the published numbers, against the rules
 * as they are worded, and against each other. */
#include "board/checker.h"
#include "support/rules.h"

static const char *const engines[] = {"engine=sat", "engine=backtrack"};

static void assert_counts(nq_instance *instance, const char *options, uint64_t expected)
{
    for (size_t i = 0; i < NQ_LENGTH(engines); i++)
        assert_int_equal(count_of(instance, text_of("%s %s", engines[i], options)), expected);
    nq_instance_free(instance);
}

TEST(amazons_are_the_published_ones)
{
    static const uint64_t boards[] = {0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 4, 44}; /* A051223 */
    static const uint64_t classes[] = {0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 1, 6}; /* A051224 */
    for (int n = 1; n < (int)NQ_LENGTH(boards); n++) {
        assert_counts(amazons(n), "", boards[n]);
        assert_counts(amazons(n), "fundamental=on", classes[n]);
    }
}

TEST(fewer_queens_are_the_published_ones)
{
    static const uint64_t boards[][7] = {
        /* A348129, and the empty board */
        {1, 1},
        {1, 4, 0},
        {1, 9, 8, 0},
        {1, 16, 44, 24, 2},
        {1, 25, 140, 204, 82, 10},
        {1, 36, 340, 1024, 982, 248, 4},
    };
    for (int n = 1; n <= (int)NQ_LENGTH(boards); n++)
        for (int queens = 0; queens <= n; queens++)
            assert_counts(board_for_queens(n, queens, false), "", boards[n - 1][queens]);
}

TEST(the_least_dominating_boards_are_the_published_ones)
{
    static const uint64_t boards[] = {0, 1, 4, 1, 16, 16, 120, 8, 728}; /* A002568 */
    for (int n = 1; n < (int)NQ_LENGTH(boards); n++)
        assert_counts(board_for_queens(n, NQ_FEWEST_QUEENS, true), "", boards[n]);
}

/* ---- The rules as they are worded ---- */

static bool is_leap(const nq_instance *instance, int down, int across, int rows, int columns)
{
    int period = instance->rules.toroidal ? instance->n : 1000;
    return ((down - rows) % period == 0 || (down + rows) % period == 0) &&
           ((across - columns) % period == 0 || (across + columns) % period == 0);
}

static bool attack(const nq_instance *instance, nq_square a, nq_square b)
{
    int down = a.row - b.row;
    int across = a.column - b.column;
    bool does = down == 0 || across == 0;
    if (instance->rules.regions)
        does = does || is_leap(instance, down, across, 1, 1) ||
               nq_instance_region(instance, a.row, a.column) ==
                   nq_instance_region(instance, b.row, b.column);
    else
        does = does || is_leap(instance, down, across, down, down);
    int rows = 0;
    int columns = 0;
    for (size_t i = 0; nq_instance_leap(instance, i, &rows, &columns); i++)
        does = does || is_leap(instance, down, across, rows, columns) ||
               is_leap(instance, down, across, columns, rows);
    return does;
}

/* Of the square, her own included. */
static int attackers(const nq_instance *instance, const int *columns, nq_square square)
{
    int count = 0;
    for (int row = 0; row < instance->n; row++)
        count += columns[row] >= 0 && attack(instance, (nq_square){row, columns[row]}, square);
    return count;
}

static bool obeys(const nq_instance *instance, const int *columns)
{
    int n = instance->n;
    int queens = 0;
    for (int i = 0; i < n * n; i++) {
        bool has_queen = columns[i / n] == i % n;
        int count = attackers(instance, columns, (nq_square){i / n, i % n});
        if ((has_queen && count > 1) || (instance->rules.dominating && count == 0))
            return false;
        queens += has_queen;
    }
    int wanted = nq_instance_queens_to_place(instance);
    return wanted < 0 || queens == wanted;
}

/* Counts like an odometer, from all rows empty. */
static bool next_board(int *columns, int n)
{
    for (int row = 0; row < n; row++) {
        if (++columns[row] < n)
            return true;
        columns[row] = NQ_NO_QUEEN;
    }
    return false;
}

TEST(all_three_opinions_read_the_rules_as_they_are_worded)
{
    nq_random random = {17};
    for (int round = 0; round < 150; round++) {
        int n = 1 + round % 5;
        nq_instance *instance = random_rules(&random, n);
        instance->queens.count = instance->blocked.count = instance->excluded.count = 0;
        int columns[5] = {-1, -1, -1, -1, -1};
        uint64_t by_queens[6] = {0};
        do {
            nq_flaw flaw;
            nq_board board = {.n = n, .columns = columns};
            assert_true(nq_find_flaw(instance, &board, &flaw, &(nq_error){0}));
            assert_int_equal(!*flaw.text, obeys(instance, columns));
            by_queens[nq_count_queens(columns, n)] += !*flaw.text;
        } while (next_board(columns, n));

        uint64_t expected = 0;
        for (int queens = 0; queens <= n; queens++)
            if (by_queens[queens] > 0 && (expected == 0 || instance->rules.goal == NQ_PLACE_MOST))
                expected = by_queens[queens];
        assert_counts(instance, "", expected);
    }
}

static bool collect(void *columns, const nq_board *board)
{
    for (int row = 0; row < board->n; row++)
        assert_true(NQ_PUSH((nq_ints *)columns, board->columns[row], &(nq_error){0}));
    return true;
}

static nq_ints columns_of_all(const nq_instance *instance, const char *options)
{
    nq_context *context = context_with(options);
    nq_result *result = NULL;
    nq_ints columns = {0};
    assert_ok(nq_solve_all(context, instance, collect, &columns, &result));
    assert_ok(nq_result_stop(result));
    nq_result_free(result);
    nq_context_free(context);
    return columns;
}

static void assert_same_boards(const nq_instance *instance, const char *variant,
                               const char *classes)
{
    const char *options = text_of("engine=sat cross-check=off %s %s", variant, classes);
    nq_ints expected = columns_of_all(instance, text_of("engine=backtrack %s", classes));
    nq_ints listed = columns_of_all(instance, options);
    assert_int_equal(listed.count, expected.count);
    assert_memory_equal(listed.items, expected.items, expected.count * sizeof(int));
    assert_int_equal(count_of(instance, options), expected.count / (size_t)instance->n);
    free(expected.items);
    free(listed.items);
}

TEST(sat_lists_the_references_boards_under_mixed_rules_and_givens)
{
    static const char *const variants[] = {
        "",
        "counted=rows cardinality=sequential",
        "counted=squares cardinality=adder",
        "cardinality=modulo-totalizer numbering=rows",
        "cardinality=sorting-network symmetry=mirror amo=sequential",
        "cardinality=cardinality-network symmetry=full count-preserving=on",
        "textbook=on",
        "scramble=on",
    };
    nq_random random = {18};
    for (size_t round = 0; round < 320; round++) {
        nq_instance *instance = random_rules(&random, 2 + (int)nq_random_below(&random, 5));
        assert_same_boards(instance, variants[round % NQ_LENGTH(variants)],
                           round % 3 == 0 ? "fundamental=on" : "");
        nq_instance_free(instance);
    }
}

TEST(cubes_with_empty_rows_lose_and_repeat_no_board)
{
    nq_instance *instance = board_for_queens(9, 2, false);
    assert_int_equal(count_of(instance, "engine=sat threads=2"), 2184); /* A348129 */
    assert_same_boards(instance, "threads=2", "");
    nq_instance_free(instance);
}

RUN_TESTS(T(amazons_are_the_published_ones), T(fewer_queens_are_the_published_ones),
          T(the_least_dominating_boards_are_the_published_ones),
          T(all_three_opinions_read_the_rules_as_they_are_worded),
          T(sat_lists_the_references_boards_under_mixed_rules_and_givens),
          T(cubes_with_empty_rows_lose_and_repeat_no_board))
