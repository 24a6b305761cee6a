/* Seeded random numbers (SplitMix64, by Steele, Lea and Flood), the same on every platform.
 * Stored seeds depend on this sequence, so it must never change. */
#pragma once

#include <stddef.h>
#include <stdint.h>

typedef struct nq_random {
    uint64_t state;
} nq_random;

static inline uint64_t nq_mix(uint64_t bits)
{
    bits = (bits ^ (bits >> 30)) * UINT64_C(0xbf58476d1ce4e5b9);
    bits = (bits ^ (bits >> 27)) * UINT64_C(0x94d049bb133111eb);
    return bits ^ (bits >> 31);
}

/* A hash of a sequence, with one more number. */
static inline uint64_t nq_hash_on(uint64_t hash, uint64_t number)
{
    return nq_mix(hash + number + 1);
}

static inline uint64_t nq_random_next(nq_random *random)
{
    random->state += UINT64_C(0x9e3779b97f4a7c15);
    return nq_mix(random->state);
}

/* From 0 to bound - 1. The bias is below bound / 2^64. */
static inline uint64_t nq_random_below(nq_random *random, uint64_t bound)
{
    return (uint64_t)((__extension__(unsigned __int128) nq_random_next(random) * bound) >> 64);
}

static inline void nq_shuffle(nq_random *random, int *items, size_t count)
{
    for (; count > 1; count--) {
        size_t chosen = nq_random_below(random, count);
        int last = items[count - 1];
        items[count - 1] = items[chosen];
        items[chosen] = last;
    }
}
