#include "board/instance.h"

#include <inttypes.h>
#include <string.h>

bool nq_instance_init(nq_instance *instance, int64_t n, nq_error *error)
{
    *instance = (nq_instance){0};
    if (n < 1)
        return NQ_FAIL(error, NQ_ERROR_INPUT, "a board has at least 1 row, not %" PRId64, n);
    if (n > NQ_MAX_SIZE)
        return NQ_FAIL(error, NQ_ERROR_LIMIT, "the board is past the limit of %d rows",
                       NQ_MAX_SIZE);
    instance->n = (int)n;
    return true;
}

static bool add_square(nq_squares *squares, int n, int64_t row, int64_t column, nq_error *error)
{
    if (row < 0 || row >= n || column < 0 || column >= n)
        return NQ_FAIL(error, NQ_ERROR_INPUT,
                       "row %" PRId64 ", column %" PRId64
                       " is off the board, whose rows and columns run from 1 to %d",
                       row + 1, column + 1, n);
    nq_square square = {(int)row, (int)column};
    return NQ_PUSH(squares, square, error);
}

bool nq_instance_add_queen(nq_instance *instance, int64_t row, int64_t column, nq_error *error)
{
    return add_square(&instance->queens, instance->n, row, column, error);
}

bool nq_instance_add_blocked(nq_instance *instance, int64_t row, int64_t column, nq_error *error)
{
    return add_square(&instance->blocked, instance->n, row, column, error);
}

bool nq_instance_add_excluded(nq_instance *instance, nq_slope slope, int64_t index, nq_error *error)
{
    if (index < 0 || index > 2 * instance->n - 2)
        return NQ_FAIL(error, NQ_ERROR_INPUT,
                       "diagonal %" PRId64 " is off the board, whose diagonals run from 0 to %d",
                       index, 2 * instance->n - 2);
    nq_diagonal diagonal = {slope, (int)index};
    return NQ_PUSH(&instance->excluded, diagonal, error);
}

static bool append_squares(nq_squares *to, const nq_squares *from, nq_error *error)
{
    if (!NQ_RESERVE(to, from->count, error))
        return false;
    for (size_t i = 0; i < from->count; i++)
        to->items[to->count++] = from->items[i];
    return true;
}

bool nq_instance_copy(nq_instance *copy, const nq_instance *instance, nq_error *error)
{
    *copy = (nq_instance){.n = instance->n};
    bool ok = nq_rules_copy(&copy->rules, &instance->rules, instance->n, error) &&
              append_squares(&copy->queens, &instance->queens, error) &&
              append_squares(&copy->blocked, &instance->blocked, error);
    for (size_t i = 0; ok && i < instance->excluded.count; i++)
        ok = NQ_PUSH(&copy->excluded, instance->excluded.items[i], error);
    if (!ok)
        nq_instance_release(copy);
    return ok;
}

void nq_instance_release(nq_instance *instance)
{
    nq_rules_release(&instance->rules);
    free(instance->queens.items);
    free(instance->blocked.items);
    free(instance->excluded.items);
    *instance = (nq_instance){0};
}

/* Stores the different rows, or columns, that are `distance` away from one. Returns how many. */
static int lines_away(const nq_instance *instance, int from, int distance, int lines[2])
{
    int n = instance->n;
    int count = 0;
    for (int line = from - distance; distance > 0 && line <= from + distance;
         line += 2 * distance) {
        int reached = instance->rules.toroidal ? (line % n + n) % n : line;
        if (reached >= 0 && reached < n && reached != from && (count == 0 || reached != lines[0]))
            lines[count++] = reached;
    }
    return count;
}

int nq_leap_landings(const nq_instance *instance, nq_square from, nq_leap leap,
                     nq_square landings[NQ_MOST_LANDINGS])
{
    const int distances[] = {leap.shorter, leap.longer};
    int count = 0;
    for (int turn = 0; turn < 2; turn++) {
        int rows[2];
        int columns[2];
        int row_count = lines_away(instance, from.row, distances[turn], rows);
        int column_count = lines_away(instance, from.column, distances[1 - turn], columns);
        for (int i = 0; i < row_count * column_count; i++) {
            landings[count] = (nq_square){rows[i / column_count], columns[i % column_count]};
            int twin = 0;
            while (nq_compare_squares(&landings[twin], &landings[count]) != 0)
                twin++;
            count += twin == count;
        }
    }
    return count;
}

unsigned char *nq_excluded_slopes(const nq_instance *instance, nq_error *error)
{
    unsigned char *slopes = nq_alloc(2, (size_t)instance->n, error);
    const nq_diagonal *excluded = instance->excluded.items;
    for (size_t i = 0; slopes && i < instance->excluded.count; i++)
        slopes[excluded[i].index] |= (unsigned char)(1 << excluded[i].slope);
    return slopes;
}

int nq_compare_squares(const void *left, const void *right)
{
    const nq_square *a = left;
    const nq_square *b = right;
    return a->row != b->row ? a->row - b->row : a->column - b->column;
}

bool nq_squares_sorted(nq_squares *sorted, const nq_squares *squares, nq_error *error)
{
    *sorted = (nq_squares){0};
    if (!append_squares(sorted, squares, error))
        return false;
    nq_sort(sorted->items, sorted->count, sizeof(nq_square), nq_compare_squares);

    size_t kept = 0;
    for (size_t i = 0; i < sorted->count; i++)
        if (kept == 0 || nq_compare_squares(&sorted->items[kept - 1], &sorted->items[i]) != 0)
            sorted->items[kept++] = sorted->items[i];
    sorted->count = kept;
    return true;
}

bool nq_squares_contain(const nq_squares *sorted, nq_square square)
{
    return nq_find_sorted(&square, sorted->items, sorted->count, sizeof square, nq_compare_squares);
}
