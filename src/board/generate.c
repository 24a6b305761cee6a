#include "board/generate.h"

#include "board/min_free.h"

#include <inttypes.h>
#include <string.h>

enum {
    BLIND_DRAWS = 256,
    MOST_DEAD_ENDS = 10000,
    MOST_THINNINGS = 1000,
    BYTES_PER_GIVEN = 32,
    STEPS_PER_CHECK = 1 << 14
};

typedef struct generation {
    nq_instance *instance;
    uint64_t count;
    nq_random random;
    nq_budget *budget;
    nq_error *error;
    int *rows, *columns; /* those with no queen come first */
    bool *attacked[2];
    uint64_t steps;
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
    return !g->attacked[NQ_FALLING][nq_diagonal_index(n, NQ_FALLING, square)] &&
           !g->attacked[NQ_RISING][nq_diagonal_index(n, NQ_RISING, square)];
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
    memset(g->attacked[NQ_FALLING], 0, 2 * (size_t)n);
    memset(g->attacked[NQ_RISING], 0, 2 * (size_t)n);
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
            g->attacked[slope][nq_diagonal_index(n, slope, queen)] = true;
        if (!NQ_PUSH(&instance->queens, queen, g->error))
            return false;
    }
    return true;
}

static bool generate_completion(generation *g)
{
    int n = g->instance->n;
    g->rows = NQ_NEW(int, n, g->error);
    g->columns = NQ_NEW(int, n, g->error);
    g->attacked[NQ_FALLING] = NQ_NEW(bool, 2 * n, g->error);
    g->attacked[NQ_RISING] = NQ_NEW(bool, 2 * n, g->error);
    bool ok = g->rows && g->columns && g->attacked[NQ_FALLING] && g->attacked[NQ_RISING];
    int tries = 1 + MOST_DEAD_ENDS / (1 + n / 100);
    while (ok && !place_queens(g))
        ok = nq_ok(g->error) && nq_budget_check(g->budget, g->error) &&
             (--tries > 0 ||
              NQ_FAIL(g->error, NQ_ERROR_LIMIT,
                      "random placement found no room for %" PRIu64 " queens; ask for fewer",
                      g->count));
    free(g->rows);
    free(g->columns);
    free(g->attacked[NQ_FALLING]);
    free(g->attacked[NQ_RISING]);
    return ok && nq_ok(g->error);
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

/* In the order drawn, so that the first D of them are a random instance too. */
static bool generate_diagonals(generation *g)
{
    int each = 2 * g->instance->n - 1;
    bool *drawn = NQ_NEW(bool, 2 * each, g->error);
    bool ok = drawn != NULL;
    while (ok && g->instance->excluded.count < g->count) {
        int number = (int)nq_random_below(&g->random, 2 * (uint64_t)each);
        ok = may_go_on(g) &&
             (drawn[number] || nq_instance_add_excluded(g->instance, (nq_slope)(number / each),
                                                        number % each, g->error));
        drawn[number] = true;
    }
    free(drawn);
    return ok;
}

static const struct {
    nq_label label;
    bool (*generate)(generation *g);
    uint64_t (*thin)(const nq_thinning *t); /* in its place, to leave squares free; or NULL */
    int squares, lines, less; /* there is room for squares * n * n + lines * n - less */
    unsigned bytes_per_row;
} generators[] = {
    {{"completion", "queens"}, generate_completion, NULL, 0, 1, 0, 12},
    {{"blocked", "squares"}, generate_blocked, nq_thin_by_squares, 1, 0, 0, 0},
    {{"diagonals", "diagonals"}, generate_diagonals, nq_thin_by_diagonals, 0, 4, 2, 4},
};

const nq_label *nq_generator_label(const void *unused, size_t index)
{
    (void)unused;
    return index < NQ_LENGTH(generators) ? &generators[index].label : NULL;
}

/* An order that ends short of the count is followed by another. */
static bool generate_leaving_free(generation *g, size_t generator, uint64_t min_free)
{
    int n = g->instance->n;
    if (!generators[generator].thin)
        return NQ_FAIL(g->error, NQ_ERROR_USAGE,
                       "--min-free is for the kinds blocked and diagonals, not for %s",
                       generators[generator].label.name);
    if (min_free > (uint64_t)n)
        return NQ_FAIL(g->error, NQ_ERROR_USAGE,
                       "--min-free is %" PRIu64 ", but a row has only %d squares", min_free, n);

    nq_thinning t = {g->instance, g->count, (int)min_free, &g->random, g->budget, g->error};
    uint64_t most = 0;
    for (int tries = 1 + MOST_THINNINGS / (1 + n / 30); tries > 0 && most < g->count; tries--) {
        uint64_t made = generators[generator].thin(&t);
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
    generation g = {instance, count, {seed}, budget, error, .rows = NULL};
    uint64_t bytes = BYTES_PER_GIVEN * count + generators[generator].bytes_per_row * (uint64_t)n;
    return nq_budget_afford(budget, bytes, "the instance", error) &&
           (min_free > 0 ? generate_leaving_free(&g, generator, min_free)
                         : generators[generator].generate(&g));
}
