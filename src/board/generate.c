#include "board/generate.h"

#include "base/random.h"

#include <inttypes.h>
#include <string.h>

enum {
    BLIND_DRAWS = 256,
    MOST_DEAD_ENDS = 10000,
    MOST_THINNINGS = 1000,
    BYTES_PER_GIVEN = 32,
    BYTES_PER_ROW = 2 * sizeof(int) + 4 * sizeof(bool),
    STEPS_PER_CHECK = 1 << 14
};

typedef struct generation {
    nq_instance *instance;
    uint64_t count;
    nq_random random;
    nq_budget *budget;
    nq_error *error;
    uint64_t steps;
    int min_free;

    /* One block of memory. Queens are drawn from the rows and columns, of which those with no
     * queen come first. With `min_free` they count the squares that each line has lost. */
    int *rows, *columns;
    bool *taken[2]; /* the diagonals of each slope that are attacked, or excluded */

    uint64_t *urn; /* the squares, or the diagonals, that are still to be drawn */
} generation;

/* Looks at the clock only now and then. */
static bool may_go_on(generation *g)
{
    return ++g->steps % STEPS_PER_CHECK != 0 || nq_budget_check(g->budget, g->error);
}

static bool is_safe(const generation *g, uint64_t row, uint64_t column)
{
    nq_square square = {g->rows[row], g->columns[column]};
    int n = g->instance->n;
    return !g->taken[NQ_FALLING][nq_diagonal_index(n, NQ_FALLING, square)] &&
           !g->taken[NQ_RISING][nq_diagonal_index(n, NQ_RISING, square)];
}

/* Uniform among the safe squares: by drawing until one is, or where they are rare, by looking at
 * all. */
static bool draw_safe_square(generation *g, uint64_t open, uint64_t *row, uint64_t *column)
{
    for (int draw = 0; draw < BLIND_DRAWS; draw++) {
        *row = nq_random_below(&g->random, open);
        *column = nq_random_below(&g->random, open);
        if (is_safe(g, *row, *column))
            return true;
    }
    uint64_t safe = 0;
    for (uint64_t r = 0; r < open && nq_budget_check(g->budget, g->error); r++) {
        for (uint64_t c = 0; c < open; c++) {
            if (is_safe(g, r, c) && nq_random_below(&g->random, ++safe) == 0) {
                *row = r;
                *column = c;
            }
        }
    }
    return safe > 0;
}

/* Returns false at a dead end, too. */
static bool place_queens(generation *g)
{
    nq_instance *instance = g->instance;
    int n = instance->n;
    instance->queens.count = 0;
    memset(g->taken[0], 0, 4 * (size_t)n);
    for (int line = 0; line < n; line++)
        g->rows[line] = g->columns[line] = line;

    for (uint64_t open = (uint64_t)n, row = 0, column = 0; instance->queens.count < g->count;
         open--) {
        if (!may_go_on(g) || !draw_safe_square(g, open, &row, &column))
            return false;
        nq_square queen = {g->rows[row], g->columns[column]};
        g->rows[row] = g->rows[open - 1];
        g->columns[column] = g->columns[open - 1];
        for (nq_slope slope = NQ_FALLING; slope <= NQ_RISING; slope++)
            g->taken[slope][nq_diagonal_index(n, slope, queen)] = true;
        if (!NQ_PUSH(&instance->queens, queen, g->error))
            return false;
    }
    return true;
}

static bool generate_completion(generation *g)
{
    for (int tries = 1 + MOST_DEAD_ENDS / (1 + g->instance->n / 100); tries > 0; tries--) {
        if (place_queens(g))
            return true;
        if (!nq_ok(g->error) || !nq_budget_check(g->budget, g->error))
            return false;
    }
    return NQ_FAIL(g->error, NQ_ERROR_LIMIT,
                   "random placement found no room for %" PRIu64 " queens; ask for fewer",
                   g->count);
}

static bool block(generation *g, uint64_t square)
{
    uint64_t n = (uint64_t)g->instance->n;
    return nq_instance_add_blocked(g->instance, (int64_t)(square / n), (int64_t)(square % n),
                                   g->error);
}

/* Many squares are chosen in one pass over the board, and few by drawing until enough are distinct.
 */
