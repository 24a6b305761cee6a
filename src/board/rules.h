/* The rules of an instance, as data: which squares attack each other, how many queens there are,
 * and whether every square must be covered. All zero is plain N-Queens.
 *
 * Under any rules a row and a column hold at most one queen, so a board is a list of columns. The
 * encoder, the reference and the checker each give the rules their meaning with code of their own.
 * All else names the set of rules that it takes, and refuses the others. */
#pragma once

#include "base/alloc.h"
#include "base/number.h"

/* So many rows and so many columns away, or the other way round, in any direction. */
typedef struct nq_leap {
    int shorter, longer;
} nq_leap;

typedef enum nq_goal {
    NQ_PLACE_ALL, /* a queen in every row */
    NQ_PLACE_EXACTLY,
    NQ_PLACE_MOST,
    NQ_PLACE_FEWEST
} nq_goal;

typedef struct nq_rules {
    bool toroidal;            /* diagonals and leaps wrap around; excluded diagonals do not */
    NQ_VECTOR(nq_leap) leaps; /* sorted, without repeats */

    /* The region puzzle: queens attack their region and the squares that they touch, and not along
     * diagonals. Both are NULL in other instances. */
    int *regions;      /* of each square, row by row: 0 to n - 1, in order of first appearance */
    int *region_marks; /* what each is called: the code of a letter, or a number */

    nq_goal goal;
    int queens;      /* for NQ_PLACE_EXACTLY: below n, the given ones included */
    bool dominating; /* every square, even a blocked one, holds a queen or is attacked */
} nq_rules;

/* The ways in which rules can differ from the plain ones. A set of them is an unsigned. */
typedef enum nq_rule {
    NQ_RULE_TORUS = 1 << 0,
    NQ_RULE_LEAPS = 1 << 1,
    NQ_RULE_REGIONS = 1 << 2,
    NQ_RULE_DOMINATION = 1 << 3,
    NQ_RULE_FEWER_QUEENS = 1 << 4, /* a fixed number of them */
    NQ_RULE_OPTIMUM = 1 << 5,      /* the most or the fewest */

    NQ_ALL_RULES = (1 << 6) - 1
} nq_rule;

unsigned nq_rules_in_use(const nq_rules *rules);

/* For messages: the first rule of the set, such as "leaps (--leap, --piece)". */
const char *nq_rule_name(unsigned set);

/* Fails unless the rules make sense together, and each that is in use is among those `taken`:
 * "<who> cannot take leaps (--leap, --piece)". */
bool nq_require_rules(const nq_rules *rules, unsigned taken, const char *who, nq_error *error);

static inline bool nq_has_diagonals(const nq_rules *rules)
{
    return !rules->regions;
}

static inline bool nq_fills_every_row(const nq_rules *rules)
{
    return rules->goal == NQ_PLACE_ALL;
}

static inline bool nq_seeks_optimum(const nq_rules *rules)
{
    return rules->goal == NQ_PLACE_MOST || rules->goal == NQ_PLACE_FEWEST;
}

/* Every leap by which queens attack. In a region puzzle the last is 1,1: touching at a corner. */
static inline size_t nq_leap_count(const nq_rules *rules)
{
    return rules->leaps.count + (rules->regions ? 1 : 0);
}

static inline nq_leap nq_leap_at(const nq_rules *rules, size_t index)
{
    return index < rules->leaps.count ? rules->leaps.items[index] : (nq_leap){1, 1};
}

/* Arguments are wide so that readers can pass on whatever they found. `n` is the board's size. */
bool nq_rules_add_leap(nq_rules *rules, int64_t rows, int64_t columns, nq_error *error);

/* The goal as one number: of queens, or NQ_MOST_QUEENS or NQ_FEWEST_QUEENS. */
bool nq_rules_set_goal(nq_rules *rules, int n, int queens, nq_error *error);
int nq_queens_to_place(const nq_rules *rules, int n);

/* `marks` has any number for each square, row by row, and n different ones. NULL is no regions. */
bool nq_rules_set_regions(nq_rules *rules, int n, const int *marks, nq_error *error);

/* What the user called the region, where all such names can be shown; else its number from 1. */
nq_number_text nq_region_name(const nq_rules *rules, int n, int region);
int nq_longest_region_name(const nq_rules *rules, int n);

/* Release the copy even after a failure. */
bool nq_rules_copy(nq_rules *copy, const nq_rules *rules, int n, nq_error *error);
void nq_rules_release(nq_rules *rules);

/* Stored checkpoints depend on it: 0 for the plain rules, and 1 for the torus. */
uint64_t nq_hash_rules(const nq_rules *rules, int n);
