/* The memory of one PicoSAT instance.
 *
 * PicoSAT makes millions of tiny allocations and says how large each is when it frees it, so they
 * can be cut from big blocks with no header and recycled by size. The arena knows all its blocks:
 * it can be charged to a budget, and dropped whole, even in the middle of a call. */
#pragma once

#include "base/budget.h"

enum {
    NQ_ARENA_GRAIN = 8,
    NQ_ARENA_SMALL = 512
};

typedef struct nq_arena {
    nq_budget *budget;
    nq_error *error;
    size_t least_size; /* smaller requests are rounded up to this */
    struct nq_arena_block *blocks;
    size_t held;
    char *next, *end; /* what is left of the block being cut */
    void *recycled[NQ_ARENA_SMALL / NQ_ARENA_GRAIN + 1];
} nq_arena;

/* Sizes are never 0. Returns NULL, with the error set, when memory runs out. */
void *nq_arena_alloc(nq_arena *arena, size_t size);
void nq_arena_free(nq_arena *arena, void *memory, size_t size);
void nq_arena_release(nq_arena *arena);

/* Whether what was allocated with one size serves for the other. */
bool nq_arena_is_same_size(const nq_arena *arena, size_t a, size_t b);
