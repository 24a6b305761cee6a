/* The free squares of a board, numbered, with the lines that each is on and the squares that
 * it attacks. This is all that the search in lanes knows of the rules: it picks one square on each
 * line, so that none attacks another. */
#pragma once

#include "solve/search/mrv_board.h"

enum {
    NQ_LINES_PER_SQUARE = 4, /* its row, its column, and perhaps its region or its diagonals */
    NQ_MOST_LINES = 512,
    NQ_MOST_SQUARES = 4096,
    NQ_MOST_SQUARES_PER_LINE = 64
};

typedef struct nq_free_square {
    nq_square real;
    int lines[NQ_LINES_PER_SQUARE];
    int line_count;
} nq_free_square;

typedef struct nq_free_squares {
    nq_mrv_board *board;
    bool are_few; /* within the limits above; if not, the rest means nothing */
    NQ_VECTOR(nq_free_square) all;
    int lines;
    int widest;        /* the most squares on one line */
    size_t words;      /* in a set of squares, which has a bit for each */
    uint64_t *attacks; /* a set for each square */
} nq_free_squares;

/* Release it even after a failure. */
bool nq_free_squares_init(nq_free_squares *squares, nq_mrv_board *board, nq_error *error);
void nq_free_squares_release(nq_free_squares *squares);

/* Numbers the squares at random, which is the order they are tried in, and fills `attacks`. */
bool nq_free_squares_tabulate(nq_free_squares *squares, uint64_t seed, nq_error *error);

static inline void nq_set_add(uint64_t *set, size_t member)
{
    set[member / 64] |= UINT64_C(1) << member % 64;
}

static inline bool nq_set_has(const uint64_t *set, size_t member)
{
    return set[member / 64] >> member % 64 & 1;
}
