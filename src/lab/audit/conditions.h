/* The rules of an instance as conditions on its squares, of two shapes: "not both of these two" and
 * "at least one of these". A board is a solution if it meets every condition and has the right
 * number of queens. The audit asks, one by one, whether a formula lets a board fail it.
 *
 * A square is a number here: row * n + column. */
#pragma once

#include "board/instance.h"

typedef enum nq_condition_kind {
    /* Pairs of squares that attack each other. */
    NQ_PAIR_IN_ROW,
    NQ_PAIR_IN_COLUMN,
    NQ_PAIR_ON_FALLING,
    NQ_PAIR_ON_RISING,
    NQ_PAIR_IN_REGION,
    NQ_PAIR_BY_LEAP,

    /* Groups of squares that need a queen. */
    NQ_QUEEN_IN_ROW,
    NQ_QUEEN_IN_COLUMN, /* follows from the others, as does the next */
    NQ_QUEEN_IN_REGION,
    NQ_QUEEN_GIVEN,
    NQ_QUEEN_COVERING,

    NQ_NONE_ON_FORBIDDEN, /* a square that is blocked, or on an excluded diagonal */
    NQ_NOT_TOO_FEW,
    NQ_NOT_TOO_MANY,

    NQ_CONDITION_KINDS,
    NQ_LINE_KINDS = NQ_PAIR_BY_LEAP, /* a region counts as a line */
    NQ_ATTACK_KINDS = NQ_QUEEN_IN_ROW
} nq_condition_kind;

typedef struct nq_conditions {
    const nq_instance *instance;
    int n, squares;
    bool *is_forbidden;
    bool *is_open; /* neither forbidden nor attacked by a given queen */
    int *list;     /* what nq_list_rivals and nq_list_group gave last */
    int *landings; /* scratch room */
} nq_conditions;

/* Release them even after a failure. */
bool nq_conditions_init(nq_conditions *conditions, const nq_instance *instance, nq_error *error);
void nq_conditions_release(nq_conditions *conditions);

static inline nq_square nq_square_of(const nq_conditions *conditions, int square)
{
    return (nq_square){square / conditions->n, square % conditions->n};
}

static inline int nq_number_of(const nq_conditions *conditions, nq_square square)
{
    return square.row * conditions->n + square.column;
}

static inline bool nq_is_group_kind(nq_condition_kind kind)
{
    return kind >= NQ_QUEEN_IN_ROW && kind <= NQ_QUEEN_COVERING;
}

/* Conditions of a kind are numbered from 0 up to this: pairs by their first square. It is 0 for a
 * kind that the instance does not have. */
int nq_count_anchors(const nq_conditions *conditions, nq_condition_kind kind);

/* These fill conditions->list and return its length: the squares that a queen attacks in that way,
 * perhaps with her own, and the squares of a group. */
int nq_list_rivals(const nq_conditions *conditions, nq_condition_kind kind, int square);
int nq_list_group(const nq_conditions *conditions, nq_condition_kind kind, int group);

/* The kinds of line that two squares share, as bits. */
unsigned nq_shared_lines(const nq_conditions *conditions, int one, int other);

/* Whether queens on two different squares attack each other. */
bool nq_attack_each_other(const nq_conditions *conditions, int one, int other);
