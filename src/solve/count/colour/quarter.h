/* A quarter of the board: the squares of one colour in the rows of one parity. It shares no row or
 * column with the colour's other quarter, only diagonals. This file finds its placements, which
 * have a queen in each of some given rows, on any of the wanted sets of columns. */
#pragma once

#include "base/budget.h"
#include "solve/count/colour/family.h"

typedef enum nq_colour {
    NQ_WHITE, /* the colour of the top left square */
    NQ_BLACK
} nq_colour;

static inline nq_parity nq_parity_of_columns(nq_colour colour, nq_parity rows)
{
    return (colour == NQ_WHITE) == (rows == NQ_EVEN) ? NQ_EVEN : NQ_ODD;
}

/* A colour has at most 32 diagonals each way, so a set of them is one word. The longest, on which
 * queens clash most often, have the lowest bits. */
typedef uint64_t nq_diagonals;

enum {
    NQ_PART_OF_A_SET = 0xfffe,
    NQ_UNWANTED = 0xffff
};

/* The wanted sets of columns. */
typedef struct nq_wanted {
    size_t count;
    uint16_t index_of[1 << NQ_MOST_LINES]; /* by members; or one of the two values above */
} nq_wanted;

/* The sets are white's, so black wants their complements. */
void nq_want(nq_wanted *wanted, const nq_lines *sets, size_t count, int lines, nq_colour colour);

typedef struct nq_quarter {
    const nq_wanted *wanted;
    int rows, columns;
    int fixed_rows; /* the first, and most central; placements that agree in them are a cluster */
    uint32_t fixed_members;
    uint32_t given_columns;                             /* The rows of given queens are left out. */
    uint32_t allowed[NQ_MOST_LINES];                    /* by row */
    nq_diagonals squares[NQ_MOST_LINES][NQ_MOST_LINES]; /* by row and column */
} nq_quarter;

enum {
    NQ_MOST_LOOSE_ROWS = 5,
    NQ_MOST_FIXED_ROWS = 8
};

/* `white_rows` are those of this parity that have a white queen. The last `loose_rows` rows, if
 * there are so many, are not fixed. */
void nq_quarter_init(nq_quarter *quarter, const nq_masks *masks, nq_colour colour, nq_parity parity,
                     uint32_t white_rows, int loose_rows, const nq_wanted *wanted);

/* Some queens that do not attack each other. Each such piece has a number. The first numbers stand
 * for single diagonals and for no queens; every later piece is the union of two earlier ones. */
enum {
    NQ_EMPTY_PIECE = 64,
    NQ_FIRST_UNION,
    NQ_MOST_PIECES = 4096 /* Three rows of 16 squares make 3,360, and the rest is under 700. */
};

typedef struct nq_union {
    uint16_t left, right;
} nq_union;

typedef struct nq_placement {
    nq_union pieces; /* on the loose rows */
    uint32_t set;    /* the index of its columns */
} nq_placement;

typedef struct nq_cluster {
    uint32_t fixed_columns; /* four bits each, from the highest, so that clusters rise */
    nq_diagonals fixed_diagonals;
    size_t pieces;
    nq_union unions[NQ_MOST_PIECES];
    nq_diagonals diagonals[NQ_MOST_PIECES];
    uint16_t columns[NQ_MOST_PIECES];
    NQ_VECTOR(nq_placement) placements;
    uint64_t visited; /* the placements of all clusters so far */
} nq_cluster;

static inline uint32_t nq_fixed_column(uint32_t fixed_columns, int row)
{
    return fixed_columns >> 4 * (NQ_MOST_FIXED_ROWS - 1 - row) & 15;
}

static inline nq_diagonals nq_diagonals_of(const nq_cluster *cluster, nq_placement placement)
{
    return cluster->fixed_diagonals | cluster->diagonals[placement.pieces.left] |
           cluster->diagonals[placement.pieces.right];
}

typedef bool nq_cluster_fn(void *user, const nq_cluster *cluster, nq_error *error);

/* Visits the clusters that have placements, building each in `cluster`. */
bool nq_quarter_visit(const nq_quarter *quarter, nq_cluster *cluster, nq_cluster_fn *visit,
                      void *user, nq_budget *budget, nq_error *error);
