/* A board: the column of each row's queen. A row may be empty. A board that was read or decoded
 * need not be a solution, so a row may also hold further queens. */
#pragma once

#include "board/instance.h"

enum {
    NQ_NO_QUEEN = -1
};

struct nq_board {
    int n;
    int *columns;
    nq_squares surplus; /* queens in rows that already have one */
};

/* Starts empty. */
bool nq_board_init(nq_board *board, int n, nq_error *error);
void nq_board_release(nq_board *board);
void nq_board_clear(nq_board *board);
bool nq_board_put(nq_board *board, nq_square square, nq_error *error);

/* The board on which the instance's given queens stand. */
bool nq_board_of_givens(nq_board *board, const nq_instance *instance, nq_error *error);

/* Appends its queens to a list. */
bool nq_add_queens_of(nq_squares *queens, const nq_board *board, nq_error *error);

/* How many of the n rows have a queen. */
int nq_count_queens(const int *columns, int n);

/* Lexicographic order of two lists of n columns. An empty row comes after the last column. */
int nq_compare_columns(const int *left, const int *right, int n);

uint64_t nq_hash_columns(const int *columns, int n);

/* "2 4 - 3", cut short with "..." where it is long. */
typedef struct nq_board_text {
    char text[160];
} nq_board_text;

nq_board_text nq_describe_columns(const int *columns, int n);
