/* Many solutions of one size, stored end to end and charged to a budget. */
#pragma once

#include "base/budget.h"
#include "board/board.h"

typedef struct nq_collection {
    int n;
    nq_budget *budget;
    size_t count;
    nq_ints columns;
    uint64_t charged;
    size_t *slots; /* a hash table of positions plus one, made when first needed */
    size_t slot_count;
} nq_collection;

static inline nq_collection nq_collection_empty(int n, nq_budget *budget)
{
    return (nq_collection){.n = n, .budget = budget};
}

static inline int *nq_collection_at(const nq_collection *collection, size_t index)
{
    return collection->columns.items + index * (size_t)collection->n;
}

bool nq_collection_add(nq_collection *collection, const int *columns, nq_error *error);

/* Adds a solution unless it is there. Do not mix this with nq_collection_add or sorting. */
bool nq_collection_add_new(nq_collection *collection, const int *columns, bool *is_new,
                           nq_error *error);

void nq_collection_sort(nq_collection *collection);

/* Leaves it empty and usable. */
void nq_collection_release(nq_collection *collection);
