/* Searches for a colour's placements, where only a tiny part of the pairs of its quarters fit.
 *
 * Each quarter's placements, on all the rows and columns of a tile, make one *pile*. It is sorted
 * by *key*: which of the longest diagonals a placement uses. Only keys that share no diagonal need
 * to meet, so the larger the piles, the smaller the part of the pairs that is looked at. */
#pragma once

#include "solve/count/colour/kernel.h"

enum {
    NQ_MOST_KEY_BITS = 15,
    NQ_BIN_BITS = 10,
    NQ_BINS = 1 << NQ_BIN_BITS,
    NQ_BIN_SHIFT = 32 - NQ_BIN_BITS
};

/* The placements that a search has found, as tags, sorted into bins by their highest bits. Bins
 * fill very unevenly, so each takes one page after another from a common store. */
typedef struct nq_hits {
    NQ_VECTOR(uint32_t) store;
    NQ_VECTOR(uint32_t) earlier; /* for each page, where its bin ended before it */
    uint32_t ends[NQ_BINS];      /* in the store; 0 for an empty bin */
} nq_hits;

typedef struct nq_pile {
    nq_tagged sorted; /* The diagonals have their key shifted out. */
    uint32_t starts[(1 << NQ_MOST_KEY_BITS) + 2];
} nq_pile;

/* All zero is a new one. */
typedef struct nq_pair_search {
    int key_bits;
    nq_pile blocks, probed;     /* The first goes to the kernel a block at a time. */
    NQ_VECTOR(nq_probe) probes; /* one for each placement of the second */
    uint32_t key, next;         /* where the next block starts */
    nq_hits hits;               /* each the sum of two tags */
    NQ_VECTOR(char) scratch;
} nq_pair_search;

void nq_pair_search_release(nq_pair_search *search);

/* To begin a search, give it the one pile and then the other. */
bool nq_search_take_blocks(nq_pair_search *search, const nq_colour_kernel *kernel,
                           const nq_tagged *all, nq_error *error);
bool nq_search_take_probes(nq_pair_search *search, const nq_tagged *all, nq_error *error);

static inline bool nq_search_is_over(const nq_pair_search *search)
{
    return search->next == search->blocks.sorted.placements.count;
}

/* Replaces the hits by further ones, until it has `enough` or is over. */
bool nq_search_on(nq_pair_search *search, const nq_colour_kernel *kernel, size_t enough,
                  nq_budget *budget, nq_error *error);

/* Takes a page's hits out of the bin, and returns how many. They last until the search goes on. */
size_t nq_hits_take(nq_hits *hits, size_t bin, const uint32_t **tags);
