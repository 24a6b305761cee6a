/* An instance: a size, the rules and the givens. The lists are in the order given, and may repeat
 * or contradict themselves: that is an instance with no solution, not an error. */
#pragma once

#include "board/rules.h"

typedef struct nq_square {
    int row, column;
} nq_square;

typedef struct nq_diagonal {
    nq_slope slope;
    int index;
} nq_diagonal;

typedef NQ_VECTOR(nq_square) nq_squares;

struct nq_instance {
    int n;
    nq_rules rules;
    nq_squares queens;
    nq_squares blocked;
    NQ_VECTOR(nq_diagonal) excluded;
};

/* Arguments are wide so that readers can pass on whatever they found. */
bool nq_instance_init(nq_instance *instance, int64_t n, nq_error *error);
bool nq_instance_add_queen(nq_instance *instance, int64_t row, int64_t column, nq_error *error);
bool nq_instance_add_blocked(nq_instance *instance, int64_t row, int64_t column, nq_error *error);
bool nq_instance_add_excluded(nq_instance *instance, nq_slope slope, int64_t index,
                              nq_error *error);
bool nq_instance_copy(nq_instance *copy, const nq_instance *instance, nq_error *error);
void nq_instance_release(nq_instance *instance);

static inline bool nq_instance_has_givens(const nq_instance *instance)
{
    return instance->queens.count + instance->blocked.count + instance->excluded.count > 0;
}

/* The empty board under the plain rules, of which closed forms and shortcuts speak. */
static inline bool nq_instance_is_plain(const nq_instance *instance)
{
    return !nq_instance_has_givens(instance) && nq_rules_in_use(&instance->rules) == 0;
}

static inline int nq_region_of(const nq_instance *instance, nq_square square)
{
    return instance->rules
        .regions[(size_t)square.row * (size_t)instance->n + (size_t)square.column];
}

enum {
    NQ_MOST_LANDINGS = 8
};

/* Stores the different squares that are a leap away, and returns their number. It leaves out those
 * in the same row or column, which are attacked anyway. */
int nq_leap_landings(const nq_instance *instance, nq_square from, nq_leap leap,
                     nq_square landings[NQ_MOST_LANDINGS]);

/* For each index of a diagonal, bit s says that the one of slope s is excluded. Free it. */
unsigned char *nq_excluded_slopes(const nq_instance *instance, nq_error *error);

/* A number for each square, for hashing. */
static inline uint64_t nq_square_key(nq_square square)
{
    return (uint64_t)square.row << 32 | (uint64_t)square.column;
}

static inline int nq_diagonal_index(int n, nq_slope slope, nq_square square)
{
    return slope == NQ_RISING ? square.row + square.column : square.row - square.column + n - 1;
}

/* Where the diagonal crosses the row, which may be off the board. */
static inline int nq_column_on(int n, nq_diagonal diagonal, int row)
{
    return diagonal.slope == NQ_RISING ? diagonal.index - row : row + n - 1 - diagonal.index;
}

/* Row by row; for qsort and bsearch. */
int nq_compare_squares(const void *left, const void *right);

/* A sorted copy without repeats. */
bool nq_squares_sorted(nq_squares *sorted, const nq_squares *squares, nq_error *error);
bool nq_squares_contain(const nq_squares *sorted, nq_square square);
