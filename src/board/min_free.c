#include "board/min_free.h"

enum {
    SQUARES_PER_CHECK = 1 << 14
};

/* How many squares each line has lost. */
typedef struct losses {
    int *of_row, *of_column;
    int most;
} losses;

static losses no_losses(const nq_thinning *t)
{
    int n = t->instance->n;
    return (losses){NQ_NEW(int, n, t->error), NQ_NEW(int, n, t->error), n - t->min_free};
}

static void release_losses(losses *l)
{
    free(l->of_row);
    free(l->of_column);
}

static bool can_spare(const losses *l, nq_square square)
{
    return l->of_row[square.row] < l->most && l->of_column[square.column] < l->most;
}

static void lose(losses *l, nq_square square)
{
    l->of_row[square.row]++;
    l->of_column[square.column]++;
}

/* The numbers below some bound, drawn in random order. */
typedef struct urn {
    uint64_t *numbers;
    uint64_t left;
} urn;

static urn full_urn(const nq_thinning *t, uint64_t count)
{
    bool fits = nq_budget_afford(t->budget, count * sizeof(uint64_t), "the instance", t->error);
    urn u = {fits ? NQ_NEW(uint64_t, count, t->error) : NULL, 0};
    for (; u.numbers && u.left < count; u.left++)
        u.numbers[u.left] = u.left;
    return u;
}

static uint64_t draw(urn *u, nq_random *random)
{
    uint64_t *place = &u->numbers[nq_random_below(random, u->left)];
    uint64_t number = *place;
    *place = u->numbers[--u->left];
    return number;
}

uint64_t nq_thin_by_squares(const nq_thinning *t)
{
    nq_squares *blocked = &t->instance->blocked;
    uint64_t n = (uint64_t)t->instance->n;
    losses l = no_losses(t);
    urn squares = full_urn(t, n * n);
    blocked->count = 0;
    bool ok = l.of_row && l.of_column;
    while (ok && squares.left > 0 && blocked->count < t->wanted) {
        uint64_t number = draw(&squares, t->random);
        nq_square square = {(int)(number / n), (int)(number % n)};
        if (can_spare(&l, square)) {
            lose(&l, square);
            ok = NQ_PUSH(blocked, square, t->error);
        }
        if (squares.left % SQUARES_PER_CHECK == 0)
            ok = ok && nq_budget_check(t->budget, t->error);
    }
    free(squares.numbers);
    release_losses(&l);
    return blocked->count;
}

/* Whether the diagonal has a square in that row which no diagonal of the other slope has taken. */
static bool has_free_square(int n, nq_diagonal diagonal, const bool *crossing, nq_square *square)
{
    square->column = nq_column_on(n, diagonal, square->row);
    nq_slope other = diagonal.slope == NQ_RISING ? NQ_FALLING : NQ_RISING;
    return square->column >= 0 && square->column < n &&
           !crossing[nq_diagonal_index(n, other, *square)];
}

static bool lose_diagonal(losses *l, int n, nq_diagonal diagonal, const bool *crossing)
{
    for (nq_square square = {0}; square.row < n; square.row++)
        if (has_free_square(n, diagonal, crossing, &square) && !can_spare(l, square))
            return false;
    for (nq_square square = {0}; square.row < n; square.row++)
        if (has_free_square(n, diagonal, crossing, &square))
            lose(l, square);
    return true;
}

uint64_t nq_thin_by_diagonals(const nq_thinning *t)
{
    nq_instance *instance = t->instance;
    uint64_t each = 2 * (uint64_t)instance->n - 1;
    losses l = no_losses(t);
    urn urns[] = {full_urn(t, each), full_urn(t, each)};
    bool *is_excluded = NQ_NEW(bool, 2 * each, t->error); /* the falling, then the rising */
    instance->excluded.count = 0;
    bool ok = l.of_row && l.of_column && is_excluded;
    while (ok && urns[0].left + urns[1].left > 0 && instance->excluded.count < t->wanted) {
        uint64_t slope = nq_random_below(t->random, 2);
        if (urns[slope].left == 0)
            continue;
        uint64_t index = draw(&urns[slope], t->random);
        nq_diagonal diagonal = {(nq_slope)slope, (int)index};
        if (lose_diagonal(&l, instance->n, diagonal, is_excluded + (1 - slope) * each)) {
            is_excluded[slope * each + index] = true;
            ok = NQ_PUSH(&instance->excluded, diagonal, t->error);
        }
        ok = ok && nq_budget_check(t->budget, t->error);
    }
    free(urns[0].numbers);
    free(urns[1].numbers);
    free(is_excluded);
    release_losses(&l);
    return instance->excluded.count;
}
