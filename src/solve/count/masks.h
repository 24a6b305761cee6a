/* A board of up to 32 rows as bit masks: bit c of a row says that a queen may stand in column c. */
#pragma once

#include "board/symmetry.h"

enum {
    NQ_MASK_BITS = 32
};

typedef struct nq_masks {
    int n;
    bool toroidal;
    uint32_t free_rows, free_columns; /* those with no queen */
    uint32_t allowed[NQ_MASK_BITS];   /* in a row with a queen, just her square */
    uint32_t leaps[NQ_MASK_BITS];     /* by distance in rows: bit d if one goes d columns aside */
    int reach;                        /* the greatest such distance, or 0 */
} nq_masks;

static inline uint32_t nq_low_bits(int count)
{
    return (uint32_t)((UINT64_C(1) << count) - 1);
}

static inline bool nq_masks_allow(const nq_masks *masks, nq_square square)
{
    return masks->allowed[square.row] >> square.column & 1;
}

/* Returns false if the given queens already break a rule. */
bool nq_masks_of_instance(nq_masks *masks, const nq_instance *instance);

/* Returns false, and changes nothing, if the square is not allowed. A queen may be placed twice. */
bool nq_masks_place(nq_masks *masks, nq_square queen);

/* Allows the column only in those rows. */
void nq_masks_confine(nq_masks *masks, int column, uint32_t rows);

int nq_masks_free_squares(const nq_masks *masks);

/* The symmetries that map the allowed squares onto themselves. */
nq_group nq_masks_group(const nq_masks *masks);
