#include "board/collection.h"

#include <string.h>

/* Charges for the room held now. */
static bool settle(nq_collection *collection, nq_error *error)
{
    uint64_t held =
        collection->columns.capacity * sizeof(int) + collection->slot_count * sizeof(size_t);
    if (held == collection->charged)
        return true;
    if (!nq_budget_take(collection->budget, held - collection->charged, error))
        return false;
    collection->charged = held;
    return true;
}

bool nq_collection_add(nq_collection *collection, const int *columns, nq_error *error)
{
    size_t n = (size_t)collection->n;
    if (!NQ_RESERVE(&collection->columns, n, error) || !settle(collection, error))
        return false;
    memcpy(nq_collection_at(collection, collection->count++), columns, n * sizeof(int));
    collection->columns.count += n;
    return true;
}

/* The slot that holds these columns, or the empty one where they belong. */
static size_t *find_slot(const nq_collection *collection, const int *columns)
{
    for (uint64_t hash = nq_hash_columns(columns, collection->n);; hash++) {
        size_t *slot = &collection->slots[hash & (collection->slot_count - 1)];
        if (*slot == 0 || nq_compare_columns(nq_collection_at(collection, *slot - 1), columns,
                                             collection->n) == 0)
            return slot;
    }
}

static bool grow_table(nq_collection *collection, nq_error *error)
{
    size_t slot_count = NQ_MAX(2 * collection->slot_count, 16);
    size_t *slots = NQ_NEW(size_t, slot_count, error);
    if (!slots)
        return false;
    free(collection->slots);
    collection->slots = slots;
    collection->slot_count = slot_count;
    for (size_t i = 0; i < collection->count; i++)
        *find_slot(collection, nq_collection_at(collection, i)) = i + 1;
    return true;
}

bool nq_collection_add_new(nq_collection *collection, const int *columns, bool *is_new,
                           nq_error *error)
{
    if (2 * collection->count >= collection->slot_count && !grow_table(collection, error))
        return false;
    size_t *slot = find_slot(collection, columns);
    *is_new = *slot == 0;
    if (!*is_new)
        return true;
    if (!nq_collection_add(collection, columns, error))
        return false;
    *slot = collection->count;
    return true;
}

/* qsort passes no argument on, and systems disagree on the form of qsort_r. */
static _Thread_local int size_being_sorted;

static int compare(const void *left, const void *right)
{
    return nq_compare_columns(left, right, size_being_sorted);
}

void nq_collection_sort(nq_collection *collection)
{
    size_being_sorted = collection->n;
    nq_sort(collection->columns.items, collection->count, (size_t)collection->n * sizeof(int),
            compare);
}

void nq_collection_release(nq_collection *collection)
{
    if (collection->charged > 0)
        nq_budget_give_back(collection->budget, collection->charged);
    free(collection->columns.items);
    free(collection->slots);
    *collection = nq_collection_empty(collection->n, collection->budget);
}
