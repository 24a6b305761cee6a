/* The sets of rows and columns that the white queens can stand on, up to the board's symmetries.
 *
 * A solution has four such sets: its even and odd rows, and its even and odd columns. A symmetry
 * permutes them, reverses them, or swaps the colours, which complements them. Each set gets a rank
 * that none of this changes, and only choices in which the even rows have the least rank are
 * counted, each with the weight of its images. Givens rule out some sets, and leave only some of
 * the symmetries, or none. */
#pragma once

#include "board/symmetry.h"
#include "solve/count/masks.h"

enum {
    NQ_COLOUR_LIMIT = 32,
    NQ_MOST_LINES = NQ_COLOUR_LIMIT / 2, /* of one parity */
    NQ_HEAVIEST_COLUMNS = 4
};

typedef enum nq_parity {
    NQ_EVEN,
    NQ_ODD
} nq_parity;

typedef enum nq_axis {
    NQ_ROWS,
    NQ_COLUMNS
} nq_axis;

/* Rows, or columns, of one parity. The higher a member's bit, the nearer it is to the centre. */
typedef struct nq_lines {
    uint16_t members, rank;
} nq_lines;

typedef NQ_VECTOR(nq_lines) nq_sets;

/* The solutions with the same number of white queens. */
typedef struct nq_family {
    int n, white_queens;
    nq_masks masks;
    nq_group group;

    /* The *heavy* colour is the one with more queens to place, and white if they have as many. */
    bool is_white_heavy;
    int heavy_queens;
    nq_sets sets[2][2]; /* by axis and parity, each by falling rank */
} nq_family;

static inline int nq_line_count(int n, nq_parity parity)
{
    return parity == NQ_EVEN ? (n + 1) / 2 : n / 2;
}

/* The row or column that a bit stands for. */
int nq_line_at(int n, nq_parity parity, int bit);

/* Completes a family whose first four fields are set. It gets no sets if its solutions are mirror
 * images of another family's, or there can be none. Free them even after a failure. */
bool nq_family_complete(nq_family *family, nq_error *error);

/* How many of the first of those sets can have a weight beside these even rows. */
size_t nq_family_reach(const nq_family *family, nq_lines even_rows, nq_axis axis, nq_parity parity);

/* The weight of a choice is that of its rows times the lesser of its two column sets'. */
unsigned nq_weight_of_rows(const nq_family *family, nq_lines even_rows, nq_lines odd_rows);
unsigned nq_weight_of_columns(const nq_family *family, nq_lines even_rows, nq_parity parity,
                              nq_lines columns);
