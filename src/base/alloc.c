#include "base/alloc.h"

#include <string.h>

void *nq_alloc(size_t count, size_t size, nq_error *error)
{
    void *memory = calloc(NQ_MAX(count, 1), size);
    if (!memory)
        (void)NQ_OUT_OF_MEMORY(error);
    return memory;
}

char *nq_copy_string(const char *text, nq_error *error)
{
    size_t size = strlen(text) + 1;
    char *copy = nq_alloc(size, 1, error);
    return copy ? memcpy(copy, text, size) : NULL;
}

bool nq_grow(void *items_address, size_t *capacity, size_t needed, size_t size, nq_error *error)
{
    size_t wanted = NQ_MAX(needed, *capacity + *capacity / 2 + 8);
    return nq_resize(items_address, capacity, wanted, size, error);
}

bool nq_resize(void *items_address, size_t *capacity, size_t wanted, size_t size, nq_error *error)
{
    size_t bytes = 0;
    if (__builtin_mul_overflow(wanted, size, &bytes))
        return NQ_OUT_OF_MEMORY(error);

    /* The pointer is copied as bytes because its type is the caller's. */
    void *items = NULL;
    memcpy(&items, items_address, sizeof items);
    items = realloc(items, bytes);
    if (!items)
        return NQ_OUT_OF_MEMORY(error);
    memcpy(items_address, &items, sizeof items);
    *capacity = wanted;
    return true;
}
