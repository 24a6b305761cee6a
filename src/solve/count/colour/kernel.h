/* The colour counter's inner loops, one set for each instruction set. */
#pragma once

#include "base/number.h"
#include "solve/count/colour/script.h"
#include "solve/count/kernel.h"

enum {
    NQ_LANE_BITS = 8,
    NQ_WIDEST_VECTOR = 64 /* in lanes, which are bytes */
};

static inline size_t nq_in_whole_vectors(size_t count)
{
    return (count + NQ_WIDEST_VECTOR - 1) / NQ_WIDEST_VECTOR * NQ_WIDEST_VECTOR;
}

/* For one choice of rows, the light colour's placements by their two sets of columns. It has a row
 * for each set of the script, and a column for each lane of the list. It is stored in strips, each
 * as wide as a vector has lanes.
 *
 * The light colour has at most 16 queens. So a cell counts at most 8! × 8! placements, and fits. */
typedef struct nq_table {
    uint32_t *cells;
    size_t rows;
} nq_table;

static inline size_t nq_cell_at(const nq_table *table, size_t strip, size_t row, size_t column)
{
    return (column / strip * table->rows + row) * strip + column % strip;
}

enum {
    NQ_WEIGHT_BITS = 14,       /* of a cell, that go into one weight */
    NQ_WEIGHED_LOOSE_ROWS = 4, /* at most, in a script that is weighed */
    NQ_LONGEST_WEIGHED_RUN = 8
};

/* The same for the heavy colour, whose script has the sets of the light one's list, and the other
 * way round: what a placement is worth, with a row for each set and a column for each lane. */
typedef struct nq_weights {
    uint8_t *bytes[2]; /* the low and the high ones, each with a vector to spare at the end */
    size_t width;      /* a multiple of the widest vector */
    bool has_high_bytes;
    nq_uint128 sum; /* over the placements so far */
} nq_weights;

/* A weight is some bits of a cell, times the lesser of its two sets' factors. */
typedef struct nq_turning {
    const nq_table *table;
    const nq_lane_sets *light, *heavy;
    uint32_t shift, mask;
} nq_turning;

/* A paragraph that is to be weighed. */
typedef struct nq_passage {
    const nq_script *script;
    const nq_paragraph *paragraph;
    nq_weights *weights;
} nq_passage;

enum {
    NQ_DIGITS = 3,
    NQ_DIGIT_BITS = 8,
    NQ_MOST_PROBES = 1024
};

/* A placement's lowest diagonals, which find its likely partners. */
typedef struct nq_probe {
    uint16_t digits[NQ_DIGITS];
} nq_probe;

/* Some partners of one probe, as a bit for each of 64 neighbours in a block. */
typedef struct nq_partners {
    uint64_t bits;
    uint32_t probe, first;
} nq_partners;

/* `scratch` is the thread's own, aligned as a vector, and holds what one call leaves for the next.
 */
typedef struct nq_colour_kernel {
    size_t lanes;

    /* The bytes that the next four calls need with such a list, or any part of it. */
    size_t (*scratch_size)(const nq_list *list);

    /* Copies the placements that use none of the diagonals. `to` has room for them all. */
    void (*sift)(const nq_list *from, nq_diagonals attacked, nq_list *to, void *scratch);

    /* Adds to the table the pairs, from the list and the paragraph, that share no diagonal. */
    void (*tally)(const nq_list *list, const nq_script *script, const nq_paragraph *paragraph,
                  nq_table *table, void *scratch);

    /* Returns the OR of the cells. */
    uint32_t (*turn)(nq_turning turning, nq_weights *weights);

    /* For each passage, adds the weight of each such pair to the sum. */
    void (*weigh)(const nq_list *list, const nq_passage *passages, size_t count, void *scratch);

    size_t block_size; /* the bytes of `scratch` that the calls below need */

    /* Takes a block of placements, with at most a bit of a vector for each. */
    void (*load_block)(const nq_diagonals *placements, size_t count, void *scratch);

    /* Finds those of the block that share no digit's diagonal with each of up to NQ_MOST_PROBES.
     * Returns how many items it wrote, which is at most one for each probe and 64 placements. */
    size_t (*find)(const nq_probe *probes, uint32_t first, uint32_t end, nq_partners *found,
                   const void *scratch);
} nq_colour_kernel;
