/* Symmetry, broken once and for all on the central cross.
 *
 * The cross is the two middle rows and the two middle columns; on an odd board, those on either
 * side of the centre. Every symmetry maps it onto itself, so placements of its queens that are
 * images of each other have equally many completions. Counting one of each kind, with a weight,
 * saves a factor of eight with no test per solution. Central queens also attack the most squares,
 * and of the images this keeps the one that prunes a search from the top soonest.
 *
 * A torus has far more symmetries, so four neighbouring rows take the cross's place. Shifts take a
 * queen to any square, so one in N solutions has the corner. The queen in the next row gives a
 * *slope*. Reflections, a turn by an eighth, and multiplying all rows and columns by a number make
 * up to eight slopes equivalent. Last, a half turn swaps those two queens, and the two beside them.
 */
#pragma once

#include "board/symmetry.h"
#include "solve/count/masks.h"

enum {
    NQ_CROSS_LINES = 4
};

typedef struct nq_cross {
    nq_square queens[NQ_CROSS_LINES]; /* one on two lines stands here twice */
    int weight;                       /* how many placements this one stands for */
} nq_cross;

typedef NQ_VECTOR(nq_cross) nq_crosses;

/* `group` is the symmetries that the masks have. */
bool nq_list_crosses(nq_crosses *crosses, const nq_masks *masks, nq_group group, nq_error *error);

/* For an empty torus of more than four rows. A solution with a queen in the corner stands for so
 * many of its N `shifts` along the row. */
bool nq_list_by_slopes(nq_crosses *crosses, const nq_masks *masks, int shifts, nq_error *error);
