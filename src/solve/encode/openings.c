#include "solve/encode/openings.h"

static bool list_empty_lines(nq_ints *lines, const unsigned char *queens_on, int n, nq_error *error)
{
    bool ok = NQ_RESERVE(lines, 1, error);
    for (int line = 0; ok && line < n; line++)
        if (queens_on[line] == 0)
            ok = NQ_PUSH(lines, line, error);
    return ok;
}

bool nq_openings_init(nq_openings *openings, const nq_instance *instance, nq_error *error)
{
    *openings = (nq_openings){.instance = instance};
    int n = instance->n;
    for (int direction = 0; direction < NQ_DIRECTIONS; direction++)
        openings->queens_on[direction] = NQ_NEW(unsigned char, 2 * n, error);
    openings->excluded = nq_excluded_slopes(instance, error);
    if (!nq_ok(error) || !nq_squares_sorted(&openings->queens, &instance->queens, error) ||
        !nq_squares_sorted(&openings->blocked, &instance->blocked, error))
        return false;

    for (size_t i = 0; i < openings->queens.count; i++) {
        for (nq_direction direction = 0; (int)direction < nq_directions(instance); direction++) {
            int line = nq_line_through(instance, direction, openings->queens.items[i]);
            if (openings->queens_on[direction][line] < 2)
                openings->queens_on[direction][line]++;
        }
    }
    return list_empty_lines(&openings->empty_rows, openings->queens_on[NQ_ALONG_ROW], n, error) &&
           list_empty_lines(&openings->empty_columns, openings->queens_on[NQ_ALONG_COLUMN], n,
                            error);
}

void nq_openings_release(nq_openings *openings)
{
    for (int direction = 0; direction < NQ_DIRECTIONS; direction++)
        free(openings->queens_on[direction]);
    free(openings->excluded);
    free(openings->queens.items);
    free(openings->blocked.items);
    free(openings->empty_rows.items);
    free(openings->empty_columns.items);
    *openings = (nq_openings){0};
}

/* `queens` is how many may stand on each line through the square: 1 if it holds one itself. */
static bool is_free(const nq_openings *openings, nq_square square, int queens)
{
    const nq_instance *instance = openings->instance;
    for (nq_direction direction = 0; direction < NQ_DIRECTIONS; direction++)
        if (openings->queens_on[direction][nq_line_through(instance, direction, square)] > queens)
            return false;
    for (nq_slope slope = NQ_FALLING; slope <= NQ_RISING; slope++)
        if (openings->excluded[nq_diagonal_index(instance->n, slope, square)] >> slope & 1)
            return false;
    return !nq_squares_contain(&openings->blocked, square);
}

static int compare_rows(const void *row, const void *square)
{
    return *(const int *)row - ((const nq_square *)square)->row;
}

size_t nq_free_in_row(const nq_openings *openings, int row, const int *candidates, size_t count,
                      int *free_columns)
{
    if (openings->queens_on[NQ_ALONG_ROW][row] > 0) {
        const nq_square *queen = nq_find_sorted(
            &row, openings->queens.items, openings->queens.count, sizeof *queen, compare_rows);
        free_columns[0] = queen->column;
        return is_free(openings, *queen, 1);
    }
    bool are_all_free = !nq_instance_has_givens(openings->instance);
    size_t kept = 0;
    for (size_t i = 0; i < count; i++)
        if (are_all_free || is_free(openings, (nq_square){row, candidates[i]}, 0))
            free_columns[kept++] = candidates[i];
    return kept;
}

uint64_t nq_least_free_squares(const nq_instance *instance)
{
    /* In each empty row, a queen kills at most three squares and an excluded diagonal one. */
    int64_t rows = instance->n - (int64_t)instance->queens.count;
    int64_t in_row =
        instance->n - 3 * (int64_t)instance->queens.count - (int64_t)instance->excluded.count;
    int64_t least = in_row > 0 ? rows * in_row - (int64_t)instance->blocked.count : 0;
    return (uint64_t)NQ_MAX(least, 0);
}
