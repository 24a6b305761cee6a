/* The placements that a search has found, as tags, sorted into bins by their highest bits.
 *
 * Bins fill very unevenly, so each takes one page after another from a common store. */
#pragma once

#include "base/alloc.h"

enum {
    NQ_BIN_BITS = 10,
    NQ_BINS = 1 << NQ_BIN_BITS,
    NQ_BIN_SHIFT = 32 - NQ_BIN_BITS,
    NQ_HITS_PER_PAGE = 1024
};

/* All zero is empty. */
typedef struct nq_hits {
    NQ_VECTOR(uint32_t) store;
    NQ_VECTOR(uint32_t) earlier; /* for each page, where its bin ended before it */
    uint32_t ends[NQ_BINS];      /* in the store; 0 for an empty bin */
} nq_hits;

#define NQ_NO_HIT UINT32_MAX

/* Passes over NQ_NO_HIT. */
bool nq_hits_add(nq_hits *hits, const uint32_t *tags, size_t count, nq_error *error);

/* Takes a page's hits out of the bin, and returns how many. They stay until the store is cleared.
 */
size_t nq_hits_take(nq_hits *hits, size_t bin, const uint32_t **tags);

void nq_hits_clear(nq_hits *hits);
void nq_hits_release(nq_hits *hits);
