/* The number of free squares on each line while queens come and go, in linear memory. `depth`
 * queens stand when a function is called, or after it for nq_counts_remove. */
#pragma once

#include "solve/search/mrv_board.h"

typedef struct nq_counts {
    nq_mrv_board board;  /* a copy that shares its arrays, so the queens are marked there */
    int *free_squares;   /* by line, and at -1 a spare that stays 0 */
    int *empty;          /* the rows, then the columns; of each, the empty ones first */
    int *place_of;       /* each line's index in `empty` */
    int *line_of_column; /* by real column: its line while that is empty, and else -1 */
    nq_square *landings; /* of one queen's leaps */
} nq_counts;

typedef struct nq_choice {
    int line;
    int squares; /* that are free on it; 0 for a dead end */
} nq_choice;

/* Release it even after a failure. */
bool nq_counts_init(nq_counts *c, nq_mrv_board *board, nq_budget *budget, nq_error *error);
void nq_counts_release(nq_counts *c);

/* The empty line with the least squares for its weight. */
nq_choice nq_counts_choose(const nq_counts *c, int depth, const uint64_t *weights);

/* The first free square of the line from `start` on, going round. There must be one. */
int nq_counts_next_free(const nq_counts *c, int depth, int line, int start);

void nq_counts_place(nq_counts *c, int depth, int row, int column);
void nq_counts_remove(nq_counts *c, int depth, int row, int column);