static bool generate_blocked(generation *g)
{
    nq_squares *blocked = &g->instance->blocked;
    uint64_t squares = (uint64_t)g->instance->n * (uint64_t)g->instance->n;
    bool ok = true;
    for (uint64_t square = 0; ok && g->count >= squares / 16 && blocked->count < g->count; square++)
        ok = may_go_on(g) &&
             (nq_random_below(&g->random, squares - square) >= g->count - blocked->count ||
              block(g, square));

    while (ok && blocked->count < g->count) {
        while (ok && blocked->count < g->count)
            ok = may_go_on(g) && block(g, nq_random_below(&g->random, squares));
        nq_squares drawn = *blocked;
        ok = nq_squares_sorted(blocked, &drawn, g->error) && ok &&
             nq_budget_check(g->budget, g->error);
        free(drawn.items);
    }
    return ok;
}

static bool exclude(generation *g, nq_diagonal diagonal)
{
    g->taken[diagonal.slope][diagonal.index] = true;
    return NQ_PUSH(&g->instance->excluded, diagonal, g->error);
}

/* In the order drawn, so that the first D of them are a random instance too. */
static bool generate_diagonals(generation *g)
{
    int each = 2 * g->instance->n - 1;
    while (g->instance->excluded.count < g->count) {
        int number = (int)nq_random_below(&g->random, 2 * (uint64_t)each);
        nq_diagonal diagonal = {(nq_slope)(number / each), number % each};
        if (!may_go_on(g) || (!g->taken[diagonal.slope][diagonal.index] && !exclude(g, diagonal)))
            return false;
    }
    return true;
}

/* ---- Givens that leave every row and column some free squares ----
 *
 * As in Gent, Jefferson and Nightingale, "Complexity of n-Queens Completion" (JAIR 59, 2017).
 * Without that care, most tight instances have an empty line, and are refuted at a glance. Each
 * thin_ function goes once through the urn in random order, and skips what would leave a line with
 * too few. It returns how many givens it made, which may be fewer than were wanted. */

static bool can_spare(const generation *g, nq_square square)
{
    return NQ_MAX(g->rows[square.row], g->columns[square.column]) < g->instance->n - g->min_free;
}

static void lose(generation *g, nq_square square)
{
    g->rows[square.row]++;
    g->columns[square.column]++;
}

static uint64_t draw(generation *g, uint64_t *urn, uint64_t *left)
{
    uint64_t *place = &urn[nq_random_below(&g->random, *left)];
    uint64_t number = *place;
    *place = urn[--*left];
    return number;
}

static uint64_t thin_by_squares(generation *g)
{
    uint64_t n = (uint64_t)g->instance->n;
    for (uint64_t left = n * n; left > 0 && g->instance->blocked.count < g->count;) {
        uint64_t number = draw(g, g->urn, &left);
        nq_square square = {(int)(number / n), (int)(number % n)};
        if (!may_go_on(g) || (can_spare(g, square) && !block(g, number)))
            return 0;
        if (can_spare(g, square))
            lose(g, square);
    }
    return g->instance->blocked.count;
}

/* Whether the diagonal has a square in that row which no diagonal of the other slope has taken. */
static bool has_free_square(const generation *g, nq_diagonal diagonal, nq_square *square)
{
    int n = g->instance->n;
    square->column = nq_column_on(n, diagonal, square->row);
    nq_slope other = diagonal.slope == NQ_RISING ? NQ_FALLING : NQ_RISING;
    return square->column >= 0 && square->column < n &&
           !g->taken[other][nq_diagonal_index(n, other, *square)];
}

static bool lose_diagonal(generation *g, nq_diagonal diagonal)
{
    for (nq_square square = {0}; square.row < g->instance->n; square.row++)
        if (has_free_square(g, diagonal, &square) && !can_spare(g, square))
            return false;
    for (nq_square square = {0}; square.row < g->instance->n; square.row++)
        if (has_free_square(g, diagonal, &square))
            lose(g, square);
    return true;
}

