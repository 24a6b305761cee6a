/* The colour counter's inner loops, one set for each instruction set. */
#pragma once

#include "base/number.h"
#include "count/colour/list.h"
#include "count/colour/script.h"

enum {
    NQ_TABLE_STEP = 16, /* A table's sides are multiples of this. */
    NQ_TABLE_SLACK = 64 /* Kernels read and rewrite this many bytes past the end of its arrays. */
};

/* For one choice of rows, the light colour's placements by their two sets of columns. */
typedef struct nq_table {
    size_t script_sets, list_sets; /* of the light colour; the heavy has them the other way round */
    uint16_t *counts;              /* a row for each of the script's sets */
    uint8_t *weights[2];           /* the low and the high bytes; a row for each of the list's */
    bool has_high_bytes;
    nq_uint128 sum; /* of the weights of the heavy colour's placements */
} nq_table;

typedef struct nq_errand {
    const uint16_t *paragraph;
    nq_table *table;
} nq_errand;

/* What to do with the number of pairs that fit, for two sets of columns. */
typedef enum nq_use {
    NQ_ADD_TO_CELL,  /* which stops at 65,535 */
    NQ_WEIGH_BY_CELL /* and add that to the table's sum */
} nq_use;

typedef struct nq_colour_kernel {
    /* The bytes of `scratch` that these calls need with such a list, or any part of it. */
    size_t (*scratch_size)(const nq_list *list);

    /* Copies the placements that use none of the diagonals. `to` has room for them all. */
    void (*sift)(const nq_list *from, nq_diagonals attacked, nq_list *to, void *scratch);

    /* Pairs the list with the placements of each errand's paragraph. */
    void (*pair)(const nq_list *list, nq_use use, const nq_errand *errands, size_t count,
                 void *scratch);

    /* Makes the weights, and leaves the counts zero. A weight is the count times the lesser of its
     * two sets' factors. Returns the OR of the counts. */
    uint16_t (*turn)(nq_table *table, const uint16_t *script_factors, const uint16_t *list_factors);
} nq_colour_kernel;
