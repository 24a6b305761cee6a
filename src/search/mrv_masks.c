/* The tracker for up to 64 open rows: a word of free squares for each, copied at every depth.
 *
 * Columns are counted all at once, by adding the rows' words in bit-sliced form. Counts matter
 * only while they are small, so they stop at MOST_COUNTED. */
#include "search/mrv_board.h"

#include <string.h>

enum {
    LINES = NQ_MOST_MASKED_LINES,
    MOST_COUNTED = 6
};

typedef struct level {
    uint64_t columns;        /* the open ones */
    uint64_t free[LINES];    /* of the open rows, which come first */
    uint8_t rows[LINES];     /* which rows those are */
    uint8_t place_of[LINES]; /* each open row's index in both */
} level;

typedef struct masks {
    int size;
    level levels[LINES + 1];
    uint64_t spared[]; /* by a queen's row, her column, and another row: what she leaves there */
} masks;

static size_t spared_by(const masks *m, int row, int column)
{
    return (size_t)(row * m->size + column) * (size_t)m->size;
}

static void tabulate_queen(masks *m, const nq_open_board *board, const uint64_t *bit_of_column,
                           int row, int column)
{
    int n = board->instance->n;
    nq_square queen = nq_real_square(board, row, column);
    for (int other = 0; other < m->size; other++) {
        uint64_t attacked = UINT64_C(1) << column;
        for (int side = -1; side <= 1; side += 2) {
            int reached = queen.column + side * (board->position[other] - queen.row);
            if (board->instance->toroidal)
                reached = (reached + n) % n;
            if (reached >= 0 && reached < n)
                attacked |= bit_of_column[reached];
        }
        m->spared[spared_by(m, row, column) + (size_t)other] = ~attacked;
    }
}

static void *create(const nq_open_board *board, nq_budget *budget, nq_error *error)
{
    (void)budget;
    size_t size = (size_t)board->size;
    uint64_t *bit_of_column = NQ_NEW(uint64_t, board->instance->n, error);
    masks *m = bit_of_column ? nq_alloc(1, sizeof *m + size * size * size * sizeof(uint64_t), error)
                             : NULL;
    for (int column = 0; m && column < board->size; column++) {
        bit_of_column[board->position[board->size + column]] = UINT64_C(1) << column;
        m->levels[0].columns |= UINT64_C(1) << column;
        m->size = board->size;
    }
    for (int row = 0; m && row < board->size; row++) {
        m->levels[0].rows[row] = m->levels[0].place_of[row] = (uint8_t)row;
        for (int column = 0; column < board->size; column++) {
            if (nq_is_open_square(board, nq_real_square(board, row, column))) {
                m->levels[0].free[row] |= UINT64_C(1) << column;
                tabulate_queen(m, board, bit_of_column, row, column);
            }
        }
    }
    free(bit_of_column);
    return m;
}

/* Without a call, on processors whose baseline has no instruction for it. */
static inline int count_bits(uint64_t word)
{
    word -= word >> 1 & UINT64_C(0x5555555555555555);
    word = (word & UINT64_C(0x3333333333333333)) + (word >> 2 & UINT64_C(0x3333333333333333));
    return (int)(((word + (word >> 4)) & UINT64_C(0x0f0f0f0f0f0f0f0f)) *
                     UINT64_C(0x0101010101010101) >>
                 56);
}

static inline void consider(nq_choice *best, int line, int squares, const uint64_t *weights)
{
    if ((uint64_t)squares * weights[best->line] < (uint64_t)best->squares * weights[line])
        *best = (nq_choice){line, squares};
}

/* For when every line has two squares or more. */
static nq_choice weigh(const masks *m, const level *now, int open, const uint64_t *weights)
{
    uint64_t more[MOST_COUNTED] = {0}; /* more[k] is the columns with more than k free squares */
    nq_choice best = {now->rows[0], count_bits(now->free[0])};
    for (int i = 0; i < open; i++) {
        consider(&best, now->rows[i], count_bits(now->free[i]), weights);
        for (int k = MOST_COUNTED - 1; k > 0; k--)
            more[k] |= more[k - 1] & now->free[i];
        more[0] |= now->free[i];
    }
    for (int k = 2; k < MOST_COUNTED; k++)
        for (uint64_t exactly = more[k - 1] ^ more[k]; exactly; exactly &= exactly - 1)
            consider(&best, m->size + __builtin_ctzll(exactly), k, weights);
    return best;
}

/* Most nodes are a dead end or a forced move, which needs no weights. */
static nq_choice choose(void *state, int depth, const uint64_t *weights)
{
    const masks *m = state;
    const level *now = &m->levels[depth];
    int open = m->size - depth;
    uint64_t once = 0;
    uint64_t twice = 0;
    int tight = -1; /* a row with one square */
    for (int i = 0; i < open; i++) {
        uint64_t squares = now->free[i];
        if (squares == 0)
            return (nq_choice){now->rows[i], 0};
        tight = squares & (squares - 1) ? tight : i;
        twice |= once & squares;
        once |= squares;
    }
    if (once != now->columns)
        return (nq_choice){m->size + __builtin_ctzll(now->columns ^ once), 0};
    if (tight >= 0)
        return (nq_choice){now->rows[tight], 1};
    if (twice != once)
        return (nq_choice){m->size + __builtin_ctzll(once ^ twice), 1};
    return weigh(m, now, open, weights);
}

static int next_free(void *state, int depth, int line, int start)
{
    const masks *m = state;
    const level *now = &m->levels[depth];
    uint64_t squares = 0;
    if (line < m->size) {
        squares = now->free[now->place_of[line]];
    } else {
        for (int i = 0; i < m->size - depth; i++)
            squares |= (now->free[i] >> (line - m->size) & 1) << now->rows[i];
    }
    uint64_t later = start < LINES ? squares >> start << start : 0;
    return __builtin_ctzll(later ? later : squares);
}

static void place(void *state, int depth, int row, int column)
{
    masks *m = state;
    const level *now = &m->levels[depth];
    level *next = &m->levels[depth + 1];
    const uint64_t *spared = m->spared + spared_by(m, row, column);
    int last = m->size - depth - 1;

    next->columns = now->columns ^ UINT64_C(1) << column;
#pragma GCC unroll 4
    for (int i = 0; i <= last; i++)
        next->free[i] = now->free[i] & spared[now->rows[i]];

    /* The last open row takes the place of the queen's. */
    memcpy(next->rows, now->rows, sizeof next->rows);
    memcpy(next->place_of, now->place_of, sizeof next->place_of);
    uint8_t filled = now->place_of[row];
    next->rows[filled] = now->rows[last];
    next->place_of[now->rows[last]] = filled;
    next->free[filled] = next->free[last];
}

static void remove_queen(void *state, int depth, int row, int column)
{
    (void)state, (void)depth, (void)row, (void)column; /* The level before is still there. */
}

const nq_tracker nq_mask_tracker = {create, free, choose, next_free, place, remove_queen};