static uint64_t thin_by_diagonals(generation *g)
{
    uint64_t each = 2 * (uint64_t)g->instance->n - 1;
    uint64_t left[] = {each, each};
    while (left[0] + left[1] > 0 && g->instance->excluded.count < g->count) {
        uint64_t slope = nq_random_below(&g->random, 2);
        if (left[slope] == 0)
            continue;
        nq_diagonal diagonal = {(nq_slope)slope,
                                (int)(draw(g, g->urn + slope * each, &left[slope]) % each)};
        if (!nq_budget_check(g->budget, g->error) ||
            (lose_diagonal(g, diagonal) && !exclude(g, diagonal)))
            return 0;
    }
    return g->instance->excluded.count;
}

static const struct {
    nq_label label;
    bool (*generate)(generation *g);
    uint64_t (*thin)(generation *g); /* in its place, to leave squares free; or NULL */
    int squares, lines, less;        /* there is room for squares * n * n + lines * n - less */
} generators[] = {
    {{"completion", "queens"}, generate_completion, NULL, 0, 1, 0},
    {{"blocked", "squares"}, generate_blocked, thin_by_squares, 1, 0, 0},
    {{"diagonals", "diagonals"}, generate_diagonals, thin_by_diagonals, 0, 4, 2},
};

const nq_label *nq_generator_label(const void *unused, size_t index)
{
    (void)unused;
    return index < NQ_LENGTH(generators) ? &generators[index].label : NULL;
}

/* An order that ends short of the count is followed by another. */
static bool generate_leaving_free(generation *g, size_t generator, uint64_t min_free, uint64_t room)
{
    int n = g->instance->n;
    if (!generators[generator].thin)
        return NQ_FAIL(g->error, NQ_ERROR_USAGE,
                       "--min-free is for the kinds blocked and diagonals, not for %s",
                       generators[generator].label.name);
    if (min_free > (uint64_t)n)
        return NQ_FAIL(g->error, NQ_ERROR_USAGE,
                       "--min-free is %" PRIu64 ", but a row has only %d squares", min_free, n);

    g->min_free = (int)min_free;
    if (!nq_budget_afford(g->budget, room * sizeof *g->urn, "the instance", g->error) ||
        !(g->urn = NQ_NEW(uint64_t, room, g->error)))
        return false;
    uint64_t most = 0;
    for (int tries = 1 + MOST_THINNINGS / (1 + n / 30); tries > 0 && most < g->count; tries--) {
        g->instance->blocked.count = g->instance->excluded.count = 0;
        memset(g->rows, 0, BYTES_PER_ROW * (size_t)n);
        for (uint64_t number = 0; number < room; number++)
            g->urn[number] = number;
        uint64_t made = generators[generator].thin(g);
        most = NQ_MAX(most, made);
        if (!nq_ok(g->error))
            return false;
    }
    return most == g->count ||
           NQ_FAIL(g->error, NQ_ERROR_USAGE,
                   "with --min-free %" PRIu64 ", a board of %d rows reached at most %" PRIu64
                   " %s, not %" PRIu64 "; lower --count or --min-free",
                   min_free, n, most, generators[generator].label.summary, g->count);
}

bool nq_generate_givens(size_t generator, nq_instance *instance, uint64_t count, uint64_t min_free,
                        uint64_t seed, nq_budget *budget, nq_error *error)
{
    int64_t n = instance->n;
    int64_t room = (generators[generator].squares * n + generators[generator].lines) * n -
                   generators[generator].less;
    if (count > (uint64_t)room)
        return NQ_FAIL(error, NQ_ERROR_USAGE, "a board of %d rows has room for only %" PRId64 " %s",
                       instance->n, room, generators[generator].label.summary);
    uint64_t rows = generators[generator].lines > 0 || min_free > 0 ? (uint64_t)n : 0;
    generation g = {
        .instance = instance, .count = count, .random = {seed}, .budget = budget, .error = error};
    if (!nq_budget_afford(budget, BYTES_PER_GIVEN * count + BYTES_PER_ROW * rows, "the instance",
                          error) ||
        !(g.rows = nq_alloc(rows, BYTES_PER_ROW, error)))
        return false;
    g.columns = g.rows + rows;
    g.taken[0] = (bool *)(g.columns + rows);
    g.taken[1] = g.taken[0] + 2 * rows;
    bool ok = min_free > 0 ? generate_leaving_free(&g, generator, min_free, (uint64_t)room)
                           : generators[generator].generate(&g);
    free(g.rows);
    free(g.urn);
    return ok;
}
