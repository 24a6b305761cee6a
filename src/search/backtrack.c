#include "search/backtrack.h"

static int wrap(const nq_backtracker *search, int diagonal)
{
    int n = search->instance->n;
    return search->instance->rules.toroidal && diagonal >= n ? diagonal - n : diagonal;
}

static inline bool is_safe(const nq_backtracker *search, int row, int column)
{
    int falling = row - column + search->instance->n - 1;
    int rising = row + column;
    return !search->column_taken[column] && !search->falling_taken[wrap(search, falling)] &&
           !search->rising_taken[wrap(search, rising)] && !search->excluded[NQ_FALLING][falling] &&
           !search->excluded[NQ_RISING][rising] &&
           !nq_squares_contain(&search->blocked, (nq_square){row, column});
}

static void set_queen(nq_backtracker *search, int row, int column, bool present)
{
    search->column_taken[column] = present;
    search->falling_taken[wrap(search, row - column + search->instance->n - 1)] = present;
    search->rising_taken[wrap(search, row + column)] = present;
    search->columns[row] = present ? column : -1;
}

nq_step nq_backtracker_next(nq_backtracker *search, uint64_t node_limit)
{
    int n = search->instance->n;
    while (search->depth >= 0) {
        if (search->depth == (int)search->rows.count) {
            search->depth--;
            return NQ_STEP_FOUND;
        }
        if (search->nodes >= node_limit)
            return NQ_STEP_PAUSED;

        /* Move this row's queen to the next safe square, or take her off and go back. */
        int row = search->rows.items[search->depth];
        int first = search->columns[row] + 1;
        if (first > 0)
            set_queen(search, row, first - 1, false);
        int column = first;
        while (column < n && !is_safe(search, row, column))
            column++;
        search->nodes += (uint64_t)(column - first + (column < n));

        if (column < n)
            set_queen(search, row, column, true);
        search->depth += column < n ? 1 : -1;
    }
    return NQ_STEP_EXHAUSTED;
}

static bool place_givens(nq_backtracker *search)
{
    for (size_t i = 0; i < search->instance->queens.count; i++) {
        nq_square queen = search->instance->queens.items[i];
        if (search->columns[queen.row] == queen.column)
            continue;
        if (search->columns[queen.row] >= 0 || !is_safe(search, queen.row, queen.column))
            return false;
        set_queen(search, queen.row, queen.column, true);
    }
    return true;
}

bool nq_backtracker_init(nq_backtracker *search, const nq_instance *instance, nq_error *error)
{
    int n = instance->n;
    *search = (nq_backtracker){
        .instance = instance,
        .excluded = {NQ_NEW(bool, 2 * n, error), NQ_NEW(bool, 2 * n, error)},
        .column_taken = NQ_NEW(bool, n, error),
        .falling_taken = NQ_NEW(bool, 2 * n, error),
        .rising_taken = NQ_NEW(bool, 2 * n, error),
        .columns = NQ_NEW(int, n, error),
    };
    if (!nq_ok(error) || !nq_squares_sorted(&search->blocked, &instance->blocked, error))
        return false;
    for (size_t i = 0; i < instance->excluded.count; i++)
        search->excluded[instance->excluded.items[i].slope][instance->excluded.items[i].index] =
            true;
    for (int row = 0; row < n; row++)
        search->columns[row] = -1;

    search->depth = place_givens(search) ? 0 : -1;
    for (int row = 0; row < n; row++)
        if (search->columns[row] < 0 && !NQ_PUSH(&search->rows, row, error))
            return false;
    return true;
}

void nq_backtracker_release(nq_backtracker *search)
{
    free(search->blocked.items);
    free(search->excluded[NQ_FALLING]);
    free(search->excluded[NQ_RISING]);
    free(search->column_taken);
    free(search->falling_taken);
    free(search->rising_taken);
    free(search->columns);
    free(search->rows.items);
    *search = (nq_backtracker){0};
}
