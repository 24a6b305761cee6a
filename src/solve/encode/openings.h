/* Which squares are free: neither blocked, nor excluded, nor on a line of a given queen. A given
 * queen's own square is free, and the only one in its row. This takes memory linear in the size
 * of the board, and yields the squares a row at a time. */
#pragma once

#include "board/instance.h"

/* The four directions in which queens attack. */
typedef enum nq_direction {
    NQ_ALONG_ROW,
    NQ_ALONG_COLUMN,
    NQ_ALONG_FALLING,
    NQ_ALONG_RISING,
    NQ_DIRECTIONS
} nq_direction;

/* How many of them, from the first, count in the instance. */
static inline int nq_directions(const nq_instance *instance)
{
    return nq_has_diagonals(&instance->rules) ? NQ_DIRECTIONS : NQ_ALONG_FALLING;
}

/* Below 2n. */
static inline int nq_line_through(const nq_instance *instance, nq_direction direction,
                                  nq_square square)
{
    if (direction == NQ_ALONG_ROW)
        return square.row;
    if (direction == NQ_ALONG_COLUMN)
        return square.column;
    int n = instance->n;
    int index = nq_diagonal_index(n, direction == NQ_ALONG_RISING ? NQ_RISING : NQ_FALLING, square);
    return instance->rules.toroidal && index >= n ? index - n : index;
}

typedef struct nq_openings {
    const nq_instance *instance;
    unsigned char *queens_on[NQ_DIRECTIONS]; /* by line; counts up to 2 */
    unsigned char *excluded;                 /* as nq_excluded_slopes gives them */
    nq_squares queens, blocked;              /* sorted */
    nq_ints empty_rows, empty_columns;       /* those with no given queen */
} nq_openings;

/* Release them even after a failure. */
bool nq_openings_init(nq_openings *openings, const nq_instance *instance, nq_error *error);
void nq_openings_release(nq_openings *openings);

/* Stores those of `candidates`, which are empty columns, that are free in the row; or the given
 * queen's column. Returns how many. `free_columns` has room for them all, and at least one. */
size_t nq_free_in_row(const nq_openings *openings, int row, const int *candidates, size_t count,
                      int *free_columns);

/* At least this many squares are free. It takes no time and no memory. */
uint64_t nq_least_free_squares(const nq_instance *instance);
