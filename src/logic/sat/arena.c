#include "logic/sat/arena.h"

#include "base/alloc.h"
#include "base/os/system.h"

#include <string.h>

enum {
    LEAST_BLOCK = 32 << 10,
    MOST_BLOCK = 16 << 20
};

typedef struct nq_arena_block {
    struct nq_arena_block *next, **link; /* *link points at this block */
    size_t size;
    max_align_t bytes[];
} block;

static char *add_block(nq_arena *arena, size_t size)
{
    if (!nq_budget_take(arena->budget, size, arena->error))
        return NULL;
    block *added = malloc(sizeof *added + size);
    if (!added) {
        nq_budget_give_back(arena->budget, size);
        (void)NQ_OUT_OF_MEMORY(arena->error);
        return NULL;
    }
    *added = (block){arena->blocks, &arena->blocks, size};
    if (added->next)
        added->next->link = &added->next;
    arena->blocks = added;
    arena->held += size;
    /* A solver reads all over its memory, so misses in the address cache are much of its time. */
    nq_ask_for_huge_pages((char *)added->bytes, size);
    return (char *)added->bytes;
}

static size_t grains(const nq_arena *arena, size_t size)
{
    return (NQ_MAX(size, arena->least_size) + NQ_ARENA_GRAIN - 1) / NQ_ARENA_GRAIN;
}

bool nq_arena_is_same_size(const nq_arena *arena, size_t a, size_t b)
{
    return NQ_MAX(a, b) <= NQ_ARENA_SMALL && grains(arena, a) == grains(arena, b);
}

void *nq_arena_alloc(nq_arena *arena, size_t size)
{
    if (size > NQ_ARENA_SMALL)
        return add_block(arena, size);

    void *memory = arena->recycled[grains(arena, size)];
    if (memory) {
        memcpy(&arena->recycled[grains(arena, size)], memory, sizeof memory);
        return memory;
    }
    size = grains(arena, size) * NQ_ARENA_GRAIN;
    if (!arena->next || (size_t)(arena->end - arena->next) < size) {
        size_t block_size = NQ_MIN(NQ_MAX(arena->held / 8, LEAST_BLOCK), MOST_BLOCK);
        arena->next = add_block(arena, block_size);
        if (!arena->next)
            return NULL;
        arena->end = arena->next + block_size;
    }
    arena->next += size;
    return arena->next - size;
}

void nq_arena_free(nq_arena *arena, void *memory, size_t size)
{
    if (size <= NQ_ARENA_SMALL) {
        memcpy(memory, &arena->recycled[grains(arena, size)], sizeof memory);
        arena->recycled[grains(arena, size)] = memory;
        return;
    }
    block *freed = (block *)(void *)((char *)memory - offsetof(block, bytes));
    *freed->link = freed->next;
    if (freed->next)
        freed->next->link = freed->link;
    arena->held -= freed->size;
    nq_budget_give_back(arena->budget, freed->size);
    free(freed);
}

void nq_arena_release(nq_arena *arena)
{
    while (arena->blocks) {
        block *next = arena->blocks->next;
        free(arena->blocks);
        arena->blocks = next;
    }
    nq_budget_give_back(arena->budget, arena->held);
    *arena = (nq_arena){0};
}
