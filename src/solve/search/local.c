#include "solve/search/local.h"

#include "board/board.h"
#include "solve/search/tuning.h"

enum {
    WORD_BITS = 64
};

typedef struct search {
    const nq_instance *instance;
    int n;
    bool has_leaps;
    int *columns;
    uint64_t *diagonals[2]; /* by slope: those with a queen, and the excluded ones */
    uint64_t *is_fixed;     /* rows that may not swap: given ones, and those still waiting */
    uint64_t *is_placed;    /* rows with a safe queen; kept only for leaps */
    nq_squares blocked;     /* sorted */
    nq_ints waiting;        /* rows with a column, but no safe queen */
    nq_random random;
    uint64_t tries;
    nq_budget *budget;
    nq_error *error;
} search;

static size_t words_for(int n)
{
    return (size_t)n / WORD_BITS + 1;
}

uint64_t nq_local_bytes(int n)
{
    return 6 * words_for(n) * sizeof(uint64_t);
}

static bool has(const uint64_t *bits, int index)
{
    return bits[(size_t)index / WORD_BITS] >> (size_t)index % WORD_BITS & 1;
}

static void flip(uint64_t *bits, int index)
{
    bits[(size_t)index / WORD_BITS] ^= UINT64_C(1) << (size_t)index % WORD_BITS;
}

static bool is_leapt_at(const search *s, nq_square square)
{
    const nq_rules *rules = &s->instance->rules;
    nq_square from[NQ_MOST_LANDINGS];
    for (size_t leap = 0; leap < nq_leap_count(rules); leap++)
        for (int i = nq_leap_landings(s->instance, square, nq_leap_at(rules, leap), from); i-- > 0;)
            if (has(s->is_placed, from[i].row) && s->columns[from[i].row] == from[i].column)
                return true;
    return false;
}

static inline bool is_safe(const search *s, nq_square square)
{
    unsigned attacks = 0;
    for (nq_slope slope = NQ_FALLING; slope <= NQ_RISING; slope++)
        attacks |= has(s->diagonals[slope], nq_diagonal_index(s->n, slope, square));
    if (attacks || (s->has_leaps && is_leapt_at(s, square)))
        return false;
    return s->blocked.count == 0 || !nq_squares_contain(&s->blocked, square);
}

/* Puts a queen on a safe square, or takes her off again. */
static void toggle(search *s, nq_square square)
{
    for (nq_slope slope = NQ_FALLING; slope <= NQ_RISING; slope++)
        flip(s->diagonals[slope], nq_diagonal_index(s->n, slope, square));
    if (s->has_leaps)
        flip(s->is_placed, square.row);
}

static void swap_columns(search *s, int row, int other)
{
    int column = s->columns[row];
    s->columns[row] = s->columns[other];
    s->columns[other] = column;
}

static bool has_time(search *s, int step)
{
    return step % ROWS_PER_CHECK != 0 || nq_budget_check(s->budget, s->error);
}

static int random_below(search *s, int bound)
{
    return (int)nq_random_below(&s->random, (uint64_t)bound);
}

static bool shuffle_columns(search *s)
{
    for (int row = 0; row < s->n; row++) {
        s->columns[row] = row;
        swap_columns(s, row, random_below(s, row + 1));
        if (!has_time(s, row))
            return false;
    }
    return true;
}

static bool place_givens(search *s, const nq_instance *instance)
{
    for (size_t i = 0; i < instance->excluded.count; i++) {
        nq_diagonal diagonal = instance->excluded.items[i];
        if (!has(s->diagonals[diagonal.slope], diagonal.index))
            flip(s->diagonals[diagonal.slope], diagonal.index);
    }
    if (instance->queens.count == 0)
        return true;

    int *row_of = NQ_NEW(int, s->n, s->error);
    for (int row = 0; row_of && row < s->n && has_time(s, row); row++)
        row_of[s->columns[row]] = row;
    for (size_t i = 0; row_of && nq_ok(s->error) && i < instance->queens.count; i++) {
        nq_square queen = instance->queens.items[i];
        if (has(s->is_fixed, queen.row))
            continue;
        int other = row_of[queen.column];
        swap_columns(s, queen.row, other);
        row_of[s->columns[other]] = other;
        flip(s->is_fixed, queen.row);
        toggle(s, queen);
    }
    free(row_of);
    return nq_ok(s->error);
}

