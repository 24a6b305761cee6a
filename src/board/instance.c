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
    *copy = (nq_instance){.n = instance->n, .toroidal = instance->toroidal};
    bool ok = append_squares(&copy->queens, &instance->queens, error) &&
              append_squares(&copy->blocked, &instance->blocked, error);
    for (size_t i = 0; ok && i < instance->excluded.count; i++)
        ok = NQ_PUSH(&copy->excluded, instance->excluded.items[i], error);
    if (!ok)
        nq_instance_release(copy);
    return ok;
}

void nq_instance_release(nq_instance *instance)
{
    free(instance->queens.items);
    free(instance->blocked.items);
    free(instance->excluded.items);
    *instance = (nq_instance){0};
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
    qsort(sorted->items, sorted->count, sizeof(nq_square), nq_compare_squares);

    size_t kept = 0;
    for (size_t i = 0; i < sorted->count; i++)
        if (kept == 0 || nq_compare_squares(&sorted->items[kept - 1], &sorted->items[i]) != 0)
            sorted->items[kept++] = sorted->items[i];
    sorted->count = kept;
    return true;
}

bool nq_squares_contain(const nq_squares *sorted, nq_square square)
{
    return sorted->count > 0 &&
           bsearch(&square, sorted->items, sorted->count, sizeof square, nq_compare_squares);
}
