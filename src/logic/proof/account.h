/* The owner of a checker's arrays, which count against the memory limit. A proof that needs more is
 * refused, as is any input that is too large to hold. An array's pointer must stay where it is. */
#pragma once

#include "base/alloc.h"
#include "base/io/reader.h"

typedef struct nq_account {
    nq_reader *proof;
    nq_budget *budget;
    nq_error *error;
    uint64_t bytes;
    NQ_VECTOR(void *) owned; /* the address of each array's pointer */
} nq_account;

static inline nq_account nq_account_open(nq_reader *proof)
{
    return (nq_account){.proof = proof, .budget = proof->budget, .error = proof->error};
}

bool nq_account_grow(nq_account *account, void *items_address, size_t *capacity, size_t needed,
                     size_t size);

/* Frees the arrays, and gives their bytes back to the budget. */
void nq_account_close(nq_account *account);

/* Makes an NQ_VECTOR's capacity at least `needed`. The new room is not cleared. */
#define NQ_ACCOUNT_RESERVE(account, vector, needed)                                                \
    (((vector)->items && (needed) <= (vector)->capacity) ||                                        \
     (nq_account_grow(account, &(vector)->items, &(vector)->capacity, needed,                      \
                      sizeof(*(vector)->items)) &&                                                 \
      (vector)->items))

#define NQ_ACCOUNT_PUSH(account, vector, item)                                                     \
    (NQ_ACCOUNT_RESERVE(account, vector, (vector)->count + 1) &&                                   \
     ((vector)->items[(vector)->count++] = (item), true))

/* Points a pointer at zeroed room for `count` items, or sets the error. */
void nq_account_alloc(nq_account *account, void *items_address, size_t count, size_t size);
