/* The sets of rows and columns that the white queens can stand on, up to the board's symmetries.
 *
 * A solution has four such sets: its even and odd rows, and its even and odd columns. A symmetry
 * permutes them, reverses them, or swaps the colours, which complements them. Each set gets a rank
 * that none of this changes, and only choices in which the even rows have the least rank are
 * counted, each with the weight of its images. */
#pragma once

#include "base/alloc.h"

enum {
    NQ_COLOUR_LIMIT = 32,
    NQ_MOST_LINES = NQ_COLOUR_LIMIT / 2, /* of one parity */
    NQ_HEAVIEST_COLUMNS = 4
};

typedef enum nq_parity {
    NQ_EVEN,
    NQ_ODD
} nq_parity;

/* Rows, or columns, of one parity. The higher a member's bit, the nearer it is to the centre. */
typedef struct nq_lines {
    uint16_t members, rank;
} nq_lines;

/* The solutions with the same number of white queens. Each parity's sets are by falling rank. */
typedef struct nq_family {
    int n, white_queens;
    NQ_VECTOR(nq_lines) sets[2];
} nq_family;

static inline int nq_line_count(int n, nq_parity parity)
{
    return parity == NQ_EVEN ? (n + 1) / 2 : n / 2;
}

/* The *heavy* colour is the one with more queens, and white if they have as many. */
static inline int nq_heavy_queens(const nq_family *family)
{
    return NQ_MAX(family->white_queens, family->n - family->white_queens);
}

/* The row or column that a bit stands for. */
int nq_line_at(int n, nq_parity parity, int bit);

/* False if these solutions are mirror images of another family's, or there can be none. */
bool nq_family_is_needed(int n, int white_queens);

/* Free its sets even after a failure. */
bool nq_family_init(nq_family *family, int n, int white_queens, nq_error *error);

/* How many of the first sets of that parity can have a weight beside these even rows. */
size_t nq_family_reach(const nq_family *family, nq_lines even_rows, nq_parity parity);

/* The weight of a choice is that of its rows times the lesser of its two column sets'. */
unsigned nq_weight_of_rows(int n, nq_lines even_rows, nq_lines odd_rows);
unsigned nq_weight_of_columns(int n, nq_lines even_rows, nq_parity parity, nq_lines columns);