static bool place_greedily(search *s, int row)
{
    int choices = NQ_MIN(s->n - row, WINDOW);
    for (int tries = 0; tries < NQ_MIN(TRIES_PER_ROW, 4 * choices); tries++) {
        int other = row + random_below(s, choices);
        nq_square square = {row, s->columns[other]};
        s->tries++;
        if (is_safe(s, square) && !has(s->is_fixed, other)) {
            swap_columns(s, row, other);
            toggle(s, square);
            return true;
        }
    }
    return false;
}

static void prefetch_diagonals(const search *s, int row)
{
    nq_square square = {row - WINDOW, s->columns[row]};
    for (nq_slope slope = NQ_FALLING; slope <= NQ_RISING; slope++)
        __builtin_prefetch(s->diagonals[slope] +
                           nq_diagonal_index(s->n, slope, square) / WORD_BITS);
}

static bool fill_rows(search *s)
{
    for (int row = 0; row < s->n && has_time(s, row); row++) {
        if (row + WINDOW < s->n)
            prefetch_diagonals(s, row + WINDOW);
        if (!has(s->is_fixed, row) && !place_greedily(s, row)) {
            flip(s->is_fixed, row);
            if (!NQ_PUSH(&s->waiting, row, s->error))
                return false;
        }
    }
    return nq_ok(s->error);
}

static bool try_swap(search *s, int row, int other)
{
    nq_square lifted = {other, s->columns[other]};
    nq_square own = {row, lifted.column};
    nq_square moved = {other, s->columns[row]};
    toggle(s, lifted);
    if (is_safe(s, own)) {
        toggle(s, own);
        swap_columns(s, row, other);
        if (is_safe(s, moved)) {
            toggle(s, moved);
            return true;
        }
        swap_columns(s, row, other);
        toggle(s, own);
    }
    toggle(s, lifted);
    return false;
}

static bool place_by_swapping(search *s, int row)
{
    for (int tries = 0; tries < NQ_MIN(MOST_SWAPS, 4 * s->n); tries++) {
        int other = random_below(s, s->n);
        s->tries++;
        if (!has(s->is_fixed, other) && try_swap(s, row, other)) {
            flip(s->is_fixed, row);
            return true;
        }
    }
    return false;
}

/* With fewer queens than rows, some of those that wait stay empty; and then the last that have no
 * given queen. */
static bool settle_waiting_rows(search *s)
{
    const nq_rules *rules = &s->instance->rules;
    int spare = rules->goal == NQ_PLACE_EXACTLY ? s->n - rules->queens : 0;
    for (size_t i = 0; i < s->waiting.count && nq_budget_check(s->budget, s->error); i++) {
        int row = s->waiting.items[i];
        if (s->waiting.count - i > (size_t)spare && place_by_swapping(s, row))
            continue;
        if (spare-- == 0)
            return false;
        s->columns[row] = NQ_NO_QUEEN;
    }
    for (int row = s->n - 1; row >= 0 && spare > 0; row--) {
        if (!has(s->is_fixed, row)) {
            s->columns[row] = NQ_NO_QUEEN;
            spare--;
        }
    }
    return spare == 0 && nq_ok(s->error);
}

bool nq_local_attempt(const nq_instance *instance, nq_random *random, int *columns, bool *is_solved,
                      uint64_t *tries, nq_budget *budget, nq_error *error)
{
    size_t words = words_for(instance->n);
    uint64_t *bits = nq_alloc(1, nq_local_bytes(instance->n), error);
    if (!bits)
        return false;
    search s = {
        .instance = instance,
        .n = instance->n,
        .has_leaps = nq_leap_count(&instance->rules) > 0,
        .columns = columns,
        .diagonals = {bits, bits + 2 * words},
        .is_fixed = bits + 4 * words,
        .is_placed = bits + 5 * words,
        .random = {nq_random_next(random)},
        .budget = budget,
        .error = error,
    };
    *is_solved = nq_squares_sorted(&s.blocked, &instance->blocked, error) && shuffle_columns(&s) &&
                 place_givens(&s, instance) && fill_rows(&s) && settle_waiting_rows(&s);

    *tries += s.tries + (uint64_t)s.n;
    free(s.blocked.items);
    free(s.waiting.items);
    free(bits);
    return nq_ok(error);
}
