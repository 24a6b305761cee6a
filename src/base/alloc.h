/* Allocation that checks for overflow and reports failure, and growing arrays. */
#pragma once

#include "base/error.h"

#include <stdlib.h>

#define NQ_LENGTH(array) (sizeof(array) / sizeof((array)[0]))
#define NQ_MIN(a, b) ((a) < (b) ? (a) : (b))
#define NQ_MAX(a, b) ((a) > (b) ? (a) : (b))
#define NQ_OUT_OF_MEMORY(error) NQ_FAIL(error, NQ_ERROR_MEMORY, "memory ran out")

/* Zeroed room for `count` items, even for none; or NULL. Release it with free. */
void *nq_alloc(size_t count, size_t size, nq_error *error);
#define NQ_NEW(type, count, error) ((type *)nq_alloc((size_t)(count), sizeof(type), error))

char *nq_copy_string(const char *text, nq_error *error);

/* A growing array. All zero is empty; free(vector.items) releases it. */
#define NQ_VECTOR(type)                                                                            \
    struct {                                                                                       \
        type *items;                                                                               \
        size_t count, capacity;                                                                    \
    }

/* To `needed` items and some to spare, or to exactly `wanted`. */
bool nq_grow(void *items_address, size_t *capacity, size_t needed, size_t size, nq_error *error);
bool nq_resize(void *items_address, size_t *capacity, size_t wanted, size_t size, nq_error *error);

/* Makes room for `more` further items. */
#define NQ_RESERVE(vector, more, error)                                                            \
    (((vector)->items && (vector)->count + (more) <= (vector)->capacity) ||                        \
     (nq_grow(&(vector)->items, &(vector)->capacity, (vector)->count + (more),                     \
              sizeof(__typeof__(*(vector)->items)), error) &&                                      \
      (vector)->items))

#define NQ_PUSH(vector, item, error)                                                               \
    (NQ_RESERVE(vector, 1, error) && ((vector)->items[(vector)->count++] = (item), true))

/* A loop in which `item` points at each item in turn. */
/* NOLINTBEGIN(bugprone-macro-parentheses): `item` is declared here */
#define NQ_EACH(item, vector)                                                                      \
    for (__typeof__(*(vector).items) *item = (vector).items;                                       \
         item && item < (vector).items + (vector).count; item++)
/* NOLINTEND(bugprone-macro-parentheses) */

typedef NQ_VECTOR(int) nq_ints;

typedef int (*nq_order_fn)(const void *left, const void *right);

/* qsort and bsearch must not be given the NULL of an empty vector. */
static inline void nq_sort(void *items, size_t count, size_t size, nq_order_fn order)
{
    if (items)
        qsort(items, count, size, order);
}

static inline void *nq_find_sorted(const void *wanted, const void *items, size_t count, size_t size,
                                   nq_order_fn order)
{
    return items ? bsearch(wanted, items, count, size, order) : NULL;
}

static inline int nq_compare_ints(const void *left, const void *right)
{
    return (*(const int *)left > *(const int *)right) - (*(const int *)left < *(const int *)right);
}
